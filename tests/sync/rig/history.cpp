#include "tests/sync/rig/history.h"

#include "tests/sync/rig/world.h"

namespace belfry::test {

namespace {

void writeThread(Host& host, const QString& author, const QString& other, int number) {
    const auto create = [&](const QString& as, const QString& request, const QJsonObject& fields) {
        return host.must(as, request, fields).value("id").toString();
    };
    const bool isLong = number == 12 || number == 15;
    const QString post = create(
        author, "post.create",
        {{"body", isLong ? longText() : "An old post"}, {"channel", number % 3 == 0 ? "tea" : QJsonValue()}});
    // A join takes threads by ranges of rows. With gaps between them, a few posts make several ranges.
    host.community().write(
        [&](Transaction& tx) { tx.db.execute("UPDATE posts SET id = id + 5 WHERE uuid = ?", {post}); });
    const bool isHuge = number == 7;
    if (number % 4 != 1 && !isHuge) {
        return;
    }
    host.must(other, "follow.set", {{"post", post}, {"on", true}});
    const QString first = create(other, "reply.create", {{"post", post}, {"body", "First, @kit"}});
    for (int count = isHuge ? 9 : 1; count > 0; --count) {
        create(author, "reply.create",
               {{"post", post}, {"reply_to", first}, {"body", isHuge ? longText() : "An answer"}});
    }
    host.must(author, "like.set", {{"reply", first}, {"on", true}});
    host.must(other, number % 8 == 1 ? "like.set" : "repost.set", {{"post", post}, {"on", true}});
    host.must(other, "views.add", {{"views", QJsonObject{{post, number + 1}}}});
    host.must(other, "reply.edit", {{"reply", first}, {"body", "Edited after its answer"}});
    host.must(author, "post.edit", {{"post", post}, {"body", "Edited after its replies"}});
    if (number == 5) {
        host.must(other, "reply.delete", {{"reply", first}});
    } else if (number == 13) {
        host.must(author, "post.delete", {{"post", post}});
    }
}

} // namespace

QString longText() {
    return QString(",").repeated(65'000);
}

const Backup& communityWithHistory() {
    static const Backup backup = [] {
        qint64 now = World().now - day;
        Host host(now, blankCommunity());
        const QStringList members{"ada", "kit", "lee", "zoe"};
        host.community().write([&](Transaction& tx) {
            for (const QString& handle : members.first(3)) {
                accounts::admit(tx, accounts::Signup::Open, {handle},
                                accounts::hashPassword(password, accounts::PasswordCost::Least));
            }
        });
        host.must({}, "member.create", {{"handle", "zoe"}});
        host.must("ada", "channel.create", {{"name", "tea"}});
        host.must("kit", "follow.set", {{"channel", "tea"}, {"on", true}});
        for (int number = 0; number < 19; ++number, now += second) {
            const QString& author = members.at((number + number / 4) % 4);
            const QString& other = members.at((number + number / 4 + 1) % 4);
            writeThread(host, author, other, number);
            if (number < 4) {
                host.must(author, "follow.set", {{"member", other}, {"on", true}});
                host.must(author, "message.send",
                          {{"to", other}, {"body", privateText(author, other, "Hi")}});
            }
        }
        host.must("zoe", "block.set", {{"member", "kit"}, {"on", true}});
        host.crash(); // which folds the log into the file
        return host.backup();
    }();
    return backup;
}

void addScopes(Host& host) {
    host.must("ada", "channel.create", {{"name", "board"}, {"private", true}});
    host.must("ada", "membership.set", {{"channel", "board"}, {"member", "kit"}, {"on", true}});
    // With the thread that takes more than one batch.
    for (const QString& post :
         host.texts("SELECT uuid FROM posts WHERE deleted = 0 AND (replies > 5 OR id % 4 = 0)")) {
        host.must("ada", "post.arrange", {{"post", post}, {"channel", "board"}});
    }
    host.must("kit", "conversation.create", {{"members", QJsonArray{"ada", "lee"}}});
}

} // namespace belfry::test

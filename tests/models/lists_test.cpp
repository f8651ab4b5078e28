#include "models/lists/outbox_model.h"
#include "tests/models/watched_list.h"
#include "tests/support/server_process.h"
#include "tests/support/test_community.h"

#include <QRandomGenerator>
#include <QSignalSpy>

using namespace belfry;
using namespace belfry::test;

namespace {

using Events = QStringList;

constexpr int pageSize = 40;

ListKind topics(PostListModel::Order order) {
    return ListKind::of<PostListModel>({{"order", order}});
}

/// Every model, in each order and with each filter.
QMap<QString, ListKind> everyKind(const QString& thread) {
    return {{"home", ListKind::of<HomeModel>()},
            {"newest", topics(PostListModel::Newest)},
            {"active", topics(PostListModel::Active)},
            {"popular", topics(PostListModel::Popular)},
            {"unanswered", topics(PostListModel::Unanswered)},
            {"in a channel", ListKind::of<PostListModel>({{"channel", "tea"}})},
            {"by an author", ListKind::of<PostListModel>({{"author", "kit"}})},
            {"replies", ListKind::of<ReplyModel>({{"post", thread}})},
            {"inbox", ListKind::of<InboxModel>()},
            {"inbox of one type", ListKind::of<InboxModel>({{"type", "reply"}})},
            {"conversations", ListKind::of<ConversationModel>()},
            {"messages", ListKind::of<MessageModel>({{"member", "kit"}})},
            {"members", ListKind::of<MemberModel>()},
            {"local members", ListKind::of<MemberModel>({{"localOnly", true}})},
            {"matching members", ListKind::of<MemberModel>({{"match", " @guest"}})},
            {"followers", ListKind::of<MemberModel>({{"followersOf", "ada"}})},
            {"followed", ListKind::of<MemberModel>({{"followedBy", "ada"}})},
            {"channels", ListKind::of<ChannelModel>()},
            {"followed channels", ListKind::of<ChannelModel>({{"followedOnly", true}})}};
}

/// Puts at least `count` rows in each of ada's lists. Returns the thread that has the replies.
QString crowd(TestCommunity& c, int count) {
    const QString thread = c.post("ada");
    c.community().write([&](Transaction& tx) {
        execute(tx, "ada", CreateChannel{"tea"});
        execute(tx, "ada", SetFollow{ChannelName{"tea"}});
        for (int index = 0; index < count; ++index) {
            const QString guest = QString("guest%1").arg(index);
            execute(tx, {}, CreateMember{guest});
            execute(tx, guest, SetFollow{Handle{"ada"}});
            execute(tx, "ada", SetFollow{Handle{guest}});
            execute(tx, guest, SendMessage{"ada", "Hello"});
            execute(tx, guest, CreateReply{{thread}, "A reply"});
            execute(tx, "kit", SendMessage{"ada", "Hello"});
            execute(tx, "kit", CreatePost{"A post", "A topic", "tea"});
            execute(tx, "kit", CreateChannel{guest});
            execute(tx, "ada", SetFollow{ChannelName{guest}});
        }
    });
    return thread;
}

/// Sends commands of every kind, by anyone. Some are refused, which must change nothing either.
class RandomMembers {
public:
    RandomMembers(TestCommunity& community, QString thread, quint32 seed)
        : m_community(community), m_thread(std::move(thread)), m_random(seed) {}

    /// Returns what was sent, and how it went.
    QString act() {
        const QString as = member();
        const auto [request, fields] = choose(as);
        return as + ' ' + request + ' ' + jsonLine(fields) + m_community.outcome(as, request, fields);
    }

private:
    template <typename List>
    typename List::value_type oneOf(const List& list) {
        return list.value(m_random.bounded(std::max(1, int(list.size()))));
    }
    QString member() { return oneOf(QStringList{"ada", "ada", "kit", "kit", "lee", "guest0"}); }
    QString idFrom(const QString& request, const QJsonObject& fields = {}) {
        return oneOf(column(m_community.list("ada", request, fields), "id"));
    }

    std::pair<QString, QJsonObject> choose(const QString& as) {
        const QString body = QString("Text %1 for @%2").arg(m_random.generate()).arg(member());
        const QString post = m_random.bounded(4) == 0 ? m_thread : idFrom("post.list");
        const QString reply = idFrom("reply.list", {{"post", m_thread}});
        const QString item = idFrom("inbox.list");
        const QString other = member();
        const bool on = m_random.bounded(3) != 0;
        return oneOf(QList<std::pair<QString, QJsonObject>>{
            {"post.create", {{"body", body}}},
            {"post.create", {{"body", body}, {"title", "New"}, {"channel", "tea"}}},
            {"post.edit", {{"post", post}, {"body", body}, {"title", on ? body : ""}}},
            {post == m_thread ? "post.view" : "post.delete", {{"post", post}}},
            {"reply.create", {{"post", post}, {"body", body}}},
            {"reply.create", {{"post", m_thread}, {"body", body}, {"reply_to", reply}}},
            {"reply.edit", {{"reply", reply}, {"body", body}}},
            {"reply.delete", {{"reply", reply}}},
            {"like.set", {{"post", post}, {"on", on}}},
            {"like.set", {{"reply", reply}, {"on", on}}},
            {"repost.set", {{"post", post}, {"on", on}}},
            {"follow.set", {{"member", other}, {"on", on}}},
            {"follow.set", {{"channel", "tea"}, {"on", on}}},
            {"follow.set", {{"post", post}, {"on", on}}},
            {"block.set", {{"member", other}, {"on", !on}}},
            {"message.send", {{"to", other}, {"body", body}}},
            {"inbox.read", {{"items", QJsonArray{item}}}},
            {"inbox.read", {{"post", post}}},
            {"inbox.delete", {{"item", item}}},
            {"member.edit", {{"name", as + (on ? " the Bold" : "")}}},
            {"channel.create", {{"name", QString("new%1").arg(m_random.bounded(9))}}}});
    }

    TestCommunity& m_community;
    QString m_thread;
    QRandomGenerator m_random;
};

} // namespace

class ListsTest : public QObject {
    Q_OBJECT

private slots:
    void everyListLoadsAPageAtATime() {
        TestCommunity c;
        const auto kinds = everyKind(crowd(c, 2 * pageSize + 10));
        OpenWorkspace workspace(c.folder(), "ada");
        for (const auto& [name, kind] : kinds.asKeyValueRange()) {
            WatchedList list(workspace, kind);
            QVERIFY2(list.takeEvents() == Events{"reset"} && list.rows().size() == pageSize,
                     qPrintable(name));
            list.model().fetchMore({});
            list.model().fetchMore({}); // a view asks again while it waits
            QVERIFY2(list.takeEvents() == Events{"insert 40-79"}, qPrintable(name));
            list.loadAll();
            QSet<QString> keys;
            for (int row = 0; row < list.rows().size(); ++row) {
                keys << list.model().keyAt(row);
            }
            QVERIFY2(keys.size() == list.rows().size() && keys.size() >= 2 * pageSize + 10, qPrintable(name));
        }
    }

    void postsComeInEachOrderAndFilter() {
        TestCommunity c;
        c.must("ada", "channel.create", {{"name", "tea"}});
        const QString liked = c.post("kit", "liked", {{"title", "T"}, {"channel", "tea"}});
        const QString answered = c.post("lee", "answered", {{"title", "T"}});
        c.post("lee", "quiet", {{"title", "T"}, {"channel", "tea"}});
        c.post("kit", "untitled");
        c.set("ada", "like", "post", liked);
        c.set("max", "like", "post", liked);
        c.reply("max", answered);
        OpenWorkspace workspace(c.folder(), "ada");
        WatchedList list(workspace, ListKind::of<PostListModel>());
        const auto with = [&](const char* property, const QVariant& value) {
            list.model().setProperty(property, value);
            workspace.settle();
            return list.column("body").join(' ');
        };
        QCOMPARE(with("order", PostListModel::Active), "answered quiet liked");
        QCOMPARE(with("order", PostListModel::Popular), "liked answered quiet");
        QCOMPARE(with("order", PostListModel::Unanswered), "quiet liked");
        QCOMPARE(with("order", PostListModel::Newest), "untitled quiet answered liked");
        QCOMPARE(with("channel", "tea"), "quiet liked");
        QCOMPARE(with("author", "kit"), "liked");
        QCOMPARE(with("channel", "no-such-channel"), "");
        QCOMPARE(with("channel", ""), "untitled liked");
    }

    void homeChangesRowByRow() {
        TestCommunity c;
        c.set("ada", "follow", "member", "kit");
        const QStringList posts = c.postMany("kit", 3);
        OpenWorkspace workspace(c.folder(), "ada");
        WatchedList home(workspace, ListKind::of<HomeModel>());
        QCOMPARE(home.takeEvents(), Events{"reset"});

        workspace.actions().likePost(posts[1], true);
        QCOMPARE(home.takeEvents(), Events{"change 1"});
        QCOMPARE(home.column("likes"), QStringList({"0", "1", "0"}));
        QCOMPARE(home.column("liked"), QStringList({"false", "true", "false"}));

        c.set("kit", "repost", "post", posts[0]);
        QCOMPARE(home.takeEvents(), Events({"move 2 to 0", "change 0"}));
        QCOMPARE(home.column("repostedBy"), QStringList({"kit", "", ""}));

        const QString fresh = c.post("kit");
        c.post("lee", "Not followed");
        QCOMPARE(home.takeEvents(), Events{"insert 0"});
        c.must("kit", "post.delete", {{"post", posts[2]}});
        QCOMPARE(home.takeEvents(), Events{"remove 2"});
        QCOMPARE(home.column("id"), QStringList({fresh, posts[0], posts[1]}));
    }

    void whatHomeHasNotShownStaysNew() {
        TestCommunity c;
        c.set("ada", "follow", "member", "kit");
        c.postMany("kit", 2);
        OpenWorkspace workspace(c.folder(), "ada");
        HomeModel home;
        workspace.bind(home);
        workspace.settle();
        QCOMPARE(workspace.session()->status()->newPosts(), 2);
        c.post("kit");
        home.markSeen();
        workspace.settle();
        QCOMPARE(workspace.session()->status()->newPosts(), 1);
    }

    void anotherProcessIsHeardWithoutAsking() {
        TestCommunity c;
        const QString post = c.post("ada");
        OpenWorkspace workspace(c.folder(), "ada");
        WatchedList replies(workspace, ListKind::of<ReplyModel>({{"post", post}}));
        replies.loadAll();
        const QString reply = ctl(c.folder(), {"--as", "kit", "reply", post, "First"}).out.trimmed();
        COMPARE_SOON(replies.column("body"), QStringList{"First"});
        QCOMPARE(ctl(c.folder(), {"--as", "kit", "edit", reply, "Second"}).code, 0);
        COMPARE_SOON(replies.column("body"), QStringList{"Second"});
        QCOMPARE(replies.takeEvents(), Events({"insert 0", "change 0"}));
    }

    void repliesFollowWhatTheyAnswer() {
        TestCommunity c;
        const QString post = c.post("ada");
        const QString first = c.reply("kit", post);
        c.reply("lee", post, "An answer", {{"reply_to", first}});
        OpenWorkspace workspace(c.folder(), "ada");
        WatchedList replies(workspace, ListKind::of<ReplyModel>({{"post", post}}));
        replies.loadAll();
        QCOMPARE(replies.column("answeredName"), QStringList({"", "kit"}));
        c.must("kit", "reply.delete", {{"reply", first}});
        QCOMPARE(replies.takeEvents(), Events({"remove 0", "change 0"}));
        QCOMPARE(replies.column("replyTo"), QStringList{""});
        c.set("ada", "block", "member", "lee");
        QCOMPARE(replies.takeEvents(), Events{"change 0"});
        QCOMPARE(replies.column("folded"), QStringList{"true"});
        c.must("ada", "post.delete", {{"post", post}});
        QCOMPARE(replies.takeEvents(), Events{"remove 0"});
        QCOMPARE(replies.model().error(), "");
    }

    void revealLoadsAsFarAsTheRow() {
        TestCommunity c;
        const QStringList posts = reversed(c.postMany("kit", 700));
        OpenWorkspace workspace(c.folder(), "ada");
        WatchedList list(workspace, ListKind::of<PostListModel>());
        QSignalSpy revealed(&list.model(), &PagedModel::revealed);
        list.model().reveal(posts[600]);
        workspace.settle();
        QCOMPARE(revealed, QList<QVariantList>({{posts[600], 600}}));
        QCOMPARE(list.column("id"), posts.first(601 + pageSize));
        list.takeEvents();

        list.model().reveal("gone");
        QCOMPARE(list.takeEvents(), Events());
        QCOMPARE(revealed.last(), QVariantList({"gone", -1}));
    }

    void aListWhoseSubjectIsGoneStillAnswersReveal() {
        TestCommunity c;
        OpenWorkspace workspace(c.folder(), "ada");
        WatchedList list(workspace, ListKind::of<ReplyModel>({{"post", newId()}}));
        QSignalSpy revealed(&list.model(), &PagedModel::revealed);
        list.model().reveal("first");
        QCoreApplication::sendPostedEvents(); // the read is now under way
        list.model().reveal("second");
        workspace.settle();
        QCOMPARE(revealed, QList<QVariantList>({{"first", -1}, {"second", -1}}));
    }

    void rowsBelowTheLoadedPartLeaveItAlone() {
        TestCommunity c;
        const QStringList posts = c.postMany("kit", 2 * pageSize);
        OpenWorkspace workspace(c.folder(), "ada");
        WatchedList list(workspace, ListKind::of<PostListModel>());
        list.takeEvents();
        c.set("lee", "like", "post", posts[0]);
        c.must("kit", "post.delete", {{"post", posts[1]}});
        QCOMPARE(list.takeEvents(), Events());
        c.postMany("kit", 30);
        QCOMPARE(list.takeEvents(), Events{"insert 0-29"});
    }

    void theInboxShowsNamesAsTextAndReadsInPlace() {
        TestCommunity c;
        c.must("kit", "member.edit", {{"name", "<img src=x> %2"}});
        const QString post = c.post("ada", "Body", {{"title", "1 < 2"}});
        const QString reply = c.reply("kit", post, "**Yes**");
        c.set("lee", "like", "post", post);
        OpenWorkspace workspace(c.folder(), "ada");
        WatchedList inbox(workspace, ListKind::of<InboxModel>());
        WatchedList likes(workspace, ListKind::of<InboxModel>({{"type", "like"}}));
        inbox.loadAll();
        QCOMPARE(likes.column("actor"), QStringList{"lee"});
        const QVariantMap row = inbox.rows().value(1);
        QCOMPARE(row["headline"], "<b>&lt;img src=x&gt; %2</b> replied to <b>1 &lt; 2</b>");
        QCOMPARE(row["excerpt"], "Yes");
        QCOMPARE(row["path"], "/topics/" + post + '#' + reply);

        workspace.actions().readItem(row["id"].toString());
        QCOMPARE(inbox.takeEvents(), Events{"change 1"});
        QCOMPARE(inbox.column("unread"), QStringList({"1", "0"}));
        c.set("lee", "like", "post", post, false);
        QCOMPARE(inbox.takeEvents(), Events{"remove 0"});
        QVERIFY(likes.rows().isEmpty());
    }

    void aMessageLiftsItsConversation() {
        TestCommunity c;
        c.must("kit", "message.send", {{"to", "ada"}, {"body", "One"}});
        c.must("lee", "message.send", {{"to", "ada"}, {"body", "Other"}});
        OpenWorkspace workspace(c.folder(), "ada");
        WatchedList conversations(workspace, ListKind::of<ConversationModel>());
        WatchedList messages(workspace, ListKind::of<MessageModel>({{"member", "kit"}}));
        conversations.loadAll();
        messages.loadAll();
        c.must("ada", "message.send", {{"to", "kit"}, {"body", "Two"}});
        QCOMPARE(conversations.takeEvents(), Events({"move 1 to 0", "change 0"}));
        QCOMPARE(conversations.column("excerpt"), QStringList({"You: Two", "Other"}));
        QCOMPARE(conversations.column("unread"), QStringList({"1", "1"}));
        QCOMPARE(messages.takeEvents(), Events{"insert 0"});
        QCOMPARE(messages.column("mine"), QStringList({"true", "false"}));
    }

    void followingShowsInTheDirectories() {
        TestCommunity c;
        c.must("kit", "channel.create", {{"name", "tea"}});
        OpenWorkspace workspace(c.folder(), "ada");
        WatchedList channels(workspace, ListKind::of<ChannelModel>());
        WatchedList followedChannels(workspace, ListKind::of<ChannelModel>({{"followedOnly", true}}));
        WatchedList matching(workspace, ListKind::of<MemberModel>({{"match", "@KI"}}));
        WatchedList followers(workspace, ListKind::of<MemberModel>({{"followersOf", "kit"}}));
        WatchedList followed(workspace, ListKind::of<MemberModel>({{"followedBy", "ada"}}));
        channels.loadAll();
        matching.loadAll();
        workspace.actions().followChannel("tea", true);
        workspace.actions().followMember("kit", true);
        QCOMPARE(channels.takeEvents(), Events{"change 0"});
        QCOMPARE(channels.column("followers"), QStringList{"1"});
        QCOMPARE(followedChannels.column("name"), QStringList{"tea"});
        QCOMPARE(matching.takeEvents(), Events{"change 0"});
        QCOMPARE(matching.column("followed"), QStringList{"true"});
        QCOMPARE(followers.column("handle"), QStringList{"ada"});
        QCOMPARE(followed.column("handle"), QStringList{"kit"});
    }

    void theOutboxFollowsEachCommand() {
        const Folders folders;
        const ServerProcess server(folders["server"]);
        QCOMPARE(verdict(signUp(folders["ada"], server.url(), "ada")), "ok");
        QCOMPARE(verdict(signUp(folders["kit"], server.url(), "kit")), "ok");
        QCOMPARE(verdict(ctl(folders["kit"], {"sync", "--pause"})), "ok");
        QCOMPARE(verdict(ctl(folders["server"], {"--as", "ada", "block", "kit"})), "ok");
        OpenWorkspace workspace(folders["kit"], "kit");
        WatchedList outbox(workspace, ListKind::of<OutboxModel>());
        workspace.actions().perform(SendMessage{"ada", "Tea at five?"});
        workspace.actions().perform(CreatePost{"Clay or iron?", "Which pot?"});
        COMPARE_SOON(outbox.column("text"), (QStringList{"Tea at five?", "Which pot?\n\nClay or iron?"}));
        QCOMPARE(outbox.column("headline"), (QStringList{"A message to @ada", "A post"}));
        outbox.takeEvents();

        workspace.session()->connection()->setWorkOffline(false);
        COMPARE_SOON(outbox.column("reason"), QStringList{"You cannot follow or message this member."});
        workspace.actions().discardRefused(outbox.column("id").first());
        COMPARE_SOON(outbox.rows().size(), 0);
        QVERIFY(!outbox.takeEvents().contains("reset"));
    }

    void aLiveListEqualsAFreshOne_data() {
        QTest::addColumn<int>("crowded");
        QTest::addColumn<int>("commands");
        QTest::newRow("short lists, whose rows meet often") << 3 << 300;
        QTest::newRow("lists longer than a page") << pageSize + 2 << 40;
    }
    void aLiveListEqualsAFreshOne() {
        QFETCH(int, crowded);
        QFETCH(int, commands);
        TestCommunity c;
        const QString thread = crowd(c, crowded);
        RandomMembers members(c, thread, 1 + qEnvironmentVariableIntValue("BELFRY_SEED"));
        OpenWorkspace workspace(c.folder(), "ada");
        const auto kinds = everyKind(thread);
        std::map<QString, WatchedList> live;
        for (const auto& [name, kind] : kinds.asKeyValueRange()) {
            QCOMPARE(live.try_emplace(name, workspace, kind).first->second.takeEvents(), Events{"reset"});
        }
        for (int step = 0; step < commands; ++step) {
            const QString deed = members.act();
            c.community().settle();
            for (auto& [name, list] : live) {
                const QByteArray where =
                    QString("“%1” at step %2: %3").arg(name).arg(step).arg(deed).toUtf8();
                QVERIFY2(!list.takeEvents().contains("reset"), where);
                WatchedList fresh(workspace, kinds[name]);
                fresh.loadAll();
                const bool isPart = list.model().canFetchMore({});
                QVERIFY2(list.rows() == fresh.rows().mid(0, isPart ? list.rows().size() : -1), where);
            }
        }
    }
};

QTEST_MAIN(ListsTest)
#include "lists_test.moc"

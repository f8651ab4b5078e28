#include "backend/api/call.h"
#include "backend/channels/channels.h"
#include "backend/members/follows.h"
#include "backend/messages/messages.h"
#include "backend/posts/post_queries.h"
#include "backend/posts/posts.h"
#include "backend/posts/replies.h"
#include "backend/timeline/home.h"
#include "models/channels/channel_model.h"
#include "models/inbox/inbox_model.h"
#include "models/members/member_model.h"
#include "models/messages/message_models.h"
#include "models/scheduling/scheduled_model.h"
#include "tests/models/watched_list.h"
#include "tests/support/ctl_process.h"
#include "tests/support/test_community.h"

#include <QRandomGenerator>

using namespace belfry;
using namespace belfry::test;

namespace {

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
            {"events", ListKind::of<EventListModel>()},
            {"scheduled", ListKind::of<ScheduledModel>()},
            {"conversations", ListKind::of<ConversationModel>()},
            {"messages", ListKind::of<MessageModel>({{"conversation", "kit"}})},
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
            execute(tx, guest, SendMessage{SendMessage::To{"ada"}, "Hello"});
            execute(tx, guest, CreateReply{{thread}, "A reply"});
            execute(tx, "kit", SendMessage{SendMessage::To{"ada"}, "Hello"});
            execute(tx, "kit", CreatePost{"A post", "A topic", "tea"});
            execute(tx, "kit", CreateChannel{guest});
            const QString later = QString("2100-01-01T%1:00Z").arg(10 + index % 9);
            api::parse({{"as", "lee"},
                        {"do", "post.create"},
                        {"title", "An event"},
                        {"body", ""},
                        {"event", QJsonObject{{"starts", later}}}})
                .in(tx);
            api::parse({{"as", "ada"}, {"do", "post.schedule"}, {"body", "Later"}, {"at", later}}).in(tx);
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
        const QString event = idFrom("event.list");
        const QString scheduled = idFrom("schedule.list");
        const QString later = QString("2100-01-01T%1:00Z").arg(m_random.bounded(10, 20));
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
            {"reaction.set", {{"post", post}, {"emoji", "👍"}, {"on", on}}},
            {"answer.set", {{"reply", reply}, {"on", on}}},
            {"rsvp.set", {{"post", event}, {"answer", on ? "yes" : ""}}},
            {"event.edit", {{"post", event}, {"starts", later}}},
            {"schedule.set", {{"post", scheduled}, {"at", later}}},
            {on ? "post.view" : "schedule.cancel", {{"post", scheduled}}},
            {"channel.read", {{"channel", "tea"}}},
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

class EveryListTest : public QObject {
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

    void keptAnswersEqualFreshOnes() {
        TestCommunity c;
        RandomMembers members(c, crowd(c, 3), 1 + qEnvironmentVariableIntValue("BELFRY_SEED"));
        Community kept(c.folder(), [&] { return c.now; });
        const auto answers = [](Reader& reader) {
            QJsonArray all{CountTimeline::run(reader).fresh};
            for (const Page& page : {ListTimeline().run(reader), ListPosts().run(reader)}) {
                for (const Entry& entry : page.entries) {
                    all << entry.repostedBy << toJson(GetPost{{entry.key}}.run(reader));
                }
            }
            return all;
        };
        for (int step = 0; step < 600; ++step) {
            const QString deed = members.act();
            c.community().settle();
            if (step % 7 < 5) { // or several commits pass between two reads
                QVERIFY2(kept.read("ada", answers) == c.community().read("ada",
                                                                         [&](Reader& reader) {
                                                                             return reader.cache.forget(),
                                                                                    answers(reader);
                                                                         }),
                         qPrintable(QString("At step %1: %2").arg(step).arg(deed)));
            }
        }
    }
};

QTEST_MAIN(EveryListTest)
#include "every_list_test.moc"

#include "backend/messages/messages.h"
#include "backend/posts/posts.h"
#include "backend/posts/replies.h"
#include "models/channels/channel_model.h"
#include "models/inbox/inbox_model.h"
#include "models/members/member_model.h"
#include "models/messages/message_models.h"
#include "models/outbox/outbox_model.h"
#include "tests/models/watched_list.h"
#include "tests/support/server_process.h"
#include "tests/support/test_community.h"

#include <QSignalSpy>

using namespace belfry;
using namespace belfry::test;

class ListsTest : public QObject {
    Q_OBJECT

private slots:
    void postsComeInEachOrderAndFilter() {
        TestCommunity c;
        c.must("ada", "channel.create", {{"name", "tea"}});
        const QString liked = c.post("kit", "liked", {{"title", "T"}, {"channel", "tea"}});
        const QString answered = c.post("lee", "answered", {{"title", "T"}});
        c.post("lee", "quiet", {{"title", "T"}, {"channel", "tea"}});
        c.post("kit", "untitled");
        c.set("ada", "like", "post", liked);
        c.set("max", "like", "post", liked);
        c.set("lee", "answer", "reply", c.reply("max", answered));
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

    void rowsFarFromTheViewAreLetGoAndComeBack() {
        TestCommunity c;
        const QStringList posts = reversed(c.postMany("kit", 1100));
        OpenWorkspace workspace(c.folder(), "ada");
        WatchedList list(workspace, ListKind::of<PostListModel>({{"order", PostListModel::Newest}}));
        PagedModel& model = list.model();
        const auto holdsItsPart = [&] {
            workspace.settle();
            return list.column("id") == posts.mid(model.earlier(), model.rowCount());
        };
        list.loadAll();
        model.keepAround(1090);
        QTRY_COMPARE(model.earlier(), 800);
        QVERIFY(holdsItsPart() && model.rowCount() == 300);

        c.set("lee", "like", "post", posts[801]);
        QTRY_COMPARE(list.column("likes").value(1), "1");
        for (const int earlier : {600, 400, 200}) {
            model.keepAround(10);
            QVERIFY(holdsItsPart() && model.rowCount() <= 640);
            QCOMPARE(model.earlier(), earlier);
        }
        QVERIFY(model.canFetchMore({}));

        QSignalSpy revealed(&model, &PagedModel::revealed);
        model.reveal(posts[5]);
        QVERIFY(holdsItsPart());
        QCOMPARE(revealed.takeFirst(), QVariantList({posts[5], 5}));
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

    void aLinkLeadsToAReplyHoweverFarDown() {
        TestCommunity c;
        const QString post = c.post("ada");
        QString last;
        c.community().write([&](Transaction& tx) {
            for (int count = 0; count < 10'600; ++count) {
                last = execute(tx, "ada", CreateReply{{post}, "Again"}).id;
            }
        });
        OpenWorkspace workspace(c.folder(), "ada");
        WatchedList replies(workspace, ListKind::of<ReplyModel>({{"post", post}}));
        int row = 0;
        connect(&replies.model(), &PagedModel::revealed, [&](const QString& /*key*/, int at) { row = at; });
        replies.model().reveal(last);
        QTRY_VERIFY_WITH_TIMEOUT(row != 0, patience);
        QCOMPARE(row, 10'599);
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
        c.must("ada", "post.delete", {{"post", post}}); // which empties it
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

    void inboxRowsFollowWhatTheyTellOf() {
        TestCommunity c;
        const QString post = c.post("ada", "Body", {{"title", "Clay"}});
        const QString reply = c.reply("kit", post, "Yes");
        c.set("lee", "like", "post", post);
        c.set("max", "like", "post", post);
        OpenWorkspace workspace(c.folder(), "ada");
        WatchedList inbox(workspace, ListKind::of<InboxModel>());
        inbox.loadAll();
        for (const char* title : {"Iron", "Tin"}) {
            c.must("ada", "post.edit", {{"post", post}, {"body", "Body"}, {"title", title}});
            workspace.settle();
            QCOMPARE(inbox.column("excerpt").value(0), title);
            QCOMPARE(inbox.column("plainHeadline").value(1), QString("kit replied to ") + title);
        }
        c.must("kit", "reply.edit", {{"reply", reply}, {"body", "No"}});
        workspace.settle();
        QCOMPARE(inbox.column("excerpt").value(1), "No");
        c.set("lee", "like", "post", post, false);
        workspace.settle();
        QCOMPARE(inbox.column("plainHeadline").value(0), "max liked your topic");
    }

    void aMessageLiftsItsConversation() {
        TestCommunity c;
        c.must("kit", "message.send", {{"to", "ada"}, {"body", "One"}});
        c.must("lee", "message.send", {{"to", "ada"}, {"body", "Other"}});
        OpenWorkspace workspace(c.folder(), "ada");
        WatchedList conversations(workspace, ListKind::of<ConversationModel>());
        WatchedList messages(workspace, ListKind::of<MessageModel>({{"conversation", "kit"}}));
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
        workspace.actions().perform(SendMessage{SendMessage::To{"ada"}, "Tea at five?"});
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
};

QTEST_MAIN(ListsTest)
#include "lists_test.moc"

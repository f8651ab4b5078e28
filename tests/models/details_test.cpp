#include "backend/posts/post_queries.h"
#include "models/channels/channel_details.h"
#include "models/members/member_details.h"
#include "models/messages/conversation_details.h"
#include "models/posts/post_details.h"
#include "models/writing/composer.h"
#include "models/writing/text_block.h"
#include "tests/models/open_workspace.h"
#include "tests/support/disk_faults.h"
#include "tests/support/files.h"
#include "tests/support/test_community.h"

#include <QSignalSpy>

using namespace belfry;
using namespace belfry::test;

namespace {

struct BoundComposer : Composer {
    BoundComposer(OpenWorkspace& workspace, Kind kind, const QString& subject = {}) {
        workspace.bind(*this, {{"kind", kind}, {"subject", subject}});
    }

    QString body() const { return property("body").toString(); }
    void sendAndWait() {
        send();
        VERIFY_SOON(!sending());
    }
};

} // namespace

class DetailsTest : public QObject {
    Q_OBJECT

private slots:
    void openingAThreadCountsOneView() {
        TestCommunity c;
        const QString post = c.post("kit");
        const QString other = c.post("kit");
        {
            OpenWorkspace workspace(c.folder(), "ada");
            PostDetails thread;
            workspace.bind(thread, {{"key", post}, {"inView", true}});
            VERIFY_SOON(thread.present());
            QCOMPARE(thread.post().views, 1);
            c.reply("lee", post);
            workspace.session()->setAttentive(true);
            workspace.settle();
            QCOMPARE(thread.post().replies, 1);
            QCOMPARE(thread.post().views, 1);
            thread.setProperty("key", other);
            VERIFY_SOON(thread.present());
            thread.setProperty("key", post);
            VERIFY_SOON(thread.present());
        }
        QCOMPARE(c.get("post", post).value("views"), 2);
        QCOMPARE(c.get("post", other).value("views"), 1);
    }

    void itemsAreReadOnlyWhileLookedAt_data() {
        QTest::addColumn<bool>("isThread");
        QTest::newRow("thread") << true;
        QTest::newRow("conversation") << false;
    }
    void itemsAreReadOnlyWhileLookedAt() {
        QFETCH(bool, isThread);
        TestCommunity c;
        const QString post = c.post("ada");
        c.set("lee", "follow", "member", "ada"); // about neither, so it stays unread throughout
        OpenWorkspace workspace(c.folder(), "ada");
        PostDetails thread;
        ConversationDetails conversation;
        RecordModel& subject = isThread ? static_cast<RecordModel&>(thread) : conversation;
        workspace.bind(subject, {{"key", isThread ? post : "kit"}});
        const auto arrive = [&] {
            isThread ? c.must("kit", "reply.create", {{"post", post}, {"body", "Hi"}})
                     : c.must("kit", "message.send", {{"to", "ada"}, {"body", "Hi"}});
        };
        const auto unreadWhen = [&](bool inView, bool attentive) {
            subject.setProperty("inView", false);
            workspace.session()->setAttentive(attentive);
            subject.setProperty("inView", inView);
            workspace.settle();
            return c.unread("ada");
        };
        arrive();
        QCOMPARE(unreadWhen(false, true), 2);
        QCOMPARE(unreadWhen(true, false), 2);
        workspace.session()->setAttentive(true);
        workspace.settle();
        QCOMPARE(c.unread("ada"), 1);
        arrive();
        workspace.settle();
        QCOMPARE(c.unread("ada"), 1);
        QCOMPARE(unreadWhen(false, true), 1);
        arrive();
        QCOMPARE(unreadWhen(false, true), 2);
        QCOMPARE(unreadWhen(true, true), 1);
    }

    void aSubjectSaysWhyItIsNotThere() {
        TestCommunity c;
        const QString post = c.post("kit");
        OpenWorkspace workspace(c.folder(), "ada");
        PostDetails thread;
        ChannelDetails channel;
        workspace.bind(thread, {{"key", post}});
        workspace.bind(channel, {{"key", "TEA"}});
        VERIFY_SOON(thread.present() && !channel.error().isEmpty());
        c.must("kit", "post.delete", {{"post", post}});
        c.must("kit", "channel.create", {{"name", "tea"}});
        VERIFY_SOON(!thread.present() && channel.present());
        QCOMPARE(thread.error(), "There is no such post.");
        QCOMPARE(channel.error(), "");
        QCOMPARE(channel.channel().name, "tea");
    }

    void eachKindOfWritingIsSent() {
        TestCommunity c;
        c.must("kit", "channel.create", {{"name", "tea"}});
        OpenWorkspace workspace(c.folder(), "ada");
        const auto write = [&](Composer::Kind kind, const QString& subject, const QVariantMap& fields) {
            BoundComposer composer(workspace, kind, subject);
            const QSignalSpy sent(&composer, &Composer::sent);
            workspace.bind(composer, fields);
            composer.send();
            composer.sendAndWait(); // an impatient second click
            return sent.size() == 1 && composer.body().isEmpty() ? sent[0][0].toString() : "not sent";
        };
        const QString post =
            write(Composer::NewPost, {}, {{"title", "T"}, {"body", "B"}, {"channel", "tea"}});
        QCOMPARE(write(Composer::PostEdit, post, {{"title", "T2"}, {"body", "B2"}}), "");
        const QString reply = write(Composer::NewReply, post, {{"body", "R"}});
        QCOMPARE(write(Composer::ReplyEdit, reply, {{"body", "R2"}}), "");
        write(Composer::NewReply, post, {{"body", "A"}, {"replyTo", reply}});
        write(Composer::NewMessage, "kit", {{"body", "M"}});
        QCOMPARE(write(Composer::NewPost, {}, {{"body", " \n"}}), "not sent");

        QCOMPARE(column(c.list("ada", "post.list"), "id"), QStringList{post});
        QCOMPARE(fieldsOf(c.get("post", post), {"title", "body", "channel"}), "T2 B2 tea");
        const QJsonArray replies = c.list("ada", "reply.list", {{"post", post}});
        QCOMPARE(column(replies, "body"), QStringList({"R2", "A"}));
        QCOMPARE(column(replies, "reply_to"), QStringList({"-", reply}));
        QCOMPARE(c.inbox("kit"), QStringList{"message ada"});
    }

    void aReplyFollowsTheThreadUnlessUnticked() {
        TestCommunity c;
        OpenWorkspace workspace(c.folder(), "ada");
        for (const bool unticks : {true, false}) {
            const QString post = c.post("kit");
            BoundComposer composer(workspace, Composer::NewReply, post);
            composer.setProperty("body", "Me too");
            if (unticks) {
                composer.setProperty("followsThread", false);
            }
            composer.sendAndWait();
            c.reply("lee", post);
            c.community().settle();
            QCOMPARE(c.unread("ada"), unticks ? 0 : 1);
        }
    }

    void aDraftSurvivesARestart() {
        TestCommunity c;
        const QString post = c.post("kit");
        const QVariantMap draft{{"body", "@kit, \"so\"; 茶\n\n  [x]=\\ "},
                                {"replyTo", c.reply("lee", post)},
                                {"replyToName", "lee"},
                                {"followsThread", false}};
        {
            OpenWorkspace workspace(c.folder(), "ada");
            BoundComposer composer(workspace, Composer::NewReply, post);
            workspace.bind(composer, draft);
            BoundComposer(workspace, Composer::PostEdit, post).setProperty("body", "Something else");
        }
        OpenWorkspace workspace(c.folder(), "ada");
        BoundComposer composer(workspace, Composer::NewReply, post);
        for (const auto& [field, value] : draft.asKeyValueRange()) {
            QCOMPARE(composer.property(qPrintable(field)), value);
        }
        OpenWorkspace ofAnother(c.folder(), "max");
        QCOMPARE(BoundComposer(ofAnother, Composer::NewReply, post).body(), "");
        composer.sendAndWait();
        QCOMPARE(BoundComposer(workspace, Composer::NewReply, post).body(), "");
    }

    void aDraftReachesTheDiskWithoutAQuit() {
        const TestCommunity c;
        OpenWorkspace workspace(c.folder(), "ada");
        BoundComposer(workspace, Composer::NewPost).setProperty("body", "In mid-sent");
        const QString file = c.folder().path + "/desktop.ini";
        VERIFY_SOON(QFile::exists(file) && readFile(file).contains("In mid-sent"));
    }

    void leavingWhileSendingLosesNothingAndRepeatsNothing() {
        TestCommunity c;
        c.set("lee", "block", "member", "ada");
        OpenWorkspace workspace(c.folder(), "ada");
        const QSignalSpy failed(&workspace.actions(), &Actions::failed);
        for (const QString to : {"kit", "lee"}) {
            BoundComposer composer(workspace, Composer::NewMessage, to);
            composer.setProperty("body", "Hello");
            composer.send();
        }
        workspace.settle();
        QCOMPARE(BoundComposer(workspace, Composer::NewMessage, "kit").body(), "");
        QCOMPARE(BoundComposer(workspace, Composer::NewMessage, "lee").body(), "Hello");
        QCOMPARE(failed.size(), 1);
    }

    void quittingWhileSendingLeavesNoDraftOfWhatWasSent() {
        TestCommunity c;
        {
            OpenWorkspace workspace(c.folder(), "ada");
            BoundComposer composer(workspace, Composer::NewPost);
            composer.setProperty("body", "Goodbye");
            composer.send();
        }
        QCOMPARE(column(c.list("ada", "post.list"), "body"), QStringList{"Goodbye"});
        OpenWorkspace workspace(c.folder(), "ada");
        QCOMPARE(BoundComposer(workspace, Composer::NewPost).body(), "");
    }

    void aRefusalKeepsTheTextAndChangesNothing() {
        TestCommunity c;
        const QString post = c.post("kit");
        const QString tooLong(70'000, 'x');
        OpenWorkspace workspace(c.folder(), "ada");
        BoundComposer composer(workspace, Composer::NewReply, post);
        composer.setProperty("body", tooLong);
        composer.sendAndWait();
        QCOMPARE(composer.error(),
                 c.send("ada", "reply.create", {{"post", post}, {"body", tooLong}})["message"].toString());
        QVERIFY(composer.body() == tooLong);
        QVERIFY(!c.community().ask("ada", GetPost{{post}}).followedByMe);
    }

    void aFullDiskKeepsTheText() {
        UNIX_ONLY("Windows cannot limit the size of a process's files.");
        TestCommunity c;
        OpenWorkspace workspace(c.folder(), "ada");
        BoundComposer composer(workspace, Composer::NewPost);
        composer.setProperty("body", "Hard-won words");
        {
            const FullDisk full;
            composer.sendAndWait();
        }
        QVERIFY2(composer.error().contains("is full"), qPrintable(composer.error()));
        QCOMPARE(composer.body(), "Hard-won words");
        composer.sendAndWait();
        QCOMPARE(composer.error(), "");
        QCOMPARE(column(c.list("ada", "post.list"), "body"), QStringList{"Hard-won words"});
        QCOMPARE(c.drift(), 0);
    }

    void aKillJustAfterSendingLeavesNoDraftOfWhatWasSent() {
        TestCommunity c;
        const QString settings = c.folder().path + "/desktop.ini";
        QByteArray atTheKill;
        {
            OpenWorkspace workspace(c.folder(), "ada");
            BoundComposer composer(workspace, Composer::NewPost);
            composer.setProperty("body", "Sent");
            composer.send();
            atTheKill = readFile(settings);
            VERIFY_SOON(!composer.sending());
        }
        QVERIFY(atTheKill.contains("Sent"));
        writeFile(settings, atTheKill);
        OpenWorkspace workspace(c.folder(), "ada");
        const BoundComposer composer(workspace, Composer::NewPost);
        COMPARE_SOON(composer.body(), "");
    }

    void anEditAsksBeforeItReplacesANewerText() {
        TestCommunity c;
        const QString post = c.post("ada", "First");
        OpenWorkspace workspace(c.folder(), "ada");
        BoundComposer composer(workspace, Composer::PostEdit, post);
        composer.beginEdit({}, "Mine", c.get("post", post).value("version").toString());
        c.must("ada", "post.edit", {{"post", post}, {"body", "Newer"}});
        VERIFY_SOON(composer.sendable());
        composer.sendAndWait();
        QVERIFY(composer.error().contains("another device"));
        QCOMPARE(c.get("post", post).value("body"), "Newer");
        composer.sendAndWait();
        QCOMPARE(c.get("post", post).value("body"), "Mine");
    }

    void aDraftIsSavedOnceTheDiskHasRoom() {
        const TestCommunity c;
        {
            OpenWorkspace workspace(c.folder(), "ada");
            const QSignalSpy failed(&workspace.actions(), &Actions::failed);
            const FullDisk full;
            BoundComposer(workspace, Composer::NewPost).setProperty("body", "Hard-won words");
            VERIFY_SOON(std::ranges::any_of(failed, [](const QVariantList& arguments) {
                return arguments[0].toString().startsWith("Drafts cannot be saved");
            }));
        }
        QVERIFY(readFile(c.folder().path + "/desktop.ini").contains("Hard-won words"));
    }

    void thePreviewShowsTagsAsTextAndNamesAsLinks() {
        TestCommunity c;
        c.must("ada", "channel.create", {{"name", "tea"}});
        OpenWorkspace workspace(c.folder(), "ada");
        BoundComposer composer(workspace, Composer::NewPost);
        composer.setProperty("body", "A `vector<int>` for @kit in #tea");
        composer.renderPreview();
        COMPARE_SOON(composer.preview().size(), 1);
        const QString html = composer.preview()[0].value<TextBlock>().content;
        QVERIFY2(html.contains("vector&lt;int&gt;") && html.contains("/members/kit"), qPrintable(html));
        QVERIFY2(html.contains("/channels/tea"), qPrintable(html));
    }
};

QTEST_MAIN(DetailsTest)
#include "details_test.moc"

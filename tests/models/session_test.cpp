#include "tests/models/open_workspace.h"
#include "tests/support/disk_faults.h"
#include "tests/support/files.h"
#include "tests/support/test_community.h"

#include <QDesktopServices>
#include <QSignalSpy>

using namespace belfry;
using namespace belfry::test;

namespace {

/// The popups that an announcer has up.
struct Popups : QObject {
    explicit Popups(Session& session) {
        connect(session.inboxPopups(), &InboxPopups::raised, this, [this](const Push& push) {
            up[push.item] = push;
            raised << push.title;
        });
        connect(session.inboxPopups(), &InboxPopups::withdrawn, this,
                [this](const QString& item) { up.remove(item); });
    }

    QMap<QString, Push> up;
    QStringList raised;
};

QString handleIn(const Workspace& workspace) {
    return workspace.stage() == Workspace::Open ? workspace.session()->client().handle : QString();
}

void makeClosedCommunity(const DataFolder& folder) {
    Community(folder).execute({}, CreateMember{"kit"});
}

} // namespace

class SessionTest : public QObject {
    Q_OBJECT

public slots:
    void openOutside(const QUrl& url) { m_openedOutside << url.toString(); }

private slots:
    void theNavigatorKeepsATrail() {
        Navigator navigator;
        navigator.open("/channels/c#");
        QCOMPARE(navigator.place(), Navigator::Channel);
        QCOMPARE(navigator.channel(), "c#");
        navigator.open("/topics/one#two");
        QCOMPARE(navigator.detail(), Navigator::Thread);
        QCOMPARE(navigator.subject() + ' ' + navigator.reply(), "one two");
        navigator.open("/members/kit");
        navigator.open("/messages/kit");
        navigator.back();
        QCOMPARE(navigator.detailPath(), "/members/kit");
        QVERIFY(navigator.returning() && navigator.canGoForward());
        navigator.forward();
        QCOMPARE(navigator.detailPath(), "/messages/kit");
        navigator.back();

        navigator.open("/inbox");
        QCOMPARE(navigator.placePath() + navigator.detailPath(), "/inbox/members/kit");
        QVERIFY(!navigator.detailInFront() && !navigator.canGoForward());
        navigator.open("/new");
        QVERIFY(navigator.detailInFront());
        navigator.close();
        QCOMPARE(navigator.detail(), Navigator::Nothing);
        QVERIFY(!navigator.detailInFront());
    }

    void onlySafeLinksLeaveTheApp() {
        const QStringList schemes{"https", "file", "javascript"};
        for (const QString& scheme : schemes) {
            QDesktopServices::setUrlHandler(scheme, this, "openOutside");
        }
        Navigator navigator;
        for (const char* link :
             {"https://example.org/", "file:///notes", "javascript:go()", "/members/kit"}) {
            navigator.openLink(link);
        }
        for (const QString& scheme : schemes) {
            QDesktopServices::unsetUrlHandler(scheme);
        }
        QCOMPARE(m_openedOutside, QStringList{"https://example.org/"});
        QCOMPARE(navigator.detailPath(), "/members/kit");
    }

    void undoTakesBackTheLastOfferOnce() {
        TestCommunity c;
        const QString post = c.post("kit");
        c.set("ada", "follow", "member", "kit");
        OpenWorkspace workspace(c.folder(), "ada");
        Actions& actions = workspace.actions();
        const QSignalSpy done(&actions, &Actions::done);
        const auto counts = [&] {
            workspace.settle();
            return fieldsOf(c.get("post", post), {"reposts", "likes"}) + ' ' +
                   fieldsOf(c.get("member", "kit"), {"followers"});
        };
        actions.repost(post, true);
        actions.followMember("kit", false);
        actions.likePost(post, true); // says nothing, so the offer on screen stands
        QCOMPARE(counts(), "1 1 0");
        QCOMPARE(done, QList<QVariantList>(
                           {{"Reposted to your followers", true}, {"You no longer follow @kit", true}}));
        actions.undo();
        QCOMPARE(counts(), "1 1 1");
        c.set("ada", "follow", "member", "kit", false);
        actions.undo();
        QCOMPARE(counts(), "1 1 0");
    }

    void refusedActionsAndFormsSayWhy() {
        TestCommunity c;
        const QString post = c.post("ada");
        OpenWorkspace workspace(c.folder(), "kit");
        Actions& actions = workspace.actions();
        const QSignalSpy done(&actions, &Actions::done);
        const QSignalSpy failed(&actions, &Actions::failed);
        const QSignalSpy accepted(&actions, &Actions::formAccepted);
        const QSignalSpy refused(&actions, &Actions::formRefused);
        actions.deletePost(post);
        actions.createChannel("#tea");
        actions.createChannel(" #Tea ");
        actions.renameCommunity("Mine now");
        workspace.settle();
        QCOMPARE(failed, QList<QVariantList>(
                             {{c.send("kit", "post.delete", {{"post", post}})["message"].toString()}}));
        QCOMPARE(done.size(), 0);
        QCOMPARE(accepted.size(), 1);
        QCOMPARE(refused.size(), 2);
        QCOMPARE(refused[0][0], c.send("kit", "channel.create", {{"name", "Tea"}})["message"].toString());
        QCOMPARE(c.get("channel", "tea").value("followers"), 1);
    }

    void fromAnEmptyFolderToACommunity() {
        const QTemporaryDir directory;
        OpenWorkspace workspace({directory.filePath("new")}, {});
        const QSignalSpy refused(workspace.memberSetup(), &MemberSetup::refused);
        QCOMPARE(workspace.stage(), Workspace::Welcome);
        QCOMPARE(workspace.title(), "Belfry");
        workspace.memberSetup()->startCommunity("Tea Club", "not a handle", "Kit");
        COMPARE_SOON(refused.size(), 1);
        QCOMPARE(workspace.stage(), Workspace::Welcome);
        workspace.memberSetup()->startCommunity("Tea Club", "kit", "Kit");
        COMPARE_SOON(workspace.title(), "Tea Club — Belfry");
        QVERIFY(!workspace.session()->offersChannels());
        workspace.memberSetup()->addMember("lee", "Lee");
        COMPARE_SOON(handleIn(workspace), "lee");
        QVERIFY(!workspace.session()->offersChannels()); // there is only #general, which lee follows
    }

    void aNewcomerIsOfferedTheOtherChannels() {
        TestCommunity c({"ada"});
        c.must("ada", "channel.create", {{"name", "general"}});
        c.must("ada", "channel.edit", {{"channel", "general"}, {"for_newcomers", true}});
        c.must("ada", "channel.create", {{"name", "pots"}});
        c.must({}, "member.create", {{"handle", "kit"}});
        QVERIFY(OpenWorkspace(c.folder(), "kit").session()->offersChannels());
        c.set("kit", "follow", "channel", "pots");
        QVERIFY(!OpenWorkspace(c.folder(), "kit").session()->offersChannels());
    }

    void theSampleStaysApart() {
        const QTemporaryDir directory;
        const DataFolder folder{directory.path()};
        OpenWorkspace workspace(folder, "nobody"); // a name given at the start is not meant for the sample
        workspace.setInSample(true);
        COMPARE_SOON(workspace.stage(), Workspace::Open);
        QVERIFY(workspace.session()->status()->isSample());
        workspace.setInSample(false);
        COMPARE_SOON(workspace.stage(), Workspace::Welcome);
        QVERIFY(!folder.holdsCommunity());
    }

    void anImportLeadsToAnIntroduction() {
        const QTemporaryDir directory;
        writeDump(directory.filePath("dump"));
        OpenWorkspace workspace({directory.filePath("data")}, {});
        ImportJob& job = *workspace.importJob();
        workspace.beginImport();
        job.read(ImportJob::StackExchange, directory.filePath("no dump"), "tea.example.org", {});
        VERIFY_SOON(!job.running());
        QVERIFY(job.error().endsWith("Nothing was imported."));
        job.read(ImportJob::StackExchange, directory.filePath("dump"), "tea.example.org", {});
        COMPARE_SOON(job.step(), ImportJob::Previewing);
        QVERIFY(job.report().startsWith("Found 2 posts"));
        QVERIFY(!DataFolder{directory.filePath("data")}.holdsCommunity());
        job.load();
        VERIFY_SOON(!job.running());
        QVERIFY2(job.error().isEmpty() && !job.report().isEmpty(), qPrintable(job.error()));
        workspace.open();
        COMPARE_SOON(workspace.stage(), Workspace::Introduction);
        workspace.memberSetup()->addMember("kit", "Kit");
        COMPARE_SOON(handleIn(workspace), "kit");
    }

    void anUnusableFileIsBrokenAndUntouched_data() {
        QTest::addColumn<QString>("reason");
        QTest::newRow("damaged") << "is damaged";
        QTest::newRow("newer") << "newer version";
    }
    void anUnusableFileIsBrokenAndUntouched() {
        QFETCH(QString, reason);
        const QTemporaryDir directory;
        const DataFolder folder{directory.path()};
        makeClosedCommunity(folder);
        const QByteArray whole = readFile(folder.database());
        if (reason == "is damaged") {
            writeFile(folder.database(), whole.left(8192).leftJustified(whole.size(), 'x'));
        } else {
            Database(folder.database()).execute("PRAGMA user_version = 999");
        }
        const QByteArray unusable = readFile(folder.database());
        OpenWorkspace workspace(folder, {});
        QCOMPARE(workspace.stage(), Workspace::Broken);
        QVERIFY2(workspace.fault().contains(reason), qPrintable(workspace.fault()));
        QVERIFY(readFile(folder.database()) == unusable);

        writeFile(folder.database(), whole);
        workspace.open();
        COMPARE_SOON(handleIn(workspace), "kit");
    }

    void aReadOnlyFolderIsBrokenUntilItIsWritable() {
        const QTemporaryDir directory;
        const DataFolder folder{directory.path()};
        makeClosedCommunity(folder);
        Community(folder).execute({}, CreateMember{"lee"});
        std::optional<ReadOnlyFolder> readOnly(folder.path);
        OpenWorkspace workspace(folder, "lee");
        QCOMPARE(workspace.stage(), Workspace::Broken);
        QVERIFY2(workspace.fault().contains("read-only"), qPrintable(workspace.fault()));
        readOnly.reset();
        workspace.open();
        VERIFY_SOON(workspace.stage() != Workspace::Opening);
        QCOMPARE(handleIn(workspace), "lee");
    }

    void eachMemberComesBackToTheirOwnPlace() {
        TestCommunity c;
        const QString post = c.post("ada", "Hello @kit");
        {
            OpenWorkspace workspace(c.folder(), {});
            QCOMPARE(handleIn(workspace), "ada");
            workspace.session()->navigator()->open("/members");
            workspace.switchMember("KIT");
            COMPARE_SOON(handleIn(workspace), "kit");
            QCOMPARE(workspace.title(), "(1) Community — Belfry");
            QCOMPARE(workspace.session()->navigator()->place(), Navigator::Home);
            workspace.session()->navigator()->open("/topics/" + post);
        }
        OpenWorkspace workspace(c.folder(), {});
        QCOMPARE(handleIn(workspace), "kit");
        QCOMPARE(workspace.session()->navigator()->subject(), post);
        workspace.switchMember("ada");
        COMPARE_SOON(handleIn(workspace), "ada");
        QCOMPARE(workspace.session()->navigator()->place(), Navigator::Members);
        QCOMPARE(workspace.title(), "Community — Belfry");
    }

    void anUnknownMemberIsNamedAndBreaksNoOpenWindow() {
        const TestCommunity c;
        OpenWorkspace workspace(c.folder(), "nobody");
        QCOMPARE(workspace.stage(), Workspace::Broken);
        QVERIFY2(workspace.fault().contains("nobody"), qPrintable(workspace.fault()));
        workspace.open();
        COMPARE_SOON(handleIn(workspace), "ada");

        const QSignalSpy failed(&workspace.actions(), &Actions::failed);
        workspace.switchMember("nobody");
        VERIFY_SOON(workspace.stage() != Workspace::Opening);
        QCOMPARE(handleIn(workspace), "ada");
        QCOMPARE(failed.size(), 1);
    }

    void aNewItemIsAnnouncedUntilItIsReadOrWithdrawn() {
        TestCommunity c;
        const QString post = c.post("ada");
        c.reply("max", post, "From before the start");
        OpenWorkspace workspace(c.folder(), "ada");
        const Popups popups(*workspace.session());
        const QString reply = c.reply("kit", post, "**Iron** lasts, and clay remembers every tea");
        COMPARE_SOON(popups.raised, QStringList{"kit replied to your post"});
        QCOMPARE(popups.up.first().content, "Iron lasts, and clay remembers every tea");
        QCOMPARE(popups.up.first().contentPath, "/topics/" + post + '#' + reply);
        c.set("lee", "follow", "member", "ada");
        COMPARE_SOON(popups.up.size(), 2);

        c.must("ada", "inbox.read", {{"post", post}});
        COMPARE_SOON(popups.up.size(), 1);
        QCOMPARE(popups.up.first().contentPath, "/members/lee");
        c.set("lee", "follow", "member", "ada", false);
        VERIFY_SOON(popups.up.isEmpty());
        QCOMPARE(popups.raised.size(), 2);
    }

    void whatIsLookedAtRaisesNoPopup() {
        TestCommunity c;
        OpenWorkspace workspace(c.folder(), "ada");
        const Popups popups(*workspace.session());
        workspace.session()->navigator()->open("/messages/KIT");
        workspace.session()->setAttentive(true);
        c.must("kit", "message.send", {{"to", "ada"}, {"body", "Seen"}});
        c.must("lee", "message.send", {{"to", "ada"}, {"body", "Unseen"}});
        VERIFY_SOON(popups.raised.contains("lee sent you a message"));
        QCOMPARE(popups.raised.size(), 1);
    }

    void popupsEndWithTheirSession_data() {
        QTest::addColumn<bool>("switches");
        QTest::newRow("switching member") << true;
        QTest::newRow("beginning an import") << false;
    }
    void popupsEndWithTheirSession() {
        QFETCH(bool, switches);
        TestCommunity c;
        OpenWorkspace workspace(c.folder(), "ada");
        const Popups popups(*workspace.session());
        c.post("kit", "Hello @ada");
        COMPARE_SOON(popups.up.size(), 1);
        switches ? workspace.switchMember("lee") : workspace.beginImport();
        VERIFY_SOON(workspace.stage() != Workspace::Opening);
        QVERIFY(popups.up.isEmpty());
    }

private:
    QStringList m_openedOutside;
};

QTEST_MAIN(SessionTest)
#include "session_test.moc"

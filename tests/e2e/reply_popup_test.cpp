#include "tests/e2e/pixels.h"
#include "tests/support/ctl_process.h"
#include "tests/support/test_community.h"
#include "tests/support/waiting.h"

using namespace belfry;
using namespace belfry::test;

namespace {

/// Of 🟪, by which one reply can be told from the others on screen.
constexpr int emojiPurple = 0xab47bc;

} // namespace

class ReplyPopupTest : public QObject {
    Q_OBJECT

private slots:
    void aReplyIsAnnouncedAndOneClickOpensIt() {
        TestCommunity c;
        const QString topic = c.post("kit", "Clay or iron?", {{"title", "Which pot?"}});
        for (int count = 0; count < 60; ++count) {
            c.reply("kit", topic);
        }
        const App app(c.folder(), {"--as", "kit"});
        COMPARE_SOON(app.title(), "Community — Belfry");
        Pixels quietIcon;
        VERIFY_SOON(shows(quietIcon = app.trayPixels(), tileGreen));
        QVERIFY(!shows(quietIcon, badgeRed));

        QCOMPARE(ctl(c.folder(), {"--as", "lee", "reply", topic, "Iron lasts 🟪🟪🟪"}).code, 0);
        COMPARE_SOON(app.title(), "(1) Community — Belfry");
        VERIFY_SOON(shows(app.trayPixels(), badgeRed));
        COMPARE_SOON(popups::countOnScreen(), 1);
        COMPARE_SOON(popups::history(), QStringList{"lee replied to your topic: Iron lasts 🟪🟪🟪"});
        QCOMPARE(c.unread("kit"), 1);
        QVERIFY(!shows(app.windowPixels(), emojiPurple));

        popups::clickTopmost();
        COMPARE_SOON(app.title(), "Community — Belfry");
        VERIFY_SOON(app.trayPixels() == quietIcon);
        COMPARE_SOON(popups::countOnScreen(), 0);
        VERIFY_SOON(shows(app.windowPixels(), emojiPurple));
        VERIFY_SOON(app.isFocused());
        QCOMPARE(c.unread("kit"), 0);
        COMPARE_SOON(c.get("post", topic).value("views").toInt(), 1);
    }

    void noPopupOutlivesTheApp() {
        TestCommunity c;
        App app(c.folder(), {"--as", "kit"});
        COMPARE_SOON(app.title(), "Community — Belfry");
        c.post("lee", "Hello @kit");
        COMPARE_SOON(popups::countOnScreen(), 1);
        app.terminate();
        VERIFY_SOON(app.hasQuit());
        COMPARE_SOON(popups::countOnScreen(), 0);
        QCOMPARE(c.unread("kit"), 1);
    }
};

int main(int argc, char** argv) {
    enterVirtualDesktop(argv, Furnishing::TrayAndPopups);
    const QCoreApplication application(argc, argv);
    ReplyPopupTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "reply_popup_test.moc"

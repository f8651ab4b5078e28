#include "app/desktop/desktop.h"
#include "tests/support/test_community.h"
#include "tests/support/virtual_desktop.h"
#include "tests/support/waiting.h"

#include <QApplication>
#include <QLabel>

using namespace belfry;
using namespace belfry::test;

namespace {

/// Qt draws a tray icon's message itself, where the tray does not.
QWidget* balloonSaying(const QString& text) {
    for (QWidget* widget : QApplication::allWidgets()) {
        if (const auto* label = qobject_cast<QLabel*>(widget);
            label != nullptr && label->isVisible() && label->text() == text) {
            return label->window();
        }
    }
    return nullptr;
}

} // namespace

/// The app with `app/desktop/portable` in place of `app/desktop/linux`.
class PortableTest : public QObject {
    Q_OBJECT

private slots:
    void aPopupComesFromTheTrayIconAndOpensItsItem() {
        const SystemTray tray;
        TestCommunity c;
        Desktop desktop(c.folder(), {"ada"});
        VERIFY_SOON(desktop.workspace().stage() == Workspace::Open &&
                    desktop.tray().icon().geometry().isValid());
        QCOMPARE(desktop.workspace().preferences()->property("loginItem").value<QObject*>(), nullptr);
        c.post("kit", "Hello @ada");
        VERIFY_SOON(balloonSaying("Hello @ada") != nullptr);
        QTest::mouseClick(balloonSaying("Hello @ada"), Qt::LeftButton);
        COMPARE_SOON(c.unread("ada"), 0);
    }

    void theWindowComesBackWhenTheTrayGoes() {
        std::optional<SystemTray> tray(std::in_place);
        const TestCommunity c;
        Desktop desktop(c.folder(), {"ada"});
        VERIFY_SOON(desktop.workspace().stage() == Workspace::Open && Tray::isAvailable());
        desktop.window()->close();
        QVERIFY(!desktop.window()->isVisible());
        tray.reset();
        VERIFY_SOON(desktop.window()->isVisible());
    }
};

int main(int argc, char** argv) {
    enterVirtualDesktop(argv, Furnishing::Bare);
    const QApplication application(argc, argv);
    QApplication::setQuitOnLastWindowClosed(false);
    prepareApplication();
    PortableTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "portable_test.moc"

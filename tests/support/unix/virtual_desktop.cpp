#include "tests/support/virtual_desktop.h"

#include "tests/support/ctl_process.h"
#include "tests/support/files.h"
#include "tests/support/programs.h"
#include "tests/support/waiting.h"

#include <QRegularExpression>

#include <unistd.h>

namespace belfry::test {
namespace {

constexpr auto script = BELFRY_VIRTUAL_DESKTOP_SCRIPT;
constexpr int largestIcon = 64;

QString desktopFolder() {
    return qEnvironmentVariable("BELFRY_VIRTUAL_DESKTOP");
}

void requireVirtualDesktop() {
    if (desktopFolder().isEmpty()) {
        qFatal("Call enterVirtualDesktop first: a test must leave the user's desktop alone.");
    }
}

/// Empty if the tool fails, as it does when a window goes away under it, or if it hangs.
QByteArray outputOf(const QString& tool, const QStringList& arguments) {
    requireVirtualDesktop();
    QProcess process;
    process.start("timeout", QStringList{"--signal=KILL", "10", tool} + arguments);
    const bool succeeded = process.waitForFinished(patience) &&
                           process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0;
    return succeeded ? process.readAllStandardOutput() : QByteArray();
}

QString xdotool(const QStringList& arguments) {
    return QString::fromUtf8(outputOf("xdotool", arguments)).trimmed();
}

QString windowOfClass(const QString& name) {
    return xdotool({"search", "--onlyvisible", "--limit", "1", "--class", name});
}

Pixels pixelsOf(const QString& window) {
    return window.isEmpty() ? Pixels()
                            : outputOf("import", {"-silent", "-window", window, "-depth", "8", "rgb:-"});
}

/// Takes the pointer away afterwards, so that it raises no tooltip.
void clickCornerOf(const QString& window) {
    QVERIFY(!window.isEmpty());
    xdotool({"mousemove", "--window", window, "12", "12", "click", "1", "mousemove", "0", "0"});
}

} // namespace

void enterVirtualDesktop(char** argv, Furnishing furnishing) {
    if (!desktopFolder().isEmpty()) {
        return;
    }
    std::vector<const char*> command{script};
    if (furnishing == Furnishing::Bare) {
        command.push_back("--bare");
    }
    for (; *argv != nullptr; ++argv) {
        command.push_back(*argv);
    }
    command.push_back(nullptr);
    execv(script, const_cast<char**>(command.data()));
    qFatal("Cannot run %s", script);
}

App::App(const DataFolder& folder, const QStringList& arguments) {
    requireVirtualDesktop();
    setProcessChannelMode(ForwardedChannels);
    start(test::program("belfry"), QStringList{"--data", folder.path} + arguments);
    QVERIFY(waitForStarted(patience));
}

App::~App() {
    kill();
    waitForFinished(patience);
}

QString App::findWindow(bool (*fits)(QSize)) const {
    static const QRegularExpression geometry(R"(WINDOW=(\d+)\s+X=\S+\s+Y=\S+\s+WIDTH=(\d+)\s+HEIGHT=(\d+))");
    if (state() == NotRunning) {
        return {};
    }
    const QString windows =
        xdotool({"search", "--all", "--onlyvisible", "--pid", QString::number(processId()), "--class",
                 "belfry", "getwindowgeometry", "--shell", "%@"});
    for (const QRegularExpressionMatch& match : geometry.globalMatch(windows)) {
        if (fits({match.captured(2).toInt(), match.captured(3).toInt()})) {
            return match.captured(1);
        }
    }
    return {};
}

QString App::window() const {
    return findWindow([](QSize size) { return size.height() > 4 * largestIcon; });
}

QString App::trayIcon() const {
    return findWindow([](QSize size) { return size.width() <= largestIcon && size.height() <= largestIcon; });
}

QString App::title() const {
    const QString id = window();
    return id.isEmpty() ? QString() : xdotool({"getwindowname", id});
}

Pixels App::windowPixels() const {
    return pixelsOf(window());
}

Pixels App::trayPixels() const {
    return pixelsOf(trayIcon());
}

bool App::isFocused() const {
    const QString id = window();
    return !id.isEmpty() && xdotool({"getactivewindow"}) == id;
}

void App::focus() const {
    VERIFY_SOON(!window().isEmpty());
    xdotool({"windowactivate", window()});
    VERIFY_SOON(isFocused());
}

void App::press(const QString& key) {
    xdotool({"key", key});
}

void App::type(const QString& text) {
    xdotool({"type", text});
}

/// Not by Alt+F4: a desktop's first key makes Openbox bind its keys anew, and one pressed meanwhile is lost.
void App::closeWindow() const {
    STEP(focus());
    outputOf("wmctrl", {"-i", "-c", window()});
}

void App::clickTrayIcon() const {
    clickCornerOf(trayIcon());
}

SystemTray::SystemTray() {
    m_process.start(script, {"--tray"});
    VERIFY_SOON(!windowOfClass("trayer").isEmpty());
}

SystemTray::~SystemTray() {
    m_process.kill();
    m_process.waitForFinished(patience);
    VERIFY_SOON(windowOfClass("trayer").isEmpty());
}

int popups::countOnScreen() {
    bool answered = false;
    const int count = outputOf("dunstctl", {"count", "displayed"}).trimmed().toInt(&answered);
    return answered ? count : -1;
}

QStringList popups::history() {
    static const QRegularExpression entry("\tsummary: '(.*)'\n\tbody: '(.*)'\n");
    const QString log = QString::fromUtf8(readFile(desktopFolder() + "/dunst.log"));
    QStringList lines;
    for (const QRegularExpressionMatch& match : entry.globalMatch(log)) {
        lines << match.captured(1) + ": " + match.captured(2);
    }
    return lines;
}

void popups::clickTopmost() {
    VERIFY_SOON(!windowOfClass("Dunst").isEmpty());
    clickCornerOf(windowOfClass("Dunst"));
}

} // namespace belfry::test

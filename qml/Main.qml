pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Belfry

T.ApplicationWindow {
    id: window

    required property Workspace workspace
    readonly property Preferences preferences: workspace.preferences

    width: Theme.windowSize.width
    height: Theme.windowSize.height
    minimumWidth: Theme.smallestWindow.width
    minimumHeight: Theme.smallestWindow.height
    visible: true
    title: workspace.title
    color: Theme.background
    font: Application.font // controls would take the platform's, which has no colour emoji
    Component.onCompleted: preferences.language.retranslate(window)

    Binding {
        target: Theme
        property: "dark"
        value: window.preferences.dark
    }
    Binding {
        target: Theme
        property: "scale"
        value: window.preferences.textPercent / 100
    }
    Connections {
        function onChanged() {
            window.preferences.language.retranslate(window);
        }

        target: window.preferences.language
    }
    Timer {
        interval: 30000
        repeat: true
        triggeredOnStart: true
        running: window.visible
        onTriggered: Format.now = new Date()
    }
    Shortcut {
        sequence: "Ctrl+Q"
        context: Qt.ApplicationShortcut
        onActivated: window.workspace.quit()
    }
    Shortcut {
        sequence: "Ctrl+W"
        onActivated: window.close()
    }
    Shortcut {
        sequence: "Ctrl+,"
        onActivated: window.workspace.showSettings()
    }
    TextSizeKeys {
        preferences: window.preferences
    }

    Loader {
        id: stage

        function show() {
            // In the order of Workspace.Stage.
            const page = [window.workspace.upgradePercent < 100 ? "workspace/UpgradePage" : "", "workspace/WelcomePage", "workspace/ImportPage", "workspace/IntroductionPage", "shell/Shell", "workspace/BrokenPage", "sync/JoinPage"][window.workspace.stage];
            setSource(page ? `${page}.qml` : "", { workspace: window.workspace });
        }

        anchors.fill: parent
        focus: true
        Component.onCompleted: show()
    }
    Loader {
        id: settings

        function open() {
            if (!item) {
                setSource("settings/SettingsDialog.qml", { workspace: window.workspace });
            }
            (item as T.Popup).open();
        }
    }
    OnDemand {
        id: linkRefusal

        Dialog {
            title: qsTr("This link cannot be opened")
        }
    }
    OnDemand {
        id: notice

        ConfirmDialog {
            title: ""
            text: ""
        }
    }

    OnDemand {
        id: quitting

        ConfirmDialog {
            title: qsTr("Quit Belfry?")
            text: ""
            action: qsTr("Quit")
            onConfirmed: Qt.exit(0)
        }
    }

    Connections {
        function onStageChanged() {
            settings.source = "";
            stage.show();
        }

        function onUpgradeAdvanced() {
            if (window.workspace.stage === Workspace.Opening && !stage.item) {
                stage.show();
            }
        }

        function onSettingsWanted() {
            settings.open();
        }

        function onNoticed(title: string, text: string) {
            const dialog = notice.popup() as ConfirmDialog;
            dialog.title = title;
            dialog.text = text;
            dialog.open();
        }

        function onQuitDoubted(connected: int) {
            (quitting.popup() as ConfirmDialog).text = qsTr("%Ln member(s) connected to this computer will be offline until you start Belfry again.", "", connected);
            quitting.open();
        }

        function onLinkRefused(reason: string) {
            linkRefusal.open();
            (linkRefusal.popup() as Dialog).error = reason;
        }

        target: window.workspace
    }
}

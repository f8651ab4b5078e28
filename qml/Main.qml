import QtQuick
import QtQuick.Templates as T
import Belfry

T.ApplicationWindow {
    id: window

    required property Workspace workspace

    width: Theme.windowSize.width
    height: Theme.windowSize.height
    minimumWidth: Theme.smallestWindow.width
    minimumHeight: Theme.smallestWindow.height
    visible: true
    title: workspace.title
    color: Theme.background
    font: Application.font // controls would take the platform's, which has no colour emoji
    Component.onCompleted: workspace.preferences.language.retranslate(window)

    Binding {
        target: Theme
        property: "dark"
        value: window.workspace.preferences.dark
    }
    Connections {
        function onChanged() {
            window.workspace.preferences.language.retranslate(window);
        }

        target: window.workspace.preferences.language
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
        onActivated: Qt.exit(0)
    }
    Shortcut {
        sequence: "Ctrl+W"
        onActivated: window.close()
    }

    Loader {
        id: stage

        function show() {
            // In the order of Workspace.Stage.
            const page = ["", "first/WelcomePage", "first/ImportPage", "first/IntroductionPage", "Shell", "first/BrokenPage", "first/JoinPage"][window.workspace.stage];
            setSource(page ? `pages/${page}.qml` : "", { workspace: window.workspace });
        }

        anchors.fill: parent
        focus: true
        Component.onCompleted: show()
    }
    Connections {
        function onStageChanged() {
            stage.show();
        }

        target: window.workspace
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Belfry

// Every change takes effect at once, so there is nothing to confirm.
T.Popup {
    id: dialog

    enum Part { General, Notifications, MutedWords, Account }

    required property Workspace workspace
    readonly property Session session: workspace.stage === Workspace.Open ? workspace.session : null
    readonly property bool joined: session !== null && session.connection.joined
    property int part: SettingsDialog.General

    parent: T.Overlay.overlay
    anchors.centerIn: parent
    width: Math.min(Theme.settingsSize.width, (parent ? parent.width : 0) - 4 * Theme.grid)
    height: Math.min(Theme.settingsSize.height, (parent ? parent.height : 0) - 4 * Theme.grid)
    modal: true
    focus: true
    closePolicy: T.Popup.CloseOnEscape | T.Popup.CloseOnPressOutside
    onJoinedChanged: part = SettingsDialog.General
    onPartChanged: sheet.contentY = 0

    T.Overlay.modal: Rectangle {
        color: Theme.scrim
    }
    background: Surface {}

    NestingColumn {
        objectName: "settings"
        anchors.fill: parent
        spacing: 0
        Accessible.role: Accessible.Dialog
        Accessible.name: heading.text

        RowLayout {
            Layout.topMargin: 3 * Theme.grid
            Layout.leftMargin: 4.5 * Theme.grid
            Layout.rightMargin: 3 * Theme.grid

            Label {
                id: heading

                Layout.fillWidth: true
                text: qsTr("Settings")
                font.pixelSize: Theme.headingSize
                font.weight: Font.DemiBold
            }
            IconButton {
                iconName: "close"
                text: qsTr("Close")
                onClicked: dialog.close()
            }
        }
        TabBar {
            Tab {
                text: qsTr("General")
                current: dialog.part === SettingsDialog.General
                focus: true
                onClicked: dialog.part = SettingsDialog.General
            }
            Tab {
                text: qsTr("Notifications")
                current: dialog.part === SettingsDialog.Notifications
                onClicked: dialog.part = SettingsDialog.Notifications
            }
            Tab {
                visible: dialog.session !== null
                text: qsTr("Muted words")
                current: dialog.part === SettingsDialog.MutedWords
                onClicked: dialog.part = SettingsDialog.MutedWords
            }
            Tab {
                visible: dialog.joined
                text: qsTr("Account")
                current: dialog.part === SettingsDialog.Account
                onClicked: dialog.part = SettingsDialog.Account
            }
        }
        ScrollingColumn {
            id: sheet

            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.bottomMargin: Theme.hairline

            GeneralSettings {
                width: sheet.innerWidth
                visible: dialog.part === SettingsDialog.General
                preferences: dialog.workspace.preferences
                onQuitChosen: dialog.workspace.quit()
            }
            NotificationSettings {
                width: sheet.innerWidth
                visible: dialog.part === SettingsDialog.Notifications
                preferences: dialog.workspace.preferences
            }
            When {
                condition: dialog.session !== null

                MutedWordSettings {
                    width: sheet.innerWidth
                    visible: dialog.part === SettingsDialog.MutedWords
                    session: dialog.session
                }
            }
            When {
                condition: dialog.joined

                AccountSettings {
                    width: sheet.innerWidth
                    visible: dialog.visible && dialog.part === SettingsDialog.Account
                    session: dialog.session
                    workspace: dialog.workspace
                }
            }
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Belfry

// The reports, the audit log and the list of private channels. No replica holds them, so they are asked for.
Page {
    id: page

    property ServerRequest shown: reports
    property string reportToDelete
    readonly property bool hasUnsent: session.connection.waiting > 0

    function refresh() {
        shown.send(shown === log ? "audit.list" : shown === reports ? "report.list" : "private_channel.list", {});
    }

    title: qsTr("Moderation")
    onShownChanged: refresh()
    onHasUnsentChanged: refresh()
    onFocusWanted: firstTab.forceActiveFocus()
    Component.onCompleted: refresh()

    tools: IconButton {
        iconName: "repost"
        text: qsTr("Refresh")
        onClicked: page.refresh()
    }

    ModerationActions {
        id: moderation

        session: page.session
    }

    ServerRequest {
        id: reports

        session: page.session
    }
    ServerRequest {
        id: log

        session: page.session
    }
    ServerRequest {
        id: channels

        session: page.session
    }
    ServerRequest {
        id: dismissal

        session: page.session
        onAnswered: page.refresh()
    }
    ConfirmDialog {
        id: deleting

        title: qsTr("Delete what was reported?")
        text: qsTr("If it is a post, its replies are deleted too. This cannot be undone.")
        action: qsTr("Delete")
        onConfirmed: dismissal.send("report.dismiss", { "report": page.reportToDelete, "delete": true })
    }
    // A change to a channel shows once the copy that decides has it.
    Connections {
        function onDone() {
            page.refresh();
        }

        target: page.session.actions
    }
    // An item comes with each report, and goes when it has been dealt with.
    InboxModel {
        session: page.session
        type: "report"
        onCountChanged: page.refresh()
    }
    TabBar {
        Tab {
            id: firstTab

            text: qsTr("Reports")
            current: page.shown === reports
            onClicked: page.shown = reports
        }
        Tab {
            objectName: "auditLog"
            text: qsTr("Log")
            current: page.shown === log
            onClicked: page.shown = log
        }
        Tab {
            objectName: "privateChannels"
            visible: page.session.status.me.isAdmin
            text: qsTr("Private channels")
            current: page.shown === channels
            onClicked: page.shown = channels
        }
    }
    ErrorNote {
        Layout.margins: 4.5 * Theme.grid
        text: page.shown.error || dismissal.error
    }
    ScrollingColumn {
        id: sheet

        Layout.fillWidth: true
        Layout.fillHeight: true

        Repeater {
            model: page.shown === reports ? reports.items : []

            ReportCard {
                required property var modelData

                width: sheet.innerWidth
                report: modelData
                onOpened: path => page.navigator.open(path)
                onDismissed: dismissal.send("report.dismiss", { report: report.id })
                onDeleted: {
                    page.reportToDelete = report.id;
                    deleting.open();
                }
            }
        }
        Repeater {
            model: page.shown === log ? log.items : []

            AuditLine {
                required property var modelData

                width: sheet.innerWidth
                entry: modelData
                moderating: moderation
                onClicked: page.navigator.open(path)
            }
        }
        Repeater {
            model: page.shown === channels ? channels.items : []

            PrivateChannelLine {
                required property var modelData

                width: sheet.innerWidth
                session: page.session
                channel: modelData
            }
        }
        Item {
            width: sheet.innerWidth
            height: 0.8 * sheet.height
            visible: page.shown.foundNothing

            EmptyState {
                iconName: "shield"
                title: page.shown === log ? qsTr("Nothing in the log yet") : page.shown === channels ? qsTr("No private channels") : qsTr("No reports")
                text: page.shown === log ? qsTr("What the moderators and the admin do is listed here.")
                    : page.shown === channels ? qsTr("You can see the name and size of every private channel, but read only the ones you are in.")
                    : qsTr("Reports stay here until you dismiss them or delete what was reported.")
            }
        }
    }
}

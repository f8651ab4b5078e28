pragma ComponentBehavior: Bound
import QtQuick
import Belfry

Page {
    id: page

    // The post that a question is about.
    property string chosen

    title: qsTr("Scheduled")
    onFocusWanted: list.forceActiveFocus()

    PagedList {
        id: list

        objectName: "scheduled"
        session: page.session
        rowsOpen: false
        Accessible.name: page.title

        rows: ScheduledModel {
            id: posts

            session: page.session
        }

        delegate: Column {
            id: card

            required property scheduledRow row
            readonly property real innerWidth: width - 2 * leftPadding

            width: list.width
            leftPadding: 4.5 * Theme.grid
            topPadding: 3.5 * Theme.grid
            spacing: 1.5 * Theme.grid

            Caption {
                width: card.innerWidth
                text: Format.dotted([Format.period(card.row.at, card.row.at), card.row.channel ? `#${card.row.channel}` : ""])
            }
            Paragraph {
                width: card.innerWidth
                text: card.row.title
                maximumLineCount: 2
                font.pixelSize: Theme.readingSize
                font.weight: Font.DemiBold
            }
            Paragraph {
                width: card.innerWidth
                text: card.row.excerpt
                maximumLineCount: 3
            }
            ErrorNote {
                width: card.innerWidth
                text: card.row.refusal ? qsTr("This was not posted. %1").arg(card.row.refusal) : ""
            }
            Flow {
                width: card.innerWidth
                topPadding: Theme.grid
                bottomPadding: 2 * Theme.grid
                spacing: 2 * Theme.grid

                Button {
                    small: true
                    text: qsTr("Edit")
                    onClicked: posts.edit(card.row.id)
                }
                Button {
                    small: true
                    text: qsTr("Post now")
                    onClicked: posts.postNow(card.row.id)
                }
                Button {
                    kind: Button.Quiet
                    small: true
                    text: qsTr("Delete…")
                    onClicked: {
                        page.chosen = card.row.id;
                        deleting.open();
                    }
                }
            }
            Rule {
                width: card.innerWidth
            }
        }

        EmptyState {
            visible: list.empty
            iconName: "clock"
            title: qsTr("Nothing is scheduled")
            text: qsTr("When you write a post, choose “Later” to have it posted for you.")
        }
    }

    ConfirmDialog {
        id: deleting

        title: qsTr("Delete this scheduled post?")
        text: qsTr("It will not be posted. This cannot be undone.")
        action: qsTr("Delete")
        onConfirmed: posts.cancel(page.chosen)
    }
}

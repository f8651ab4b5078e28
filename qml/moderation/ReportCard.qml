import QtQuick
import Belfry

Column {
    id: card

    // An item of `report.list`.
    required property var report

    signal opened(string path)
    signal dismissed

    objectName: "report"
    padding: 2 * Theme.grid
    bottomPadding: 0
    spacing: Theme.grid

    Paragraph {
        width: card.width - 2 * card.padding
        text: qsTr("@%1 reported @%2").arg(card.report.reporter).arg(card.report.author) + ` · ${Format.ago(new Date(card.report.created))}`
        font.weight: Font.DemiBold
    }
    Paragraph {
        width: card.width - 2 * card.padding
        text: card.report.reason ?? ""
    }
    Paragraph {
        width: card.width - 2 * card.padding
        text: card.report.excerpt ? `“${card.report.excerpt}”` : ""
        maximumLineCount: 3
        color: Theme.quiet
    }
    Row {
        leftPadding: -2 * Theme.grid
        bottomPadding: 2 * Theme.grid

        Button {
            kind: Button.Link
            small: true
            text: qsTr("Open")
            onClicked: card.opened(`/topics/${card.report.post}` + (card.report.reply ? `#${card.report.reply}` : ""))
        }
        Button {
            kind: Button.Quiet
            small: true
            text: qsTr("Dismiss")
            onClicked: card.dismissed()
        }
    }
    Rule {
        width: card.width - 2 * card.padding
    }
}

import QtQuick
import Belfry

// Text that is only ever text. Qt's default would read tags in it, and fetch pictures.
Text {
    textFormat: Text.PlainText
    color: Theme.text
    font.pixelSize: Theme.textSize
    elide: Text.ElideRight
    horizontalAlignment: Text.AlignLeft
    verticalAlignment: Text.AlignVCenter
}

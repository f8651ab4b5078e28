import QtQuick
import QtQuick.Templates as T
import Belfry

T.TextArea {
    id: area

    property string hint

    implicitWidth: Theme.menuWidth
    implicitHeight: contentHeight + topPadding + bottomPadding
    textFormat: TextEdit.PlainText
    wrapMode: TextEdit.Wrap
    font.pixelSize: Theme.textSize
    color: Theme.text
    selectionColor: Theme.accent
    selectedTextColor: Theme.overAccent
    selectByMouse: true
    activeFocusOnTab: true
    Accessible.name: hint
    Keys.onTabPressed: nextItemInFocusChain().forceActiveFocus(Qt.TabFocusReason)
    Keys.onBacktabPressed: nextItemInFocusChain(false).forceActiveFocus(Qt.BacktabFocusReason)

    Label {
        x: area.leftPadding
        y: area.topPadding
        width: area.width - area.leftPadding - area.rightPadding
        text: area.hint
        font: area.font
        color: Theme.quiet
        visible: area.length === 0 && area.preeditText === ""
    }
}

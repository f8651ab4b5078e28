import QtQuick
import QtQuick.Templates as T
import Belfry

T.Menu {
    id: menu

    function openAt(opener: Item) {
        parent = opener;
        x = opener.width === 0 ? 0 : Math.min(0, opener.width - width); // one with no width is the pointer
        y = opener.height + Theme.grid;
        open();
    }

    function openAbove(opener: Item) {
        openAt(opener);
        y = Qt.binding(() => -menu.height - Theme.grid);
    }

    implicitWidth: Theme.menuWidth
    implicitHeight: implicitContentHeight + topPadding + bottomPadding
    margins: 2 * Theme.grid
    padding: Theme.grid
    focus: true
    modal: true
    dim: false

    contentItem: ListView {
        implicitHeight: contentHeight
        model: menu.contentModel
        currentIndex: menu.currentIndex
        interactive: contentHeight > height
        clip: true
    }
    background: Surface {}
}

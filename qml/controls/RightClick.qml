import QtQuick

// Notices a right click on its parent. It has no size of its own, so it can stand in a Column or a Row.
Item {
    id: catcher

    // Says whether to take a click at a point. If not, what lies beneath gets it.
    property var takes: () => true

    // `spot` is where the pointer was, for a menu to open at.
    signal clicked(Item spot)

    MouseArea {
        width: catcher.parent?.width ?? 0
        height: catcher.parent?.height ?? 0
        acceptedButtons: Qt.RightButton
        onPressed: mouse => {
            mouse.accepted = catcher.takes(mouse.x, mouse.y);
            if (mouse.accepted) {
                spot.x = mouse.x;
                spot.y = mouse.y;
                catcher.clicked(spot);
            }
        }
    }

    Item {
        id: spot
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import Belfry

PagedList {
    id: list

    property bool showsChannel: true
    property bool showsLastReply: false
    readonly property int rowsAhead: 10
    // The post that the menu is for. The menu is made when it is first wanted.
    property postRow chosen
    property bool hasMenu: false

    signal menuWanted(Item opener)

    objectName: "posts"
    reuseItems: true
    delegate: PostCard {
        required property int index

        session: list.session
        showsChannel: list.showsChannel
        showsLastReply: list.showsLastReply
        onPathClicked: path => session.navigator.open(path)
        onMenuWanted: opener => {
            list.chosen = row;
            list.hasMenu = true;
            list.menuWanted(opener);
        }
        // A card that waits to be used again is not drawn, but a screen reader would still find it.
        ListView.onPooled: visible = false
        ListView.onReused: {
            visible = true;
            if (index >= list.count - list.rowsAhead) { // Qt 6.4 asks for more only when it makes a card
                list.rows.loadMore();
            }
        }
    }

    When {
        condition: list.hasMenu

        WritingMenu {
            id: menu

            session: list.session
            post: list.chosen
            onEditChosen: id => session.navigator.open(`/topics/${id}#edit`)

            Connections {
                function onMenuWanted(opener: Item) {
                    menu.openFor(list.chosen, false, opener);
                }

                target: list
            }
        }
    }
}

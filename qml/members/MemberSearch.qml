pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Belfry

// The members, narrowed as a name is typed.
ColumnLayout {
    id: search

    required property Session session
    property bool localOnly: false
    property bool offersFollow: true
    property string selectedHandle
    property real inset: 4.5 * Theme.grid

    signal picked(string handle)

    function clear() {
        filter.text = "";
        takeFocus();
    }

    function takeFocus() {
        filter.forceActiveFocus();
    }

    spacing: 2 * Theme.grid

    TextField {
        id: filter

        objectName: "filter"
        Layout.fillWidth: true
        Layout.leftMargin: search.inset
        Layout.rightMargin: search.inset
        maximumLength: 100
        hint: qsTr("Find by name or handle")
        Keys.onDownPressed: list.forceActiveFocus()
        onAccepted: {
            if (members.count > 0) {
                search.picked(members.keyAt(0));
            }
        }
    }
    PagedList {
        id: list

        session: search.session
        cacheBuffer: 0 // see architecture.md, under Qt's traps
        Accessible.name: qsTr("Members")
        rows: MemberModel {
            id: members

            session: search.session
            match: filter.text
            localOnly: search.localOnly
        }
        delegate: MemberCard {
            session: search.session
            offersFollow: search.offersFollow
            horizontalPadding: Math.max(search.inset, 2 * Theme.grid)
            selected: row.handle === search.selectedHandle
            onClicked: search.picked(row.handle)
        }

        EmptyState {
            visible: list.empty
            iconName: "members"
            title: qsTr("Nobody by that name")
            text: qsTr("Try just a part of the name.")
        }
    }
}

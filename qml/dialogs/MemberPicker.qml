pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Belfry

Dialog {
    id: dialog

    required property Session session
    property bool localOnly: false

    signal picked(string handle)

    function pick(handle: string) {
        close();
        picked(handle);
    }

    // Its list would otherwise follow the community all day, unseen.
    When {
        condition: dialog.visible

        MemberSearch {
            Layout.preferredHeight: 80 * Theme.grid
            session: dialog.session
            localOnly: dialog.localOnly
            offersFollow: false
            inset: 0
            onPicked: handle => dialog.pick(handle)
            Component.onCompleted: takeFocus()
        }
    }
}

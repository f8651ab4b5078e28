pragma ComponentBehavior: Bound
import QtQuick
import Belfry

PagedList {
    id: list

    property bool showsChannel: true
    property bool showsLastReply: false

    objectName: "posts"
    delegate: PostCard {
        session: list.session
        showsChannel: list.showsChannel
        showsLastReply: list.showsLastReply
        onPathClicked: path => session.navigator.open(path)
    }
}

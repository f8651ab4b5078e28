import QtQuick
import QtQuick.Layouts
import Belfry

// Where a new post goes, and who will see it there. A new draft begins in the open channel, or else in the default
// one. A draft from earlier keeps its own, and says so if that is not the one that is open.
Column {
    id: destination

    required property Session session
    required property Composer composer
    // What quotes a private post can go nowhere else.
    required property bool fixed
    readonly property channelRow channel: details.channel
    readonly property bool isPrivate: details.present && channel.isPrivate
    property bool isPreselected: false
    // Set while a draft from earlier is bound for another channel than this one.
    property string passedOver

    signal picked

    function begin() {
        const open = session.navigator.channel;
        isPreselected = composer.blank && !fixed;
        passedOver = isPreselected || fixed || open === composer.channel ? "" : open;
        if (isPreselected) {
            composer.channel = open || (composer.subject === "" ? session.status.defaultChannel : "");
        }
    }

    function choose(name: string) {
        isPreselected = false;
        passedOver = "";
        composer.channel = name;
        picked();
    }

    function audience(): string {
        if (composer.channel === "") {
            return qsTr("It goes to your %Ln follower(s). Other members see it only if they look for it.", "", session.status.me.followers);
        }
        if (!details.present) {
            return details.error;
        }
        return channel.closedToMe || (isPrivate ? qsTr("Only the %Ln member(s) of #%1 can read it.", "", channel.members)
                        : channel.published ? qsTr("#%1 is open to the world, so anyone on the web can read it.")
            : qsTr("It goes to the %Ln follower(s) of #%1, and to yours. Every member can read it.", "", channel.followers)).arg(channel.name);
    }

    spacing: 2 * Theme.grid

        // Later, or the key of `details` would change while it is being answered.
    Timer {
        id: fallBack

        interval: 0
        onTriggered: destination.composer.channel = destination.session.status.defaultChannel
    }
    ChannelDetails {
        id: details

        session: destination.session
        key: destination.composer.channel
        onChanged: {
            if (destination.isPreselected && (error !== "" || (present && channel.closedToMe !== "" && !channel.isPrivate))) {
                destination.isPreselected = false;
                fallBack.start();
            }
        }
    }

    Row {
        spacing: 2 * Theme.grid

        Caption {
            height: Theme.smallControl
            text: qsTr("Post to")
        }
        Button {
            objectName: "destination"
            width: Math.min(implicitWidth, Theme.menuWidth)
            small: true
            enabled: !destination.fixed
            iconName: destination.isPrivate ? "lock" : destination.composer.channel ? "hash" : "member"
            text: destination.composer.channel || qsTr("My followers")
            tip: qsTr("Choose a channel")
            onClicked: picker.open()
        }
    }

    Paragraph {
        objectName: "audience"
        width: destination.width
        text: destination.audience()
        color: Theme.quiet
        font.pixelSize: Theme.smallSize
    }

    RowLayout {
        objectName: "leftover"
        width: destination.width
        visible: destination.passedOver !== ""

        ErrorNote {
            text: qsTr("This is a draft from earlier. It will not go to #%1.").arg(destination.passedOver)
        }
        Button {
            kind: Button.Link
            small: true
            text: qsTr("Post it there")
            onClicked: destination.choose(destination.passedOver)
        }
    }

    ChannelPicker {
        id: picker

        session: destination.session
        title: qsTr("Post to")
        noneText: qsTr("My followers")
        current: destination.composer.channel
        onPicked: name => destination.choose(name)
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Belfry

Page {
    id: page

    readonly property PostDraft extras: composer.extras

    function addEvent() {
        extras.starts = extras.starts || Format.later(7, 19);
    }

    // Also when the page is open already. A path that ends in "event" begins one.
    function begin() {
        if (navigator.detailInFront && (navigator.detail === Navigator.NewPost || navigator.detail === Navigator.Quote)) {
            destination.begin();
            if (navigator.reply === "event") {
                addEvent();
            }
        }
    }

    title: qsTr("New post")
    onFocusWanted: editor.takeFocus()
    Component.onCompleted: {
        begin();
        editor.takeFocus();
    }

    tools: Button {
        kind: Button.Quiet
        small: true
        text: qsTr("Discard")
        onClicked: composer.blank ? page.navigator.back() : discarding.open()
    }

    Connections {
        function onDetailChanged() {
            page.begin();
        }

        target: page.navigator
    }

    Composer {
        id: composer

        session: page.session
        kind: Composer.NewPost
        subject: page.subject
        onSent: id => page.navigator.replace(`/topics/${id}`)
        onScheduled: {
            const navigator = page.navigator;
            navigator.replace("/scheduled");
            navigator.close();
        }
    }

    PostDetails {
        id: quoted

        session: page.session
        countsView: false
        key: page.subject
        onChanged: {
            if (present && post.isPrivate) { // it can be quoted only there
                composer.channel = post.channel;
            }
        }
    }

    ScrollingColumn {
        id: sheet

        Layout.fillWidth: true
        Layout.fillHeight: true

        Column {
            id: column

            x: page.margin - 2.5 * Theme.grid
            width: page.width - 2 * page.margin
            topPadding: 2 * Theme.grid
            spacing: 3 * Theme.grid
            Keys.onPressed: event => editor.sendOnKey(event)

            Destination {
                id: destination

                width: column.width
                session: page.session
                composer: composer
                fixed: quoted.post.isPrivate
                onPicked: editor.takeFocus()
            }

            Editor {
                id: editor

                objectName: "postEditor"
                width: column.width
                leastTextHeight: Math.max(20 * Theme.grid, Math.round(Window.height * (page.extras.options.length > 0 || page.extras.starts !== 0 ? 0.1 : 0.35)))
                mostTextHeight: Math.max(leastTextHeight, Window.height - 75 * Theme.grid)
                composer: composer
                navigator: page.navigator
                hasTitle: page.subject === ""
                hint: qsTr("What would you like to say?")
                action: page.extras.postAt !== 0 ? qsTr("Schedule") : qsTr("Post")
            }

            QuotedPost {
                width: column.width
                visible: quoted.present || quoted.error !== ""
                author: quoted.present ? quoted.post.author : ""
                authorName: quoted.post.authorName
                title: quoted.present ? quoted.post.title : ""
                excerpt: quoted.post.excerpt
                onClicked: page.navigator.open(`/topics/${quoted.key}`)
            }

            DraftSection {
                id: event

                width: column.width
                visible: page.extras.starts !== 0
                iconName: "event"
                title: qsTr("Event")
                removal: qsTr("Remove the event")
                onRemoved: page.extras.starts = page.extras.ends = 0

                EventFields {
                    width: event.innerWidth
                    draft: page.extras
                }
            }

            DraftSection {
                id: poll

                width: column.width
                visible: page.extras.options.length > 0
                iconName: "poll"
                title: qsTr("Poll")
                removal: qsTr("Remove the poll")
                onRemoved: page.extras.options = []

                PollForm {
                    width: poll.innerWidth
                    draft: page.extras
                }
            }

            DraftSection {
                id: later

                width: column.width
                visible: page.extras.postAt !== 0
                iconName: "clock"
                title: qsTr("Post it later")
                removal: qsTr("Post it now instead")
                onRemoved: page.extras.postAt = 0

                DateTimeField {
                    objectName: "postAt"
                    width: Math.min(implicitWidth, later.innerWidth)
                    label: qsTr("When")
                    time: page.extras.postAt
                    onEdited: time => page.extras.postAt = time
                }
                Paragraph {
                    width: later.innerWidth
                    text: page.session.connection.joined ? qsTr("The server posts it, even while this computer is off.")
                        : qsTr("If Belfry is not running then, it is posted when you next start it.")
                    color: Theme.quiet
                    font.pixelSize: Theme.smallSize
                }
            }

            Flow {
                width: column.width
                spacing: 2 * Theme.grid

                Button {
                    objectName: "addPoll"
                    visible: !poll.visible
                    small: true
                    iconName: "poll"
                    text: qsTr("Poll")
                    onClicked: page.extras.options = ["", ""]
                }
                Button {
                    objectName: "addEvent"
                    visible: !event.visible
                    small: true
                    iconName: "event"
                    text: qsTr("Event")
                    onClicked: page.addEvent()
                }
                Button {
                    objectName: "addTime"
                    visible: !later.visible
                    small: true
                    iconName: "clock"
                    text: qsTr("Later")
                    onClicked: page.extras.postAt = Format.later(1, 9)
                }
            }
        }
    }

    ConfirmDialog {
        id: discarding

        title: qsTr("Discard this post?")
        text: qsTr("To keep it as a draft instead, cancel and go to another page.")
        action: qsTr("Discard")
        onConfirmed: {
            composer.discard();
            page.navigator.back();
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Belfry

// The box that everything is written in. What is put inside goes between its tools and its button.
FieldFrame {
    id: editor

    required property Composer composer
    required property Navigator navigator
    required property string hint
    required property string action
    property bool hasTitle: false
    // In a conversation Enter sends, and Shift+Enter breaks the line.
    property bool sendsOnEnter: false
    property bool previewing: false
    property int leastTextHeight: (sendsOnEnter ? 10 : 16) * Theme.grid
    property int mostTextHeight: Math.max(leastTextHeight, Window.height * 0.4)
    readonly property Preferences preferences: (Window.window as Main)?.workspace?.preferences ?? null
    readonly property bool canSend: (composer.sendable || area.inputMethodComposing) && !composer.sending
    default property alias extras: extraRow.data

    signal typed

    function takeFocus() {
        previewing = false;
        area.forceActiveFocus();
        area.cursorPosition = area.length;
    }

    function surround(before: string, after: string) {
        const start = area.selectionStart;
        const end = area.selectionEnd;
        area.insert(end, after);
        area.insert(start, before);
        area.forceActiveFocus();
        area.select(start + before.length, end + before.length);
    }

    function insert(text: string) {
        area.remove(area.selectionStart, area.selectionEnd);
        area.insert(area.cursorPosition, text);
        area.forceActiveFocus();
    }

    // Files and pictures are attached. Rich text becomes Markdown, except within code.
    function paste() {
        if (area.readOnly || tray.paste()) {
            return;
        }
        const isInCode = area.text.slice(0, area.selectionStart).split("`").length % 2 === 0;
        const markdown = isInCode ? "" : Clipboard.markdown();
        if (markdown === "") {
            area.paste();
        } else {
            insert(markdown);
        }
    }

    function togglePreview() {
        if (previewing) {
            takeFocus();
        } else {
            previewing = true;
        }
    }

    function sendOnKey(event: var) {
        const isEnter = event.key === Qt.Key_Return || event.key === Qt.Key_Enter;
        const isBare = !(event.modifiers & Qt.ShiftModifier) && !area.inputMethodComposing;
        const sends = isEnter && ((event.modifiers & Qt.ControlModifier) !== 0 || (sendsOnEnter && isBare));
        // An Enter that confirms a candidate breaks no line either.
        event.accepted = sends || (isEnter && area.inputMethodComposing);
        if (sends) {
            composer.send();
        }
    }

    focused: area.activeFocus || titleField.activeFocus
    radius: 3 * Theme.grid
    implicitHeight: layout.implicitHeight
    onPreviewingChanged: composer.renderPreview()
    Keys.onPressed: event => sendOnKey(event)

    Connections {
        function onSent() {
            editor.previewing = false;
        }

        function onPlaceChanged() {
            editor.previewing = false;
        }

        target: editor.composer
    }

    Completion {
        id: completion

        session: editor.composer.session
        area: area
    }
    SpellChecker {
        id: spelling

        document: area.textDocument
        preferences: editor.preferences?.checksSpelling ? editor.preferences : null
        color: Theme.danger
    }

    OnDemand {
        id: menu

        EditorMenu {
            input: area
            checker: spelling
            onPasteChosen: editor.paste()
        }
    }

    AttachmentDrop {
        z: 1
        anchors.fill: parent
        tray: tray
    }
    NestingColumn {
        id: layout

        anchors.fill: parent
        spacing: 0

        TextField {
            id: titleField

            objectName: "title"
            Layout.fillWidth: true
            Layout.preferredHeight: 12 * Theme.grid
            visible: editor.hasTitle
            framed: false
            leftPadding: 3.5 * Theme.grid
            hint: qsTr("Title (optional)")
            font.pixelSize: Theme.headingSize
            font.weight: Font.DemiBold
            text: editor.composer.title
            readOnly: editor.composer.sending
            onTextEdited: editor.composer.title = text
            onAccepted: editor.takeFocus()
            Keys.onPressed: event => editor.sendOnKey(event)
        }
        Rule {
            Layout.leftMargin: 3.5 * Theme.grid
            Layout.rightMargin: 3.5 * Theme.grid
            visible: editor.hasTitle
        }
        Item {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.topMargin: Theme.hairline
            implicitHeight: Math.max(editor.leastTextHeight, Math.min(editor.mostTextHeight, editor.previewing ? preview.contentHeight : area.implicitHeight))

            Flickable {
                anchors.fill: parent
                visible: !editor.previewing
                clip: true
                boundsBehavior: Flickable.StopAtBounds
                T.ScrollBar.vertical: ScrollBar {}
                T.TextArea.flickable: TextArea {
                    id: area

                    objectName: "body"
                    padding: 3.5 * Theme.grid
                    bottomPadding: Theme.grid
                    hint: editor.hint
                    text: editor.composer.body
                    readOnly: editor.composer.sending
                    onTextChanged: {
                        if (text.length > editor.composer.body.length) {
                            editor.typed();
                        }
                        editor.composer.body = text;
                    }
                    Keys.forwardTo: [completion]
                    Keys.onPressed: event => {
                        if (event.matches(StandardKey.Paste)) {
                            editor.paste();
                            event.accepted = true;
                        } else if (event.key === Qt.Key_V && event.modifiers === (Qt.ControlModifier | Qt.ShiftModifier)) {
                            area.paste();
                            event.accepted = true;
                        } else {
                            editor.sendOnKey(event);
                        }
                    }

                    RightClick {
                        onClicked: spot => {
                            const opened = menu.popup() as EditorMenu;
                            const position = area.positionAt(spot.x, spot.y);
                            if (area.selectedText === "") {
                                area.cursorPosition = position;
                            }
                            opened.mistake = spelling.mistakeAt(position);
                            opened.openAt(spot);
                        }
                    }
                }
            }
            Flickable {
                id: preview

                anchors.fill: parent
                visible: editor.previewing
                clip: true
                boundsBehavior: Flickable.StopAtBounds
                contentHeight: rendered.height + 4.5 * Theme.grid
                T.ScrollBar.vertical: ScrollBar {}

                Body {
                    id: rendered

                    objectName: "preview"
                    x: 3.5 * Theme.grid
                    y: x
                    width: preview.width - 2 * x
                    navigator: editor.navigator
                    blocks: editor.composer.preview
                }
            }
        }
        AttachmentTray {
            id: tray

            Layout.fillWidth: true
            composer: editor.composer
        }
        MentionNote {
            Layout.fillWidth: true
            Layout.leftMargin: 3.5 * Theme.grid
            Layout.rightMargin: 2 * Theme.grid
            composer: editor.composer
        }
        ErrorNote {
            objectName: "error"
            Layout.margins: 3.5 * Theme.grid
            Layout.topMargin: 2 * Theme.grid
            Layout.bottomMargin: 0
            text: editor.composer.error
        }
        RowLayout {
            id: tools

            readonly property bool roomy: editor.width > Theme.formWidth + 4 * Theme.smallControl

            Layout.margins: 2 * Theme.grid
            spacing: Theme.grid / 2

            IconButton {
                visible: tools.roomy
                enabled: !editor.previewing
                small: true
                focusPolicy: Qt.NoFocus
                iconName: "bold"
                text: qsTr("Bold")
                onClicked: editor.surround("**", "**")
            }
            IconButton {
                visible: tools.roomy
                enabled: !editor.previewing
                small: true
                focusPolicy: Qt.NoFocus
                iconName: "italic"
                text: qsTr("Italic")
                onClicked: editor.surround("*", "*")
            }
            IconButton {
                visible: tools.roomy
                enabled: !editor.previewing
                small: true
                focusPolicy: Qt.NoFocus
                iconName: "code"
                text: qsTr("Code")
                onClicked: area.selectedText.match(/[\n\u2029]/) ? editor.surround("\n```\n", "\n```\n") : editor.surround("`", "`")
            }
            AttachButton {
                tray: tray
                onChosen: area.forceActiveFocus()
            }
            IconButton {
                objectName: "emoji"
                enabled: !editor.previewing && !editor.composer.sending
                small: true
                iconName: "smile"
                text: qsTr("Emoji")
                onClicked: picker.open()

                EmojiPicker {
                    id: picker

                    session: editor.composer.session
                    onPicked: glyph => editor.insert(glyph)
                }
            }
            IconButton {
                objectName: "togglePreview"
                visible: !tools.roomy
                small: true
                iconName: editor.previewing ? "pen" : "eye"
                text: previewButton.text
                onClicked: editor.togglePreview()
            }
            Button {
                id: previewButton

                objectName: "togglePreview"
                visible: tools.roomy
                kind: editor.previewing ? Button.Link : Button.Quiet
                small: true
                text: editor.previewing ? qsTr("Keep writing") : qsTr("Preview")
                onClicked: editor.togglePreview()
            }
            Item {
                Layout.fillWidth: true
                Layout.preferredWidth: 0
            }
            RowLayout {
                id: extraRow

                Layout.fillWidth: true
                Layout.maximumWidth: implicitWidth
                Layout.rightMargin: tools.roomy ? 1.5 * Theme.grid : 0
            }
            Button {
                objectName: "send"
                implicitHeight: 8 * Theme.grid
                kind: Button.Primary
                text: editor.action
                tip: editor.sendsOnEnter ? qsTr("Enter") : qsTr("Ctrl+Enter")
                enabled: editor.canSend
                onClicked: editor.composer.send()
            }
        }
    }
}

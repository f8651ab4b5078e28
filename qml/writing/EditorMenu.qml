pragma ComponentBehavior: Bound
import QtQuick
import Belfry

// The right-click menu of the editor, with spellings for a word that is underlined.
EditMenu {
    id: menu

    required property SpellChecker checker
    property var mistake: ({ word: "", start: 0, suggestions: [] })

    function correct(word: string) {
        input.remove(mistake.start, mistake.start + mistake.word.length);
        input.insert(mistake.start, word);
    }

    MenuItem {
        applies: !menu.input.readOnly
        text: qsTr("Paste as plain text")
        onTriggered: menu.input.paste()
    }
    MenuItem {
        applies: menu.mistake.word !== ""
        iconName: "plus"
        text: qsTr("Add to dictionary")
        onTriggered: menu.checker.learn(menu.mistake.word)
    }
    Repeater {
        model: 5

        MenuItem {
            required property int index

            applies: text !== ""
            iconName: "pen"
            text: menu.mistake.suggestions[index] ?? ""
            onTriggered: menu.correct(text)
        }
    }
}

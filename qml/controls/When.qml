import QtQuick

// Makes what is put inside while the condition holds. Qt 6.4's Loader cannot load a bound component.
Repeater {
    required property bool condition

    model: condition ? 1 : 0
}

import QtQuick

// Makes what is put inside while the condition holds. Qt 6.4's Loader cannot load a bound component.
// Never put this straight into a layout: one that is resized just after losing an item crashes Qt 6.4.
Repeater {
    required property bool condition

    model: condition ? 1 : 0
}

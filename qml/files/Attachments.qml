import QtQuick
import Belfry

// The pictures and files of a post, reply or message.
Item {
    required property Session session
    required property var files
    // In a list's row: low, and no stop for the keyboard.
    property bool compact: false
}

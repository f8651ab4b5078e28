import QtQuick
import Belfry

// What is attached to a draft.
Item {
    required property Composer composer

    // Returns whether the clipboard held something to attach.
    function paste(): bool {
        return false;
    }
}

import QtQuick
import QtQuick.Templates as T

// Makes the dialog or menu that is put inside when it is first wanted. Most never are.
Item {
    id: place

    default required property Component definition
    property T.Popup made

    function popup(): T.Popup {
        made = made ?? definition.createObject(place) as T.Popup;
        return made;
    }

    function open() {
        popup().open();
    }

    visible: false
}

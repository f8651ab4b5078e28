import QtQuick
import QtQuick.Layouts

// A ColumnLayout for layouts within layouts. Qt 6.4 forgets to arrange an inner layout whose items change in the
// same frame as the outer one's size, so this takes in such changes before it passes on a new size.
Item {
    property alias spacing: column.spacing
    default property alias content: column.data

    function fit() {
        column.ensurePolished();
        column.width = width;
        column.ensurePolished();
        column.height = height;
    }

    implicitHeight: column.implicitHeight
    onWidthChanged: fit()
    onHeightChanged: fit()
    Component.onCompleted: fit()

    ColumnLayout {
        id: column
    }
}

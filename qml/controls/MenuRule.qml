import QtQuick
import QtQuick.Templates as T
import Belfry

T.MenuSeparator {
    implicitHeight: 2 * Theme.grid + Theme.hairline
    verticalPadding: Theme.grid
    contentItem: Rule {}
}

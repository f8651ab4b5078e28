import QtQuick
import Belfry

Label {
    color: Theme.quiet
    font.pixelSize: Theme.smallSize
}

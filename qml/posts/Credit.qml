import QtQuick
import Belfry

// Where imported text was published, and its licence.
TextLink {
    required property Navigator navigator
    required property string source
    required property string licence

    visible: source !== ""
    text: Format.dotted([qsTr("Source"), licence])
    tip: source
    ink: Theme.quiet
    size: Theme.captionSize
    onClicked: navigator.openLink(source)
}

import QtQuick
import Belfry

Item {
    required property AttachmentTray tray
}

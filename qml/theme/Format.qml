pragma Singleton
import QtQuick

// Dates and numbers as people say them.
QtObject {
    // The window moves this on while it is visible.
    property date now: new Date()

    function ago(time: date): string {
        const minutes = Math.floor((now.getTime() - time.getTime()) / 60000);
        if (minutes < 1) {
            return qsTr("now");
        }
        if (minutes < 60) {
            return qsTr("%1m").arg(minutes);
        }
        if (minutes < 24 * 60) {
            return qsTr("%1h").arg(Math.floor(minutes / 60));
        }
        if (minutes < 6 * 24 * 60) {
            return Qt.formatDate(time, "ddd");
        }
        return Qt.formatDate(time, time.getFullYear() === now.getFullYear() ? "d MMM" : "d MMM yyyy");
    }

    function moment(time: date): string {
        return Qt.formatDateTime(time, "d MMMM yyyy, hh:mm");
    }

    function number(value: real): string {
        return value.toLocaleString(Qt.locale(), "f", 0);
    }

    function dotted(parts: var): string {
        return parts.filter(part => part).join(" · ");
    }

    // What a byline says after the date.
    function remark(edited: bool, unsent: bool, online: bool): string {
        return unsent ? (online ? qsTr("sending…") : qsTr("will send when online")) : edited ? qsTr("edited") : "";
    }

    function counted(value: real, one: string, many: string): string {
        return (value === 1 ? one : many).arg(number(value));
    }
}

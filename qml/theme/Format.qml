pragma Singleton
import QtQuick

// Dates, numbers and keys as people say them.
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
            return dated(time, "ddd");
        }
        //: Qt's date patterns: a day of this year, and of another.
        return dated(time, time.getFullYear() === now.getFullYear() ? qsTr("d MMM") : qsTr("d MMM yyyy"));
    }

    function dated(time: date, pattern: string): string {
        return time.toLocaleString(Qt.locale(), pattern);
    }

    function day(time: date): string {
        const midnightOf = moment => Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate());
        const daysAgo = (midnightOf(now) - midnightOf(time)) / 86400000;
        //: Qt's date patterns: a day of this year, and of another.
        const pattern = time.getFullYear() === now.getFullYear() ? qsTr("dddd d MMMM") : qsTr("d MMMM yyyy");
        return daysAgo === 0 ? qsTr("Today") : daysAgo === 1 ? qsTr("Yesterday") : dated(time, pattern);
    }

    // These three take dates. With that type in their signatures, qmllint 6.4 reads freed memory and crashes.
    function isSameDay(one: var, other: var): bool {
        return one.toDateString() === other.toDateString();
    }

    function weekday(time: var): string {
        //: Qt's date patterns: a day of this year, and of another.
        const pattern = time.getFullYear() === now.getFullYear() ? qsTr("ddd d MMM") : qsTr("ddd d MMM yyyy");
        return dated(time, pattern);
    }

    // From a start to an end, or just the start if they are the same.
    function period(starts: var, ends: var): string {
        const start = `${weekday(starts)}, ${clock(starts)}`;
        return ends <= starts ? start : isSameDay(starts, ends) ? `${start}–${clock(ends)}` : `${start} – ${period(ends, ends)}`;
    }

    // In milliseconds since 1970: an hour of the day that is so many days from now.
    function later(days: int, hour: int): real {
        const today = new Date();
        return new Date(today.getFullYear(), today.getMonth(), today.getDate() + days, hour).getTime();
    }

    function clock(time: date): string {
        return dated(time, "HH:mm");
    }

    function month(time: date): string {
        return dated(time, qsTr("MMMM yyyy"));
    }

    function moment(time: date): string {
        return dated(time, qsTr("d MMMM yyyy, HH:mm"));
    }

    function number(value: real): string {
        return value.toLocaleString(Qt.locale(), "f", 0);
    }

    // The character that a key press types, unless it is part of a shortcut.
    function letterOf(event: var): string {
        return event.modifiers & (Qt.ControlModifier | Qt.AltModifier | Qt.MetaModifier) ? "" : event.text.toLowerCase();
    }

    function dotted(parts: var): string {
        return parts.filter(part => part).join(" · ");
    }

    // What a byline says after the date.
    function arrangement(pinned: bool, locked: bool): string {
        return dotted([pinned ? qsTr("pinned") : "", locked ? qsTr("locked") : ""]);
    }

    function remark(edited: bool, unsent: bool, online: bool): string {
        return unsent ? (online ? qsTr("sending…") : qsTr("will send when online")) : edited ? qsTr("edited") : "";
    }
}

import QtQuick
import Belfry

Pressable {
    id: line

    // An item of `audit.list`.
    required property var entry
    required property ModerationActions moderating
    readonly property string deed: entry["do"]
    readonly property string subject: entry.subject ?? ""
    readonly property bool aboutMember: /^(role|suspension|invitation|account|member|membership)\./.test(deed) && subject !== ""
    readonly property string path: aboutMember ? `/members/${subject}` : deed === "channel.edit" ? `/channels/${subject}` : /^(post\.arrange|poll|answer)/.test(deed) ? `/topics/${subject}` : ""

    horizontalPadding: 2 * Theme.grid
    verticalPadding: 2.5 * Theme.grid
    enabled: path !== ""
    opacity: 1
    text: moderating.sentenceFor(entry)

    contentItem: Column {
        Paragraph {
            width: line.availableWidth
            text: line.text
        }
        Caption {
            width: line.availableWidth
            text: Format.moment(new Date(line.entry.created))
        }
    }
}

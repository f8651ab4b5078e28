import QtQuick
import QtQuick.Layouts
import Belfry

// Changes when and where an event is.
FormDialog {
    id: dialog

    required property Session session
    required property postRow post

    actions: session.actions
    title: qsTr("Change the time or place")
    action: qsTr("Save")
    onAboutToShow: {
        plan.starts = post.event.starts.getTime();
        plan.ends = post.event.ends > post.event.starts ? post.event.ends.getTime() : 0;
        plan.place = post.event.place;
    }
    onConfirmed: EventActions.edit(session, post.id, plan.starts, plan.ends, plan.place)

    EventFields {
        Layout.fillWidth: true

        draft: PostDraft {
            id: plan
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import Belfry

// Picks an emoji, and reacts with it.
OnDemand {
    id: picker

    required property Session session
    property string kind
    property string subject

    function openFor(kindOfSubject: string, id: string, opener: Item) {
        kind = kindOfSubject;
        subject = id;
        popup().parent = opener;
        open();
    }

    EmojiPicker {
        session: picker.session
        onPicked: glyph => ReactionActions.set(picker.session, picker.kind, picker.subject, glyph, true)
    }
}

import QtQuick
import QtQuick.Layouts
import Belfry

// Copies one list, with a link for each imported member who has yet to sign in.
ColumnLayout {
    id: section

    required property Session session
    property string outcome

    signal made

    spacing: Theme.grid

    ServerRequest {
        id: inviter

        session: section.session
        onAnswered: {
            const claims = items;
            if (claims.length > 0) {
                section.session.actions.copy(claims.map(claim => `@${claim.member}  ${claim.web_link ?? claim.link}`).join("\n"));
            }
            section.outcome = claims.length === 0 ? qsTr("No imported member is waiting.")
                : qsTr("%Ln link(s) copied, good for 30 days. Send each to its owner alone, since it opens their messages.", "", claims.length);
            section.made();
        }
    }
    Button {
        objectName: "inviteImported"
        kind: Button.Link
        small: true
        text: qsTr("Copy links for all imported members")
        onClicked: inviter.send("invitation.create_for_imported", {})
    }
    Paragraph {
        text: section.outcome
        color: Theme.quiet
        font.pixelSize: Theme.smallSize
    }
    ErrorNote {
        text: inviter.error
    }
}

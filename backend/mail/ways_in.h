#pragma once

#include "backend/accounts/invitations.h"

namespace belfry::mail {

/// Mails a link that resets the password, if the handle or address is a member's who has confirmed one.
/// Whoever asks is not told whether it was.
void mailReset(Transaction& tx, const QString& handleOrAddress);

/// Makes an invitation for one person, and sends it to them.
struct MailInvitation {
    static constexpr auto name = "invitation.mail";
    QString address;
    std::optional<QString> claims;
    QString language;

    void fields(auto& field) {
        field("address", address);
        field("member", claims);
        field.optional("language", language);
    }
    accounts::NewInvitation apply(Transaction& tx, const Actor& me) const;
};

} // namespace belfry::mail

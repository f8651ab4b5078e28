#pragma once

#include "backend/accounts/address.h"
#include "backend/store/request.h"

// An invitation lets one person in, once. One that *claims* a local or imported member gives that member a
// password.
namespace belfry::accounts {

struct Invitation {
    std::optional<RowId> claims;
    bool isForAdmin = false;
    bool resets = false; ///< The claimed member's password, which it replaces.
    std::optional<qint64> expires;
};

/// Throws `forbidden` for a code that is unknown, used or expired.
Invitation findInvitation(Database& db, const QString& code, qint64 now);
void useUpInvitation(Transaction& tx, const QString& code);

/// Where invitations lead from now on.
void setServedAddress(Transaction& tx, const Address& address);
/// While no admin can sign in: an invitation for the admin, in place of any earlier one.
std::optional<Address> inviteAdmin(Transaction& tx);

struct CreateInvitation {
    static constexpr auto name = "invitation.create";
    std::optional<QString> claims;
    bool resets = false;
    int days = 7;

    void fields(auto& field) {
        field("member", claims);
        field.optional("reset", resets);
        field.optional("days", days);
    }
    /// The admin may; and so may nobody in particular, who must have the served folder itself.
    Address apply(Transaction& tx, const Actor& me) const;
};

} // namespace belfry::accounts

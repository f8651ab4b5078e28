#pragma once

#include "backend/accounts/address.h"
#include "backend/requests/request.h"

// An invitation lets in as many people as it has uses. One that *claims* a member gives that member a
// password. It lasts only while its maker is the admin.
namespace belfry::accounts {

struct Invitation {
    std::optional<RowId> claims;
    bool isForAdmin = false;
    bool resets = false; ///< The claimed member's password, which it replaces.
    std::optional<qint64> expires;
    std::optional<RowId> maker; ///< Nobody, if it was made in the served folder.
    int uses = 1;
};

/// Throws `forbidden` for a code that is unknown, used up, revoked or expired.
Invitation findInvitation(Database& db, const QString& code, qint64 now);
/// Counts one use, and deletes the invitation after its last.
void useInvitation(Transaction& tx, const QString& code);
/// For an admin who hands over: revokes those that they made, and the one that the server printed for them.
void revokeInvitationsOfAdmin(Transaction& tx, RowId admin);

/// What a server offers besides sync.
struct Services {
    bool web = false;
    bool mail = false;
    bool privateFeeds = false; ///< It fetches feeds from its own computer and network too.
};

/// Where invitations lead from now on.
void setServedAddress(Transaction& tx, const Address& address, const Services& services = {});
/// Throws `not_found` for a community that was never served.
Address servedAddress(Database& db);
Services servicesOf(Database& db);

/// For a member who has shown who they are in another way: a link that resets their password, within an hour.
Address inviteToReset(Transaction& tx, RowId member);
/// While no admin can sign in: an invitation for the admin, in place of any earlier one.
std::optional<Address> inviteAdmin(Transaction& tx);

// The admin may make these three requests. So may nobody in particular, who must have the served folder
// itself.

struct NewInvitation {
    QString id;
    Address address; ///< With the code, which is not stored and cannot be shown again.
    bool opensInBrowser = false;
};

QJsonObject toJson(const NewInvitation& invitation);

struct CreateInvitation {
    static constexpr auto name = "invitation.create";
    std::optional<QString> claims;
    bool resets = false;
    int days = 7;
    int uses = 1;

    void fields(auto& field) {
        field("member", claims);
        field.optional("reset", resets);
        field.optional("days", days);
        field.optional("uses", uses);
    }
    NewInvitation apply(Transaction& tx, const Actor& me) const;
};

QJsonObject toJson(const std::vector<NewInvitation>& invitations);

/// One claim for each imported member who has no password yet, less bots, guests and closed accounts.
struct InviteImported {
    static constexpr auto name = "invitation.create_for_imported";

    int days = 30;

    void fields(auto& field) { field.optional("days", days); }
    std::vector<NewInvitation> apply(Transaction& tx, const Actor& me) const;
};

struct ListedInvitation {
    QString id;
    QDateTime created;
    QDateTime expires; ///< Invalid if it never does.
    QString maker;
    QString claims;
    bool resets = false;
    bool isForAdmin = false;
    int uses = 0;
    int used = 0;
};

QJsonObject toJson(const std::vector<ListedInvitation>& invitations);

/// Those that can still be used, the newest first.
struct ListInvitations {
    static constexpr auto name = "invitation.list";

    void fields(auto& /*field*/) {}
    static std::vector<ListedInvitation> apply(Transaction& tx, const Actor& me);
};

struct RevokeInvitation {
    static constexpr auto name = "invitation.revoke";
    QString invitation;

    void fields(auto& field) { field("invitation", invitation); }
    CommandResult apply(Transaction& tx, const Actor& me) const;
};

} // namespace belfry::accounts

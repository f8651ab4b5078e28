#include "backend/accounts/invitations.h"

#include "backend/accounts/admission.h"
#include "backend/accounts/secrets.h"
#include "backend/members/members.h"
#include "backend/members/staff.h"

namespace belfry::accounts {
namespace {

constexpr int mostInvitationDays = 365;
constexpr int mostInvitationUses = 1000;

/// Handing over deletes the admin's invitations. This also covers a role that a restore has changed.
const QString makerMayInvite =
    "(i.maker IS NULL OR i.maker IN (SELECT id FROM members WHERE role = 'admin'))";

void requireInviter(Database& db, const Actor& me) {
    if (me.idOrZero() != 0 && roleOf(db, me.id()) != Role::Admin) {
        throw Failure(Error::Forbidden, Reason::coded("only_admin_invites", "Only the admin can invite."));
    }
}

qint64 expiryAfter(const Transaction& tx, int days) {
    if (days < 1 || days > mostInvitationDays) {
        throw Failure(Error::Invalid,
                      Reason::coded("invitation_days_range", "An invitation lasts from 1 to %1 days.")
                          .arg(mostInvitationDays));
    }
    return tx.now + std::chrono::milliseconds(std::chrono::days(days)).count();
}

NewInvitation invite(Transaction& tx, const Invitation& invitation) {
    Address address = servedAddress(tx.db);
    address.invitation = newSecret();
    address.claims = handleOf(tx.db, invitation.claims.value_or(0));
    const QString id = newId();
    tx.db.execute(
        "INSERT INTO invitations (uuid, code_hash, created, claims, for_admin, resets, expires, maker, uses) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        {id, digestOf(address.invitation), tx.now, invitation.claims, invitation.isForAdmin,
         invitation.resets, invitation.expires, invitation.maker, invitation.uses});
    return {id, address, servicesOf(tx.db).web};
}

} // namespace

Invitation findInvitation(Database& db, const QString& code, qint64 now) {
    const auto invitation =
        db.one<Invitation>("SELECT claims, for_admin, resets, expires, maker, uses FROM invitations i "
                           "WHERE code_hash = ? AND " +
                               makerMayInvite,
                           {digestOf(code)}, [](Row& row, Invitation& stored) {
                               row.into(stored.claims, stored.isForAdmin, stored.resets, stored.expires,
                                        stored.maker, stored.uses);
                           });
    if (!invitation) {
        throw Failure(
            Error::Forbidden,
            Reason::coded(
                "invitation_unknown",
                "This invitation has been used or revoked, or was not made here. Ask for a new one."));
    }
    if (invitation->expires.value_or(now) < now) {
        throw Failure(Error::Forbidden,
                      Reason::coded("invitation_expired", "This invitation has expired. Ask for a new one."));
    }
    return *invitation;
}

void useInvitation(Transaction& tx, const QString& code) {
    tx.db.execute("UPDATE invitations SET used = used + 1 WHERE code_hash = ?", {digestOf(code)});
    tx.db.execute("DELETE FROM invitations WHERE code_hash = ? AND used >= uses", {digestOf(code)});
}

void revokeInvitationsOfAdmin(Transaction& tx, RowId admin) {
    tx.db.execute("DELETE FROM invitations WHERE maker = ? OR for_admin = 1", {admin});
}

void setServedAddress(Transaction& tx, const Address& address, const Services& services) {
    tx.db.execute("DELETE FROM served");
    tx.db.execute("INSERT INTO served (link, has_web, has_mail, has_private_feeds) VALUES (?, ?, ?, ?)",
                  {address.link(), services.web, services.mail, services.privateFeeds});
}

Address servedAddress(Database& db) {
    return Address::parse(
        found(db.value<QString>("SELECT link FROM served"),
              Reason::coded("no_address", "This community has no address yet. Serve or share it first.")));
}

Services servicesOf(Database& db) {
    return db
        .one<Services>("SELECT has_web, has_mail, has_private_feeds FROM served", {},
                       [](Row& row, Services& it) { row.into(it.web, it.mail, it.privateFeeds); })
        .value_or(Services());
}

Address inviteToReset(Transaction& tx, RowId member) {
    const qint64 expires = tx.now + std::chrono::milliseconds(std::chrono::hours(1)).count();
    return invite(tx, {.claims = member, .resets = true, .expires = expires}).address;
}

std::optional<Address> inviteAdmin(Transaction& tx) {
    tx.db.execute("DELETE FROM invitations WHERE for_admin = 1");
    const std::optional<RowId> admin = adminOf(tx.db);
    if (admin && passwordHashOf(tx.db, *admin)) {
        return {};
    }
    return invite(tx, {.claims = admin, .isForAdmin = true}).address;
}

NewInvitation CreateInvitation::apply(Transaction& tx, const Actor& me) const {
    requireInviter(tx.db, me);
    if (uses < 1 || uses > mostInvitationUses) {
        throw Failure(Error::Invalid,
                      Reason::coded("invitation_uses_range", "An invitation has from 1 to %1 uses.")
                          .arg(mostInvitationUses));
    }
    if (claims && uses != 1) {
        throw Failure(Error::Invalid, Reason::coded("claim_has_one_use",
                                                    "An invitation for an existing member has one use."));
    }
    if (resets && !claims) {
        throw Failure(Error::Invalid,
                      Reason::coded("reset_needs_member", "Name the member whose password is to be reset."));
    }
    Invitation invitation{.resets = resets, .expires = expiryAfter(tx, days), .uses = uses};
    if (me.idOrZero() != 0) {
        invitation.maker = me.id();
    }
    if (claims) {
        const RowId member = find(tx.db, Handle{*claims});
        if (tx.db.exists("SELECT 1 FROM members WHERE id = ? AND departed = 1", {member})) {
            throw Failure(Error::Forbidden,
                          Reason::coded("account_deleted", "This account has been deleted."));
        }
        if (!resets) {
            requireUnclaimed(tx.db, member);
        }
        invitation.claims = member;
    }
    const QString reach = uses > 1 ? QString("%1 uses").arg(uses) : QString();
    staff::logAction(tx, me, {name, claims.value_or(QString()), resets ? "reset" : reach});
    return invite(tx, invitation);
}

std::vector<NewInvitation> InviteImported::apply(Transaction& tx, const Actor& me) const {
    requireInviter(tx.db, me);
    Invitation invitation{.expires = expiryAfter(tx, days),
                          .maker = me.idOrZero() == 0 ? std::nullopt : std::optional(me.id())};
    std::vector<NewInvitation> made;
    for (
        const RowId member : tx.db.column<RowId>(
            "SELECT id FROM members WHERE imported = 1 AND deleted + departed + removed = 0 AND id NOT IN (SELECT member FROM passwords) ORDER BY folded_handle")) {
        invitation.claims = member;
        made.push_back(invite(tx, invitation));
    }
    staff::logAction(tx, me, {name});
    return made;
}

std::vector<ListedInvitation> ListInvitations::apply(Transaction& tx, const Actor& me) {
    requireInviter(tx.db, me);
    return tx.db.all<ListedInvitation>(
        "SELECT i.uuid, i.created, i.expires, maker.handle, claimed.handle, i.resets, i.for_admin, i.uses, i.used "
        "FROM invitations i LEFT JOIN members maker ON maker.id = i.maker "
        "LEFT JOIN members claimed ON claimed.id = i.claims WHERE (i.expires IS NULL OR i.expires >= ?) "
        "AND (i.for_admin = 0 OR NOT EXISTS (SELECT 1 FROM passwords WHERE member = ?)) "
        "AND (i.resets = 1 OR NOT EXISTS (SELECT 1 FROM passwords WHERE member = i.claims)) AND " +
            makerMayInvite + " ORDER BY i.created DESC, i.uuid DESC",
        {tx.now, adminOf(tx.db)}, [](Row& row, ListedInvitation& it) {
            row.into(it.id, it.created, it.expires, it.maker, it.claims, it.resets, it.isForAdmin, it.uses,
                     it.used);
        });
}

CommandResult RevokeInvitation::apply(Transaction& tx, const Actor& me) const {
    requireInviter(tx.db, me);
    const QString id = canonicalId(invitation);
    const QString claimed = found(
        tx.db.value<QString>(
            "SELECT m.handle FROM invitations i LEFT JOIN members m ON m.id = i.claims WHERE i.uuid = ?",
            {id}),
        Reason::coded("no_such_invitation",
                      "There is no such invitation. It may have been used up or revoked."));
    tx.db.execute("DELETE FROM invitations WHERE uuid = ?", {id});
    staff::logAction(tx, me, {name, claimed});
    return {};
}

} // namespace belfry::accounts

#include "backend/accounts/invitations.h"

#include "backend/accounts/admission.h"
#include "backend/accounts/secrets.h"
#include "backend/social/members.h"
#include "backend/social/staff.h"

namespace belfry::accounts {
namespace {

constexpr int mostInvitationDays = 365;

Address invite(Transaction& tx, const Invitation& invitation) {
    Address address =
        Address::parse(found(tx.db.value<QString>("SELECT link FROM served"),
                             Failure::tr("This community has no address yet. Serve or share it first.")));
    address.invitation = newSecret();
    address.claims =
        tx.db.value<QString>("SELECT handle FROM members WHERE id = ?", {invitation.claims}).value_or("");
    tx.db.execute(
        "INSERT INTO invitations (code_hash, created, claims, for_admin, resets, expires) VALUES (?, ?, ?, ?, ?, ?)",
        {digestOf(address.invitation), tx.now, invitation.claims, invitation.isForAdmin, invitation.resets,
         invitation.expires});
    return address;
}

} // namespace

Invitation findInvitation(Database& db, const QString& code, qint64 now) {
    const auto invitation =
        db.one<Invitation>("SELECT claims, for_admin, resets, expires FROM invitations WHERE code_hash = ?",
                           {digestOf(code)}, [](Row& row, Invitation& stored) {
                               row.into(stored.claims, stored.isForAdmin, stored.resets, stored.expires);
                           });
    if (!invitation) {
        throw Failure(Error::Forbidden,
                      Failure::tr("This invitation has been used, or was not made here. Ask for a new one."));
    }
    if (invitation->expires.value_or(now) < now) {
        throw Failure(Error::Forbidden, Failure::tr("This invitation has expired. Ask for a new one."));
    }
    return *invitation;
}

void useUpInvitation(Transaction& tx, const QString& code) {
    tx.db.execute("DELETE FROM invitations WHERE code_hash = ?", {digestOf(code)});
}

void setServedAddress(Transaction& tx, const Address& address) {
    tx.db.execute("DELETE FROM served");
    tx.db.execute("INSERT INTO served (link) VALUES (?)", {address.link()});
}

std::optional<Address> inviteAdmin(Transaction& tx) {
    tx.db.execute("DELETE FROM invitations WHERE for_admin = 1");
    const std::optional<RowId> admin = adminOf(tx.db);
    if (admin && passwordHashOf(tx.db, *admin)) {
        return {};
    }
    return invite(tx, {.claims = admin, .isForAdmin = true});
}

Address CreateInvitation::apply(Transaction& tx, const Actor& me) const {
    if (me.idOrZero() != 0 && roleOf(tx.db, me.id()) != Role::Admin) {
        throw Failure(Error::Forbidden, Failure::tr("Only the admin can invite."));
    }
    if (days < 1 || days > mostInvitationDays) {
        throw Failure(Error::Invalid,
                      Failure::tr("An invitation lasts from 1 to %1 days.").arg(mostInvitationDays));
    }
    if (resets && !claims) {
        throw Failure(Error::Invalid, Failure::tr("Name the member whose password is to be reset."));
    }
    Invitation invitation{.resets = resets,
                          .expires = tx.now + std::chrono::milliseconds(std::chrono::days(days)).count()};
    if (claims) {
        const RowId member = find(tx.db, Handle{*claims});
        if (tx.db.exists("SELECT 1 FROM members WHERE id = ? AND departed = 1", {member})) {
            throw Failure(Error::Forbidden, Failure::tr("This account has been deleted."));
        }
        if (!resets) {
            requireUnclaimed(tx.db, member);
        }
        invitation.claims = member;
    }
    staff::note(tx, me, {name, claims.value_or(QString()), resets ? "reset" : ""});
    return invite(tx, invitation);
}

} // namespace belfry::accounts

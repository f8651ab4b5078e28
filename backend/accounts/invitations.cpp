#include "backend/accounts/invitations.h"

#include "backend/accounts/admission.h"
#include "backend/accounts/secrets.h"
#include "backend/social/members.h"

namespace belfry::accounts {
namespace {

Address invite(Transaction& tx, const Invitation& invitation) {
    Address address =
        Address::parse(found(tx.db.value<QString>("SELECT link FROM served"),
                             Failure::tr("This community has no address yet. Serve or share it first.")));
    address.invitation = newSecret();
    address.claims =
        tx.db.value<QString>("SELECT handle FROM members WHERE id = ?", {invitation.claims}).value_or("");
    tx.db.execute("INSERT INTO invitations (code_hash, created, claims, for_admin) VALUES (?, ?, ?, ?)",
                  {digestOf(address.invitation), tx.now, invitation.claims, invitation.isForAdmin});
    return address;
}

} // namespace

Invitation findInvitation(Database& db, const QString& code) {
    const auto invitation =
        db.one<Invitation>("SELECT claims, for_admin FROM invitations WHERE code_hash = ?", {digestOf(code)},
                           [](Row& row, Invitation& stored) { row.into(stored.claims, stored.isForAdmin); });
    if (!invitation) {
        throw Failure(Error::Forbidden,
                      Failure::tr("This invitation has been used, or was not made here. Ask for a new one."));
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
    if (!claims) {
        return invite(tx, {});
    }
    const RowId member = find(tx.db, Handle{*claims});
    requireUnclaimed(tx.db, member);
    return invite(tx, {.claims = member});
}

} // namespace belfry::accounts

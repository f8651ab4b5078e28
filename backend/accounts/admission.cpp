#include "backend/accounts/admission.h"

#include "backend/accounts/devices.h"
#include "backend/accounts/invitations.h"
#include "backend/members/members.h"

namespace belfry::accounts {
namespace {

const QStringList signupNames{"invite", "open", "closed"};

struct Admission {
    std::optional<RowId> claimed;
    Role role = Role::Member;
};

Admission checkAdmission(Database& db, Signup signup, const Registration& registration, qint64 now) {
    const bool isInvited = !registration.invitation.isEmpty();
    const Invitation invitation = isInvited ? findInvitation(db, registration.invitation, now) : Invitation();
    if (invitation.claims) {
        if (lookUp(db, Handle{registration.handle}) != invitation.claims) {
            throw Failure(Error::Forbidden,
                          Reason::coded("invitation_for_another", "This invitation is for another handle."));
        }
        if (!invitation.resets) {
            requireUnclaimed(db, *invitation.claims);
        }
        return {.claimed = invitation.claims};
    }
    const bool isFounder = isInvited ? invitation.isForAdmin && !adminOf(db)
                                     : signup == Signup::Open && !db.exists("SELECT 1 FROM members");
    if (signup == Signup::Closed && !isFounder) {
        throw Failure(Error::Forbidden,
                      Reason::coded("signup_closed", "This community takes no new members."));
    }
    if (signup == Signup::Invite && !isInvited) {
        throw Failure(Error::Forbidden,
                      Reason::coded("invitation_needed",
                                    "This community is joined by invitation. Ask its admin for one."));
    }
    requireChoosableHandle(db, registration.handle);
    return {.role = isFounder ? Role::Admin : Role::Member};
}

void endEarlierSecrets(Transaction& tx, RowId member) {
    tx.update("members", "password_stamp = ?", "id = ?", {tx.stamp, member});
    revokeAllDevices(tx, member);
}

} // namespace

QString nameOf(Signup signup) {
    return signupNames.at(int(signup));
}

Signup signupNamed(const QString& name) {
    if (!signupNames.contains(name)) {
        throw Failure(Error::Invalid, "Sign-up is one of: " + signupNames.join(", ") + '.');
    }
    return Signup(signupNames.indexOf(name));
}

void requireAdmissible(Database& db, Signup signup, const Registration& registration, qint64 now) {
    checkAdmission(db, signup, registration, now);
}

RowId admit(Transaction& tx, Signup signup, const Registration& registration, const QString& passwordHash) {
    const auto [claimed, role] = checkAdmission(tx.db, signup, registration, tx.now);
    const RowId member = claimed ? *claimed
                                 : insertMember(tx, {.id = newId(),
                                                     .handle = registration.handle,
                                                     .name = registration.name,
                                                     .role = role,
                                                     .moment = tx.nextMoment()});
    tx.update("members", "removed = 0", "id = ? AND removed = 1", {member});
    setPassword(tx, member, passwordHash);
    useInvitation(tx, registration.invitation);
    // The admin came in by another way. Where anyone may join, the printed link admits nobody new and can
    // stay.
    if (signup != Signup::Open && adminOf(tx.db) == member) {
        tx.db.execute("DELETE FROM invitations WHERE for_admin = 1");
    }
    return member;
}

void setPassword(Transaction& tx, RowId member, const QString& passwordHash) {
    tx.db.execute(
        "INSERT INTO passwords (member, hash) VALUES (?, ?) ON CONFLICT (member) DO UPDATE SET hash = excluded.hash",
        {member, passwordHash});
    tx.db.execute("DELETE FROM invitations WHERE claims = ? AND resets = 1", {member});
    endEarlierSecrets(tx, member);
}

void endAccess(Transaction& tx, RowId member) {
    for (const char* table : {"passwords", "mail_settings", "mail_jobs"}) {
        tx.db.execute(QString("DELETE FROM %1 WHERE member = ?").arg(table), {member});
    }
    tx.db.execute("DELETE FROM invitations WHERE claims = ?", {member});
    endEarlierSecrets(tx, member);
}

std::optional<QString> passwordHashOf(Database& db, RowId member) {
    return db.value<QString>("SELECT hash FROM passwords WHERE member = ?", {member});
}

void requireUnclaimed(Database& db, RowId member) {
    if (passwordHashOf(db, member)) {
        throw Failure(
            Error::Conflict,
            Reason::coded("has_password", "This member has a password already, and signs in with that."));
    }
}

} // namespace belfry::accounts

#pragma once

#include "backend/requests/request.h"

// Who may get a password, and what they become.
namespace belfry::accounts {

enum class Signup { Invite, Open, Closed };

QString nameOf(Signup signup);
/// Throws `invalid` for an unknown name.
Signup signupNamed(const QString& name);

struct Registration {
    QString handle;
    QString name;
    QString invitation;
};

/// Throws what `admit` would, so that no password is hashed for nothing.
void requireAdmissible(Database& db, Signup signup, const Registration& registration, qint64 now);
/// Returns the member, who is new unless the invitation claims one. A claim lets a removed member back.
RowId admit(Transaction& tx, Signup signup, const Registration& registration, const QString& passwordHash);

/// Signs the member out everywhere, and voids any other way to a password of theirs.
void setPassword(Transaction& tx, RowId member, const QString& passwordHash);
/// Ends the member's password, devices, push token and e-mail, and the invitations that claim them.
void endAccess(Transaction& tx, RowId member);
std::optional<QString> passwordHashOf(Database& db, RowId member);
/// Throws `conflict` for a member who has a password.
void requireUnclaimed(Database& db, RowId member);

} // namespace belfry::accounts

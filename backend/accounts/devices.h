#pragma once

#include "backend/accounts/secrets.h"
#include "backend/requests/request.h"

// Each sign-in with a password makes a device, which from then on signs in with a token of its own.
namespace belfry::accounts {

struct SignedIn {
    RowId device = 0;
    RowId member = 0;
    QString memberId;
    QString handle;
};

/// Returns its token, which is not stored.
QString addDevice(Transaction& tx, RowId member, const QString& name, const QString& token = newSecret());
/// Throws `unauthorized` for a token that is unknown, revoked, a removed member's, or was not used for a
/// year.
SignedIn bearerOf(Database& db, const QString& token, qint64 now);
/// To the day, so most calls write nothing.
bool isSeenToday(Database& db, RowId device, qint64 now);
/// Whether its password was typed in the last quarter of an hour.
bool signedInJustNow(Database& db, RowId device, qint64 now);
/// For a device that gives up its own token. The push token, which its pages held, is renewed.
void signOut(Transaction& tx, const SignedIn& who);
void noteSeen(Transaction& tx, RowId device);

/// The member's push token goes with them, as do the reset links that the member made.
void revokeAllDevices(Transaction& tx, RowId member);
/// The same for those that signed in before this stamp.
void revokeDevicesBefore(Transaction& tx, RowId member, qint64 stamp);
std::vector<RowId> devicesRevokedSince(Database& db, qint64 seq);

struct Device {
    QString id;
    QString name;
    QDateTime created;
    QDateTime lastSeen; ///< To the day.
    bool isCurrent = false;
};

QJsonObject toJson(const std::vector<Device>& devices);

/// Those whose token still signs in, the newest first.
std::vector<Device> devicesOf(Database& db, RowId member, RowId asker, qint64 now);

struct ListDevices {
    static constexpr auto name = "device.list";

    RowId asker = 0; ///< The server fills this in.

    void fields(auto& field) { field.optional("asking_device", asker); }
    std::vector<Device> apply(Transaction& tx, const Actor& me) const;
};

/// The member's push token and the reset links that they made end too, since the device may have seen them.
struct RevokeDevice {
    static constexpr auto name = "device.revoke";
    QString device;

    void fields(auto& field) { field("device", device); }
    CommandResult apply(Transaction& tx, const Actor& me) const;
};

} // namespace belfry::accounts

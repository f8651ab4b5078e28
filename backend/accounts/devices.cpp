#include "backend/accounts/devices.h"

#include "backend/accounts/secrets.h"
#include "backend/members/permissions.h"
#include "backend/members/text_limits.h"

namespace belfry::accounts {
namespace {

constexpr qint64 day = qint64{24} * 60 * 60 * 1000;
constexpr qint64 tokenLife = 365 * day;

/// Whoever had a device of the member's may have kept these, and would get back in with a reset link.
void endWhatDevicesCouldRead(Transaction& tx, RowId member) {
    tx.db.execute("DELETE FROM push_tokens WHERE member = ?", {member});
    tx.db.execute("DELETE FROM invitations WHERE maker = ? AND resets = 1", {member});
}

/// The stamp travels in the member's seal, so any copy can tell a restored server that something was revoked.
void stampRevocation(Transaction& tx, RowId member) {
    tx.update("members", "devices_stamp = ?", "id = ?", {tx.stamp, member});
}

} // namespace

QString addDevice(Transaction& tx, RowId member, const QString& name, const QString& token) {
    tx.insert("devices", {{"uuid", newId()},
                          {"member", member},
                          {"name", checkedLine(name, limits::name)},
                          {"token_hash", digestOf(token)},
                          {"created", tx.now},
                          {"last_seen", tx.now}});
    return token;
}

SignedIn bearerOf(Database& db, const QString& token, qint64 now) {
    const auto known = db.one<SignedIn>(
        "SELECT d.id, m.id, m.uuid, m.handle FROM devices d JOIN members m ON m.id = d.member "
        "WHERE d.token_hash = ? AND d.revoked = 0 AND d.last_seen > ? AND m.deleted = 0 AND m.removed = 0",
        {digestOf(token), now - tokenLife},
        [](Row& row, SignedIn& who) { row.into(who.device, who.member, who.memberId, who.handle); });
    if (!known) {
        const Reason removal =
            whyNotMember(db, db.number("SELECT member FROM devices WHERE token_hash = ?", {digestOf(token)}));
        throw Failure(
            Error::Unauthorized,
            removal.isEmpty()
                ? Reason::coded("device_unknown",
                                "This device is no longer signed in. Sign in again with your password.")
                : removal);
    }
    return *known;
}

bool isSeenToday(Database& db, RowId device, qint64 now) {
    return db.exists("SELECT 1 FROM devices WHERE id = ? AND last_seen >= ?", {device, now - day});
}

bool signedInJustNow(Database& db, RowId device, qint64 now) {
    return db.exists("SELECT 1 FROM devices WHERE id = ? AND created >= ?", {device, now - day / 96});
}

void signOut(Transaction& tx, const SignedIn& who) {
    tx.update("devices", "revoked = 1", "id = ?", {who.device});
    tx.db.execute("DELETE FROM push_tokens WHERE member = ?", {who.member});
    stampRevocation(tx, who.member);
}

void noteSeen(Transaction& tx, RowId device) {
    tx.db.execute("UPDATE devices SET last_seen = ? WHERE id = ?", {tx.now, device});
}

void revokeAllDevices(Transaction& tx, RowId member) {
    revokeDevicesBefore(tx, member, tx.stamp + 1);
    stampRevocation(tx, member);
}

void revokeDevicesBefore(Transaction& tx, RowId member, qint64 stamp) {
    tx.update("devices", "revoked = 1", "member = ? AND revoked = 0 AND stamp < ?", {member, stamp});
    endWhatDevicesCouldRead(tx, member);
}

std::vector<RowId> devicesRevokedSince(Database& db, qint64 seq) {
    return db.column<RowId>("SELECT id FROM devices WHERE seq > ? AND revoked = 1", {seq});
}

std::vector<Device> ListDevices::apply(Transaction& tx, const Actor& me) const {
    return devicesOf(tx.db, me.id(), asker, tx.now);
}

std::vector<Device> devicesOf(Database& db, RowId member, RowId asker, qint64 now) {
    return db.all<Device>(
        "SELECT uuid, name, created, last_seen, id = ? FROM devices WHERE member = ? AND revoked = 0 AND last_seen > ? "
        "ORDER BY id DESC",
        {asker, member, now - tokenLife}, [](Row& row, Device& device) {
            row.into(device.id, device.name, device.created, device.lastSeen, device.isCurrent);
        });
}

CommandResult RevokeDevice::apply(Transaction& tx, const Actor& me) const {
    if (tx.update("devices", "revoked = 1", "uuid = ? AND member = ?", {canonicalId(device), me.id()}) == 0) {
        throw Failure(Error::NotFound,
                      Reason::coded("no_such_device", "That device is not signed in to your account."));
    }
    endWhatDevicesCouldRead(tx, me.id());
    stampRevocation(tx, me.id());
    return {};
}

} // namespace belfry::accounts

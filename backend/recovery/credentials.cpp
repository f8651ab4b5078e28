#include "backend/recovery/credentials.h"

#include "backend/accounts/admission.h"
#include "backend/accounts/devices.h"
#include "backend/accounts/secrets.h"
#include "backend/core/json.h"
#include "backend/facts/fact_reader.h"
#include "backend/members/facts.h"
#include "backend/members/members.h"
#include "backend/members/text_limits.h"
#include "backend/recovery/fact_merger.h"

#include <QScopedValueRollback>

namespace belfry::recovery {

QString issueToken(Transaction& tx, RowId member, const QString& deviceName) {
    QJsonObject fact = parseJsonObject(readFact(tx.db, kinds::member, member, Seals::None).json);
    for (const FactField& field : kinds::member.fields) {
        if (field.role == FactField::Changing) {
            fact.remove(QLatin1String(field.name));
        }
    }
    qint64 joined = 0;
    qint64 passwordStamp = 0;
    tx.db.each("SELECT stamp, password_stamp FROM members WHERE id = ?", {member},
               [&](Row& row) { row.into(joined, passwordStamp); });
    const QJsonObject content{{"member", fact},
                              {"joined", joined},
                              {"password", accounts::passwordHashOf(tx.db, member).value_or("")},
                              {"password_stamp", passwordStamp},
                              {"device", checkedLine(deviceName, limits::name)},
                              {"stamp", tx.stamp}};
    return accounts::addDevice(tx, member, deviceName, Sealer(tx.db).encrypt(compactJson(content)));
}

bool isLostToken(Database& db, const QString& token) {
    return !db.exists("SELECT 1 FROM devices WHERE token_hash = ?", {accounts::digestOf(token)}) &&
           Sealer(db).decrypt(token);
}

void reinstate(Transaction& tx, const QString& token) {
    if (!isLostToken(tx.db, token)) {
        return;
    }
    const QJsonObject content = parseJsonObject(Sealer(tx.db).decrypt(token).value_or(""));
    const qint64 issued = content["stamp"].toInteger();
    const qint64 passwordStamp = content["password_stamp"].toInteger();

    // All that the token does not know is older than any real version.
    const FactKind& kind = kinds::member;
    Version stub{content["member"].toObject(), std::vector<qint64>(kind.stamps().size(), -1)};
    stub.fact["name"] = stub.fact.value("handle");
    stub.fact["role"] = nameOf(Role::Member);
    stub.stamps.front() = content["joined"].toInteger();
    stub.stamps.at(stampIndex(kind, "password_stamp")) = passwordStamp;
    stub.stamps.at(stampIndex(kind, "devices_stamp")) = passwordStamp;
    FactMerger merge(tx);
    const RowId member = merge.take(stub);
    merge.finish();
    tx.raiseStamp(issued);
    distrustAccounts(tx, issued);

    tx.db.execute(
        "INSERT INTO passwords (member, hash) SELECT id, ? FROM members WHERE id = ? AND password_stamp = ? "
        "AND departed + removed = 0 ON CONFLICT DO NOTHING",
        {content["password"].toString(), member, passwordStamp});
    const QScopedValueRollback then(tx.stamp, issued);
    accounts::addDevice(tx, member, content["device"].toString(), token);
    tx.update("devices", "revoked = 1",
              "token_hash = ? AND stamp < (SELECT devices_stamp FROM members WHERE id = ?)",
              {accounts::digestOf(token), member});
}

bool distrustAccounts(Transaction& tx, qint64 stamp) {
    if (tx.db.execute("UPDATE sealing SET accounts_stamp = ? WHERE accounts_stamp < ?", {tx.stamp, stamp}) ==
        0) {
        return false;
    }
    tx.update("community", "restored = ?", "1 = 1", {tx.stamp / 1000});
    tx.db.execute("DELETE FROM invitations WHERE created <= ?", {stamp / 1000});
    // An address can reset a password, and may have been given up since. A channel may have been closed.
    tx.db.execute(
        "UPDATE mail_settings SET unconfirmed = CASE address WHEN '' THEN unconfirmed ELSE address END, address = '', code_hash = '' WHERE asked <= ?",
        {stamp / 1000});
    tx.db.execute("DELETE FROM mail_jobs WHERE created <= ?", {stamp / 1000});
    tx.update("publications", "published = 0", "published = 1 AND stamp <= ?", {stamp});
    tx.db.execute("INSERT INTO audit_log (created, deed, subject, detail) VALUES (?, 'restore', '', ?)",
                  {tx.now, whatMayBeUndone});
    return true;
}

} // namespace belfry::recovery

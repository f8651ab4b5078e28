#include "backend/community/replay.h"

#include "backend/community/command_json.h"
#include "backend/community/outbox.h"

#include <QScopedValueRollback>

namespace belfry::outbox {
namespace {

struct Queued {
    QString id;
    qint64 created = 0;
    bool isReplay = false;
    QJsonObject json;
};

std::vector<Queued> queued(Database& db, const QString& condition) {
    return db.all<Queued>("SELECT uuid, created, replayed, command FROM outbox WHERE " + condition +
                              " ORDER BY id",
                          {}, [](Row& row, Queued& item) {
                              QByteArray json;
                              row.into(item.id, item.created, item.isReplay, json);
                              item.json = parseJsonObject(json);
                          });
}

/// A tombstone is not missing: there is nothing to wait for, and the server gives its verdict.
bool lacksTarget(Database& db, const QJsonObject& command) {
    static constexpr auto posts = "SELECT 1 FROM posts WHERE uuid = ?";
    static constexpr auto replies = "SELECT 1 FROM replies WHERE uuid = ?";
    static constexpr auto members = "SELECT 1 FROM members WHERE folded_handle = ?";
    static constexpr auto channels = "SELECT 1 FROM (SELECT folded_name FROM channels UNION ALL "
                                     "SELECT folded_name FROM former_names) WHERE folded_name = ?";
    if (command["do"] == BringPost::name) { // it does without its channel
        return false;
    }
    for (const auto& [field, sql] : {std::pair{"post", posts},
                                     {"quotes", posts},
                                     {"reply", replies},
                                     {"reply_to", replies},
                                     {"member", members},
                                     {"to", members},
                                     {"channel", channels}}) {
        if (const QJsonValue name = command[QLatin1String(field)];
            !name.toString().isEmpty() && !db.exists(sql, {folded(name.toString())})) {
            return true;
        }
    }
    return std::ranges::any_of(command["views"].toObject().keys(),
                               [&](const QString& post) { return !db.exists(posts, {folded(post)}); });
}

void setAside(Transaction& tx, const Queued& item) {
    tx.update(
        "outbox", "state = ?, error = 'not_found', message = ?", "uuid = ?",
        {isBookkeeping(commandFromJson(item.json)) ? "dormant" : "refused",
         Failure::tr(
             "The server was restored from a copy that lacks what this is about. It will be sent if that returns."),
         item.id});
}

bool rerun(Transaction& tx, const Actor& me, const Queued& item) {
    const QScopedValueRollback then(tx.now, item.created);
    return !tx.tentatively([&] { tx.undoably([&] { applyCommand(tx, me, commandFromJson(item.json)); }); });
}

} // namespace

bool rerunPending(Transaction& tx, bool isComplete) {
    const Actor me(tx.db, {});
    bool allApply = true;
    for (const Queued& item : queued(tx.db, "state IN ('pending', 'answered')")) {
        if (item.isReplay && isComplete && lacksTarget(tx.db, item.json)) {
            setAside(tx, item);
        } else {
            allApply &= rerun(tx, me, item);
        }
    }
    if (isComplete) {
        tx.db.execute("UPDATE outbox SET replayed = 0 WHERE state = 'pending' AND replayed = 1");
    }
    return allApply;
}

void releaseWaiting(Transaction& tx) {
    for (const Queued& item : queued(tx.db, "state IN ('refused', 'dormant') AND replayed = 1")) {
        if (lacksTarget(tx.db, item.json)) {
            continue;
        }
        // It moves to the end, since a connection sends only what lies past the last that it sent.
        tx.db.execute("INSERT OR REPLACE INTO outbox (seq, uuid, created, state, subject, command) "
                      "SELECT seq, uuid, created, state, subject, command FROM outbox WHERE uuid = ?",
                      {item.id});
        tx.update("outbox", "state = 'pending'", "uuid = ?", {item.id});
        rerun(tx, Actor(tx.db, {}), item);
    }
}

} // namespace belfry::outbox

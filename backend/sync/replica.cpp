#include "backend/sync/replica.h"

#include "backend/community/command_json.h"
#include "backend/community/outbox.h"
#include "backend/store/changes.h"
#include "backend/sync/fact_writer.h"

#include <QScopedValueRollback>

namespace belfry::sync {
namespace {

constexpr qint64 acceptedAreKeptFor = qint64{90} * 24 * 60 * 60 * 1000;

struct Queued {
    QString id;
    qint64 created = 0;
    Command command;
};

std::vector<Queued> queued(Database& db, const QString& condition, const Values& values = {}) {
    return db.all<Queued>("SELECT uuid, created, command FROM outbox WHERE " + condition + " ORDER BY id",
                          values, [](Row& row, Queued& item) {
                              QByteArray json;
                              row.into(item.id, item.created, json);
                              item.command = commandFromJson(parseJsonObject(json));
                          });
}

/// Returns whether a command was refused. Outcomes of the member's other devices match nothing here.
bool noteOutcome(Transaction& tx, const Batch& batch, FieldReader outcome) {
    const auto id = outcome.take<QString>("command");
    const QString error = outcome.take("error", QString());
    if (error.isEmpty()) {
        tx.update("outbox", "state = 'answered', answered = ?, answer_run = ?, answer_seq = ?",
                  "uuid = ? AND +state = 'pending'", {tx.now, batch.run, batch.head, id});
        return false;
    }
    const std::vector<Queued> refused = queued(tx.db, "uuid = ? AND +state = 'pending'", {id});
    if (refused.empty()) {
        return false;
    }
    if (outbox::isBookkeeping(refused.front().command)) {
        outbox::remove(tx, id);
    } else {
        tx.update("outbox", "state = 'refused', error = ?, message = ?", "uuid = ?",
                  {error, outcome.take("message", QString()), id});
    }
    return true;
}

/// Returns whether all of them still apply. One that does not shows nothing, and is sent all the same.
bool rerunPending(Transaction& tx) {
    const Actor me(tx.db, {});
    bool allApply = true;
    for (const Queued& item : queued(tx.db, "state IN ('pending', 'answered')")) {
        const QScopedValueRollback then(tx.now, item.created);
        allApply &= !tx.tentatively([&] { tx.undoably([&] { applyCommand(tx, me, item.command); }); });
    }
    return allApply;
}

/// A replayed command may have been refused only because another member had yet to replay its target.
void retryWhatWaited(Transaction& tx) {
    const Actor me(tx.db, {});
    for (const Queued& item : queued(tx.db, "state = 'refused' AND replayed = 1 AND error = 'not_found'")) {
        const auto refusal = tx.tentatively([&] {
            const Outcome retried = RetryRefused{item.id}.apply(tx, me);
            tx.db.execute("UPDATE outbox SET replayed = 1 WHERE uuid = ?", {retried.id});
        });
        if (refusal && refusal->error == Error::Conflict) { // another copy of this profile has sent it
            outbox::remove(tx, item.id);
        }
    }
}

} // namespace

Admission Admission::read(FieldReader& frame) {
    return {frame.take<QString>("member"), frame.take("token", QString()), frame.take<QJsonArray>("facts")};
}

RowId Admission::store(Transaction& tx) const {
    storeFacts(tx, facts);
    const auto member =
        tx.db.value<RowId>("SELECT id FROM members WHERE uuid = ? AND deleted = 0", {memberId});
    if (!member) {
        throw Failure(Error::Invalid, "The server did not say who signed in.");
    }
    return *member;
}

Batch Batch::read(FieldReader& frame) {
    Batch batch{.cursor = frame.take<QJsonObject>("cursor"), .facts = frame.take<QJsonArray>("facts")};
    frame("percent", batch.percent);
    FieldReader cursor(batch.cursor);
    cursor("run", batch.run);
    cursor("head", batch.head);
    batch.reachesHead = cursor.take<qint64>("seq") == batch.head;
    return batch;
}

void applyBatches(Transaction& tx, const std::vector<Batch>& batches) {
    undoPending(tx);
    bool anyRefused = false;
    for (const Batch& batch : batches) {
        storeFacts(tx, batch.facts);
        for (const auto& fact : batch.facts) {
            if (const QJsonObject json = fact.toObject(); json["fact"] == "outcome") {
                anyRefused |= noteOutcome(tx, batch, FieldReader(json));
            }
        }
    }
    if (!tx.db.exists("SELECT 1 FROM replica r JOIN members m ON m.id = r.member WHERE m.deleted = 0")) {
        throw Failure(Error::Unauthorized, "The server says that this member has been deleted.");
    }
    const Batch& last = batches.back();
    tx.db.execute("UPDATE replica SET cursor = ?", {QString::fromUtf8(compactJson(last.cursor))});
    tx.touch();
    if (last.reachesHead) {
        tx.update("outbox", "state = 'accepted'", "state = 'answered'", {});
        tx.db.execute("DELETE FROM outbox WHERE state = 'accepted' AND answered < ?",
                      {tx.now - acceptedAreKeptFor});
    }
    if (!rerunPending(tx) || anyRefused) {
        announceSweepingChange(tx); // what they had made is gone without a tombstone
    }
    if (!last.percent) {
        retryWhatWaited(tx);
    }
}

void startOver(Transaction& tx, const Admission& admission, const std::vector<Run>& log) {
    eraseAllFacts(tx);
    tx.db.execute("UPDATE replica SET member = ?, cursor = ''", {admission.store(tx)});
    // With no facts to show it from, an answered command has nothing more to wait for.
    tx.update("outbox", "state = 'accepted'", "state = 'answered'", {});

    const auto answers =
        tx.db.all<Run>("SELECT DISTINCT answer_run, answer_seq FROM outbox WHERE state = 'accepted'", {},
                       [](Row& row, Run& answer) { row.into(answer.id, answer.lastSeq); });
    QHash<QString, qint64> firstLost;
    for (const Run& answer : answers) {
        if (!covers(log, answer.id, answer.lastSeq)) {
            firstLost[answer.id] = std::min(answer.lastSeq, firstLost.value(answer.id, answer.lastSeq));
        }
    }
    for (const auto& [run, seq] : firstLost.asKeyValueRange()) {
        tx.update("outbox", "state = 'pending'", "state = 'accepted' AND answer_run = ? AND answer_seq >= ?",
                  {run, seq});
    }
    tx.db.execute("UPDATE outbox SET replayed = 1 WHERE state = 'pending'");
    rerunPending(tx);
}

} // namespace belfry::sync

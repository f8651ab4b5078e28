#include "backend/sync/replica.h"

#include "backend/community/command_json.h"
#include "backend/community/outbox.h"
#include "backend/community/replay.h"
#include "backend/store/changes.h"
#include "backend/sync/fact_writer.h"

namespace belfry::sync {
namespace {

constexpr qint64 acceptedAreKeptFor = qint64{90} * 24 * 60 * 60 * 1000;

/// Returns whether a command was refused. Outcomes of the member's other devices match nothing here.
bool noteOutcome(Transaction& tx, const Batch& batch, FieldReader outcome) {
    const auto id = outcome.take<QString>("command");
    const QString error = outcome.take("error", QString());
    if (error.isEmpty()) {
        tx.update("outbox", "state = 'answered', replayed = 0, answered = ?, answer_run = ?, answer_seq = ?",
                  "uuid = ? AND +state = 'pending'", {tx.now, batch.run, batch.head, id});
        return false;
    }
    const auto refused =
        tx.db.value<QByteArray>("SELECT command FROM outbox WHERE uuid = ? AND +state = 'pending'", {id});
    if (!refused) {
        return false;
    }
    if (outbox::isBookkeeping(commandFromJson(parseJsonObject(*refused)))) {
        outbox::remove(tx, id);
    } else {
        tx.update("outbox", "state = 'refused', replayed = 0, error = ?, message = ?", "uuid = ?",
                  {error, outcome.take("message", QString()), id});
    }
    return true;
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
        throw Failure(Error::Invalid, Failure::tr("The server did not say who signed in."));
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
        throw Failure(Error::Unauthorized, Failure::tr("The server says that this member has been deleted."));
    }
    const Batch& last = batches.back();
    tx.db.execute("UPDATE replica SET cursor = ?", {QString::fromUtf8(compactJson(last.cursor))});
    tx.touch();
    if (last.reachesHead) {
        tx.update("outbox", "state = 'accepted'", "state = 'answered'", {});
        tx.db.execute("DELETE FROM outbox WHERE state = 'accepted' AND answered < ?",
                      {tx.now - acceptedAreKeptFor});
        tx.db.execute("DELETE FROM outbox WHERE state = 'dormant' AND created < ?",
                      {tx.now - acceptedAreKeptFor});
    }
    if (!outbox::rerunPending(tx, !last.percent) || anyRefused) {
        announceSweepingChange(tx); // what they had made is gone without a tombstone
    }
    outbox::releaseWaiting(tx);
}

void startOver(Transaction& tx, const Admission& admission, const std::vector<Run>& log) {
    // What was done before the first batch can be about nothing that the server has lost.
    if (tx.db.exists("SELECT 1 FROM replica WHERE cursor <> ''")) {
        tx.db.execute("UPDATE outbox SET replayed = 1 WHERE state = 'pending'");
    }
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
        tx.update("outbox", "state = 'pending', replayed = 1",
                  "state = 'accepted' AND answer_run = ? AND answer_seq >= ?", {run, seq});
    }
    tx.update("outbox", "state = 'pending', error = '', message = ''",
              "state IN ('refused', 'dormant') AND replayed = 1", {});
    outbox::rerunPending(tx, false);
}

} // namespace belfry::sync

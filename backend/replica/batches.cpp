#include "backend/replica/batches.h"
#include "backend/replica/forgetting.h"

#include "backend/core/json.h"
#include "backend/facts/changes.h"
#include "backend/facts/fact_writer.h"
#include "backend/facts/registry.h"
#include "backend/outbox/outbox.h"
#include "backend/outbox/rebase.h"
#include "backend/replica/lost_facts.h"
#include "backend/store/schema.h"

namespace belfry::sync {
namespace {

/// Outcomes of the member's other devices match nothing here.
void noteOutcome(Transaction& tx, outbox::Rebase& rebase, FieldReader outcome) {
    const auto id = outcome.take<QString>("command");
    if (const QString error = outcome.take("error", QString()); error.isEmpty()) {
        tx.update("outbox", "state = 'answered'", "uuid = ? AND +state = 'pending'", {id});
    } else {
        outbox::refuse(tx, rebase, id,
                       {errorNamed(error), Reason::decode(outcome.take("message", QString()),
                                                          outcome.take("reason", QString()))});
    }
}

void noteOutcomes(Transaction& tx, outbox::Rebase& rebase, const QJsonArray& facts) {
    for (const auto& fact : facts) {
        if (const QJsonObject json = fact.toObject(); json[u"fact"].toString() == u"outcome") {
            noteOutcome(tx, rebase, FieldReader(json));
        }
    }
}

/// A first join's batches are stored as one, so that each counter is written once. What to forget comes
/// first.
size_t countStoredTogether(std::span<const Batch> batches) {
    const auto standsApart = [](const Batch& batch) {
        return !batch.cursor.contains("history") || !batch.forget.isEmpty();
    };
    return size_t(std::ranges::find_if(batches.subspan(1), standsApart) - batches.begin());
}

void forgetAccepted(Transaction& tx) {
    if (!tx.db.exists("SELECT 1 FROM outbox WHERE state = 'accepted'")) {
        return;
    }
    for (const FactKind& kind : factKinds()) {
        if (kind.isWriting) { // so that windows stop calling them unsent
            tx.update(kind.table, "created = created",
                      "uuid IN (SELECT subject FROM outbox WHERE state = 'accepted')", {});
        }
    }
    tx.db.execute("DELETE FROM outbox WHERE state = 'accepted'");
}

} // namespace

SignInReply SignInReply::read(FieldReader& frame) {
    return {frame.take<QString>("member"), frame.take("token", QString()), frame.take<QJsonArray>("facts")};
}

RowId SignInReply::store(Transaction& tx) const {
    storeFacts(tx, facts);
    const auto member =
        tx.db.value<RowId>("SELECT id FROM members WHERE uuid = ? AND deleted = 0", {memberId});
    if (!member) {
        throw Failure(Error::Invalid,
                      Reason::coded("sign_in_without_member", "The server did not say who signed in."));
    }
    return *member;
}

Batch Batch::read(FieldReader& frame) {
    Batch batch{.cursor = frame.take<QJsonObject>("cursor"), .facts = frame.take<QJsonArray>("facts")};
    frame("percent", batch.percent);
    frame.optional("forget", batch.forget);
    FieldReader cursor(batch.cursor);
    const bool awaitsScope = !cursor.take("scopes", QJsonArray()).isEmpty();
    batch.reachesHead = cursor.take<qint64>("seq") == cursor.take<qint64>("head") && !awaitsScope;
    batch.bringsScope = awaitsScope && !batch.cursor.contains("history");
    return batch;
}

void applyBatches(Transaction& tx, const std::vector<Batch>& batches) {
    const Batch& last = batches.back();
    const bool isHandingBack = hasLostFacts(tx.db);
    const bool wasPartial =
        isHandingBack ||
        std::ranges::any_of(batches, [](const Batch& batch) { return !batch.forget.isEmpty(); }) ||
        tx.db.exists(
            R"(SELECT 1 FROM replica WHERE cursor = '' OR cursor LIKE '%"history"%' OR cursor LIKE '%"scopes":[{%')");
    outbox::Rebase rebase(tx);
    rebase.undoNewest();
    std::optional<FactWriter> writer(std::in_place, tx, &rebase);
    for (std::span<const Batch> rest = batches; !rest.empty();) {
        const auto together = rest.first(countStoredTogether(rest));
        rest = rest.subspan(together.size());
        if (forget(tx, rebase, together.front().forget)) {
            writer.emplace(tx, &rebase); // it remembers rows
        }
        QList<QJsonArray> facts;
        std::ranges::transform(together, std::back_inserter(facts), &Batch::facts);
        writer->storeAll(facts);
        for (const QJsonArray& stored : std::as_const(facts)) {
            if (isHandingBack) {
                forgetReturnedFacts(tx, stored);
            }
            noteOutcomes(tx, rebase, stored);
        }
    }
    if (!tx.db.exists("SELECT 1 FROM replica r JOIN members m ON m.id = r.member WHERE m.deleted = 0")) {
        throw Failure(Error::Unauthorized,
                      Reason::coded("member_deleted", "The server says that this member has been deleted."));
    }
    // The cursor now remembers the kinds that were asked for.
    tx.db.execute("UPDATE replica SET cursor = ?, format = ?",
                  {QString::fromUtf8(compactJson(last.cursor)), schemaVersion});
    if (!tx.hasChanges()) {
        tx.touch();
    }
    if (last.reachesHead) {
        for (const QString& id : tx.db.column<QString>("SELECT uuid FROM outbox WHERE state = 'answered'")) {
            rebase.undo(id);
        }
        tx.update("outbox", "state = 'accepted'", "state = 'answered'", {});
    }
    if (!last.percent) {
        forgetAccepted(tx);
    }
    if (!last.percent && wasPartial) { // a command may have found its target missing until now
        rebase.undoAll();
        finishHandingBack(tx);
        rebase.undoAll(); // for the commands that this has queued
    }
    rebase.finish();
}

void askForSeals(Transaction& tx) {
    tx.db.execute(
        "UPDATE replica SET has_seals = 1, cursor = iif(json_valid(cursor), json_set(cursor, '$.seq', 0), cursor)");
}

void startOver(Transaction& tx, const SignInReply& signIn) {
    // Their effects may not have arrived. If the server has not lost them, it says so again.
    tx.update("outbox", "state = 'pending'", "state IN ('answered', 'accepted')", {});
    outbox::Rebase rebase(tx);
    rebase.undoAll();
    if (tx.db.exists("SELECT 1 FROM replica WHERE cursor <> ''")) {
        setFactsAside(tx);
    }
    eraseAllFacts(tx);
    tx.db.execute("UPDATE replica SET member = ?, cursor = '', has_seals = ?",
                  {signIn.store(tx), signIn.isSealed()});
    rebase.finish();
}

QStringList skippedKinds(Database& db) {
    const qint64 format = db.number("SELECT format FROM replica");
    QStringList names;
    for (const FactKind& kind : factKinds()) {
        if (kind.since > format) {
            names << kind.name;
        }
    }
    return names;
}

} // namespace belfry::sync

#include "backend/recovery/fact_merger.h"

#include "backend/channels/channels.h"
#include "backend/channels/facts.h"
#include "backend/core/json.h"
#include "backend/facts/cascade.h"
#include "backend/facts/fact_reader.h"
#include "backend/facts/registry.h"
#include "backend/members/facts.h"
#include "backend/members/members.h"
#include "backend/members/text_limits.h"
#include "backend/messages/facts.h"
#include "backend/posts/authorship.h"
#include "backend/posts/deletion.h"
#include "backend/posts/facts.h"
#include "backend/requests/names.h"

namespace belfry::recovery {
namespace {

/// `name`, or else `name-2`, `name-3` and so on.
QString freeName(const QString& name, int longest, const std::function<bool(const QString&)>& isTaken) {
    QString candidate = name;
    for (int number = 2; isTaken(candidate); ++number) {
        const QString suffix = '-' + QString::number(number);
        const QList<uint> start = name.toUcs4().mid(0, longest - suffix.size());
        candidate = QString::fromUcs4(reinterpret_cast<const char32_t*>(start.constData()), start.size());
        candidate = (candidate.endsWith('-') ? candidate.chopped(1) : candidate) + suffix;
    }
    return candidate;
}

/// What others did to a writing that has to give up its id must not pass to the rightful one.
void displace(Transaction& tx, const FactKind& kind, RowId row, const QJsonObject& rightful) {
    if (kind == kinds::post) {
        emptyPosts(tx, Selection::only(row));
    } else if (kind == kinds::reply) {
        deleteFacts(tx, kinds::reply, Selection::only(row));
        tx.update("replies", "reply_to = NULL",
                  "reply_to = ? AND post NOT IN (SELECT id FROM posts WHERE uuid = ?)",
                  {row, rightful["post"].toString()});
    } else if (kind == kinds::message) {
        deleteChildren(tx, kind, Selection::only(row));
        tx.update("inbox_items", "deleted = 1, message = NULL", "message = ?", {row});
    }
}

} // namespace

bool FactMerger::takeSealed(const QJsonObject& fact) {
    const std::optional<Version> version = m_sealer.unseal(fact);
    return version && !m_tx.trySavepoint([&] { take(*version); });
}

Version FactMerger::presentVersion(const FactKind& kind, RowId row) {
    return m_sealer.unseal(parseJsonObject(readFact(m_tx.db, kind, row, Seals::Made).json))
        .value_or(Version());
}

RowId FactMerger::take(Version returned) {
    const FactKind* kind = findKind(returned.fact.value("fact").toString());
    if (kind == nullptr) {
        throw Failure(Error::Invalid, "This kind of fact is from a later version.");
    }
    const std::vector<const char*> stampColumns = kind->stamps();
    returned.stamps.resize(stampColumns.size());
    FactWriter writer(m_tx);
    const std::optional<RowId> known = writer.rowOf(*kind, returned.fact);
    const Version present = known ? presentVersion(*kind, *known) : Version();
    Version result = known ? merged(*kind, present, returned) : returned;
    fitIn(*kind, present, known.value_or(0), result.fact);
    if (known && result == present) {
        return *known;
    }
    if (known && present.fact.contains("author") && areUnrelated(present.fact, result.fact)) {
        displace(m_tx, *kind, *known, result.fact);
    }
    Columns stamps;
    for (size_t index = 0; index < stampColumns.size(); ++index) {
        stamps.push_back({stampColumns[index], result.stamps[index]});
        m_tx.raiseStamp(result.stamps[index]);
    }
    const RowId row = writer.store(*kind, result.fact, stamps);
    m_returns.push_back({kind, row, present, result});
    return row;
}

/// Changes what would clash with things that were made since the restore.
void FactMerger::fitIn(const FactKind& kind, const Version& present, RowId row, QJsonObject& fact) {
    Database& db = m_tx.db;
    const Moment given{.position = fact.value("position").toInteger()};
    const bool isMoved = fact.value("position") != present.fact["position"];
    if (kind == kinds::member && row == 0) {
        fact["handle"] = freeName(fact.value("handle").toString(), longestHandle,
                                  [&](const QString& handle) { return isHandleTaken(db, handle); });
    } else if (kind == kinds::channel && fact.value("name") != present.fact["name"]) {
        fact["name"] =
            freeName(fact.value("name").toString(), limits::channel.characters,
                     [&](const QString& name) { return channelNamed(db, name).value_or(row) != row; });
        if (row != 0) {
            keepFormerName(m_tx, row);
        }
    } else if (kind == kinds::reply && isMoved) {
        const RowId post = db.number("SELECT id FROM posts WHERE uuid = ?", {fact.value("post").toString()});
        fact["position"] = vacantForReply(m_tx, given, post).position;
    } else if (kind == kinds::post) {
        if (isMoved) {
            fact["position"] = vacantForPost(m_tx, given).position;
        }
        // Its author did not know of these replies, and cannot delete them.
        if (fact.value("deleted_by_author").toBool() && isAnsweredByOthers(db, row)) {
            fact.remove("deleted");
            fact["emptied"] = true;
        }
    }
}

std::optional<qint64> FactMerger::finish() {
    std::optional<qint64> newest;
    for (const ReturnedFact& one : m_returns) {
        newest = std::max(newest.value_or(0), std::ranges::max(one.after.stamps));
    }
    if (newest) {
        restoreInvariants(m_tx, std::exchange(m_returns, {}));
    }
    return newest;
}

} // namespace belfry::recovery

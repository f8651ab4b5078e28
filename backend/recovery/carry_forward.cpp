#include "backend/recovery/carry_forward.h"
#include "backend/channels/facts.h"
#include "backend/messages/facts.h"

#include "backend/core/json.h"
#include "backend/facts/fact_reader.h"
#include "backend/facts/registry.h"
#include "backend/members/facts.h"
#include "backend/posts/facts.h"
#include "backend/recovery/fact_merger.h"
#include "backend/scheduling/facts.h"

namespace belfry::recovery {
namespace {

/// A table that holds no facts. Row ids differ between the copies, so references go by UUID.
struct CarriedTable {
    const char* name;
    QStringList columns;
    QMap<QString, QString> references; ///< The table that each of these further columns points into.
    const char* order = "1";
};

void carry(Database& from, Database& to, const CarriedTable& table) {
    QStringList selected = table.columns;
    for (const auto& [column, target] : table.references.asKeyValueRange()) {
        selected << QString("(SELECT uuid FROM %1 WHERE id = t.%2)").arg(target, column);
    }
    const QString insert = QString("INSERT INTO %1 (%2) VALUES (?%3)")
                               .arg(table.name, (table.columns + table.references.keys()).join(", "),
                                    QString(", ?").repeated(selected.size() - 1));
    to.execute(QString("DELETE FROM %1").arg(table.name));
    from.each(QString("SELECT %1 FROM %2 t ORDER BY %3").arg(selected.join(", "), table.name, table.order),
              {}, [&](Row& row) {
                  Values values(size_t(table.columns.size()), 0);
                  std::ranges::for_each(values, [&](Value& value) { row.into(value); });
                  for (const QString& target : table.references) {
                      QString id;
                      row.into(id);
                      const auto found =
                          to.value<RowId>("SELECT id FROM " + target + " WHERE uuid = ?", {id});
                      if (!found && !id.isEmpty()) {
                          return;
                      }
                      values.emplace_back(found);
                  }
                  to.execute(insert, values);
              });
}

/// The members, who may read what, what became of scheduled posts, and the writings that open reports are
/// about.
void carryFacts(Database& replaced, Transaction& restored) {
    FactReader reader(replaced, 0);
    reader.read(kinds::member, "1 = 1", {});
    reader.read(kinds::channel, "f.private = 1", {});
    reader.read(kinds::publication, "1 = 1", {});
    reader.read(kinds::channelMembership, "1 = 1", {});
    reader.read(kinds::conversationMembership, "1 = 1", {});
    reader.read(kinds::post, "f.scope <> 0 AND f.id IN (SELECT post FROM moves)", {});
    reader.read(kinds::scheduledPost, "1 = 1", {});
    reader.read(kinds::message, "f.id IN (SELECT message FROM reports)", {});
    reader.read(kinds::post, "f.id IN (SELECT post FROM reports)", {});
    reader.read(kinds::reply, "f.id IN (SELECT reply FROM reports)", {});
    std::multimap<qsizetype, QJsonObject> inOrder;
    for (const Fact& fact : reader.finish()) {
        const QJsonObject json = parseJsonObject(fact.json);
        inOrder.emplace(orderOf(*findKind(json["fact"].toString())), json);
    }
    recovery::FactMerger merge(restored);
    for (const auto& [order, fact] : inOrder) {
        merge.takeSealed(fact);
    }
    merge.finish();
}

} // namespace

bool isSameCommunity(Database& one, Database& other) {
    const QString community = "SELECT uuid FROM community WHERE NOT EXISTS (SELECT 1 FROM replica)";
    return one.value<QString>(community) == other.value<QString>(community);
}

void carryAccountsForward(Database& replaced, Transaction& restored) {
    if (!isSameCommunity(replaced, restored.db)) {
        throw Failure(Error::Conflict, "The replaced database is another community's.");
    }
    // A backup from before there were seals has been given a secret that no replica knows.
    const qint64 stamp = replaced.number("SELECT stamp FROM head");
    restored.db.execute("UPDATE sealing SET secret = ?, accounts_stamp = ?",
                        {replaced.value<QString>("SELECT secret FROM sealing").value_or(""),
                         std::max(stamp, replaced.number("SELECT first_stamp FROM sealing"))});
    restored.raiseStamp(stamp);
    if (const qint64 doubtedSince = replaced.number("SELECT restored FROM community"); doubtedSince != 0) {
        restored.update("community", "restored = ?", "1 = 1", {doubtedSince});
    }
    carryFacts(replaced, restored);

    const std::vector<CarriedTable> tables{
        {"passwords", {"hash"}, {{"member", "members"}}},
        {"devices",
         {"seq", "stamp", "uuid", "name", "token_hash", "created", "last_seen", "revoked"},
         {{"member", "members"}},
         "id"},
        {"push_tokens", {"token"}, {{"member", "members"}}},
        {"mail_settings",
         {"address", "unconfirmed", "code_hash", "asked", "reset_asked", "language", "types", "digest",
          "unsubscribe", "mailed_up_to", "digested_up_to"},
         {{"member", "members"}}},
        {"mail_jobs",
         {"uuid", "recipient", "subject", "body", "unsubscribe", "created", "due", "attempts"},
         {{"member", "members"}}},
        {"invitations",
         {"code_hash", "uuid", "created", "for_admin", "expires", "resets", "uses", "used"},
         {{"claims", "members"}, {"maker", "members"}}},
        {"reports",
         {"uuid", "created", "reason"},
         {{"reporter", "members"}, {"post", "posts"}, {"reply", "replies"}, {"message", "messages"}},
         "id"},
        {"audit_log",
         {"created", "deed", "subject", "detail"},
         {{"actor", "members"}, {"scope", "channels"}},
         "id"},
    };
    for (const CarriedTable& table : tables) {
        carry(replaced, restored.db, table);
    }
    restored.db.execute("UPDATE devices SET seq = 0");
    restored.touch();
}

} // namespace belfry::recovery

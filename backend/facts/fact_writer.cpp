#include "backend/facts/fact_writer.h"

#include "backend/core/field_reader.h"
#include "backend/core/ids.h"
#include "backend/core/json.h"
#include "backend/facts/cascade.h"
#include "backend/facts/registry.h"

namespace belfry {
namespace {

/// Far beyond any date, and far from overflowing.
constexpr qint64 largestNumber = qint64{1} << 62;

/// `columns` begins with the kind's fields, in their order.
Columns withRole(const FactKind& kind, const Columns& columns, FactField::Role role) {
    Columns chosen;
    for (size_t index = 0; index < columns.size(); ++index) {
        if ((index < kind.fields.size() ? kind.fields[index].role : FactField::Changing) == role) {
            chosen.push_back(columns[index]);
        }
    }
    return chosen;
}

std::optional<RowId> rowWith(Database& db, const FactKind& kind, const Columns& columns) {
    QString sql = QString("SELECT id FROM %1 WHERE 1 = 1").arg(kind.table);
    Values values;
    for (const Column& column : columns) {
        const auto* number = std::get_if<Value::Number>(&column.value.bound);
        const bool isNull = number != nullptr && !*number;
        sql.append(u" AND ").append(QLatin1String(column.name)).append(isNull ? u" IS NULL" : u" = ?");
        if (!isNull) {
            values.push_back(column.value);
        }
    }
    return db.value<RowId>(sql, values);
}

bool canInsertTogether(const FactKind& kind, qsizetype count) {
    constexpr qsizetype fewestForBulkHook = 16;
    return (kind.afterWrite == nullptr ||
            (kind.afterInsertingFrom != nullptr && count >= fewestForBulkHook)) &&
           std::ranges::count(kind.fields, FactField::Name, &FactField::type) == 0;
}

size_t hashOf(const Columns& key) {
    size_t hash = 0;
    for (const Column& column : key) {
        const auto* text = std::get_if<QString>(&column.value.bound);
        hash = text != nullptr ? qHashMulti(hash, *text)
                               : qHashMulti(hash, std::get<Value::Number>(column.value.bound).value_or(0));
    }
    return hash;
}

/// The schema would refuse it too, but less clearly.
void requireUnusedName(Database& db, const FactKind& kind, const QJsonObject& fact, RowId own) {
    for (const FactField& field : kind.fields) {
        if (field.type == FactField::Name &&
            db.exists(QString("SELECT 1 FROM %1 WHERE %2 = ? AND id <> ?").arg(kind.table, field.foldedName),
                      {folded(fact[QLatin1String(field.name)].toString()), own})) {
            throw Failure(Error::Conflict, QString("Another %1 has this name.").arg(kind.name));
        }
    }
}

} // namespace

Value FactWriter::valueOf(const FactField& field, const QJsonObject& fact) {
    const QLatin1String key(field.name);
    if (field.isOptional && !fact.contains(key)) {
        return std::optional<qint64>();
    }
    const QJsonValue value = fact[key];
    switch (field.type) {
    case FactField::Id: return canonicalId(FieldReader::as<QString>(field.name, value));
    case FactField::Number:
        return std::clamp(FieldReader::as<qint64>(field.name, value), -largestNumber, largestNumber);
    case FactField::Flag: return FieldReader::as<bool>(field.name, value, false);
    case FactField::Text: return FieldReader::as<QString>(field.name, value, QString());
    case FactField::Name: return FieldReader::as<QString>(field.name, value);
    case FactField::List:
        return listToText(field.normalized(FieldReader::as<QJsonArray>(field.name, value, QJsonArray())));
    case FactField::Reference:
        return referredRow(field.targetKind(), FieldReader::as<QString>(field.name, value), fact);
    }
    Q_UNREACHABLE();
}

RowId FactWriter::referredRow(const FactKind& kind, const QString& id, const QJsonObject& referrer) {
    if (const RowId known = m_known.value({&kind, id}); known != 0) {
        return known;
    }
    if (m_waiting.kind == &kind) {
        insertWaiting();
    }
    const Columns key{{"uuid", canonicalId(id)}};
    if (const auto row = kind.isMadeByServer ? rowWith(m_tx.db, kind, key) : confirmedRow(kind, key)) {
        m_known.insert({&kind, id}, *row);
        return *row;
    }
    if (referrer["fact"] != kind.name) {
        throw Failure(Error::Invalid,
                      QString("A %1 refers to an unknown %2.").arg(referrer["fact"].toString(), kind.name));
    }
    // A batch does not carry a chain within one kind, such as answered replies. A tombstone keeps the place.
    Columns placeholder{key.front(), {"deleted", true}, {"stamp", placeholderStamp}};
    for (const FactField& field : kind.fields) {
        if (field.type == FactField::Text) {
            placeholder.push_back({field.name, ""});
        } else if (!field.isOptional &&
                   (field.type == FactField::Number || field.type == FactField::Reference)) {
            placeholder.push_back({field.name, valueOf(field, referrer)});
        }
    }
    return m_tx.insert(kind.table, placeholder);
}

std::optional<RowId> FactWriter::confirmedRow(const FactKind& kind, const Columns& key) {
    const auto row = rowWith(m_tx.db, kind, key);
    return row && m_undoLog != nullptr && m_undoLog->undoChangesTo(kind, *row) ? rowWith(m_tx.db, kind, key)
                                                                               : row;
}

std::optional<RowId> FactWriter::rowOf(const FactKind& kind, const QJsonObject& fact) {
    Columns key;
    for (const FactField& field : kind.fields) {
        if (field.role == FactField::Key) {
            key.push_back({field.name, valueOf(field, fact)});
        }
    }
    return confirmedRow(kind, key);
}

Columns FactWriter::columnsOf(const FactKind& kind, const QJsonObject& fact) {
    Columns columns;
    columns.reserve(kind.fields.size() + 3);
    for (const FactField& field : kind.fields) {
        columns.push_back({field.name, valueOf(field, fact)});
    }
    return columns;
}

RowId FactWriter::storeOrDefer(const FactKind& kind, const QJsonObject& fact) {
    Columns columns = columnsOf(kind, fact);
    const Columns key = withRole(kind, columns, FactField::Key);
    const size_t hash = hashOf(key);
    if (m_waiting.keyHashes.contains(hash) || rowWith(m_tx.db, kind, key)) {
        insertWaiting();
        return store(kind, fact);
    }
    if (kind.validate != nullptr) {
        kind.validate(m_tx, fact);
    }
    if (m_waiting.kind == nullptr) {
        m_waiting = {&kind, m_tx.db.number(QString("SELECT max(id) FROM %1").arg(kind.table))};
    }
    m_tx.raisePosition(std::min(fact[u"position"].toInteger(), largestNumber));
    if (kind.beforeInsert != nullptr) {
        kind.beforeInsert(m_tx.db, columns);
    }
    columns.push_back({"id", ++m_waiting.lastId});
    m_waiting.rows.push_back(std::move(columns));
    m_waiting.keyHashes << hash;
    if (key.size() == 1 && key.front().is("uuid")) {
        m_known.insert({&kind, std::get<QString>(key.front().value.bound)}, m_waiting.lastId);
    }
    return m_waiting.lastId;
}

void FactWriter::insertWaiting() {
    if (Waiting waiting = std::exchange(m_waiting, {}); waiting.kind != nullptr) {
        const RowId first = waiting.lastId - std::ssize(waiting.rows) + 1;
        m_tx.insertAll(waiting.kind->table, std::move(waiting.rows));
        if (waiting.kind->afterInsertingFrom != nullptr) {
            waiting.kind->afterInsertingFrom(m_tx, first);
        }
    }
}

RowId FactWriter::store(const FactKind& kind, const QJsonObject& fact, const Columns& stamps) {
    if (m_undoLog != nullptr && kind.hasProvisionalId) { // a pending row may hold this one's name
        m_undoLog->undoProvisionalRows();
    }
    Columns columns = columnsOf(kind, fact);
    columns.insert(columns.end(), stamps.begin(), stamps.end());
    if (kind.validate != nullptr) {
        kind.validate(m_tx, fact);
    }
    const auto id = confirmedRow(kind, withRole(kind, columns, FactField::Key));
    requireUnusedName(m_tx.db, kind, fact, id.value_or(0));
    m_tx.raisePosition(std::min(fact["position"].toInteger(), largestNumber));
    if (!id) {
        return insertFact(m_tx, kind, columns);
    }
    replace(kind, *id, fact, columns);
    return *id;
}

void FactWriter::replace(const FactKind& kind, RowId id, const QJsonObject& fact, const Columns& columns) {
    const bool isDead = fact["deleted"].toBool();
    if (m_undoLog != nullptr && (isDead || fact["emptied"].toBool()) && !kind.threadSql().isEmpty()) {
        m_undoLog->undoWhatRefersTo(kind, id);
    }
    if (kind.startsThread && isDead) {
        deleteChildren(m_tx, kind, Selection::only(id)); // their own tombstones may be a batch behind
    }
    Columns fixed = withRole(kind, columns, FactField::Fixed);
    fixed.push_back({"id", id});
    if (kind.isWriting && !rowWith(m_tx.db, kind, fixed)) {
        // It was a placeholder, or a restore has brought back the first to have this id. Counters and
        // timelines follow a row that dies and comes alive.
        fixed.pop_back();
        rewriteFact(m_tx, kind, id, {{"deleted", true}});
        rewriteFact(m_tx, kind, id, fixed);
    }
    if (const Columns changing = withRole(kind, columns, FactField::Changing); !changing.empty()) {
        rewriteFact(m_tx, kind, id, changing);
    }
}

void FactWriter::storeAll(const QList<QJsonArray>& batches) {
    QHash<QString, QList<QJsonObject>> byKind;
    for (const QJsonArray& facts : batches) {
        for (const auto& fact : facts) {
            const QJsonObject json = fact.toObject();
            byKind[json[u"fact"].toString()] << json;
        }
    }
    // PostgreSQL chooses ids itself, and a pending command may be in the way of any fact.
    const bool canDefer =
        m_tx.db.engine() == Engine::Sqlite && (m_undoLog == nullptr || m_undoLog->isEmpty());
    Values seals;
    for (const FactKind& kind : factKinds()) {
        if (kind.isReceipt) {
            continue;
        }
        const Value table = kind.table;
        const bool defers = canDefer && canInsertTogether(kind, byKind.value(kind.name).size());
        for (const QJsonObject& json : byKind.value(kind.name)) {
            if (kind.isUnderstood != nullptr && !kind.isUnderstood(json)) {
                continue;
            }
            const RowId row = defers ? storeOrDefer(kind, json) : store(kind, json);
            if (const QJsonValue seal = json[u"seal"]; seal.isString()) {
                seals.insert(seals.end(), {table, row, seal.toString()});
            }
        }
        insertWaiting();
        m_tx.db.insertRows("INSERT OR REPLACE INTO seals", 3, std::exchange(seals, {}));
    }
}

} // namespace belfry

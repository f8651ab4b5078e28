#include "backend/facts/fact_reader.h"
#include "backend/core/json.h"
#include "backend/core/json_writer.h"
#include "backend/facts/registry.h"

namespace belfry {
namespace {

constexpr int mostRowsRead = 2500;

bool hasScope(const FactKind& kind) {
    static const auto scoped = [] {
        QSet<const FactKind*> all;
        for (const FactKind& each : factKinds()) {
            if (!(scopeSql(each, &ScopeSql::channel, "f") + scopeSql(each, &ScopeSql::conversation, "f"))
                     .isEmpty()) {
                all << &each;
            }
        }
        return all;
    }();
    return scoped.contains(&kind);
}

QString selectionOf(const FactKind& kind) {
    QStringList columns{"f.id"};
    QString from = QString("%1 f").arg(kind.table);
    for (const char* member : kind.audience) {
        columns << QString("f.%1").arg(member);
    }
    if (hasScope(kind)) {
        for (const auto part : {&ScopeSql::channel, &ScopeSql::conversation, &ScopeSql::position}) {
            columns << scopeSql(kind, part, "f", true);
        }
        columns << kind.threadSql();
        std::ranges::replace(columns, QString(), QString("0"));
    }
    for (const FactField& field : kind.fields) {
        if (field.type == FactField::Reference) {
            columns << QString("%1_row.uuid, %1_row.id, %1_row.seq").arg(field.name);
            from += QString(" %1 %2 %3_row ON %3_row.id = f.%3")
                        .arg(field.isOptional ? "LEFT JOIN" : "JOIN", field.targetKind().table, field.name);
        } else {
            columns << QString("f.%1").arg(field.name);
        }
    }
    for (const char* stamp : kind.stamps()) {
        columns << QString("f.%1").arg(stamp);
    }
    return "SELECT " + columns.join(", ") + " FROM " + from + " WHERE ";
}

/// Empty texts, false flags and missing references are left out.
void addField(JsonWriter& json, const FactField& field, Row& row) {
    if (field.type == FactField::Number || field.type == FactField::Flag) {
        std::optional<qint64> number;
        row.into(number);
        if (number && field.type == FactField::Number) {
            json.addNumber(field.name, *number);
        } else if (number.value_or(0) != 0) {
            json.addJson(field.name, "true");
        }
        return;
    }
    QString text;
    row.into(text);
    if (!text.isEmpty() && field.type == FactField::List) {
        json.addJson(field.name,
                     QJsonDocument(field.normalized(listFromText(text))).toJson(QJsonDocument::Compact));
    } else if (!text.isEmpty()) {
        json.addText(field.name, text);
    }
}

const QString& cachedSelectionOf(const FactKind& kind) {
    static const auto selections = [] {
        std::map<const FactKind*, QString> all;
        for (const FactKind& each : factKinds()) {
            all[&each] = selectionOf(each);
        }
        return all;
    }();
    return selections.at(&kind);
}

} // namespace

FactReader::FactReader(Database& db, qint64 known, Seals seals) : m_db(db), m_known(known) {
    if (seals == Seals::Made) {
        m_sealer.emplace(db);
    }
}

std::optional<RowId> FactReader::read(const FactKind& kind, const QString& condition, const Values& values,
                                      qsizetype budget) {
    std::optional<RowId> stoppedAt;
    int rows = 0;
    // PostgreSQL would send all the rest of a table, however few rows fit the budget.
    const QString limit = budget == unlimited ? QString() : " LIMIT " + QString::number(mostRowsRead);
    m_db.eachWhile(cachedSelectionOf(kind) + condition + limit, values, [&](Row& row) {
        RowId id = 0;
        row.into(id);
        if (!m_gathered.contains({&kind, id})) {
            add(kind, id, row);
        }
        const bool isLast = ++rows == mostRowsRead && !limit.isEmpty();
        stoppedAt = m_size >= budget || isLast ? std::optional(id) : std::nullopt;
        return !stoppedAt;
    });
    return stoppedAt;
}

void FactReader::add(const FactKind& kind, RowId id, Row& row) {
    Fact& fact = m_facts.emplace_back();
    for (size_t index = 0; index < kind.audience.size(); ++index) {
        row.into(fact.audience.at(index));
    }
    if (kind.audience.size() > 1 && fact.audience[1] == 0) {
        fact.audience = {};
    }
    if (hasScope(kind)) {
        row.into(fact.scope.channel, fact.scope.conversation, fact.scope.position, fact.thread);
    }

    JsonWriter json;
    json.addText("fact", kind.name);
    for (const FactField& field : kind.fields) {
        addField(json, field, row);
        if (field.type == FactField::Reference) {
            RowId target = 0;
            qint64 seq = 0;
            row.into(target, seq);
            // A chain within one kind has no bound, so it is not carried. Replicas store a placeholder.
            if (seq > m_known && field.targetKind() != kind) {
                m_carried.emplace_back(&field.targetKind(), target);
            }
        }
    }
    fact.json = json.take();
    if (m_sealer && !kind.isReceipt) {
        std::vector<qint64> stamps(kind.stamps().size());
        std::ranges::for_each(stamps, [&](qint64& stamp) { row.into(stamp); });
        fact.json.insert(fact.json.size() - 1, R"(,"seal":")" + m_sealer->seal(fact.json, stamps) + '"');
    }
    m_size += fact.json.size();
    m_gathered.insert({&kind, id});
}

std::vector<Fact> FactReader::finish() {
    while (!m_carried.empty()) {
        const Key key = m_carried.back();
        m_carried.pop_back();
        if (!m_gathered.contains(key)) {
            read(*key.first, "f.id = ?", {key.second});
        }
    }
    return std::move(m_facts);
}

Fact readFact(Database& db, const FactKind& kind, RowId row, Seals seals) {
    FactReader reader(db, std::numeric_limits<qint64>::max(), seals);
    reader.read(kind, "f.id = ?", {row});
    return reader.finish().at(0);
}

QByteArrayList factsFor(Memberships& holder, const std::vector<Fact>& facts) {
    QByteArrayList visible;
    for (const Fact& fact : facts) {
        if (fact.isFor(holder)) {
            visible << fact.json;
        }
    }
    return visible;
}

} // namespace belfry

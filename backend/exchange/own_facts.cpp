#include "backend/exchange/own_facts.h"

#include <ranges>

namespace belfry::exchange {
namespace {

/// The SQL that picks a member's own rows of a kind.
QString ownership(const FactShape& shape, RowId member) {
    if (shape.kind == FactKind::Member) {
        return QString("id = %1").arg(member);
    }
    QStringList audience;
    for (const char* field : shape.audience) {
        audience << QString("%1 = %2").arg(field).arg(member);
    }
    if (!audience.isEmpty()) {
        return audience.join(" OR ");
    }
    // A public fact is its maker's. One that has none, such as a post's views, goes with what it is about.
    QString byParent = "1 = 0";
    for (const FactField& field : shape.fields | std::views::reverse) {
        if (field.type != FactField::Reference || field.isOptional || field.target == shape.kind) {
            continue;
        }
        if (QByteArrayList{"author", "member"}.contains(field.name)) {
            return QString("%1 = %2").arg(field.name).arg(member);
        }
        const FactShape& parent = shapeOf(field.target);
        byParent = QString("%1 IN (SELECT id FROM %2 WHERE %3)")
                       .arg(field.name, parent.table, ownership(parent, member));
    }
    return byParent;
}

} // namespace

RowsByKind factsOwnedBy(Database& db, RowId member) {
    std::vector<std::pair<FactKind, RowId>> unvisited;
    for (const FactShape& shape : factShapes()) {
        for (const RowId row : db.column<RowId>(
                 QString("SELECT id FROM %1 WHERE %2").arg(shape.table, ownership(shape, member)))) {
            unvisited.emplace_back(shape.kind, row);
        }
    }
    RowsByKind rows;
    while (!unvisited.empty()) {
        const auto [kind, row] = unvisited.back();
        unvisited.pop_back();
        if (!rows[kind].insert(row).second) {
            continue;
        }
        for (const FactField& field : shapeOf(kind).fields) {
            if (field.type != FactField::Reference) {
                continue;
            }
            const QString sql =
                QString("SELECT %1 FROM %2 WHERE id = ?").arg(field.name, shapeOf(kind).table);
            if (const RowId target = db.number(sql, {row}); target != 0) {
                unvisited.emplace_back(field.target, target);
            }
        }
    }
    return rows;
}

} // namespace belfry::exchange

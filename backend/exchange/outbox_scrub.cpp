#include "backend/exchange/outbox_scrub.h"

#include "backend/community/command_json.h"
#include "backend/files/keeping.h"
#include "backend/store/facts.h"

namespace belfry::exchange {
namespace {

/// A server refuses an empty text.
constexpr auto standIn = "…";

struct Accepted {
    QString id;
    QString subject;
    QByteArray json;
};

struct Subject {
    const FactShape& shape;
    RowId row;

    QString text(Database& db, const char* column) const {
        return db.value<QString>(QString("SELECT %1 FROM %2 WHERE id = ?").arg(column, shape.table), {row})
            .value_or("");
    }
};

/// Nothing while a pending command has changed it, since the server may refuse that.
std::optional<Subject> settledSubject(Database& db, const QString& uuid) {
    for (const FactKind kind : {FactKind::Post, FactKind::Reply, FactKind::Message, FactKind::Member}) {
        const FactShape& shape = shapeOf(kind);
        if (const auto row = db.value<RowId>(
                QString("SELECT id FROM %1 f WHERE uuid = ? AND NOT EXISTS "
                        "(SELECT 1 FROM undo_log WHERE fact_table = '%1' AND fact_row = f.id)")
                    .arg(shape.table),
                {uuid})) {
            return Subject{shape, *row};
        }
    }
    return {};
}

/// Files are only ever taken out: one that another device added is not here to be uploaded.
QJsonObject broughtUpToDate(Database& db, QJsonObject command, const Subject& subject) {
    for (const FactField& field : subject.shape.fields) {
        const QString key = field.name;
        if (field.role != FactField::Changing || !command.contains(key)) {
            continue;
        }
        const QString present = subject.text(db, field.name);
        if (field.type == FactField::Files) {
            const Attachments sent = files::fromJson(command.value(key).toArray());
            Attachments kept = files::fromText(present);
            kept.removeIf([&](const Attachment& file) {
                return std::ranges::find(sent, file.hash, &Attachment::hash) == sent.end();
            });
            command[key] = files::toJson(kept);
        } else if (key == "avatar" && command.value(key) != present) {
            command[key] = "";
        } else if (field.type == FactField::Text && command.value(key).isString()) {
            command[key] = present;
        }
    }
    if (command.contains("body") && command.value("body").toString().trimmed().isEmpty() &&
        command.value("files").toArray().isEmpty()) {
        command["body"] = standIn;
    }
    return command;
}

} // namespace

void scrubAcceptedCommands(Transaction& tx) {
    const QString me =
        tx.db.value<QString>("SELECT uuid FROM members WHERE id = (SELECT member FROM replica)").value_or("");
    const auto accepted =
        tx.db.all<Accepted>("SELECT uuid, subject, command FROM outbox WHERE state = 'accepted'", {},
                            [](Row& row, Accepted& item) { row.into(item.id, item.subject, item.json); });
    for (const Accepted& item : accepted) {
        const QJsonObject sent = parseJsonObject(item.json);
        const auto subject = settledSubject(tx.db, sent["do"] == EditProfile::name ? me : item.subject);
        if (const QJsonObject scrubbed = subject ? broughtUpToDate(tx.db, sent, *subject) : sent;
            scrubbed != sent) {
            tx.db.execute("UPDATE outbox SET command = ? WHERE uuid = ?",
                          {QString::fromUtf8(compactJson(scrubbed)), item.id});
            files::hold(tx, item.id, filesNamedBy(scrubbed));
        }
    }
}

} // namespace belfry::exchange

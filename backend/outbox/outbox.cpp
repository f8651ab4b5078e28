#include "backend/outbox/outbox.h"

#include "backend/core/field_reader.h"
#include "backend/core/json.h"
#include "backend/facts/changes.h"
#include "backend/outbox/rebase.h"

#include <QUuid>

namespace belfry {
namespace {

/// Leaves room in a frame for what goes around a command.
constexpr qsizetype longestCommand = longestRequest - 1024;

void removeFromOutbox(Transaction& tx, const QString& id) {
    tx.db.execute("DELETE FROM outbox WHERE uuid = ?", {id});
    tx.touch();
}

QByteArray refusedCommand(Database& db, const QString& id) {
    return found(
        db.value<QByteArray>("SELECT command FROM outbox WHERE uuid = ? AND state = 'refused'", {id}),
        Reason::coded("no_such_refused_item", "There is no such item among those that were not sent."));
}

} // namespace

CommandResult outbox::submit(Transaction& tx, const Actor& me, Command command, const QString& id) {
    command.prepareForOutbox(tx, me);
    const QByteArray json = compactJson(command.toJson());
    CommandResult outcome;
    const bool changed = tx.recordUndo(id, [&] { outcome = command.apply(tx, me); });
    read(id, json); // what could not be read again must never be accepted
    if (changed || !command.type().isBookkeeping()) {
        tx.insert("outbox", {{"uuid", id},
                             {"created", tx.now},
                             {"state", "pending"},
                             {"subject", command.subject(outcome)},
                             {"is_bookkeeping", command.type().isBookkeeping()},
                             {"command", QString::fromUtf8(json)}});
    }
    return outcome;
}

Command outbox::read(const QString& id, const QByteArray& json) {
    canonicalId(id);
    if (json.size() > longestCommand) {
        throw Failure(Error::TooLarge,
                      Reason::coded("command_too_large", "A command for the server is at most 1 MiB."));
    }
    return Command::fromJson(parseJsonObject(json));
}

void outbox::refuse(Transaction& tx, Rebase& rebase, const QString& id, const Failure& why) {
    const auto json =
        tx.db.value<QByteArray>("SELECT command FROM outbox WHERE uuid = ? AND +state = 'pending'", {id});
    if (!json) {
        return;
    }
    rebase.undo(id);
    if (const Result<Command> command = attempt([&] { return read(id, *json); });
        command && command->type().isBookkeeping()) {
        removeFromOutbox(tx, id);
    } else {
        tx.update("outbox", "state = 'refused', error = ?, message = ?, reason = ?", "uuid = ?",
                  {errorName(why.error), why.reason.english(), why.reason.encoded(), id});
    }
    announceSweepingChange(tx); // what it had made is gone without a tombstone
}

void outbox::requireNoneRefused(Database& db, RowId after, RowId last) {
    db.each("SELECT error, message FROM outbox WHERE id > ? AND id <= ? AND state = 'refused' ORDER BY id",
            {after, last}, [](Row& row) {
                QString error;
                QString message;
                row.into(error, message);
                throw Failure(errorNamed(error), message + " It is kept in the outbox.");
            });
}

QString outbox::cancellableCreationOf(Database& db, const QString& writing) {
    return db
        .value<QString>(
            "SELECT uuid FROM outbox WHERE subject = ? AND +state <> 'refused' GROUP BY subject "
            "HAVING count(*) = 1 AND NOT sent AND state = 'pending' AND iif(json_valid(command), command ->> 'id', '') = subject",
            {writing})
        .value_or("");
}

Page ListOutbox::run(Reader& reader) const {
    Listing listing{.key = "uuid",
                    .from = "outbox",
                    .condition =
                        refusedOnly ? "state = 'refused'" : "state IN ('pending', 'answered', 'refused')",
                    .rank = "id",
                    .order = Order::Ascending};
    if (!withBookkeeping) {
        listing.narrow("is_bookkeeping = 0");
    }
    return listing.fetch(reader.db, paging);
}

OutboxItem ListOutbox::item(Reader& reader, const Entry& entry) {
    const auto fill = [](Row& row, OutboxItem& item) {
        QByteArray command;
        QString message;
        QString reason;
        row.into(item.id, command, item.created, item.error, message, reason, item.isCancellable);
        item.reason = Reason::decode(message, reason);
        const Result<QJsonObject> json = attempt([&] { return parseJsonObject(command); });
        item.command = json ? *json : QJsonObject{{"do", ""}, {"body", QString::fromUtf8(command)}};
    };
    return found(reader.db.one<OutboxItem>(
                     "SELECT uuid, command, created, error, message, reason, state = 'pending' AND NOT sent "
                     "FROM outbox WHERE id = ?",
                     {entry.cursor.row}, fill),
                 Reason::coded("no_such_outbox_item", "There is no such item in the outbox."));
}

CommandResult RetryRefused::apply(Transaction& tx, const Actor& me) const {
    const QString id = item.toLower();
    // Derived from the old id, so that two copies of one profile still make one command between them.
    const QString nextId = QUuid::createUuidV5(QUuid(id), QString("retry")).toString(QUuid::WithoutBraces);
    QJsonObject json = parseJsonObject(refusedCommand(tx.db, id));
    // The member has now seen the other text, and chooses this one.
    json.remove("version");
    json.remove("earlier_versions");
    outbox::submit(tx, me, Command::fromJson(json), nextId);
    removeFromOutbox(tx, id);
    return {nextId};
}

CommandResult DiscardRefused::apply(Transaction& tx, const Actor& /*me*/) const {
    const QString id = item.toLower();
    const auto hasGone = tx.db.value<bool>(
        "SELECT sent OR state = 'answered' FROM outbox WHERE uuid = ? AND +state IN ('pending', 'answered')",
        {id});
    if (!hasGone) {
        refusedCommand(tx.db, id);
        removeFromOutbox(tx, id);
    } else if (*hasGone) {
        throw Failure(Error::Conflict,
                      Reason::coded("already_sent",
                                    "This has gone to the server already, and can no longer be cancelled."));
    } else {
        outbox::Rebase rebase(tx);
        rebase.undo(id);
        removeFromOutbox(tx, id);
        rebase.finish();
        announceSweepingChange(tx);
    }
    return {};
}

CommandResult execute(Transaction& tx, const QString& as, const Command& command) {
    const Actor me(tx.db, as);
    return tx.isReplica() ? outbox::submit(tx, me, command, newId()) : command.apply(tx, me);
}

void executeAll(Transaction& tx, std::span<const MemberCommand> commands) {
    constexpr size_t fewestTogether = 4;
    while (!commands.empty()) {
        const CommandType& type = commands.front().command.type();
        const auto isOther = [&](const MemberCommand& one) { return &one.command.type() != &type; };
        const std::span alike(commands.begin(), std::ranges::find_if(commands, isOther));
        if (type.hasApplyAll() && alike.size() >= fewestTogether && !tx.isReplica()) {
            type.applyAll(tx, alike);
        } else {
            for (const auto& [as, command] : alike) {
                execute(tx, as, command);
            }
        }
        commands = commands.subspan(alike.size());
    }
}

} // namespace belfry

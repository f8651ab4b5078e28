#include "backend/community/outbox.h"

#include "backend/community/command_json.h"
#include "backend/community/replay.h"

#include <QUuid>

namespace belfry {
namespace {

/// Leaves room in a frame for what goes around a command.
constexpr qsizetype longestCommand = longestRequest - 1024;

/// Fills in what the server would otherwise choose for itself, later and differently.
void pin(Transaction& tx, const Actor& me, auto& command) {
    if constexpr (requires { command.id = claimId(tx.db, command.id); }) {
        command.id = claimId(tx.db, command.id);
    }
    if constexpr (requires { command.pinToWhatWasSeen(tx, me); }) {
        command.pinToWhatWasSeen(tx, me);
    }
}

/// The post, reply or message that is marked as unsent.
QString subjectOf(const Command& command, const Outcome& outcome) {
    return std::visit(Overloaded{[](const EditPost& edit) { return canonicalId(edit.post.value); },
                                 [](const EditReply& edit) { return canonicalId(edit.reply.value); },
                                 [&](const auto& /*other*/) { return outcome.id; }},
                      command);
}

QByteArray refusedCommand(Database& db, const QString& id) {
    return found(
        db.value<QByteArray>("SELECT command FROM outbox WHERE uuid = ? AND state = 'refused'", {id}),
        Failure::tr("There is no such item among those that were not sent."));
}

} // namespace

Outcome outbox::submit(Transaction& tx, const Actor& me, Command command, const QString& id) {
    std::visit([&](auto& chosen) { pin(tx, me, chosen); }, command);
    const QByteArray json = compactJson(commandToJson(command));
    if (json.size() > longestCommand) {
        throw Failure(Error::TooLarge, Failure::tr("A command for the server is at most 1 MiB."));
    }
    Outcome outcome;
    const bool changed = tx.undoably([&] { outcome = applyCommand(tx, me, command); });
    if (changed || !isBookkeeping(command)) {
        tx.insert("outbox", {{"uuid", id},
                             {"created", tx.now},
                             {"state", "pending"},
                             {"subject", subjectOf(command, outcome)},
                             {"command", QString::fromUtf8(json)}});
        releaseWaiting(tx);
    }
    return outcome;
}

bool outbox::isBookkeeping(const Command& command) {
    return std::visit([](const auto& chosen) { return requires { chosen.isBookkeeping; }; }, command);
}

void outbox::remove(Transaction& tx, const QString& id) {
    tx.db.execute("DELETE FROM outbox WHERE uuid = ?", {id});
    tx.touch();
}

Page ListOutbox::run(Reader& reader) const {
    const Listing listing{.key = "uuid",
                          .from = "outbox",
                          .condition = refusedOnly ? "state = 'refused'"
                                                   : "state IN ('pending', 'answered', 'refused')",
                          .rank = "id",
                          .order = Order::Ascending};
    return listing.fetch(reader.db, paging);
}

OutboxItem ListOutbox::item(Reader& reader, const Entry& entry) {
    const auto fill = [](Row& row, OutboxItem& item) {
        QByteArray command;
        row.into(item.id, command, item.created, item.error, item.message);
        item.command = parseJsonObject(command);
    };
    return found(
        reader.db.one<OutboxItem>("SELECT uuid, command, created, error, message FROM outbox WHERE id = ?",
                                  {entry.cursor.row}, fill),
        Failure::tr("There is no such item in the outbox."));
}

Outcome RetryRefused::apply(Transaction& tx, const Actor& me) const {
    const QString id = canonicalId(item);
    // Derived from the old id, so that two copies of one profile still make one command between them.
    const QString nextId = QUuid::createUuidV5(QUuid(id), QString("retry")).toString(QUuid::WithoutBraces);
    outbox::submit(tx, me, commandFromJson(parseJsonObject(refusedCommand(tx.db, id))), nextId);
    outbox::remove(tx, id);
    return {nextId};
}

Outcome DiscardRefused::apply(Transaction& tx, const Actor& /*me*/) const {
    const QString id = canonicalId(item);
    refusedCommand(tx.db, id);
    outbox::remove(tx, id);
    return {};
}

} // namespace belfry

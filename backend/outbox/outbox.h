#pragma once

#include "backend/requests/command.h"
#include "backend/requests/page.h"

#include <QJsonObject>

// A replica's own commands. Each takes effect here at once, and passes through these states:
//
//     pending    shown, and sent on every connection until the server answers
//     answered   accepted, and still shown from here until the server's facts have caught up
//     accepted   no longer shown, and kept only until the replica is whole
//     refused    listed as not sent, until it is retried or discarded
namespace belfry {

namespace outbox {

class Rebase;

/// Applies the command so that it can be undone, and queues it under `id`.
CommandResult submit(Transaction& tx, const Actor& me, Command command, const QString& id);
/// Throws if this id and this text cannot be sent as a command.
Command read(const QString& id, const QByteArray& json);

/// Lists a pending command as not sent, unless it carries nothing that the member wrote.
void refuse(Transaction& tx, Rebase& rebase, const QString& id, const Failure& why);

/// Throws the first refusal among the commands whose row is past `after`, up to `last`.
void requireNoneRefused(Database& db, RowId after, RowId last);

/// The id of the one command about this writing, if that has not left yet. Otherwise empty.
QString cancellableCreationOf(Database& db, const QString& writing);

} // namespace outbox

/// Applies a command as the member with this handle. On a replica, the command also joins the outbox.
CommandResult execute(Transaction& tx, const QString& as, const Command& command);
/// The same for each in turn. It throws the first refusal.
void executeAll(Transaction& tx, std::span<const MemberCommand> commands);

struct OutboxItem {
    QString id;
    QJsonObject command; ///< If it is damaged, `body` holds what is left of it.
    QDateTime created;
    QString error; ///< Empty while it is pending.
    Reason reason;
    bool isCancellable = false;
};

QJsonObject toJson(const OutboxItem& item);

/// In the order they were made.
struct ListOutbox {
    static constexpr auto name = "outbox.list";
    bool refusedOnly = false;
    Paging paging;
    bool withBookkeeping = true;

    void fields(auto& field) {
        field.optional("refused", refusedOnly);
        field(paging);
    }
    Page run(Reader& reader) const;
    static OutboxItem item(Reader& reader, const Entry& entry);
};

struct RetryRefused {
    static constexpr auto name = "outbox.retry";
    QString item;

    void fields(auto& field) { field("item", item); }
    /// Answers with the item's new id.
    CommandResult apply(Transaction& tx, const Actor& me) const;
};

/// Also cancels one that has yet to go.
struct DiscardRefused {
    static constexpr auto name = "outbox.discard";
    QString item;

    void fields(auto& field) { field("item", item); }
    CommandResult apply(Transaction& tx, const Actor& me) const;
};

} // namespace belfry

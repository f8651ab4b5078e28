#pragma once

#include "backend/community/requests.h"

#include <QJsonObject>

// A replica's own commands. Each takes effect here at once, and passes through these states:
//
//     pending    shown, and sent on every connection until the server answers
//     answered   accepted, and still shown from here until the server's facts have caught up
//     accepted   kept for a while, to be replayed if the server is restored from an older copy
//     refused    listed as not sent, until it is retried or discarded
//     dormant    bookkeeping that waits for its target, unlisted
//
// `replayed` marks a pending one as held, and a refused or dormant one as waiting: see replay.h.
namespace belfry {

namespace outbox {

/// Applies the command so that it can be undone, and queues it under `id`.
Outcome submit(Transaction& tx, const Actor& me, Command command, const QString& id);
/// Such a command carries nothing that the member wrote, so its refusal is not worth telling.
bool isBookkeeping(const Command& command);
void remove(Transaction& tx, const QString& id);

} // namespace outbox

struct OutboxItem {
    QString id;
    QJsonObject command;
    QDateTime created;
    QString error; ///< Empty while it is pending.
    QString message;
};

/// In the order they were made.
struct ListOutbox {
    static constexpr auto name = "outbox.list";
    bool refusedOnly = false;
    Paging paging;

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
    Outcome apply(Transaction& tx, const Actor& me) const;
};

struct DiscardRefused {
    static constexpr auto name = "outbox.discard";
    QString item;

    void fields(auto& field) { field("item", item); }
    Outcome apply(Transaction& tx, const Actor& me) const;
};

} // namespace belfry

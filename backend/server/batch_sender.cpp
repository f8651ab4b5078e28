#include "backend/server/batch_sender.h"
#include "backend/core/json.h"
#include "backend/facts/changes.h"
#include "backend/facts/runs.h"

namespace belfry::server {

namespace {

std::optional<int> percentOf(const Peer& peer) {
    const SyncCursor& cursor = peer.cursor;
    if (cursor.isCaughtUp()) {
        return {};
    }
    if (cursor.seq == cursor.head && !cursor.history) { // only gained scopes and the backfill are left
        return 99;
    }

    return cursor.history ? cursor.history->percent()
                          : int(100 * (cursor.seq - peer.behindSince) / (cursor.head - peer.behindSince));
}

QByteArray fieldsOf(const FeedBatch& batch, const SyncCursor& cursor, std::optional<int> percent) {
    QJsonObject fields{{"cursor", cursor.toJson()}};
    if (percent) {
        fields["percent"] = *percent;
    }
    if (!batch.forget.isEmpty()) {
        fields["forget"] = batch.forget;
    }
    return compactJson(fields);
}

/// Returns whether more is to come.
bool sendBatch(ChangeFeed& feed, Peer& peer, std::array<QByteArray, 2>& caughtUp) {
    SyncCursor cursor = peer.cursor; // so that a fault in reading skips nothing
    const FeedBatch batch = feed.next(cursor, peer.who.member);
    if (!peer.knowsScopes && !batch.forget.isEmpty()) {
        peer.stream->refuse({Error::Offline, "Something has become private. Connect again."});
        return false;
    }
    peer.cursor = cursor;
    const std::optional<int> percent = percentOf(peer);
    // Changes that are none of its business are passed over without a word.
    if (!batch.isEmpty() || !peer.wasToldCaughtUp) {
        QByteArray own;
        // All who have caught up are told the same.
        QByteArray& fields =
            percent || !batch.forget.isEmpty() ? own : caughtUp.at(cursor.knowsScopes ? 1 : 0);
        if (fields.isEmpty()) {
            fields = fieldsOf(batch, cursor, percent);
        }
        peer.stream->sendEncoded("batch", fields, "facts", batch.facts);
        peer.wasToldCaughtUp = !percent;
        ++peer.batchesInFlight;
    }
    if (!percent) {
        peer.behindSince = cursor.seq;
    }
    return percent.has_value();
}

} // namespace

void BatchSender::start(Database& db) {
    m_head = headSeq(db);
    m_run = currentRun(db);
}

bool BatchSender::follow(Database& db, Peer& peer, FieldReader& frame) {
    QJsonObject json;
    auto resumed = frame.optional("cursor", json) ? SyncCursor::resume(db, json) : std::nullopt;
    if (resumed && !resumed->adaptTo(db, peer.who.member, peer.knowsScopes)) {
        resumed.reset();
    }
    peer.cursor = resumed ? *resumed : SyncCursor::begin(db);
    peer.cursor.knowsScopes = peer.knowsScopes;
    QJsonObject fields;
    if (resumed) {
        peer.cursor.backfill.add(frame.take("missing", QStringList()));
    } else {
        QJsonArray runs;
        for (const Run& run : runLog(db)) {
            runs << QJsonObject{{"run", run.id}, {"last_seq", run.lastSeq}};
        }
        fields["runs"] = runs;
    }
    peer.joinWindow =
        std::clamp(frame.take("window", 0), limits::batchesInFlight, limits::batchesInFlightToJoin);
    peer.behindSince = peer.cursor.seq;
    peer.stage = Peer::Following;
    m_subscriptions.add(peer);
    peer.stream->send("following", fields);
    return resumed.has_value();
}

bool BatchSender::wantsBatch(const Peer& peer) const {
    return !peer.isResting && !peer.stream->isEnded() && (peer.cursor.seq < m_head || !peer.wasToldCaughtUp);
}

bool BatchSender::isRewound(Database& db, const ChangeFeed& feed) const {
    return feed.head() < m_head || (feed.run() != m_run && !covers(runLog(db), m_run, m_head));
}

bool BatchSender::send(ChangeFeed& feed, bool isIdle) {
    if (feed.head() > m_head) {
        if (const auto audience =
                m_subscriptions.areAnyResting() ? feed.audienceAfter(m_head) : std::nullopt) {
            std::ranges::for_each(*audience, [this](RowId member) { wake(member); });
        } else {
            m_subscriptions.wakeAll(m_head);
        }
    }
    m_run = feed.run();
    m_head = feed.head();
    bool isAnyBehind = false;
    std::array<QByteArray, 2> caughtUp;
    m_subscriptions.serveAwake([&](Peer& peer) {
        if (wantsBatch(peer) && !peer.isStalled()) {
            isAnyBehind |= sendBatch(feed, peer, caughtUp);
        }
        if (const auto ticket = peer.settleTicket; ticket && isIdle && !wantsBatch(peer)) {
            peer.stream->send("settled", {{"ticket", *ticket}});
            peer.settleTicket.reset();
        }
        return !wantsBatch(peer) && !peer.settleTicket;
    });
    return isAnyBehind;
}

} // namespace belfry::server

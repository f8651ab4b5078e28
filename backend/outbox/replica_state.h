#pragma once

#include "backend/requests/request.h"

namespace belfry {

/// What a replica's file says of its place in the sync.
struct ReplicaState {
    /// Nothing for a community that this computer decides.
    static std::optional<ReplicaState> read(Database& db);
    /// Throws `invalid` for such a community.
    static ReplicaState require(Database& db);

    QString community; ///< Its id.
    QString memberId;
    QString handle;
    QString link;
    QByteArray cursor;
    bool paused = false;
    qint64 settleAsked = 0;
    qint64 settleDone = 0;
    bool hasSeals = false;
    bool isHandingBack = false; ///< The server was restored, and may lack some of what this copy held.
    int pending = 0;
    int refused = 0;
    int waiting = 0; ///< Those that are pending, without read marks and views.
};

QJsonObject toJson(const ReplicaState& replica);

struct GetSyncStatus {
    static constexpr auto name = "sync.status";

    void fields(auto& /*field*/) {}
    static ReplicaState run(Reader& reader) { return ReplicaState::require(reader.db); }
};

void setPaused(Transaction& tx, bool paused);

struct PauseSync {
    static constexpr auto name = "sync.pause";

    void fields(auto& /*field*/) {}
    static CommandResult apply(Transaction& tx, const Actor& /*me*/) {
        setPaused(tx, true);
        return {};
    }
};

struct ResumeSync {
    static constexpr auto name = "sync.resume";

    void fields(auto& /*field*/) {}
    static CommandResult apply(Transaction& tx, const Actor& /*me*/) {
        setPaused(tx, false);
        return {};
    }
};

} // namespace belfry

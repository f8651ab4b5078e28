#include "backend/replica/syncer.h"

#include "backend/files/access.h"
#include "backend/files/keeping.h"
#include "backend/replica/client_web_socket.h"
#include "backend/replica/file_client.h"

using namespace std::chrono_literals;

namespace belfry::sync {
namespace {

/// How often to see whether the process that syncs has gone, or a wait has run out.
constexpr auto lookAgain = 1000ms;

} // namespace

Syncer::Syncer(const DataFolder& folder, std::function<QString()> token)
    : m_community(folder),
      m_commitWatcher(folder),
      m_lockFile(folder.syncLock()),
      m_lock(m_lockFile),
      m_token(std::move(token)) {
    for (QTimer* timer : {&m_soon, &m_later}) {
        timer->setSingleShot(true);
        timer->setTimerType(Qt::PreciseTimer);
        connect(timer, &QTimer::timeout, this, &Syncer::work);
    }
    connect(&m_commitWatcher, &CommitWatcher::committed, &m_soon, qOverload<>(&QTimer::start));
    m_soon.start();
}

ConnectionStatus Syncer::status() const {
    return m_client ? m_client->status() : ConnectionStatus{ConnectionStatus::Elsewhere};
}

void Syncer::retryNow() {
    if (m_client) {
        m_client->retryNow();
    }
    m_soon.start();
}

void Syncer::sendTyping(const QString& conversation) {
    if (m_client) {
        m_client->sendTyping(conversation);
    }
}

/// A folder that cannot be locked keeps nobody out.
bool Syncer::isKeptOut() {
    return !m_lock.isHeld() && QFile(m_lockFile).open(QFile::Append) &&
           m_lock.takeAlone() == std::errc::operation_would_block;
}

void Syncer::takeTurn() {
    const bool isElsewhere = isKeptOut();
    const bool isFirstTry = !std::exchange(m_hasTriedLock, true);
    if (isElsewhere && (m_client || isFirstTry)) {
        m_client.reset();
        emit statusChanged();
    } else if (!isElsewhere && !m_client) {
        m_client.emplace(m_community, SyncClient::Environment{dial, fileClient, m_token, steadyMilliseconds,
                                                              QRandomGenerator::global()->generate()});
        connect(&*m_client, &SyncClient::due, &m_soon, qOverload<>(&QTimer::start));
        connect(&*m_client, &SyncClient::transferred, this, [this] { ++m_piecesMoved; });
        connect(&*m_client, &SyncClient::statusChanged, this, &Syncer::statusChanged);
        connect(&*m_client, &SyncClient::typed, this, &Syncer::typed);
        emit statusChanged();
    }
}

void Syncer::work() {
    takeTurn();
    std::optional<std::chrono::milliseconds> next = lookAgain;
    if (m_client) {
        m_client->work();
        const std::optional<qint64> due = m_client->nextWork();
        next = due ? std::optional(std::chrono::milliseconds(*due - steadyMilliseconds())) : std::nullopt;
        if (m_client->status().state == ConnectionStatus::SignInNeeded) {
            m_lock.release(); // another process may have a token that works
        }
    }
    reviewWait();
    if (m_wait) {
        next = std::min(next.value_or(lookAgain), lookAgain);
    }
    if (next) {
        m_later.start(std::max(*next, 0ms));
    } else {
        m_later.stop();
    }
}

void Syncer::settle(std::chrono::milliseconds patience, Settled settled) {
    begin({.patience = patience, .settled = std::move(settled)});
}

void Syncer::flush(Settled settled) {
    takeTurn();
    begin({.patience = m_client ? 5s : 1s, .settled = std::move(settled), .endsOnFailure = true});
}

void Syncer::fetch(const QString& hash, Settled settled) {
    begin({.patience = 20s, .settled = std::move(settled), .endsOnFailure = true, .file = hash});
}

bool Syncer::hasArrived(const QString& hash) {
    const files::FileLocation file =
        m_community.read({}, [&](Reader& reader) { return files::locationOf(reader.db, hash); });
    if (!file.refusal.isEmpty()) {
        throw Failure(Error::NotFound, file.refusal);
    }
    if (!file.isHere && !file.isWanted) {
        m_community.write([&](Transaction& tx) { files::want(tx, hash); });
    }
    return file.isHere;
}

void Syncer::begin(Wait wait) {
    const auto failure = failureOf([&] {
        m_community.write([&](Transaction& tx) {
            if (!wait.file.isEmpty()) {
                files::requireMaySee(tx.db, Actor(tx.db, {}).id(), wait.file);
                files::want(tx, wait.file);
            }
            wait.ticket = ReplicaState::require(tx.db).settleAsked + 1;
            tx.db.execute("UPDATE replica SET settle_asked = ?", {wait.ticket});
            tx.touch();
        });
    });
    if (failure) {
        wait.settled(failure);
        return;
    }
    m_wait = std::move(wait);
    m_soon.start();
}

void Syncer::reviewWait() {
    if (!m_wait) {
        return;
    }
    bool isSettled = false;
    const auto failure = failureOf([&] {
        const ReplicaState replica = m_community.ask({}, GetSyncStatus());
        const QString error = status().error;
        isSettled = m_wait->file.isEmpty() ? replica.settleDone >= m_wait->ticket : hasArrived(m_wait->file);
        if (const QByteArray progress = replica.cursor + QByteArray::number(replica.pending) + ' ' +
                                        QByteArray::number(m_piecesMoved);
            progress != m_wait->progress) {
            m_wait->progress = progress;
            m_wait->deadline.setRemainingTime(m_wait->patience);
        }
        if (isSettled) {
            return;
        }
        if (replica.paused) {
            throw Failure(Error::Offline, Reason::coded("sync_paused", "Sync is paused."));
        }
        if (status().state == ConnectionStatus::SignInNeeded) {
            throw Failure(Error::Unauthorized, error);
        }
        if (m_wait->deadline.hasExpired() ||
            (m_wait->endsOnFailure && status().state == ConnectionStatus::Offline)) {
            throw Failure(Error::Offline,
                          Reason::coded("sync_failed", "The server could not be synced with. %1").arg(error));
        }
    });
    if (failure || isSettled) {
        const Settled settled = std::move(m_wait->settled);
        m_wait.reset(); // first, since the callback may begin another
        settled(failure);
    }
}

} // namespace belfry::sync

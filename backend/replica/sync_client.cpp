#include "backend/replica/sync_client.h"

#include "backend/core/logging.h"
#include "backend/files/keeping.h"
#include "backend/replica/greeting.h"

#include <QJsonDocument>

namespace belfry::sync {
namespace {

constexpr qsizetype mostFactsGathered = 20'000;
/// Batches that hold about as many.
constexpr int joinWindow = 32;
/// While more are on their way. Facts that share a commit share the writing of its pages.
constexpr qint64 gatheringWhileBehind = 200;

} // namespace

SyncClient::SyncClient(Community& community, Environment environment)
    : m_community(community), m_environment(std::move(environment)), m_backoff(m_environment.seed) {}

ReplicaState SyncClient::state() {
    return m_community.read({}, [](Reader& reader) { return ReplicaState::require(reader.db); });
}

void SyncClient::work() {
    if (const auto failure = failureOf([this] { step(); })) {
        m_connection.reset();
        lose(*failure);
    }
}

void SyncClient::step() {
    const ReplicaState replica = state();
    if (m_connection &&
        (m_connection->stream->isEnded() || replica.paused || replica.link != m_connection->link)) {
        m_connection.reset();
    }
    if (replica.paused) {
        retryNow();
        setStatus({ConnectionStatus::Paused});
        return;
    }
    if (!m_connection) {
        connectIfDue(replica);
        return;
    }
    Attempt& connection = *m_connection;
    connection.stream->check();
    if (connection.stream->isEnded() || connection.stage != Attempt::Following) {
        return;
    }
    if (!replica.isHandingBack) {
        sendOutbox();
    }
    if (m_environment.stopwatch() >= connection.applyAt) {
        applyArrived();
    }
    if (state().isHandingBack) { // commands wait, since they may be about what the server has lost
        handBack();
        return;
    }
    connection.transfers->work(connection.queue.nextUpload());
    showError();
    if (replica.settleAsked > replica.settleDone && state().pending == 0 &&
        !connection.transfers->isUploading() && !std::exchange(connection.isSettling, true)) {
        connection.stream->send("settle", {{"ticket", replica.settleAsked}});
    }
}

std::optional<qint64> SyncClient::nextWork() const {
    if (!m_connection || m_connection->stream->isEnded()) {
        const bool waitsForMember =
            m_status.state == ConnectionStatus::Paused || m_status.state == ConnectionStatus::SignInNeeded;
        return waitsForMember ? std::nullopt : std::optional(m_backoff.dueAt());
    }
    qint64 next = m_connection->stream->nextCheck();
    next = std::min(next, m_connection->resendAt.value_or(next));
    if (m_connection->stage == Attempt::Following) {
        next = m_connection->transfers->nextTry(next);
    }
    return m_connection->arrived.empty() ? next : std::min(next, m_connection->applyAt);
}

void SyncClient::connectIfDue(const ReplicaState& replica) {
    const QString token = m_environment.token();
    const bool isNewWayIn = token != m_lastToken || replica.link != m_lastLink;
    if (std::exchange(m_lastSettleAsked, replica.settleAsked) != replica.settleAsked || isNewWayIn) {
        retryNow();
    } else if (m_status.state == ConnectionStatus::SignInNeeded) {
        return;
    }
    if (m_environment.stopwatch() < m_backoff.dueAt()) {
        return;
    }
    m_lastToken = token;
    m_lastLink = replica.link;
    if (token.isEmpty()) {
        throw Failure(
            Error::Unauthorized,
            Reason::coded("not_signed_in", "This device is not signed in. Sign in with your password."));
    }
    auto stream =
        std::make_unique<FrameStream>(m_environment.dial(Address::parse(replica.link)),
                                      m_environment.stopwatch, std::bind_front(&SyncClient::handle, this));
    connect(stream.get(), &FrameStream::opened, this, [this] {
        Greeting::sendHello(*m_connection->stream);
        emit due();
    });
    connect(stream.get(), &FrameStream::ended, this, [this](const Failure& why) {
        lose(why);
        emit due();
    });
    m_connection =
        std::make_unique<Attempt>(Attempt{.stream = std::move(stream), .link = replica.link, .token = token});
    setStatus({ConnectionStatus::Connecting, 0, m_status.error});
}

void SyncClient::lose(const Failure& why) {
    qCInfo(replicaLog) << "The connection ended:" << errorName(why.error) << why.reason.code();
    m_backoff.noteFailure(m_environment.stopwatch());
    setStatus({why.error == Error::Unauthorized ? ConnectionStatus::SignInNeeded : ConnectionStatus::Offline,
               0, why.message(), why.isDamage});
}

void SyncClient::sendTyping(const QString& conversation) {
    if (m_connection && m_connection->stage == Attempt::Following && !m_connection->stream->isEnded()) {
        m_connection->stream->send("typing", {{"conversation", conversation}});
    }
}

void SyncClient::setStatus(const ConnectionStatus& status) {
    if (std::exchange(m_status, status) != status) {
        emit statusChanged();
    }
}

void SyncClient::handle(const QString& type, FieldReader& frame) {
    Attempt& connection = *m_connection;
    const auto is = [&](const char* expected, Attempt::Stage stage) {
        return type == expected && connection.stage == stage;
    };
    if (is("hello", Attempt::Greeting)) {
        Greeting::read(frame, state().community);
        connection.stream->send("sign_in", {{"token", connection.token}});
        connection.stage = Attempt::SigningIn;
    } else if (is("signed_in", Attempt::SigningIn)) {
        connection.signIn = SignInReply::read(frame);
        pinKey(frame.take("key", QString()).toLatin1());
        follow();
    } else if (is("following", Attempt::Asking)) {
        beginFollowing(frame);
    } else if (is("batch", Attempt::Following)) {
        connection.arrivedFacts += connection.arrived.emplace_back(Batch::read(frame)).facts.size();
        const bool isLast = !connection.arrived.back().percent;
        if (connection.arrived.back().bringsScope) {
            applyArrived(); // before asking for more, or live changes would queue behind all of its history
        }
        connection.stream->send("got");
        if (connection.arrivedFacts > mostFactsGathered ||
            (m_status.state == ConnectionStatus::CatchingUp && isLast)) {
            applyArrived();
        }
    } else if (is("retry", Attempt::Following)) {
        connection.resendAt = m_environment.stopwatch() +
                              std::clamp(frame.take<qint64>("after"), Backoff::shortest, Backoff::longest);
        connection.retryReason = readFailure(frame).message();
        showError();
    } else if (is("restored", Attempt::Following) && connection.handedBack) {
        finishHandBack(frame);
    } else if (is("typing", Attempt::Following)) {
        emit typed(frame.take<QString>("member"), frame.take<QString>("conversation"));
    } else if (is("settled", Attempt::Following)) {
        finishSettling(frame.take<qint64>("ticket"));
    } else {
        throw Failure(Error::Invalid,
                      Reason::coded("unexpected_frame", "A “%1” frame was not expected.").arg(type.left(60)));
    }
    emit due();
}

/// The server has shown the pinned certificate, so it can be believed about that certificate's key.
void SyncClient::pinKey(const QByteArray& key) {
    Address address = Address::parse(m_connection->link);
    if (!address.pin.isEmpty() && std::exchange(address.key, key).isEmpty() && !key.isEmpty()) {
        const QString link = Address::parse(address.link()).link();
        m_community.write([&](Transaction& tx) {
            tx.db.execute("UPDATE replica SET link = ? WHERE link = ?", {link, m_connection->link});
        });
        m_connection->link = m_lastLink = link;
    }
}

void SyncClient::follow() {
    if (m_connection->signIn.isSealed() && !state().hasSeals) {
        m_community.write(askForSeals);
    }
    QJsonObject fields{{"window", joinWindow}};
    if (const QJsonObject cursor = QJsonDocument::fromJson(state().cursor).object(); !cursor.isEmpty()) {
        fields["cursor"] = cursor;
        if (const QStringList skipped =
                m_community.read({}, [](Reader& reader) { return skippedKinds(reader.db); });
            !skipped.isEmpty()) {
            fields["missing"] = QJsonArray::fromStringList(skipped);
        }
    }
    m_connection->stream->send("follow", fields);
    m_connection->stage = Attempt::Asking;
}

void SyncClient::beginFollowing(FieldReader& frame) {
    if (QJsonArray runs; frame.optional("runs", runs)) {
        m_community.write([&](Transaction& tx) { startOver(tx, m_connection->signIn); });
    } else if (state().memberId != m_connection->signIn.memberId) {
        throw Failure(Error::Unauthorized,
                      Reason::coded("signed_in_as_another",
                                    "This copy belongs to another member than the one who signed in."));
    }
    beginTransfers();
    m_connection->stage = Attempt::Following;
}

void SyncClient::beginTransfers() {
    Attempt& connection = *m_connection;
    const AskForFile ask = [client = m_environment.fileClient(Address::parse(connection.link)),
                            token = connection.token](FileRequest request, QObject* context,
                                                      const auto& done) {
        request.token = token;
        client(request, context, done);
    };
    connection.transfers = std::make_unique<FileTransfers>(m_community, ask, m_environment.stopwatch);
    connect(connection.transfers.get(), &FileTransfers::uploaded, this,
            [&connection](const QString& hash) { connection.queue.finishUpload(hash); });
    connect(connection.transfers.get(), &FileTransfers::advanced, this, &SyncClient::transferred);
    connect(connection.transfers.get(), &FileTransfers::due, this, &SyncClient::due);
}

void SyncClient::showError() {
    const Attempt& connection = *m_connection;
    const QString error =
        connection.retryReason.isEmpty() ? connection.transfers->error() : connection.retryReason;
    if (!error.isEmpty() || m_status.state != ConnectionStatus::Connecting) {
        setStatus({m_status.state, m_status.percent, error});
    }
}

void SyncClient::applyArrived() {
    const std::vector<Batch> batches = std::exchange(m_connection->arrived, {});
    m_connection->arrivedFacts = 0;
    if (batches.empty()) {
        return;
    }
    const std::optional<int> percent = batches.back().percent;
    qCDebug(replicaLog) << "Storing" << batches.size() << "batches";
    m_community.write([&](Transaction& tx) {
        tx.db.setPageCache(percent ? PageCache::Large : PageCache::Small);
        applyBatches(tx, batches);
        m_connection->transfers->explainRefusals(tx);
    });
    m_connection->isCaughtUp = !percent;
    m_connection->applyAt = m_environment.stopwatch() + (percent ? gatheringWhileBehind : 0);
    emit due(); // it may have made room for more commands
    const QString error =
        m_status.state == ConnectionStatus::Connecting ? m_connection->retryReason : m_status.error;
    if (percent || state().isHandingBack) {
        setStatus({ConnectionStatus::CatchingUp, std::clamp(percent.value_or(99), 0, 99), error});
    } else {
        m_backoff.reset();
        setStatus({ConnectionStatus::UpToDate, 0, error});
    }
}

void SyncClient::handBack() {
    Attempt& connection = *m_connection;
    if (connection.handedBack || !connection.isCaughtUp) {
        return;
    }
    RestoreFrame frame = m_community.read({}, [](Reader& reader) { return RestoreFrame::next(reader.db); });
    if (!frame.facts.isEmpty()) {
        connection.stream->send("restore", {}, "facts", frame.facts);
        connection.handedBack = std::move(frame);
    }
}

void SyncClient::finishHandBack(FieldReader& frame) {
    applyArrived(); // they were read before it, and must not pass for its effects
    const RestoreFrame handed = std::exchange(m_connection->handedBack, {}).value_or(RestoreFrame());
    m_community.write([&](Transaction& tx) { handed.noteAnswer(tx, frame.take("rejected", QJsonArray())); });
}

void SyncClient::sendOutbox() {
    Attempt& connection = *m_connection;
    QJsonObject fields;
    if (connection.resendAt) {
        if (m_environment.stopwatch() < *connection.resendAt) {
            return;
        }
        connection.resendAt.reset();
        connection.queue = {};
        connection.retryReason.clear();
        fields["again"] = true;
    }
    QByteArrayList commands;
    if (m_community.read({}, [&](Reader& reader) { return connection.queue.hasWork(reader.db); })) {
        m_community.write([&](Transaction& tx) { commands = connection.queue.take(tx); });
    }
    if (!commands.isEmpty() || !fields.isEmpty()) {
        connection.stream->send("commands", fields, "commands", commands);
        emit due(); // there may be more
    }
}

void SyncClient::finishSettling(qint64 ticket) {
    m_connection->isSettling = false;
    applyArrived();
    m_community.write([&](Transaction& tx) {
        if (ReplicaState::require(tx.db).pending == 0) { // or else it is asked again
            tx.db.execute("UPDATE replica SET settle_done = min(?, settle_asked)", {ticket});
            tx.touch();
        }
    });
}

} // namespace belfry::sync

#include "backend/server/sync_server.h"
#include "backend/messages/conversations.h"

#include "backend/api/call.h"
#include "backend/facts/runs.h"
#include "backend/mail/settings.h"
#include "backend/members/permissions.h"
#include "backend/recovery/credentials.h"
#include "backend/recovery/fact_merger.h"

namespace belfry::server {
namespace {

constexpr double bytesPerFrame = 16 * 1024;
constexpr int mostSlicesInTurn = 6;
constexpr qint64 longestFanOutTurn = 100;

LogEvent eventOf(const char* name, const Peer& peer, LogEvent::Detail detail) {
    LogEvent event{name, {addressDetail(peer.address)}};
    if (peer.stage >= Peer::SignedIn) {
        event.details.push_back({"member", peer.who.handle});
    }
    event.details.push_back(std::move(detail));
    return event;
}

} // namespace

SyncServer::SyncServer(Community& community, Policy policy, ServerEnvironment environment)
    : m_community(community),
      m_policy(policy),
      m_stopwatch(environment.stopwatch),
      m_authenticator(community, policy, std::move(environment)),
      m_commands(community, policy, m_stopwatch),
      m_accountRequests(limits::accountRequests, policy.limitsRates, m_stopwatch) {
    m_community.write([this](Transaction& tx) {
        tx.requireNotReplica(Reason::coded("serving", "Serving"));
        tx.db.setPageCache(PageCache::Large);

        if (!wasEverServed(tx.db)) {
            logRun(tx);
        }
        m_batches.start(tx.db);
    });
}

void SyncServer::accept(sync::SocketPointer socket, const QString& address) {
    Peer& peer = *m_peers.emplace_back(std::make_shared<Peer>());
    peer.address = address;
    peer.signInBy = m_stopwatch() + limits::handshakeTime;
    peer.stream = std::make_unique<sync::FrameStream>(
        std::move(socket), m_stopwatch, std::bind_front(&SyncServer::handle, this, std::ref(peer)));
    connect(peer.stream.get(), &sync::FrameStream::heard, this, [this, &peer](qsizetype size) {
        if (m_policy.limitsRates &&
            !peer.frames.take(m_stopwatch(), 1 + std::floor(double(size) / bytesPerFrame))) {
            peer.stream->refuse(
                {Error::RateLimited, Reason::coded("frames_rate_limited", "Frames are coming too fast.")});
        }
    });
    connect(peer.stream.get(), &sync::FrameStream::ended, this, [this, &peer](const Failure& why) {
        ++m_endings[why.error];
        emit logged(eventOf("connection_ended", peer, {"cause", errorName(why.error)}));
    });
}

SyncMetrics SyncServer::metrics() const {
    SyncMetrics metrics{.endings = m_endings, .commands = m_commands.counts()};
    for (const auto& peer : m_peers) {
        if (!peer->stream->isEnded()) {
            ++(peer->stage < Peer::SignedIn ? metrics.signingIn
               : !peer->isStalled()         ? metrics.signedIn
                                            : metrics.stalled);
        }
    }
    return metrics;
}

int SyncServer::connectedMembers() const {
    QSet<RowId> members;
    for (const auto& peer : m_peers) {
        if (peer->stage == Peer::Following && !peer->stream->isEnded()) {
            members << peer->who.member;
        }
    }
    return int(members.size());
}

void SyncServer::handle(Peer& peer, const QString& type, FieldReader& frame) {
    const auto is = [&](const char* expected, Peer::Stage stage) {
        return type == expected && peer.stage == stage;
    };
    if (is("hello", Peer::Greeting)) {
        m_authenticator.greet(peer, frame);
    } else if (is("sign_in", Peer::SigningIn)) {
        m_authenticator.signIn(peer, frame);
    } else if (is("register", Peer::SigningIn)) {
        m_authenticator.registerMember(peer, frame);
    } else if (peer.stage < Peer::SignedIn) {
        throw Failure(Error::Unauthorized, Reason::coded("sign_in_first", "Say “hello” and sign in first."));
    } else if (type == "ask") {
        answer(peer, frame.take<QJsonObject>("request"));
    } else if (is("follow", Peer::SignedIn)) {
        follow(peer, frame);
    } else if (is("commands", Peer::Following)) {
        emit due(); // first, because a bad command ends the frame after the good ones were taken
        m_commands.take(peer, frame);
    } else if (is("restore", Peer::Following)) {
        takeBack(peer, frame.take<QJsonArray>("facts"));
    } else if (is("got", Peer::Following) && peer.batchesInFlight > 0) {
        --peer.batchesInFlight;
        peer.frames.giveBack();
        if (m_batches.wantsBatch(peer)) {
            emit due();
        }
    } else if (is("typing", Peer::Following)) {
        relayTyping(peer.who.handle, frame.take<QString>("conversation"));
    } else if (is("settle", Peer::Following)) {
        peer.settleTicket = frame.take<qint64>("ticket");
        m_batches.wake(peer.who.member);
        emit due();
    } else {
        throw Failure(Error::Invalid,
                      Reason::coded("unexpected_frame", "A “%1” frame was not expected.").arg(type.left(60)));
    }
}

void SyncServer::follow(Peer& peer, FieldReader& frame) {
    const bool isResumed =
        m_community.read({}, [&](Reader& reader) { return m_batches.follow(reader.db, peer, frame); });
    emit logged(eventOf("following", peer, {"from", isResumed ? "cursor" : "nothing"}));
    emit peersChanged();
    emit due();
}

void SyncServer::relayTyping(const QString& handle, const QString& conversation) {
    const auto audience = attempt([&] {
        return m_community.read(handle,
                                [&](Reader& reader) { return typingAudience(reader, {conversation}); });
    });
    if (!audience) {
        return;
    }
    for (const auto& peer : m_peers) {
        if (peer->knowsScopes && peer->stage == Peer::Following && audience->contains(peer->who.handle)) {
            peer->stream->send("typing", {{"member", handle}, {"conversation", canonicalId(conversation)}});
        }
    }
    emit typed(handle, canonicalId(conversation), *audience);
}

void SyncServer::takeBack(Peer& peer, const QJsonArray& facts) {
    if (facts.size() > limits::factsHandedBack) {
        throw Failure(Error::TooLarge, Reason::coded("too_many_facts", "A frame holds at most 1,000 facts."));
    }
    QJsonArray rejected;
    bool isFirstSign = false;
    m_community.write([&](Transaction& tx) {
        recovery::FactMerger merge(tx);
        for (qsizetype index = 0; index < facts.size(); ++index) {
            if (!merge.takeSealed(facts[index].toObject())) {
                rejected << index;
            }
        }
        const std::optional<qint64> newest = merge.finish();
        isFirstSign = newest && recovery::distrustAccounts(tx, *newest);
    });
    if (isFirstSign) {
        emit foundRestored(recovery::whatMayBeUndone);
    }
    peer.stream->send("restored", {{"rejected", rejected}});
    m_batches.wake(peer.who.member);
    peer.wasToldCaughtUp = false;
    emit logged(
        eventOf("facts_handed_back", peer, {"count", QString::number(facts.size() - rejected.size())}));
    emit due();
}

void SyncServer::answer(Peer& peer, QJsonObject request) {
    if (!m_accountRequests.take(peer.who.member)) {
        throw Failure(
            Error::RateLimited,
            Reason::coded("account_rate_limited", "Too many requests about your account. Wait a minute."));
    }
    requireOwnName(peer.who, request.take("as"));
    request["as"] = peer.who.handle;
    if (request.value("do") == accounts::ListDevices::name || request.value("do") == mail::SetMail::name) {
        request["asking_device"] = peer.who.device;
    }
    const api::Call call = api::parse(request);
    if (call.need != Need::Server) {
        throw Failure(
            Error::Invalid,
            Reason::coded("not_an_account_request",
                          "Only requests about an account can be asked. Send commands as “commands”."));
    }
    peer.stream->send("answer", {{"answer", call.on(m_community)}});
    // Having been parsed, the name is one of ours.
    emit logged(eventOf("account_request", peer, {"do", request.value("do").toString()}));
    emit due();
}

void SyncServer::work() {
    // What a command brings is sent before other work is looked for, unless that was put off last time.
    m_hasPutOffWork = m_commands.hasWork() && !m_hasPutOffWork;
    const auto fault = m_commands.commit();
    bool isBusy = true;
    const auto backgroundFault = fault && fault->isBusy ? fault : failureOf([&] {
        // Sending between slices would cost each member a frame for each slice.
        const qint64 end = m_stopwatch() + longestFanOutTurn;
        for (int slices = 0; slices < mostSlicesInTurn && m_stopwatch() < end && m_community.fanOut();
             ++slices) {
        }
        isBusy = m_hasPutOffWork || m_community.doBackgroundWork();
    });
    isBusy = isBusy || m_commands.hasWork();
    const auto readFault =
        failureOf([&] { m_community.read({}, [&](Reader& reader) { sendChanges(reader.db, !isBusy); }); });
    m_isLockedOut = backgroundFault && backgroundFault->isBusy;
    for (const auto& failure : {fault, backgroundFault, readFault}) {
        if (failure && !failure->isBusy) {
            emit errorOccurred(failure->message());
        }
    }
    if (isBusy && !backgroundFault) {
        emit due();
    }
}

void SyncServer::sendChanges(Database& db, bool isIdle) {
    ChangeFeed feed(db);
    if (m_batches.isRewound(db, feed)) {
        emit rewound();
        return;
    }
    if (feed.head() > m_batches.head() && feed.mayHaveChanged("devices", m_batches.head())) {
        signOutRevoked(db);
    }
    if (m_batches.send(feed, isIdle)) {
        emit due();
    }
}

void SyncServer::signOutRevoked(Database& db) {
    for (const RowId device : accounts::devicesRevokedSince(db, m_batches.head())) {
        for (const auto& peer : m_peers) {
            if (peer->who.device == device) {
                const Reason removal = whyNotMember(db, peer->who.member);
                peer->stream->refuse(
                    {Error::Unauthorized,
                     removal.isEmpty()
                         ? Reason::coded("device_signed_out",
                                         "This device has been signed out. Sign in again with your password.")
                         : removal});
            }
        }
    }
}

void SyncServer::check() {
    for (const auto& peer : m_peers) {
        if (peer->stage < Peer::CheckingPassword && m_stopwatch() >= peer->signInBy) {
            peer->stream->refuse({Error::Invalid, Reason::coded("sign_in_too_slow",
                                                                "The sign-in took more than 10 seconds.")});
        }
        peer->stream->check();
    }
    if (m_isLockedOut) {
        emit due();
    }
    m_batches.dropEnded();
    if (std::erase_if(m_peers, [](const auto& peer) { return peer->stream->isEnded(); }) > 0) {
        emit peersChanged();
    }
}

} // namespace belfry::server

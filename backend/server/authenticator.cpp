#include "backend/server/authenticator.h"

#include "backend/accounts/invitations.h"
#include "backend/members/facts.h"
#include "backend/members/settings.h"
#include "backend/recovery/credentials.h"
namespace belfry::server {

using namespace accounts;

namespace {

Failure wrongPassword() {
    return {Error::Unauthorized, Reason::coded("wrong_password", "The handle or the password is wrong.")};
}

} // namespace

Authenticator::Authenticator(Community& community, Policy policy, ServerEnvironment environment)
    : m_community(community),
      m_policy(policy),
      m_environment(std::move(environment)),
      m_attempts(limits::passwordAttempts, policy.limitsRates, m_environment.stopwatch),
      m_guesses(policy.limitsRates, m_environment.stopwatch) {}

void Authenticator::greet(Peer& peer, FieldReader& frame) {
    const auto versions = frame.take<QJsonArray>("versions");
    peer.knowsScopes = versions.contains(sync::protocolVersion);
    if (!peer.knowsScopes && !versions.contains(sync::versionWithoutScopes)) {
        throw Failure(Error::Invalid, Reason::coded("server_protocol_version",
                                                    "This server speaks version %1 of the protocol.")
                                          .arg(sync::protocolVersion));
    }
    const Settings settings = m_community.ask({}, GetSettings());
    QJsonObject hello{{"version", peer.knowsScopes ? sync::protocolVersion : sync::versionWithoutScopes},
                      {"community", settings.id},
                      {"name", settings.name},
                      {"signup", nameOf(m_policy.signup)}};
    if (QString code; frame.optional("invitation", code)) {
        hello["invitation_valid"] = m_community.read({}, [&](Reader& reader) {
            return !failureOf([&] { findInvitation(reader.db, code, m_community.now()); });
        });
    }
    peer.stream->send("hello", hello);
    peer.stage = Peer::SigningIn;
}

void Authenticator::signIn(Peer& peer, FieldReader& frame) {
    if (QString token; frame.optional("token", token)) {
        if (m_community.read({}, [&](Reader& reader) { return recovery::isLostToken(reader.db, token); })) {
            m_community.write([&](Transaction& tx) { recovery::reinstate(tx, token); });
        }
        welcome(peer, token, false);
        return;
    }
    Credentials credentials{frame.take<QString>("handle"), frame.take<QString>("password")};
    frame("new_password", credentials.newPassword);
    checkPeer(peer, credentials, frame);
}

void Authenticator::registerMember(Peer& peer, FieldReader& frame) {
    const Registration registration{frame.take<QString>("handle"), frame.take("name", QString()),
                                    frame.take("invitation", QString())};
    checkPeer(peer,
              {.handle = registration.handle,
               .password = frame.take<QString>("password"),
               .registration = registration},
              frame);
}

void Authenticator::checkPeer(Peer& peer, Credentials credentials, FieldReader& frame) {
    credentials.device = frame.take("device", QString());
    credentials.address = peer.address;
    const auto isWaiting = [waiting = peer.weak_from_this()] {
        const auto live = waiting.lock();
        return live && !live->stream->isEnded();
    };
    const auto answer = [this, &peer](const Result<QString>& token) {
        if (const auto refusal = token ? failureOf([&] { welcome(peer, *token, true); }) : token.failure()) {
            peer.stream->refuse(*refusal);
        }
    };
    const Peer::Stage before = std::exchange(peer.stage, Peer::CheckingPassword);
    if (const auto refusal = failureOf([&] { check(credentials, {isWaiting, answer}); })) {
        peer.stage = before;
        throw Failure(*refusal);
    }
}

Authenticator::SlowCheck Authenticator::checkOfMember(const Credentials& credentials) {
    if (credentials.newPassword) {
        requireUsablePassword(*credentials.newPassword, credentials.handle);
    }
    const auto [member, hash] = m_community.read({}, [&](Reader& reader) {
        const RowId known = lookUp(reader.db, Handle{credentials.handle}).value_or(0);
        return std::pair{known, passwordHashOf(reader.db, known)};
    });
    requireTurn(credentials.address);
    const PasswordGuesses::Guess guess = m_guesses.take(credentials.handle, credentials.address);
    return [=, this, member = member, hash = hash, cost = m_policy.passwordCost]() -> Decide {
        if (!hash) {
            // So that the time taken does not tell who has an account.
            hashPassword(credentials.password, cost);
        }
        if (!hash || !passwordMatches(credentials.password, *hash)) {
            throw wrongPassword();
        }
        const QString newHash =
            credentials.newPassword ? hashPassword(*credentials.newPassword, cost) : QString();
        return [=, this](Transaction& tx) {
            if (passwordHashOf(tx.db, member) != hash) { // it changed while it was being checked
                throw wrongPassword();
            }
            m_guesses.giveBack(guess);
            if (!newHash.isEmpty()) {
                setPassword(tx, member, newHash);
            }
            return member;
        };
    };
}

Authenticator::SlowCheck Authenticator::checkOfNewcomer(const Credentials& credentials,
                                                        const Registration& registration) {
    m_community.read({}, [&](Reader& reader) {
        requireAdmissible(reader.db, m_policy.signup, registration, m_community.now());
    });
    requireUsablePassword(credentials.password, registration.handle);
    requireTurn(credentials.address);
    return [=, policy = m_policy]() -> Decide {
        return [=, hash = hashPassword(credentials.password, policy.passwordCost)](Transaction& tx) {
            return admit(tx, policy.signup, registration, hash);
        };
    };
}

void Authenticator::requireTurn(const QString& address) {
    if (!m_attempts.take(address)) {
        throw Failure(
            Error::RateLimited,
            Reason::coded("address_rate_limited",
                          "There have been too many sign-in attempts from your network. Wait a minute."));
    }
    if (m_waiting >= limits::passwordsWaiting) {
        throw Failure(
            Error::RateLimited,
            Reason::coded("too_many_sign_ins", "Too many are signing in at once. Try again in a moment."));
    }
}

void Authenticator::check(const Credentials& credentials, const Applicant& applicant) {
    const SlowCheck slow = credentials.registration ? checkOfNewcomer(credentials, *credentials.registration)
                                                    : checkOfMember(credentials);
    ++m_waiting;
    const auto verdict = std::make_shared<Result<Decide>>(Decide());
    const auto issueToken = [=, this] {
        QString token;
        m_community.write(
            [&](Transaction& tx) { token = recovery::issueToken(tx, (**verdict)(tx), credentials.device); });
        m_guesses.noteSignIn(credentials.handle, credentials.address);
        return token;
    };
    const auto finish = [=, this] {
        --m_waiting;
        if (applicant.isWaiting()) {
            applicant.answer(*verdict ? attempt(issueToken) : verdict->failure());
        }
    };
    m_environment.offload([verdict, slow] { *verdict = attempt(slow); }, finish);
}

void Authenticator::welcome(Peer& peer, const QString& token, bool isNew) {
    bool isSeen = false;
    const QByteArrayList facts = m_community.read({}, [&](Reader& reader) {
        peer.who = bearerOf(reader.db, token, m_community.now());
        isSeen = isSeenToday(reader.db, peer.who.device, m_community.now());
        FactReader own(reader.db, 0);
        own.read(kinds::community, "1 = 1", {});
        own.read(kinds::member, "f.id = ?", {peer.who.member});
        Memberships holder(reader.db, peer.who.member);
        return factsFor(holder, own.finish());
    });
    if (!isSeen) { // a database that cannot be written to just now can still be read
        failureOf([&] { m_community.write([&](Transaction& tx) { noteSeen(tx, peer.who.device); }); });
    }
    QJsonObject fields{{"member", peer.who.memberId}};
    if (!m_keyDigest.isEmpty()) {
        fields["key"] = QString(m_keyDigest);
    }
    if (isNew) {
        fields["token"] = token;
    }
    m_guesses.noteSignIn(peer.who.handle, peer.address);
    peer.stage = Peer::SignedIn;
    peer.stream->send("signed_in", fields, "facts", facts);
}

} // namespace belfry::server

#pragma once

#include "backend/server/password_guesses.h"
#include "backend/server/peer.h"
#include "backend/server/policy.h"
#include "backend/server/rate_limiter.h"

namespace belfry::server {

/// What someone signs in with, or registers with.
struct Credentials {
    QString handle;
    QString password;
    QString device;
    QString address; ///< On the network.
    std::optional<QString> newPassword;
    std::optional<accounts::Registration> registration;
};

/// Whoever waits for a password to be checked.
struct Applicant {
    /// No device is made for one who has gone.
    std::function<bool()> isWaiting;
    std::function<void(const Result<QString>& token)> answer;
};

/// Takes a peer from `hello` to `signed_in`. A refusal is thrown, or sent later if a password was being
/// checked.
class Authenticator {
public:
    Authenticator(Community& community, Policy policy, ServerEnvironment environment);

    void greet(Peer& peer, FieldReader& frame);
    void signIn(Peer& peer, FieldReader& frame);
    void registerMember(Peer& peer, FieldReader& frame);
    /// Answers later, unless it throws a refusal at once.
    void check(const Credentials& credentials, const Applicant& applicant);
    /// For devices that have pinned the certificate alone.
    void announceKey(const QByteArray& digest) { m_keyDigest = digest; }

private:
    /// Gives the member.
    using Decide = std::function<RowId(Transaction&)>;

    /// It runs on another thread, and what it returns on this one.
    using SlowCheck = std::function<Decide()>;

    SlowCheck checkOfMember(const Credentials& credentials);
    SlowCheck checkOfNewcomer(const Credentials& credentials, const accounts::Registration& registration);
    /// Throws `rate_limited` unless a password from this address can be checked now.
    void requireTurn(const QString& address);
    void checkPeer(Peer& peer, Credentials credentials, FieldReader& frame);
    void welcome(Peer& peer, const QString& token, bool isNew);

    Community& m_community;
    Policy m_policy;
    ServerEnvironment m_environment;
    RateLimiter<QString> m_attempts;
    PasswordGuesses m_guesses;
    QByteArray m_keyDigest;
    int m_waiting = 0;
};

} // namespace belfry::server

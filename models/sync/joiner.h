#pragma once

#include "backend/outbox/replica_state.h"
#include "backend/replica/one_shot_request.h"

#include <QtQml/qqmlregistration.h>

namespace belfry {

/// The way into a served community: first where it is, then who one is there.
class Joiner : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace has one.")
    Q_PROPERTY(Step step READ step NOTIFY stepChanged)
    Q_PROPERTY(bool busy READ busy NOTIFY changed)
    Q_PROPERTY(QString error READ error NOTIFY changed)
    Q_PROPERTY(QString link READ link NOTIFY stepChanged)
    Q_PROPERTY(QString host READ host NOTIFY stepChanged)
    Q_PROPERTY(QString communityName READ communityName NOTIFY stepChanged)
    Q_PROPERTY(bool invited READ invited NOTIFY stepChanged)
    Q_PROPERTY(bool canRegister READ canRegister NOTIFY changed)
    /// The member whom the invitation is for.
    Q_PROPERTY(QString claims READ claims NOTIFY stepChanged)
    /// The member of the copy that is signing in again.
    Q_PROPERTY(QString returning READ returning NOTIFY stepChanged)

public:
    enum Step { Where, Warning, Who };
    Q_ENUM(Step)

    struct SignedInDevice {
        Address address;
        QString community;
        sync::Credentials credentials;
        sync::SignInReply admission;
    };

    Step step() const { return m_step; }
    bool busy() const { return m_attempt != nullptr; }
    QString error() const { return m_error; }
    QString link() const { return m_address.url.isEmpty() ? QString() : m_address.link(); }
    QString host() const { return m_address.url.authority(); }
    QString communityName() const { return m_greeting.name; }
    bool invited() const { return !m_address.invitation.isEmpty(); }
    bool canRegister() const;
    QString claims() const { return m_address.claims; }
    QString returning() const { return m_returning.handle; }

    /// Afresh; or for a copy that is here already, straight to its server.
    void begin(const ReplicaState& returning = {}, bool wasTurnedAway = false);
    /// Drops what is under way, and goes back to the first step.
    Q_INVOKABLE void cancel();
    Q_INVOKABLE void lookUp(const QString& text);
    /// From the warning that the address has no TLS.
    Q_INVOKABLE void acceptRisk();
    Q_INVOKABLE void signIn(const QString& handle, const QString& password);
    Q_INVOKABLE void registerAs(const QString& handle, const QString& name, const QString& password);
    /// For whoever takes `admitted`, if the copy cannot be stored.
    void fail(const QString& message);

signals:
    void changed();
    void stepChanged();
    void admitted(const belfry::Joiner::SignedInDevice& entry);

private:
    QObject* newAttempt();
    void setStep(Step step);
    void greet();
    void enter(const sync::Credentials& credentials);

    Step m_step = Where;
    QString m_error;
    Address m_address;
    sync::Greeting m_greeting;
    ReplicaState m_returning;
    bool m_wasTurnedAway = false;
    std::unique_ptr<QObject> m_attempt; ///< The errand under way ends with it.
};

} // namespace belfry

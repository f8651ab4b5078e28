#include "models/sync/joiner.h"

#include "backend/replica/client_web_socket.h"

namespace belfry {

bool Joiner::canRegister() const {
    // A copy takes a new member only if a restored server may have forgotten its own.
    return (invited() || m_greeting.signup == accounts::Signup::Open) &&
           (returning().isEmpty() || m_wasTurnedAway || claims() == returning());
}

void Joiner::begin(const ReplicaState& returning, bool wasTurnedAway) {
    m_returning = returning;
    m_wasTurnedAway = wasTurnedAway;
    m_address = {};
    cancel();
    if (const auto address = attempt([&] { return Address::parse(returning.link); })) {
        m_address = *address;
        greet(); // its member has accepted this address before
    }
}

void Joiner::cancel() {
    setStep(Where);
}

void Joiner::setStep(Step step) {
    m_step = step;
    fail({});
    emit stepChanged();
}

void Joiner::fail(const QString& message) {
    m_attempt.reset();
    m_error = message;
    emit changed();
}

QObject* Joiner::newAttempt() {
    m_attempt = std::make_unique<QObject>();
    m_error.clear();
    emit changed();
    return m_attempt.get();
}

void Joiner::lookUp(const QString& text) {
    const Result<Address> address = attempt([&] { return Address::parse(text); });
    if (!address) {
        fail(address.failure().message());
        return;
    }
    m_address = *address;
    if (m_address.isUnprotected()) {
        setStep(Warning);
    } else {
        greet();
    }
}

void Joiner::acceptRisk() {
    greet();
}

void Joiner::greet() {
    sync::greet(
        sync::dial(m_address), newAttempt(),
        [this](const Result<sync::Greeting>& greeting) {
            if (!greeting) {
                fail(greeting.failure().message());
            } else if (!m_returning.community.isEmpty() && greeting->community != m_returning.community) {
                fail(tr("Another community, “%1”, is served at this address.").arg(greeting->name));
            } else {
                m_greeting = *greeting;
                if (!greeting->isInvitationValid) { // a member can still sign in at that address
                    m_address.invitation.clear();
                    m_address.claims.clear();
                }
                setStep(Who);
                if (!greeting->isInvitationValid && !canRegister()) {
                    fail(tr(
                        "This invitation has been used, or has expired. Ask for a new one, or sign in if you are a member already."));
                }
            }
        },
        m_address.invitation);
}

void Joiner::signIn(const QString& handle, const QString& password) {
    enter({.handle = handle, .password = password});
}

void Joiner::registerAs(const QString& handle, const QString& name, const QString& password) {
    enter({handle, password, true, name, m_address.invitation});
}

void Joiner::enter(const sync::Credentials& credentials) {
    if (busy()) {
        return;
    }
    sync::signIn(sync::dial(m_address), m_greeting.community, credentials, newAttempt(),
                 [=, this](const Result<sync::SignInReply>& admission) {
                     m_wasTurnedAway |= !admission && admission.failure().error == Error::Unauthorized;
                     if (admission) {
                         emit admitted({m_address, m_greeting.community, credentials, *admission});
                     } else {
                         fail(admission.failure().message());
                     }
                 });
}

} // namespace belfry

#include "models/workspace/password_change.h"

#include "backend/replica/client_web_socket.h"

namespace belfry {

void PasswordChange::submit(const QString& password, const QString& newPassword) {
    if (m_busy || !m_community || m_community->session() == nullptr) {
        return;
    }
    const ReplicaState replica = m_community->session()->connection()->replica();
    const Result<Address> address = attempt([&] { return Address::parse(replica.link); });
    if (!address || replica.paused) {
        finish(address ? Failure(Error::Offline, tr("This needs the server, and you are working offline."))
                       : address.failure());
        return;
    }
    m_busy = true;
    emit busyChanged();

    // Addressed to the community: the old token has ended, so the new one must be kept even if the dialog has
    // gone.
    const sync::Credentials credentials{
        .handle = replica.handle, .password = password, .newPassword = newPassword};
    const auto done = [self = QPointer(this)](const std::optional<Failure>& failure) {
        if (self) {
            self->finish(failure);
        }
    };
    sync::signIn(sync::dial(*address), replica.community, credentials, m_community,
                 [=, community = m_community.data()](const Result<sync::SignInReply>& reply) {
                     if (reply) {
                         community->adopt({*address, replica.community, credentials, *reply}, done);
                     } else {
                         done(reply.failure().error == Error::Unauthorized
                                  ? Failure(Error::Unauthorized, tr("That is not your current password."))
                                  : reply.failure());
                     }
                 });
}

void PasswordChange::finish(const std::optional<Failure>& failure) {
    m_busy = false;
    emit busyChanged();
    if (failure) {
        emit refused(failure->message());
    } else {
        emit accepted();
    }
}

} // namespace belfry

#include "models/sync/inviter.h"

#include "backend/api/call.h"

namespace belfry {

void Inviter::invite(const QString& claims) {
    m_link.clear();
    m_error.clear();
    m_claims = claims;
    m_attempt = std::make_unique<QObject>();
    emit changed();
    const QJsonObject request{{"do", "invitation.create"},
                              {"as", m_session->client().handle},
                              {"member", claims.isEmpty() ? QJsonValue() : claims}};
    const auto done = [this](const Result<QJsonObject>& answer) {
        if (answer) {
            m_link = answer->value("link").toString();
        } else {
            m_error = answer.failure().message;
        }
        emit changed();
    };
    if (m_session->connection()->joined()) {
        m_session->connection()->askServer(request, m_attempt.get(), done);
    } else {
        m_session->client().backend.write(
            m_attempt.get(), [request](Transaction& tx) { return api::parse(request).write(tx); }, done);
    }
}

} // namespace belfry

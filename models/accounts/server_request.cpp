#include "models/accounts/server_request.h"

#include "backend/api/call.h"

namespace belfry {

void ServerRequest::send(const QString& request, const QVariantMap& fields) {
    if (!m_session) { // its page is still being made, or is on its way out
        return;
    }
    QJsonObject json = QJsonObject::fromVariantMap(fields);
    json["do"] = request;
    json["as"] = m_session->client().handle;
    // A list that is under way may have been read too early.
    if (m_queue.indexOf(json, request.endsWith(".list") ? 1 : 0) >= 0) {
        return;
    }
    m_queue << json;
    m_error.clear();
    emit changed();
    if (m_queue.size() == 1) {
        sendFirst();
    }
}

void ServerRequest::sendFirst() {
    const auto done = [this](const Result<QJsonObject>& result) { take(result); };
    if (m_session->connection()->joined()) {
        m_session->connection()->askServer(m_queue.first(), this, done);
    } else {
        m_session->client().backend.run(
            this, [json = m_queue.first()](Community& community) { return api::parse(json).on(community); },
            done);
    }
}

void ServerRequest::take(const Result<QJsonObject>& result) {
    m_queue.removeFirst();
    if (result) {
        m_answer = result->toVariantMap();
    } else {
        m_error = result.failure().message();
    }
    if (m_session && !m_queue.isEmpty()) {
        sendFirst();
    }
    emit changed();
    if (result) {
        emit answered();
    }
}

} // namespace belfry

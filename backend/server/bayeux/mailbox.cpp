#include "backend/server/bayeux/mailbox.h"

#include "backend/server/bayeux/limits.h"

namespace belfry::server::bayeux {

void Mailbox::post(const QString& channel, const QList<QJsonObject>& payloads, qint64 now) {
    for (const QJsonObject& payload : payloads) {
        m_queued.push_back({{"channel", channel}, {"data", payload}});
    }
    trim();
    if (!m_queued.empty()) {
        flush(now);
    }
}

void Mailbox::discard(const QString& channel) {
    for (auto* events : {&m_queued, &m_lastSent}) {
        std::erase_if(*events, [&](const QJsonObject& event) { return event["channel"] == channel; });
    }
}

QJsonArray Mailbox::connect(const QJsonObject& request, const Caller& caller, int patience, qint64 now) {
    m_lastActive = now;
    // Both of two connects are answered. Were the second held, each would go on displacing the other.
    const bool isSecond = m_waiting && m_waiting->caller.line;
    release(advice::carryOn());
    recoverIfRepeated(request);
    if (isSecond || patience == 0 || !m_queued.empty()) {
        return takeEvents(request);
    }
    m_waiting = {request, caller, now + patience};
    return {};
}

/// A client repeats a connect under the same id when the answer never reached it.
void Mailbox::recoverIfRepeated(const QJsonObject& request) {
    const QJsonValue id = request["id"];
    const bool isRepeated = !id.isUndefined() && id == m_lastConnectId;
    // Once only, or a script that gives every message one id would hear the same for ever.
    if (isRepeated && !m_hasRecovered) {
        m_queued.insert(m_queued.begin(), m_lastSent.begin(), m_lastSent.end());
        trim();
    }
    m_hasRecovered = isRepeated && (m_hasRecovered || !m_lastSent.empty());
    m_lastConnectId = id;
    m_lastSent.clear();
}

void Mailbox::release(const QJsonObject& advice) {
    if (const auto waiting = std::exchange(m_waiting, {}); waiting && waiting->caller.line) {
        waiting->caller.answer({success(waiting->request, {{"advice", advice}})});
    }
}

void Mailbox::refuse(const Refusal& refusal) {
    if (const auto waiting = std::exchange(m_waiting, {}); waiting && waiting->caller.line) {
        waiting->caller.answer({failure(waiting->request, refusal)});
    }
}

void Mailbox::check(qint64 now) {
    if (m_waiting && (!m_waiting->caller.line || now >= m_waiting->until)) {
        flush(now);
    }
}

bool Mailbox::isSilent(qint64 now) const {
    return !m_waiting && now - m_lastActive >= limits::clientSilence;
}

QJsonArray Mailbox::takeEvents(const QJsonObject& request) {
    m_lastSent = std::exchange(m_queued, {});
    QJsonArray messages;
    std::ranges::copy(m_lastSent, std::back_inserter(messages));
    return messages << success(request, {{"advice", advice::carryOn()}});
}

void Mailbox::trim() {
    while (m_queued.size() > limits::queuedEvents) {
        m_queued.pop_front();
    }
}

void Mailbox::flush(qint64 now) {
    if (const auto waiting = std::exchange(m_waiting, {})) {
        m_lastActive = now;
        if (waiting->caller.line) {
            waiting->caller.answer(takeEvents(waiting->request));
        }
    }
}

} // namespace belfry::server::bayeux

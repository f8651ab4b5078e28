#include "backend/server/followers.h"
#include <QScopeGuard>

namespace belfry::server {

void Followers::dropEnded() {
    std::erase_if(m_awake, [](const Peer* peer) { return peer->wire->isEnded(); });
    std::erase_if(m_resting, [](const auto& entry) { return entry.second->wire->isEnded(); });
}

void Followers::wakeAll(qint64 seq) {
    for (const auto& [member, peer] : m_resting) {
        rouse(*peer, seq);
    }
    m_resting.clear();
}

void Followers::wake(RowId member, qint64 seq) {
    for (auto [entry, end] = m_resting.equal_range(member); entry != end; ++entry) {
        rouse(*entry->second, seq);
    }
    m_resting.erase(member);
}

void Followers::rouse(Peer& peer, qint64 seq) {
    peer.cursor.seq = peer.behindSince = seq;
    peer.isResting = false;
    m_awake.push_back(&peer);
}

void Followers::serveAwake(const std::function<bool(Peer&)>& serve) {
    // Even after a fault in reading, those who were served must not be left in both lists.
    const auto sift = qScopeGuard([this] { std::erase_if(m_awake, std::mem_fn(&Peer::isResting)); });
    for (Peer* peer : m_awake) {
        if (serve(*peer)) {
            peer->isResting = true;
            m_resting.emplace(peer->who.member, peer);
        }
    }
}

} // namespace belfry::server

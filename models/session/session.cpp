#include "models/session/session.h"

#include "models/session/link_target.h"

namespace belfry {

Session::Opening Session::Opening::read(Reader& reader, const QString& handle) {
    return {Status::Snapshot::read(reader, handle), lastArrival(reader.db), ReplicaState::read(reader.db)};
}

Session::Session(Backend& backend, Memory& memory, const Preferences& preferences, const Opening& opening)
    : m_client{backend, opening.status.me.handle},
      m_memory(memory),
      m_memoryPrefix(opening.status.community.id + '/' + m_client.handle + '/'),
      m_status(m_client, opening.status),
      m_actions(m_client),
      m_connection(backend, opening.replica),
      m_announcer(m_client, preferences, opening.inboxPosition, std::bind_front(&Session::isLookingAt, this)),
      m_reminderBell(m_client, preferences, memory, m_memoryPrefix + "rungReminders"),
      m_offersChannels(!opening.status.followsChannels && !recall("choseChannels").toBool()) {
    m_navigator.restore(recall("place").toString(), recall("open").toString());
    connect(&m_navigator, &Navigator::placeChanged, this, [this] { keep("place", m_navigator.placePath()); });
    connect(&m_navigator, &Navigator::detailChanged, this,
            [this] { keep("open", m_navigator.detailPath()); });
    connect(&backend, &Backend::troubled, &m_actions, &Actions::failed);
    connect(&m_connection, &SyncConnection::failed, &m_actions, &Actions::failed);
    connect(&memory, &Memory::troubled, &m_actions, &Actions::failed);
}

void Session::withdrawPopups() {
    for (PopupSource* source : popupSources()) {
        source->withdrawAll();
    }
}

void Session::setAttentive(bool attentive) {
    if (std::exchange(m_attentive, attentive) != attentive) {
        emit attentiveChanged();
    }
}

void Session::endChannelOffer() {
    keep("choseChannels", true);
    m_offersChannels = false;
    emit offersChannelsChanged();
}

QString Session::linkTo(const QString& path) const {
    return LinkTarget::linkTo(m_status.communityId(), path);
}

QVariant Session::recall(const QString& key) const {
    return m_memory.recall(m_memoryPrefix + key);
}

void Session::keep(const QString& key, const QVariant& value) {
    m_memory.keep(m_memoryPrefix + key, value);
}

bool Session::isLookingAt(const QString& path) const {
    return m_attentive && m_navigator.detailInFront() && m_navigator.detail() != Navigator::Profile &&
           path.section('#', 0, 0).compare(m_navigator.detailPath(), Qt::CaseInsensitive) == 0;
}

} // namespace belfry

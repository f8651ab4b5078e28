#include "models/session/session.h"

#include "models/core/link_target.h"

namespace belfry {

Session::Opening Session::Opening::read(Reader& reader, const QString& handle) {
    return {Status::Snapshot::read(reader, handle), lastArrival(reader.db), ReplicaState::read(reader.db)};
}

Session::Session(Backend& backend, SettingsStore& settings, const Preferences& preferences,
                 const Opening& opening)
    : m_client{backend, opening.status.me.handle},
      m_settings(settings),
      m_settingsPrefix(opening.status.community.id + '/' + m_client.handle + '/'),
      m_status(m_client, opening.status),
      m_actions(m_client),
      m_connection(backend, opening.replica),
      m_inboxPopups(m_client, preferences, opening.inboxPosition,
                    std::bind_front(&Session::isLookingAt, this)),
      m_reminderPopups(m_client, preferences, settings, m_settingsPrefix + "rungReminders"),
      m_offersChannels(opening.status.hasChannelsToChoose && !value("choseChannels").toBool()) {
    m_navigator.restore(value("place").toString(), value("open").toString());
    connect(&m_navigator, &Navigator::placeChanged, this,
            [this] { setValue("place", m_navigator.placePath()); });
    connect(&m_navigator, &Navigator::detailChanged, this,
            [this] { setValue("open", m_navigator.detailPath()); });
    connect(&backend, &Backend::errorOccurred, &m_actions, &Actions::failed);
    connect(&m_connection, &SyncConnection::failed, &m_actions, &Actions::failed);
    connect(this, &Session::typingSent, &m_connection, &SyncConnection::sendTyping);
    connect(&m_connection, &SyncConnection::typed, this, &Session::hearTyping);
    connect(&settings, &SettingsStore::errorOccurred, &m_actions, &Actions::failed);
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
    setValue("choseChannels", true);
    m_offersChannels = false;
    emit offersChannelsChanged();
}

QString Session::linkTo(const QString& path) const {
    return LinkTarget::linkTo(m_status.communityId(), path);
}

QVariant Session::value(const QString& key) const {
    return m_settings.value(m_settingsPrefix + key);
}

void Session::setValue(const QString& key, const QVariant& value) {
    m_settings.setValue(m_settingsPrefix + key, value);
}

bool Session::isLookingAt(const QString& path) const {
    return m_attentive && m_navigator.detailInFront() && m_navigator.detail() != Navigator::Profile &&
           path.section('#', 0, 0).compare(m_navigator.detailPath(), Qt::CaseInsensitive) == 0;
}

} // namespace belfry

#include "models/files/avatars.h"

#include "models/files/per_session.h"

namespace belfry {

Avatars::Avatars(Session& session)
    : QObject(&session), m_query([this](const Changes& changes) -> LiveQuery::Read {
          if (!changes.sweeping) { // as every change to a member is
              return {};
          }
          return [this](Reader& reader) {
              return [this, hashes = avatarsOf(reader.db)] {
                  m_hashes = hashes;
                  emit changed();
              };
          };
      }) {
    m_query.start(session.client());
}

MemberPicture::MemberPicture(QObject* parent) : QObject(parent) {
    connect(this, &MemberPicture::subjectChanged, this, &MemberPicture::lookUp);
}

void MemberPicture::lookUp() {
    QString hash;
    if (m_session) {
        const Avatars& avatars = perSession<Avatars>(*m_session);
        connect(&avatars, &Avatars::changed, this, &MemberPicture::lookUp, Qt::UniqueConnection);
        hash = avatars.hashFor(m_handle);
    }
    if (std::exchange(m_hash, hash) != hash) {
        emit hashChanged();
    }
}

} // namespace belfry

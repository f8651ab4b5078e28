#pragma once

#include "models/session/session.h"

namespace belfry {

/// Every member's profile picture, read once for a whole session.
class Avatars : public QObject {
    Q_OBJECT

public:
    explicit Avatars(Session& session);

    QString hashFor(const QString& handle) const { return m_hashes.value(handle); }

signals:
    void changed();

private:
    QHash<QString, QString> m_hashes;
    LiveQuery m_query;
};

/// One member's. `hash` is empty if they have none.
class MemberPicture : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(belfry::Session* session MEMBER m_session NOTIFY subjectChanged)
    Q_PROPERTY(QString handle MEMBER m_handle NOTIFY subjectChanged)
    Q_PROPERTY(QString hash READ hash NOTIFY hashChanged)

public:
    explicit MemberPicture(QObject* parent = nullptr);

    QString hash() const { return m_hash; }

signals:
    void subjectChanged();
    void hashChanged();

private:
    void lookUp();

    QPointer<Session> m_session;
    QString m_handle;
    QString m_hash;
};

} // namespace belfry

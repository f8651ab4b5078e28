#pragma once

#include "models/session/session.h"

namespace belfry {

/// Makes invitation links: here for a shared community, and by asking the server for a joined one.
class Inviter : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(belfry::Session* session MEMBER m_session NOTIFY sessionChanged REQUIRED)
    Q_PROPERTY(QString link READ link NOTIFY changed)
    /// The member whom the link signs in, if it is not for a newcomer.
    Q_PROPERTY(QString claims READ claims NOTIFY changed)
    Q_PROPERTY(QString error READ error NOTIFY changed)

public:
    using QObject::QObject;

    QString link() const { return m_link; }
    QString claims() const { return m_claims; }
    QString error() const { return m_error; }

    Q_INVOKABLE void invite(const QString& claims);

signals:
    void sessionChanged();
    void changed();

private:
    QPointer<Session> m_session;
    QString m_link;
    QString m_claims;
    QString m_error;
    std::unique_ptr<QObject> m_attempt; ///< An answer to an earlier request ends with it.
};

} // namespace belfry

#pragma once

#include "models/session/session.h"

#include <QThreadPool>

namespace belfry {

/// A new profile picture, from choosing it until the profile is saved.
class AvatarChoice : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(belfry::Session* session MEMBER m_session NOTIFY changed)
    Q_PROPERTY(bool made READ made NOTIFY changed)
    /// Empty if the choice is to have none.
    Q_PROPERTY(QString hash READ hash NOTIFY changed)
    Q_PROPERTY(bool preparing READ preparing NOTIFY changed)

public:
    using QObject::QObject;

    bool made() const { return m_hash.has_value(); }
    QString hash() const { return m_hash.value_or(QString()); }
    bool preparing() const { return m_attempt != nullptr; }

    Q_INVOKABLE void choose(const QUrl& url);
    Q_INVOKABLE void chooseNone() { settleOn(QString()); }
    Q_INVOKABLE void forget() { settleOn(std::nullopt); }
    /// As a command of its own, so that the rest of the profile need not wait for the upload.
    Q_INVOKABLE void apply();

signals:
    void changed();
    void refused(const QString& message);

private:
    void store(const Result<QByteArray>& picture);
    void settleOn(std::optional<QString> hash);

    QPointer<Session> m_session;
    std::optional<QString> m_hash;
    std::shared_ptr<QObject> m_attempt; ///< Its answers are addressed to it, and end with it.
    QThreadPool m_pool;
};

} // namespace belfry

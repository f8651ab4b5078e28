#pragma once

#include "models/workspace/open_community.h"

namespace belfry {

/// Changes the member's password on the server of a joined community. This device stays signed in.
class PasswordChange : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(belfry::OpenCommunity* community MEMBER m_community NOTIFY communityChanged REQUIRED)
    Q_PROPERTY(bool busy READ busy NOTIFY busyChanged)

public:
    using QObject::QObject;

    bool busy() const { return m_busy; }
    Q_INVOKABLE void submit(const QString& password, const QString& newPassword);

signals:
    void communityChanged();
    void busyChanged();
    void accepted();
    void refused(const QString& message);

private:
    void finish(const std::optional<Failure>& failure);

    QPointer<OpenCommunity> m_community;
    bool m_busy = false;
};

} // namespace belfry

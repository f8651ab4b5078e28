#pragma once

#include "models/session/session.h"

namespace belfry {

/// What the admin does with feeds.
class FeedActions : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(belfry::Session* session MEMBER m_session NOTIFY sessionChanged REQUIRED)

public:
    using QObject::QObject;

    /// With no `channel`, it gets a new one. Answers `added` or `refused`, and so does `importOpml`.
    Q_INVOKABLE void add(const QString& url, const QString& channel);
    Q_INVOKABLE void importOpml(const QUrl& file);
    Q_INVOKABLE void remove(const QString& feed);
    Q_INVOKABLE void saveOpml(const QString& text, const QUrl& file);

signals:
    void sessionChanged();
    /// `channel` is empty if there may be several.
    void added(const QString& channel);
    void refused(const QString& message);

private:
    QPointer<Session> m_session;
};

} // namespace belfry

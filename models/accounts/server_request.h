#pragma once

#include "models/session/session.h"

namespace belfry {

/// Asks the copy that decides: the server of a joined community, or else this one. The requests and their
/// answers are those of docs/scripting.md.
class ServerRequest : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(belfry::Session* session MEMBER m_session NOTIFY sessionChanged REQUIRED)
    Q_PROPERTY(bool busy READ busy NOTIFY changed)
    Q_PROPERTY(QString error READ error NOTIFY changed)
    // Of the last answer, which stays while the next is awaited.
    Q_PROPERTY(QVariantList items READ items NOTIFY answered)
    Q_PROPERTY(bool foundNothing READ foundNothing NOTIFY answered)
    Q_PROPERTY(QVariantMap answer MEMBER m_answer NOTIFY answered)

public:
    using QObject::QObject;

    bool busy() const { return !m_queue.isEmpty(); }
    QString error() const { return m_error; }
    QVariantList items() const { return m_answer.value("items").toList(); }
    bool foundNothing() const { return m_answer.contains("items") && items().isEmpty(); }

    /// After those that are under way. A second click on the same button sends nothing more.
    Q_INVOKABLE void send(const QString& request, const QVariantMap& fields);

signals:
    void sessionChanged();
    void changed();
    void answered();

private:
    void sendFirst();
    void take(const Result<QJsonObject>& result);

    QPointer<Session> m_session;
    QVariantMap m_answer;
    QString m_error;
    QList<QJsonObject> m_queue; ///< The first is under way.
};

} // namespace belfry

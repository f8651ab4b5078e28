#pragma once

#include <QHash>
#include <QJsonObject>
#include <QMutex>
#include <QThread>
#include <QUrl>

#include <QSemaphore>
#include <functional>

namespace belfry::test {

/// A web server on loopback, with a thread of its own.
class WebSite : public QThread {
public:
    struct Request {
        QUrl url;
        QHash<QByteArray, QByteArray> headers; ///< In lower case.
    };
    struct Answer {
        QByteArray body;
        int status = 200; ///< Zero: it never comes.
        QByteArrayList headers;
    };
    using Handler = std::function<Answer(const Request&)>;

    WebSite();
    ~WebSite() override;
    Q_DISABLE_COPY_MOVE(WebSite)

    QString url(const QString& path = {}) const { return QString("http://127.0.0.1:%1").arg(m_port) + path; }
    void handle(const QString& path, Handler handler);
    void serve(const QString& path, const Answer& answer);
    void serveJson(const QString& path, const QJsonObject& json);
    /// Those so far whose paths begin so.
    QList<Request> requests(const QString& path = {}) const;

protected:
    void run() override;

private:
    Answer answerTo(const QByteArray& head);

    mutable QMutex m_mutex;
    QSemaphore m_listening;
    QHash<QString, Handler> m_handlers;
    QList<Request> m_requests;
    quint16 m_port = 0;
};

} // namespace belfry::test

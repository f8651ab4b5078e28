#pragma once

#include "backend/http/http_exchange.h"
#include "backend/server/web/visit.h"

#include <QPointer>
#include <QThread>

namespace belfry::server::web {

/// The web pages. They are made on a thread of their own, over a connection of their own, so that no push
/// waits for one. Both begin with the first request.
class Site : public QObject {
    Q_OBJECT

public:
    /// `community` and `authenticator` are the server's, and are used only on its thread.
    Site(DataFolder folder, Community& community, Authenticator& authenticator, SiteOptions options);
    ~Site() override;
    Q_DISABLE_COPY_MOVE(Site)

    void serve(HttpExchange& exchange, const QString& address);
    /// Only a member's form may be long enough to hold files.
    qsizetype bodyLimitFor(const HttpRequest& head);

signals:
    void errorOccurred(const QString& message);

private:
    void submit(const QPointer<HttpExchange>& exchange, const Request& request);
    void finish(const QPointer<HttpExchange>& exchange, const Request& request,
                const Result<Response>& response);
    /// On the pages' thread.
    Result<Response> makeResponse(const Request& request);

    DataFolder m_folder;
    Community& m_community;
    Authenticator& m_authenticator;
    SiteOptions m_options;
    RateLimiter<RowId> m_uploads;
    int m_waiting = 0;
    QThread m_thread;
    // These belong to that thread.
    QTimer* m_afterRequests = new QTimer;
    std::optional<SiteState> m_state;
};

} // namespace belfry::server::web

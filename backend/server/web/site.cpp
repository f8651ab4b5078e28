#include "backend/server/web/site.h"

#include "backend/files/attachment.h"
#include "backend/server/web/routes.h"

namespace belfry::server::web {

Site::Site(DataFolder folder, Community& community, Authenticator& authenticator, SiteOptions options)
    : m_folder(std::move(folder)),
      m_community(community),
      m_authenticator(authenticator),
      m_options(std::move(options)),
      m_uploads(limits::webUploads, m_options.policy.limitsRates, sync::steadyMilliseconds) {
    const auto settle = [this] {
        if (m_state) { // it writes the views, and builds the queues for Home
            failureOf([this] { m_state->community.settle(); });
        }
    };
    m_afterRequests->setSingleShot(true);
    m_afterRequests->callOnTimeout(m_afterRequests, settle);
    m_afterRequests->moveToThread(&m_thread);
    connect(&m_thread, &QThread::finished, m_afterRequests, [=, this] {
        settle();
        m_afterRequests->stop();
        m_state.reset();
    });
    m_thread.setObjectName("web");
}

Site::~Site() {
    m_thread.quit();
    m_thread.wait();
    delete m_afterRequests;
}

qsizetype Site::bodyLimitFor(const HttpRequest& head) {
    if (head.method != "POST" || !head.url.path().startsWith("/forms/")) {
        return 0;
    }
    constexpr qsizetype withFiles = files::largestFile + files::mebibyte;
    constexpr qsizetype withoutFiles =
        limits::pieceBody + 8192; // four bytes a character, and the other fields
    const qsizetype pieces =
        std::min<qsizetype>(head.headers["content-length"].toLongLong(), withFiles) / limits::pieceBody;
    const auto sender = [&] {
        return m_community.read({}, [&](Reader& reader) {
            return accounts::bearerOf(reader.db, cookieOf(head, cookieName(reader)), m_community.now())
                .member;
        });
    };
    const Result<RowId> member = pieces > 0 ? attempt(sender) : Result<RowId>(0);
    // The longest text fits in the lower limit, so that it can be given back to someone who was signed out.
    return pieces > 0 && member && m_uploads.take(*member, double(pieces)) ? withFiles : withoutFiles;
}

void Site::serve(HttpExchange& exchange, const QString& address) {
    if (m_waiting >= limits::webRequestsWaiting) {
        exchange.refuse(503, "The server is busy. Try again in a moment.");
        return;
    }
    if (!m_thread.isRunning()) {
        m_thread.start(QThread::LowPriority);
    }
    submit(&exchange, {exchange.request(), address});
}

void Site::submit(const QPointer<HttpExchange>& exchange, const Request& request) {
    ++m_waiting;
    QMetaObject::invokeMethod(m_afterRequests, [=, this] {
        QMetaObject::invokeMethod(
            this, [=, this, response = makeResponse(request)] { finish(exchange, request, response); });
    });
}

Result<Response> Site::makeResponse(const Request& request) {
    if (!m_afterRequests->isActive()) {
        m_afterRequests->start(std::chrono::seconds(10)); // rarely, since a push may wait for its commit
    }
    return attempt(
        [&] { return respond(m_state ? *m_state : m_state.emplace(m_folder, m_options), request); });
}

void Site::finish(const QPointer<HttpExchange>& exchange, const Request& request,
                  const Result<Response>& response) {
    --m_waiting;
    const bool isFault = !response && response.failure().error == Error::Storage;
    if (isFault && !response.failure().isBusy) {
        emit errorOccurred(response.failure().message());
    }
    if (!exchange) {
        return;
    }
    if (!response) {
        exchange->refuse(statusOf(response.failure()), sync::shareableReason(response.failure()).english());
    } else if (const std::optional<Credentials>& credentials = response->credentials) {
        const auto answer = [=, this](const Result<QString>& token) {
            submit(exchange, {request.http, request.address, token});
        };
        if (const auto refusal = failureOf(
                [&] { m_authenticator.check(*credentials, {[=] { return !exchange.isNull(); }, answer}); })) {
            answer(*refusal);
        }
    } else {
        exchange->respond(response->status, response->body, response->headers);
    }
}

} // namespace belfry::server::web

#pragma once

#include "backend/accounts/address.h"
#include "backend/engine/community.h"
#include "backend/http/form.h"
#include "backend/server/authenticator.h"

namespace belfry::server::web {

struct Web {
    Q_DECLARE_TR_FUNCTIONS(belfry::server::web::Web)
};

struct SiteOptions {
    Address address; ///< The pages lie under its path.
    Policy policy;
};

struct Request {
    HttpRequest http;
    QString address;                      ///< On the network.
    std::optional<Result<QString>> token; ///< What came of the response's `credentials`.
};

struct Response {
    int status = 200;
    QByteArray body;
    HttpHeaders headers;
    /// Nothing is sent yet. These are checked, and the request is made again with its `token`.
    std::optional<Credentials> credentials;
};

int statusOf(const Failure& failure);
/// In the reader's language, and without what only the operator should know.
QString messageOf(const Failure& failure);

/// It differs between communities, because the ports of one host share their cookies.
QByteArray cookieName(Reader& reader);

/// What lasts from one request to the next.
struct SiteState {
    SiteState(const DataFolder& folder, SiteOptions chosen);

    Community community;
    SiteOptions options;
    RateLimiter<QString> pages;
    RateLimiter<QString> mailRequests;
    RateLimiter<RowId> commands;
    RateLimiter<RowId> accountRequests;
};

/// One request, and who makes it.
class Visit {
public:
    Visit(SiteState& state, const Request& made);

    /// Throws `unauthorized` for a stranger.
    const accounts::SignedIn& member() const;

    template <typename Work>
    auto read(const Work& work) {
        return site.community.read(who ? who->handle : QString(), work);
    }
    void execute(const Command& command) { site.community.execute(member().handle, command); }
    /// For a read mark. A page can be shown without it, as when the disk is full.
    void note(const Command& command);

    QString field(const QString& name) const { return form.value(name); }
    /// The field, if it is a path on this site. Otherwise the start page.
    QString pathIn(const QString& name) const;
    bool hasValidCsrfToken() const;
    /// The page's script asks again for the page that it shows.
    bool isRefresh() const { return request.http.headers.contains("belfry-refresh"); }
    /// Whether a person is opening the page.
    bool isOpening() const;

    /// Adds what every page shows.
    Response page(Reader& reader, const QString& name, QJsonObject data, int status = 200) const;
    Response page(const QString& name, const QJsonObject& data, int status = 200);
    Response notice(const QString& title, const QString& text, int status = 200);
    Response redirect(const QString& path) const;
    /// An empty token signs the browser out.
    Response withSession(Response response, const QString& token) const;

    SiteState& site;
    const Request& request;
    QString base;    ///< The path that all pages lie under, with no slash at its end.
    QString subject; ///< The part of the path that its route captures.
    Form form;
    std::optional<accounts::SignedIn> who;

private:
    QString csrfToken() const;

    QByteArray m_cookieName;
    QString m_cookie; ///< A device's token, or else a random text that only CSRF tokens are made from.
    bool m_isCookieNew = false;
};

} // namespace belfry::server::web

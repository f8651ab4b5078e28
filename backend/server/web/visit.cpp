#include "backend/server/web/visit.h"

#include "backend/accounts/push_tokens.h"
#include "backend/core/reader_language.h"
#include "backend/inbox/inbox.h"
#include "backend/members/settings.h"
#include "backend/recovery/credentials.h"
#include "backend/server/web/cards.h"
#include "backend/server/web/templates.h"

#include <QUrlQuery>

namespace belfry::server::web {

namespace {

constexpr int cookieSeconds = 365 * 24 * 60 * 60;

} // namespace

int statusOf(const Failure& failure) {
    switch (failure.error) {
    case Error::NotFound: return 404;
    case Error::Unauthorized:
    case Error::Forbidden: return 403;
    case Error::Conflict: return 409;
    case Error::TooLarge: return 413;
    case Error::RateLimited: return 429;
    case Error::Storage: return 503;
    default: return 400;
    }
}

QString messageOf(const Failure& failure) {
    return sync::shareableReason(failure).translated();
}

QByteArray cookieName(Reader& reader) {
    return "belfry_" + GetSettings::run(reader).id.right(8).toLatin1();
}

SiteState::SiteState(const DataFolder& folder, SiteOptions chosen)
    : community(folder),
      options(std::move(chosen)),
      pages(limits::webRequests, options.policy.limitsRates, sync::steadyMilliseconds),
      mailRequests(limits::passwordAttempts, options.policy.limitsRates, sync::steadyMilliseconds),
      commands(options.policy.commands, options.policy.limitsRates, sync::steadyMilliseconds),
      accountRequests(limits::accountRequests, options.policy.limitsRates, sync::steadyMilliseconds) {
    community.putOffIndexing();
    community.stopWaitingForLocks();
}

Visit::Visit(SiteState& state, const Request& made)
    : site(state),
      request(made),
      base(QUrl(state.options.address.page({})).path(QUrl::FullyEncoded)),
      form(Form::of(made.http)) {
    Community& community = site.community;
    const bool isLost = community.read({}, [&](Reader& reader) {
        m_cookieName = cookieName(reader);
        m_cookie = cookieOf(request.http, m_cookieName);
        return !m_cookie.isEmpty() && recovery::isLostToken(reader.db, m_cookie);
    });
    if (m_cookie.isEmpty()) {
        m_cookie = accounts::newSecret();
        m_isCookieNew = true;
        return;
    }
    if (isLost) {
        community.write([&](Transaction& tx) { recovery::reinstate(tx, m_cookie); });
    }
    const bool needsWrite = community.read({}, [&](Reader& reader) {
        const auto bearer = attempt([&] { return accounts::bearerOf(reader.db, m_cookie, community.now()); });
        if (!bearer && bearer.failure().error != Error::Unauthorized) {
            throw Failure(bearer.failure());
        }
        who = bearer ? std::optional(*bearer) : std::nullopt;
        return who && (!accounts::isSeenToday(reader.db, who->device, community.now()) ||
                       !accounts::pushTokenOf(reader.db, who->member));
    });
    if (who && needsWrite) { // a database that cannot be written to just now can still be read
        m_isCookieNew = true;
        failureOf([&, bearer = *who] {
            community.write([&](Transaction& tx) {
                accounts::noteSeen(tx, bearer.device);
                accounts::GetPushToken().apply(tx, Actor(tx.db, bearer.handle));
            });
        });
    }
}

const accounts::SignedIn& Visit::member() const {
    if (!who) {
        throw Failure(Error::Unauthorized, "Sign in first.");
    }
    return *who;
}

void Visit::note(const Command& command) {
    if (who && request.http.method == "GET" && !request.http.headers.contains("sec-purpose")) {
        failureOf([&] { execute(command); });
    }
}

bool Visit::isOpening() const {
    return request.http.method == "GET" && !isRefresh() && !request.http.headers.contains("sec-purpose");
}

QString Visit::pathIn(const QString& name) const {
    static const QRegularExpression local(QRegularExpression::anchoredPattern(R"(/(?!/)[!-\[\]-~]{0,2000})"));
    return local.match(field(name)).hasMatch() ? field(name) : "/";
}

QString Visit::csrfToken() const {
    return accounts::digestOf("csrf " + m_cookie);
}

bool Visit::hasValidCsrfToken() const {
    // Another site on this host or domain can plant a cookie, but a browser says where a form came from.
    const QByteArray origin = request.http.headers.value("sec-fetch-site", "same-origin");
    return accounts::digestOf(field("csrf")) == accounts::digestOf(csrfToken()) &&
           (origin == "same-origin" || origin == "none");
}

Response Visit::page(Reader& reader, const QString& name, QJsonObject data, int status) const {
    QUrlQuery query(request.http.url);
    query.removeAllQueryItems("sent");
    query.removeAllQueryItems("item");
    if (!data.contains("here")) {
        data["here"] = request.http.method == "POST"
                           ? pathIn("back")
                           : request.http.url.path(QUrl::FullyEncoded) +
                                 (query.isEmpty() ? QString() : '?' + query.toString(QUrl::FullyEncoded));
    }
    data["base"] = base;
    data["language"] = ReaderLanguage::current()->isChinese ? "zh-CN" : "en";
    data["community"] = communityName(reader.db);
    data["csrf"] = csrfToken();
    data["once"] = newId();
    data["reported"] = field("sent") == "report";
    if (who) {
        const UnreadCounts unread = CountUnread::run(reader);
        data["me"] = Cards(reader, *this).person({who->handle});
        // Opening a thread or a conversation reads its items, once the page has been made.
        const int messagesRead = data.value("messages_read").toInt();
        data["unread"] = unread.total() - messagesRead - data.value("items_read").toInt();
        data["unread_messages"] = unread.of(InboxType::Message) - messagesRead;
        data["push_token"] = accounts::pushTokenOf(reader.db, who->member).value_or("");
    }
    Response response{status,
                      render(name, data),
                      {{"Content-Type", "text/html; charset=utf-8"},
                       {"Belfry-Seq", QByteArray::number(who ? reader.cache.seq() : 0)}}};
    // A browser leaves the cookie out of another site's form, and would then lose the one that it has.
    return m_isCookieNew && request.http.method == "GET" && (who || data.contains("has_form"))
               ? withSession(response, m_cookie)
               : response;
}

Response Visit::page(const QString& name, const QJsonObject& data, int status) {
    return read([&](Reader& reader) { return page(reader, name, data, status); });
}

Response Visit::notice(const QString& title, const QString& text, int status) {
    return page("notice", {{"page_title", title}, {"text", text}}, status);
}

Response Visit::redirect(const QString& path) const {
    return {303, {}, {{"Location", (base + path).toLatin1()}}};
}

Response Visit::withSession(Response response, const QString& token) const {
    response.headers["Set-Cookie"] = m_cookieName + '=' + token.toLatin1() + "; Path=" + base.toLatin1() +
                                     "/; Max-Age=" + QByteArray::number(token.isEmpty() ? 0 : cookieSeconds) +
                                     "; HttpOnly; SameSite=Lax" +
                                     (site.options.address.url.scheme() == "wss" ? "; Secure" : "");
    return response;
}

} // namespace belfry::server::web

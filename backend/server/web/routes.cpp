#include "backend/server/web/routes.h"

#include "backend/core/reader_language.h"
#include "backend/inbox/inbox.h"
#include "backend/server/web/cards.h"

namespace belfry::server::web {

namespace {

/// A handler for `Anyone` makes sure itself that a stranger gets nothing but published channels.
enum class Audience { Members, Anyone };

struct Route {
    QByteArray method;
    QRegularExpression path;
    Response (*handle)(Visit&);
    Audience audience = Audience::Members;
};

Response showModeration(Visit& visit) {
    return visit.notice(Web::tr("Moderation"), Web::tr("Reports are handled in the Belfry desktop app."));
}

const std::vector<Route>& routes() {
    const auto get = [](const char* path, Response (*handle)(Visit&), Audience audience = Audience::Members) {
        return Route{"GET", QRegularExpression(QRegularExpression::anchoredPattern(path)), handle, audience};
    };
    const auto post = [](const char* path, Response (*handle)(Visit&),
                         Audience audience = Audience::Members) {
        return Route{"POST", QRegularExpression(QRegularExpression::anchoredPattern(path)), handle, audience};
    };
    constexpr Audience anyone = Audience::Anyone;
    static const std::vector<Route> all{
        get("/(?:home)?", showHome),
        get("/topics", showTopics),
        get("/topics/([^/]+)", showThread, anyone),
        get("/upcoming", showUpcoming),
        get("/channels", showChannels),
        get("/channels/(.+)", showChannel, anyone),
        get("/atom/(.+)", showAtomFeed, anyone),
        get("/members", showMembers),
        get("/members/([^/]+)", showMember),
        get("/inbox", showInbox),
        get("/messages", showConversations),
        get("/messages/([^/]+)", showConversation),
        get("/search", showSearch),
        get("/moderation", showModeration),
        get("/new", showNewPost),
        get("/actions/((?:post|reply|message)/[^/]+)", showActions),
        post("/forms/([a-z.]+)", submitForm),
        get("/sign-in", showSignIn, anyone),
        post("/sign-in", signIn, anyone),
        get("/join", showJoin, anyone),
        post("/join", join, anyone),
        post("/sign-out", signOut),
        get("/settings", showSettings),
        post("/settings/(mail|device|password)", changeSettings),
        get("/mail/(confirm|unsubscribe|reset)", showMailForm, anyone),
        post("/mail/(confirm|unsubscribe|reset)", submitMailForm, anyone),
        get("/static/([a-z0-9.-]+)", sendStatic, anyone),
        get("/manifest\\.webmanifest", sendManifest, anyone),
        get("/attachments/([0-9a-f]{64})/.*", sendAttachment, anyone),
    };
    return all;
}

Response askToSignIn(const Visit& visit) {
    const QString here = visit.request.http.url.toEncoded();
    return visit.redirect(here == "/" ? "/sign-in" : "/sign-in?next=" + encoded(here));
}

/// It may be another site's form, so its text is shown but cannot be sent from here.
Response refuseStaleForm(Visit& visit) {
    const QString text =
        visit.who
            ? Web::tr(
                  "This form is too old, or came from another site. Go back, reload the page and try again.")
            : Web::tr("You are not signed in, or your browser refuses cookies. Sign in and try again.");
    return visit.page(
        "notice",
        {{"page_title", Web::tr("This was not sent")},
         {"text", text},
         {"refused", true},
         {"unsent", (visit.field("title") + "\n\n" + visit.field("body") + visit.field("reason")).trimmed()}},
        403);
}

bool hasChanged(Visit& visit) {
    return visit.read([&](Reader& reader) {
        return reader.cache.seq() != visit.request.http.headers["belfry-refresh"].toLongLong();
    });
}

Response follow(Visit& visit, const Route& route) {
    const bool isShutOut = route.audience == Audience::Members && !visit.who;
    // A mail program unsubscribes with nothing but the link's secret.
    const bool needsCsrfToken =
        route.method == "POST" && (route.handle != submitMailForm || visit.subject != "unsubscribe");
    if (needsCsrfToken && (isShutOut || !visit.hasValidCsrfToken())) {
        return refuseStaleForm(visit);
    }
    if (isShutOut) {
        return askToSignIn(visit);
    }
    if (visit.who && visit.isRefresh() && !hasChanged(visit)) {
        return {.status = 204};
    }
    if (!visit.field("item").isEmpty()) {
        visit.note(ReadInbox{ReadInbox::Items{{visit.field("item")}}});
    }
    const Result<Response> response = attempt([&] { return route.handle(visit); });
    if (response) {
        return *response;
    }
    const Failure& failure = response.failure();
    if (failure.error == Error::Storage) {
        throw Failure(failure);
    }
    // To a stranger, what is missing and what is for members look the same.
    if (!visit.who && route.method == "GET" && failure.error == Error::NotFound) {
        return askToSignIn(visit);
    }
    return visit.notice(Web::tr("That did not work"), messageOf(failure), statusOf(failure));
}

Response dispatch(SiteState& site, const Request& request) {
    Visit visit(site, request);
    if (request.token && *request.token) {
        return replaceSession(visit, **request.token);
    }
    const QByteArray method = request.http.method == "HEAD" ? "GET" : request.http.method;
    for (const Route& route : routes()) {
        if (const auto match = route.path.match(request.http.url.path());
            match.hasMatch() && route.method == method) {
            visit.subject = match.captured(1);
            return follow(visit, route);
        }
    }
    return visit.notice(Web::tr("There is no such page"),
                        Web::tr("Check the address, or begin at the start page."), 404);
}

} // namespace

Response respond(SiteState& site, const Request& request) {
    const ReaderLanguage language(ReaderLanguage::bestOf(request.http.headers["accept-language"]));
    if (!site.pages.take(request.address)) {
        throw Failure(Error::RateLimited, "Too many requests from your network. Wait a moment.");
    }
    Response response = dispatch(site, request);
    HttpHeaders headers{
        {"Cache-Control", "no-store"},
        {"Content-Security-Policy",
         "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
         "manifest-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"},
        {"Cross-Origin-Resource-Policy", "same-origin"},
        {"Referrer-Policy", "same-origin"}};
    headers.insert(response.headers);
    response.headers = headers;
    return response;
}

} // namespace belfry::server::web

#include "backend/mail/queue.h"
#include "backend/mail/settings.h"
#include "backend/mail/ways_in.h"
#include "backend/server/web/cards.h"
#include "backend/server/web/routes.h"

namespace belfry::server::web {

// Mail programs open links by themselves, so a link only shows a form.
Response showMailForm(Visit& visit) {
    visit.read([](Reader& reader) { mail::requireMail(reader.db); });
    const QHash<QString, QString> titles{{"confirm", Web::tr("Confirm your address")},
                                         {"unsubscribe", Web::tr("Unsubscribe")},
                                         {"reset", Web::tr("Reset your password")}};
    return visit.page("mail", {{"page_title", titles[visit.subject]},
                               {"has_form", true},
                               {"form", visit.subject},
                               {visit.subject, true},
                               {"code", visit.field("code")}});
}

Response submitMailForm(Visit& visit) {
    Community& community = visit.site.community;
    if (visit.subject == "unsubscribe") {
        community.write([&](Transaction& tx) { mail::unsubscribe(tx, visit.field("code")); });
        return visit.notice(
            Web::tr("You are unsubscribed"),
            Web::tr(
                "You will get no more notifications or digests by e-mail. You can turn them on again in Settings."));
    }
    if (visit.subject == "confirm") {
        community.write([&](Transaction& tx) { mail::confirmAddress(tx, visit.field("code")); });
        return visit.notice(Web::tr("Your address is confirmed"),
                            Web::tr("You can choose what is sent to it in Settings."));
    }
    if (!visit.site.mailRequests.take(visit.request.address)) {
        throw Failure(
            Error::RateLimited,
            Reason::coded("address_rate_limited",
                          "There have been too many sign-in attempts from your network. Wait a minute."));
    }
    community.write([&](Transaction& tx) { mail::mailReset(tx, visit.field("who")); });
    return visit.notice(
        Web::tr("Check your e-mail"),
        Web::tr(
            "If that account has a confirmed address, a link is on its way. Otherwise, ask the admin for one."));
}

} // namespace belfry::server::web

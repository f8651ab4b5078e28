#include "backend/accounts/invitations.h"
#include "backend/core/reader_language.h"
#include "backend/mail/settings.h"
#include "backend/members/members.h"
#include "backend/server/web/cards.h"
#include "backend/server/web/routes.h"

namespace belfry::server::web {

namespace {

/// What the list of devices calls this browser.
QString deviceNameOf(const Visit& visit) {
    const QByteArray agent = visit.request.http.headers["user-agent"];
    for (const char* system : {"iPhone", "iPad", "Android", "Windows", "Mac", "Linux"}) {
        if (agent.contains(system)) {
            return Web::tr("Browser (%1)").arg(system);
        }
    }
    return Web::tr("Browser");
}

Credentials credentialsIn(const Visit& visit) {
    const QString handle = visit.field("handle").trimmed();
    return {handle.startsWith('@') ? handle.sliced(1) : handle, visit.field("password"), deviceNameOf(visit),
            visit.request.address};
}

Response signInPage(Visit& visit, const std::optional<Failure>& refusal) {
    return visit.read([&](Reader& reader) {
        return visit.page(reader, "sign-in",
                          {{"page_title", Web::tr("Sign in")},
                           {"has_form", true},
                           {"next", visit.pathIn("next")},
                           {"handle", visit.field("handle").isEmpty() && visit.who ? visit.who->handle
                                                                                   : visit.field("handle")},
                           {"error", refusal ? messageOf(*refusal) : QString()},
                           {"has_mail", accounts::servicesOf(reader.db).mail},
                           {"is_open", visit.site.options.policy.signup == accounts::Signup::Open}},
                          refusal ? statusOf(*refusal) : 200);
    });
}

Response joinPage(Visit& visit, const std::optional<Failure>& refusal) {
    return visit.read([&](Reader& reader) {
        const QString code = visit.field("code");
        QString claimed;
        if (!code.isEmpty() || visit.site.options.policy.signup != accounts::Signup::Open) {
            const accounts::Invitation invitation =
                accounts::findInvitation(reader.db, code, visit.site.community.now());
            claimed = handleOf(reader.db, invitation.claims.value_or(0));
        }
        return visit.page(reader, "join",
                          {{"page_title", claimed.isEmpty() ? Web::tr("Join") : Web::tr("Choose a password")},
                           {"has_form", true},
                           {"code", code},
                           {"claimed", claimed},
                           {"handle", visit.field("handle")},
                           {"name", visit.field("name")},
                           {"error", refusal ? messageOf(*refusal) : QString()}},
                          refusal ? statusOf(*refusal) : 200);
    });
}

/// A form that is sent twice has made its member the first time.
bool hasJoinedAlready(Visit& visit, const accounts::Registration& registration) {
    return visit.read([&](Reader& reader) {
        return !registration.invitation.isEmpty() && failureOf([&] {
            accounts::requireAdmissible(reader.db, visit.site.options.policy.signup, registration,
                                        visit.site.community.now());
        }) && accounts::passwordHashOf(reader.db, lookUp(reader.db, Handle{registration.handle}).value_or(0));
    });
}

QJsonObject mailCard(const mail::MailSettings& settings) {
    QJsonArray types;
    for (const auto& [type, label] : {std::pair{InboxType::Mention, Web::tr("Mentions")},
                                      {InboxType::Reply, Web::tr("Replies")},
                                      {InboxType::Message, Web::tr("Messages")},
                                      {InboxType::Post, Web::tr("Channels that notify me")},
                                      {InboxType::Event, Web::tr("Changes to events")},
                                      {InboxType::Answer, Web::tr("Accepted answers")},
                                      {InboxType::Like, Web::tr("Likes")},
                                      {InboxType::Repost, Web::tr("Reposts")},
                                      {InboxType::Follow, Web::tr("New followers")},
                                      {InboxType::Report, Web::tr("Reports, if I am a moderator")}}) {
        types << QJsonObject{
            {"type", nameOf(type)}, {"label", label}, {"chosen", settings.types.contains(nameOf(type))}};
    }
    return {{"address", settings.unconfirmed.isEmpty() ? settings.address : settings.unconfirmed},
            {"unconfirmed", settings.unconfirmed},
            {"types", types},
            {nameOf(settings.digest), true}};
}

Response settingsPage(Visit& visit, const std::optional<Failure>& refusal) {
    const accounts::SignedIn who = visit.member();
    return visit.read([&](Reader& reader) {
        const Cards cards(reader, visit);
        QJsonArray devices;
        for (const accounts::Device& device :
             accounts::devicesOf(reader.db, who.member, who.device, visit.site.community.now())) {
            devices << QJsonObject{{"id", device.id},
                                   {"name", device.name},
                                   {"time", cards.time(device.created)},
                                   {"current", device.isCurrent}};
        }
        const Member me = GetMember{{who.handle}}.run(reader);
        const mail::MailSettings settings = mail::MailSettings::of(reader.db, who.member);
        QJsonObject mailForm = mailCard(settings);
        if (refusal && visit.subject == "mail") {
            mailForm["address"] = visit.field("address");
        }
        return visit.page(reader, "settings",
                          {{"page_title", Web::tr("Settings")},
                           {"here", "/settings"},
                           {"own_name", me.name},
                           {"bio", me.bio},
                           {"devices", devices},
                           {"mail", settings.isAvailable ? mailForm : QJsonValue()},
                           {"saved", !visit.field("sent").isEmpty()},
                           {"error", refusal ? messageOf(*refusal) : QString()},
                           {"needs_password", refusal && refusal->reason.code() == "sign_in_for_address"}},
                          refusal ? statusOf(*refusal) : 200);
    });
}

void applySettings(Transaction& tx, const Visit& visit) {
    const accounts::SignedIn& who = visit.member();
    const Actor me(tx.db, who.handle);
    if (visit.subject == "device") {
        accounts::RevokeDevice{visit.field("device")}.apply(tx, me);
        return;
    }
    mail::SetMail change{.address = visit.field("address"),
                         .types = visit.form.fields.values("types"),
                         .language = ReaderLanguage::current()->code(),
                         .asker = who.device};
    if (change.address == mail::MailSettings::of(tx.db, who.member).unconfirmed &&
        !visit.field("address").isEmpty() && visit.field("resend").isEmpty()) {
        change.address.reset();
    }
    fromName(visit.field("digest"), change.digest.emplace());
    change.apply(tx, me);
}

} // namespace

Response replaceSession(Visit& visit, const QString& token) {
    if (visit.who) {
        visit.site.community.write([&, who = *visit.who](Transaction& tx) { accounts::signOut(tx, who); });
    }
    return visit.withSession(visit.redirect(token.isEmpty() ? "/sign-in" : visit.pathIn("next")), token);
}

Response showSignIn(Visit& visit) {
    return signInPage(visit, {});
}

Response signIn(Visit& visit) {
    const auto& token = visit.request.token;
    if (!token) {
        return {.credentials = credentialsIn(visit)};
    }
    return signInPage(visit, token->failure());
}

Response showJoin(Visit& visit) {
    return joinPage(visit, {});
}

Response join(Visit& visit) {
    Credentials credentials = credentialsIn(visit);
    const accounts::Registration registration{credentials.handle, visit.field("name"), visit.field("code")};
    const auto& token = visit.request.token;
    if (!token) {
        credentials.registration =
            hasJoinedAlready(visit, registration) ? std::nullopt : std::optional(registration);
        return {.credentials = credentials};
    }

    // Whatever kept them from joining says more than "wrong password" would.
    const auto obstacle = failureOf([&] {
        visit.read([&](Reader& reader) {
            accounts::requireAdmissible(reader.db, visit.site.options.policy.signup, registration,
                                        visit.site.community.now());
        });
    });
    return joinPage(visit, obstacle.value_or(token->failure()));
}

Response signOut(Visit& visit) {
    return replaceSession(visit, {});
}

Response showSettings(Visit& visit) {
    return settingsPage(visit, {});
}

Response changeSettings(Visit& visit) {
    const auto& token = visit.request.token;
    if (visit.subject == "password") {
        Credentials credentials = credentialsIn(visit);
        credentials.handle = visit.member().handle;
        credentials.newPassword = visit.field("new_password");
        return token ? settingsPage(visit, token->failure()) : Response{.credentials = credentials};
    }
    if (!visit.site.accountRequests.take(visit.member().member)) {
        return settingsPage(visit,
                            Failure(Error::RateLimited,
                                    Reason::coded("account_rate_limited",
                                                  "Too many requests about your account. Wait a minute.")));
    }
    const auto refusal =
        failureOf([&] { visit.site.community.write([&](Transaction& tx) { applySettings(tx, visit); }); });
    return refusal ? settingsPage(visit, refusal) : visit.redirect("/settings?sent=1");
}

} // namespace belfry::server::web

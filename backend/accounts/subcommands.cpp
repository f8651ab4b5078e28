#include "backend/cli/display.h"
#include "backend/cli/subcommand.h"

namespace belfry::accounts {

namespace {

using namespace cli;

QJsonObject runInvite(CommandLine& call) {
    QJsonObject answer = call.ask("invitation.create",
                                  {{"member", call.argument(0).isEmpty() ? QJsonValue() : call.argument(0)},
                                   {"reset", call.has("reset")},
                                   {"days", call.number("days")},
                                   {"uses", call.number("uses")}});
    if (call.has("web") && !answer.contains("web_link")) {
        call.ask("invitation.revoke", {{"invitation", answer.value("id")}});
        throw Failure(Error::Invalid, "This server has no web pages. It runs with --web off.");
    }
    if (call.has("web")) {
        answer["link"] = answer.value("web_link");
    }
    return answer;
}

QString showLink(const QJsonObject& answer) {
    return answer["link"].toString();
}

QJsonObject runInviteImported(CommandLine& call) {
    return call.ask("invitation.create_for_imported", {{"days", call.number("days")}});
}

QString showClaims(const QJsonObject& answer) {
    return listed(answer, "No imported member is waiting to be claimed.", [](const QJsonObject& invitation) {
        return filled(invitation.contains("web_link") ? "@{member}  {web_link}" : "@{member}  {link}",
                      invitation);
    });
}

QJsonObject runInvitations(CommandLine& call) {
    if (call.has("revoke")) {
        call.ask("invitation.revoke", {{"invitation", call.option("revoke")}});
    }
    return call.ask("invitation.list", {});
}

QString showInvitations(const QJsonObject& answer) {
    return listed(answer, "No invitation is open.", [](const QJsonObject& invitation) {
        QString purpose = "used {used} of {uses}";
        if (invitation.contains("member")) {
            purpose = invitation.contains("reset") ? "resets the password of @{member}" : "claims @{member}";
        } else if (invitation.contains("for_admin")) {
            purpose = "for the admin";
        }
        const QString end = invitation.contains("expires") ? ", until {expires}" : "";
        return filled("{created}  {id}  " + purpose + end, invitation);
    });
}

QJsonObject runDevices(CommandLine& call) {
    if (call.has("revoke")) {
        return call.act("device.revoke", {{"device", call.option("revoke")}});
    }
    return call.act("device.list", {});
}

QString showDevices(const QJsonObject& answer) {
    return answer.contains("items")
               ? listed(answer, "No device is signed in.", std::bind_front(filled, "{created}  {id}  {name}"))
               : QString();
}

QJsonObject runDeleteAccount(CommandLine& call) {
    return call.act("account.delete", {{"confirm", call.argument(0)}});
}

} // namespace

void declareSubcommands(Subcommands& all) {
    all.push_back({"invite",
                   "[HANDLE]",
                   "Print an invitation; with a handle, one that claims that member",
                   {{"days", "How long it lasts (default: 7)", "N"},
                    {"uses", "How many people it lets in (default: 1)", "N"},
                    {"web", "Print the form that also opens in a browser"},
                    {"reset", "Let it replace that member's password"}},
                   runInvite,
                   showLink});
    all.push_back({"invite-imported",
                   "",
                   "Print an invitation for each imported member who has not signed in",
                   {{"days", "How long they last (default: 30)", "N"}},
                   runInviteImported,
                   showClaims});
    all.push_back({"invitations",
                   "",
                   "List the invitations that can still be used",
                   {{"revoke", "Withdraw an invitation", "ID"}},
                   runInvitations,
                   showInvitations});
    all.push_back({"devices",
                   "",
                   "List your devices",
                   {{"revoke", "Sign a device out", "ID"}},
                   runDevices,
                   showDevices});
    all.push_back({"delete-account",
                   "HANDLE",
                   "Delete your account and all that you wrote; your handle confirms it",
                   {},
                   runDeleteAccount});
}

} // namespace belfry::accounts

#include "backend/cli/display.h"
#include "backend/cli/subcommand.h"

#include <QJsonArray>

namespace belfry::mail {

namespace {

using namespace cli;

QJsonObject runMail(CommandLine& call) {
    const QJsonValue types =
        call.has("types")
            ? QJsonArray::fromStringList(call.option("types").toString().split(',', Qt::SkipEmptyParts))
            : QJsonValue();
    const QJsonObject changes{{"address", call.option("address")},
                              {"types", types},
                              {"digest", call.option("digest")},
                              {"language", call.option("language")}};
    const bool changesNothing =
        std::ranges::all_of(changes.keys(), [&](const QString& key) { return !call.has(key); });
    return changesNothing ? call.act("mail.get", {}) : call.act("mail.set", changes);
}

QString showMail(const QJsonObject& answer) {
    if (!answer["available"].toBool()) {
        return "This server does not send e-mail.";
    }
    const QString types = answer["types"].toVariant().toStringList().join(", ");
    return filled(
        QString(answer.contains("address") ? "address {address}" : "no address") +
            (answer.contains("unconfirmed") ? "\nopen the link that was sent to {unconfirmed}" : "") +
            "\ntypes " + (types.isEmpty() ? "none" : types) + "\ndigest {digest}",
        answer);
}

QJsonObject runMailInvitation(CommandLine& call) {
    return call.ask("invitation.mail", {{"address", call.argument(0)},
                                        {"member", call.option("member")},
                                        {"language", call.option("language")}});
}

} // namespace

void declareSubcommands(Subcommands& all) {
    const QCommandLineOption language("language", "The language of the mail", "en|zh");
    all.push_back({"mail",
                   "",
                   "Show or change what is sent to you by e-mail",
                   {{"address", "Your address; empty removes it", "ADDRESS"},
                    {"types", "The types of inbox item to mail, such as reply,mention", "LIST"},
                    {"digest", "How often to send the new posts", "never|daily|weekly"},
                    language},
                   runMail,
                   showMail});
    all.push_back({"mail-invitation",
                   "ADDRESS",
                   "Send an invitation by e-mail",
                   {{"member", "The member whom it claims", "HANDLE"}, language},
                   runMailInvitation});
}

} // namespace belfry::mail

#include "backend/cli/display.h"
#include "backend/cli/subcommand.h"
#include <QUuid>

namespace belfry::memberships {

namespace {

using namespace cli;

QJsonObject namingPlace(const CommandLine& call, QJsonObject fields) {
    fields[QUuid(call.argument(0)).isNull() ? "channel" : "conversation"] = call.argument(0);
    return fields;
}

QJsonObject runAddTo(CommandLine& call) {
    return call.act("membership.set",
                    namingPlace(call, {{"member", call.argument(1)}, {"on", !call.has("undo")}}));
}

QJsonObject runConfirmMembers(CommandLine& call) {
    return call.act("membership.confirm", namingPlace(call, {}));
}

QJsonObject runMembersOf(CommandLine& call) {
    return call.act("member.list", namingPlace(call, call.paged()));
}

QString showMembersOf(const QJsonObject& answer) {
    return listed(answer, "No members.", std::bind_front(filled, "@{handle}  {name}"));
}

} // namespace

void declareSubcommands(Subcommands& all) {
    all.push_back({"add-to",
                   "CHANNEL|CONVERSATION HANDLE",
                   "Add a member to a private channel or a group; undo it for yourself to leave",
                   {undoOption()},
                   runAddTo});
    all.push_back({"members-of", "CHANNEL|CONVERSATION", "List who is in a channel or a conversation",
                   pagingOptions(), runMembersOf, showMembersOf});
    all.push_back({"confirm-members",
                   "CHANNEL|CONVERSATION",
                   "After a restore, say that the right members are in it",
                   {},
                   runConfirmMembers});
}

} // namespace belfry::memberships

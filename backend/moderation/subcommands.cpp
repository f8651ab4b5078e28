#include "backend/cli/display.h"
#include "backend/cli/subcommand.h"
#include "backend/moderation/audit_wording.h"

namespace belfry::moderation {

namespace {

using namespace cli;

QJsonObject runEditChannel(CommandLine& call) {
    return call.act("channel.edit", {{"channel", call.argument(0)},
                                     {"name", call.option("name")},
                                     {"description", call.option("description")},
                                     {"archived", call.onOrOff("archived")},
                                     {"staff_only", call.onOrOff("staff-only")},
                                     {"for_newcomers", call.onOrOff("for-newcomers")},
                                     {"private", call.has("private") ? QJsonValue(true) : QJsonValue()}});
}

QJsonObject runPublish(CommandLine& call) {
    return call.act("channel.publish", {{"channel", call.argument(0)}, {"on", !call.has("undo")}});
}

QJsonObject runDeleteChannel(CommandLine& call) {
    return call.act("channel.delete", {{"channel", call.argument(0)},
                                       {"move_to", call.option("move-to")},
                                       {"delete_posts", call.has("delete-posts")}});
}

QJsonObject runPrivateChannels(CommandLine& call) {
    return call.act("private_channel.list", {});
}

QString showPrivateChannels(const QJsonObject& answer) {
    return listed(answer, "No private channels.",
                  std::bind_front(filled, "#{name}  members {members} · posts {posts}"));
}

QJsonObject runPinPost(CommandLine& call) {
    return call.act("post.arrange", {{"post", call.argument(0)}, {"pinned", !call.has("undo")}});
}

QJsonObject runLockPost(CommandLine& call) {
    return call.act("post.arrange", {{"post", call.argument(0)}, {"locked", !call.has("undo")}});
}

QJsonObject runMovePost(CommandLine& call) {
    return call.act("post.arrange", {{"post", call.argument(0)}, {"channel", call.argument(1)}});
}

QJsonObject runSetRole(CommandLine& call) {
    return call.act("role.set", {{"member", call.argument(0)}, {"role", call.argument(1)}});
}

QJsonObject runSuspend(CommandLine& call) {
    return call.act("suspension.set", {{"member", call.argument(0)}, {"on", !call.has("undo")}});
}

QJsonObject runRemoveMember(CommandLine& call) {
    return call.act("member.remove", {{"member", call.argument(0)}, {"purge", call.has("purge")}});
}

QJsonObject runReport(CommandLine& call) {
    return call.act("report.create",
                    {{call.kindOf(call.argument(0)), call.argument(0)}, {"reason", call.argument(1)}});
}

QJsonObject runReports(CommandLine& call) {
    if (call.has("dismiss")) {
        call.act("report.dismiss", {{"report", call.option("dismiss")}, {"delete", call.has("delete")}});
    }
    return call.act("report.list", {});
}

QString showReports(const QJsonObject& answer) {
    return listed(answer, "There are no reports.", [](const QJsonObject& report) {
        if (!report.contains("post")) {
            return filled("{created}  {id}  @{reporter} reported a private text by @{author}", report) +
                   '\n' + indented(filled("{reason}\n“{text}”", report));
        }
        const QString subject = report.contains("reply") ? "reply {reply}" : "post {post}";
        return filled("{created}  {id}  @{reporter} reported @{author}'s " + subject, report) + '\n' +
               indented(filled("{reason}\n“{excerpt}”", report));
    });
}

QJsonObject runAudit(CommandLine& call) {
    return call.act("audit.list", {{"before", call.number("before")}});
}

QString showAuditLog(const QJsonObject& answer) {
    return listed(answer, "The log is empty.", [](const QJsonObject& entry) {
        return filled("{number}  {created}  ", entry) +
               AuditWording::of(
                   entry["actor"].toString(),
                   {entry["do"].toString(), entry["subject"].toString(), entry["detail"].toString()});
    });
}

} // namespace

void declareSubcommands(Subcommands& all) {
    all.push_back({"edit-channel",
                   "NAME",
                   "Rename, describe or close a channel",
                   {{"name", "Its new name", "NAME"},
                    {"description", "What the channel is for", "TEXT"},
                    {"archived", "Nothing can be added", "on|off"},
                    {"staff-only", "Only the staff post; anyone replies", "on|off"},
                    {"for-newcomers", "New members follow it", "on|off"},
                    {"private", "Keep it for its followers and you, for good"}},
                   runEditChannel});
    all.push_back({"publish", "CHANNEL", "Let anyone read a channel on the web", {undoOption()}, runPublish});
    all.push_back({"delete-channel",
                   "NAME",
                   "Delete a channel",
                   {{"move-to", "Where its posts go", "CHANNEL"}, {"delete-posts", "Delete its posts too"}},
                   runDeleteChannel});
    all.push_back({"private-channels",
                   "",
                   "List the names and sizes of all private channels",
                   {},
                   runPrivateChannels,
                   showPrivateChannels});
    all.push_back({"pin", "POST", "Keep a post at the top of its channel", {undoOption()}, runPinPost});
    all.push_back({"lock", "POST", "Let only the staff reply", {undoOption()}, runLockPost});
    all.push_back({"move", "POST [CHANNEL]", "Move a post to a channel, or to none", {}, runMovePost});
    all.push_back({"role",
                   "HANDLE member|moderator|admin",
                   "Give a member a role; naming an admin hands over",
                   {},
                   runSetRole});
    all.push_back({"suspend", "HANDLE", "Let a member read, but not write", {undoOption()}, runSuspend});
    all.push_back({"remove",
                   "HANDLE",
                   "Put a member out; an invitation that claims them lets them back",
                   {{"purge", "Also delete everything they wrote"}},
                   runRemoveMember});
    all.push_back(
        {"report", "ID [REASON]", "Report a post, a reply or a message to the staff", {}, runReport});
    all.push_back({"reports",
                   "",
                   "List the open reports",
                   {{"dismiss", "Take a report off the list", "REPORT"},
                    {"delete", "With --dismiss, also delete what was reported"}},
                   runReports,
                   showReports});
    all.push_back({"audit",
                   "",
                   "List what the staff have done",
                   {{"before", "Only the entries below this number", "NUMBER"}},
                   runAudit,
                   showAuditLog});
}

} // namespace belfry::moderation

#include "app/ctl/subcommands.h"
#include "app/ctl/data_commands.h"
#include "app/ctl/generate_command.h"
#include "app/ctl/import_command.h"
#include "app/ctl/sync_commands.h"
#include "backend/cli/display.h"

namespace belfry::ctl {

namespace {

using namespace cli;

QString showReport(const QJsonObject& answer) {
    return answer["summary"].toString();
}

QString showSyncStatus(const QJsonObject& answer) {
    return filled(QString("@{member} at {server}") + (answer["paused"].toBool() ? ", working offline" : "") +
                      "\nwaiting {waiting} · not sent {refused}",
                  answer);
}

QString showOutbox(const QJsonObject& answer) {
    return listed(answer, "Everything has been sent.", [](const QJsonObject& item) {
        const QString body = item["command"]["body"].toString();
        return filled(QString("{created}  {do}  {id}  {state}") +
                          (item.contains("message") ? ": {message}" : ""),
                      item) +
               (body.isEmpty() ? "" : '\n' + indented(body));
    });
}

QString showBrought(const QJsonObject& answer) {
    return filled("Posts brought: {posts}. Here already: {already_here}.", answer);
}

QString showCheck(const QJsonObject& answer) {
    QString text = answer.contains("repaired") ? filled("Counters and queues repaired: {repaired}\n", answer)
                                               : QString();
    text += filled(answer["drift"].toInt() == 0 ? "drift 0: every counter and queue matches a recount."
                                                : "drift {drift}: “belfryctl check --repair” rebuilds them.",
                   answer);
    for (const auto& hash : answer["damaged_files"].toArray()) {
        text +=
            "\nThe file " + hash.toString() + " is damaged. Attach a good copy of it anywhere to repair it.";
    }
    return text;
}

std::vector<Subcommand> ownSubcommands() {
    return {
        {"import",
         "FORMAT PATH|URL",
         "Import from belfry, slack, discourse, stackexchange or opml",
         {{"site", "The host that source links lead to", "HOST"},
          {"preview", "Count what is there, and add nothing"},
          {"api-key-stdin", "Take a Discourse API key from standard input"},
          {"api-user", "Whose key it is (default: system)", "NAME"}},
         importAny,
         showReport},
        {"export",
         "FILE",
         "Write an archive of the community; with --as, of that member's own data",
         {{"replace", "Overwrite a file that is there"}},
         exportArchive,
         showReport},
        {"backup",
         "FILE",
         "Copy the whole community, also while it is open",
         {{"replace", "Overwrite a file that is there"}},
         backUp,
         showReport},
        {"restore", "FILE", "Bring a backup back, and keep what it replaces", {}, restore, showReport},
        {"compact",
         "",
         "Shrink the database, and clear it of deleted text and files",
         {},
         compact,
         showReport},
        {"sample", "", "Fill an empty folder with a made-up community", {}, sample},
        {"generate",
         "",
         "Fill an empty folder with a community of any size, for measuring",
         {{"members", "How many members (default: 5000)", "N"},
          {"posts", "How many posts and replies (default: 100000)", "N"},
          {"seed", "The same seed gives the same content (default: 1)", "N"}},
         generateCommunity,
         showReport},
        {"join",
         "ADDRESS",
         "Join a served community, by invitation or address",
         {{"handle", "Who you are in that community", "HANDLE"},
          {"register", "As a new member, not as one more device; an invitation implies it"},
          {"name", "The name to show, in any script", "NAME"},
          {"password-stdin", "Take the password from the first line of standard input"},
          {"allow-plain", "Accept an address on another computer that has no TLS"}},
         join,
         showSyncStatus},
        {"sync",
         "",
         "Send what waits, and fetch what is new",
         {{"pause", "Work offline"}, {"resume", "Go back online"}},
         syncNow,
         showSyncStatus},
        {"outbox", "", "List what waits to be sent, or was refused",
         QList<QCommandLineOption>{{"retry", "Send a refused item again", "ITEM"},
                                   {"discard", "Drop a refused item", "ITEM"}} +
             pagingOptions(),
         outbox, showOutbox},
        {"password",
         "",
         "Change your password, and sign your other devices out",
         {{"password-stdin",
           "Take the password from the first line of standard input, and a new one from the second"}},
         changePassword},
        {"bring",
         "FOLDER HANDLE",
         "Copy your posts from another community, with their dates",
         {{"yes", "Go ahead"}},
         bring,
         showBrought},
        {"check",
         "",
         "Recount every counter and queue",
         {{"repair", "Rebuild them from the facts"}},
         check,
         showCheck},
        {"batch", "", "Answer JSON requests, one a line (see docs/scripting.md)", {}, nullptr},
    };
}

} // namespace

const std::vector<Subcommand>& subcommands() {
    static const std::vector<Subcommand> sorted = [] {
        std::vector<Subcommand> all = ownSubcommands();
        Subcommands ofFeatures;
        declareSubcommands(ofFeatures);
        for (const auto& one : ofFeatures) {
            all.push_back({one.name, one.arguments, one.summary, one.options, one.run, one.display});
        }
        std::ranges::sort(all, {}, &Subcommand::name);
        return all;
    }();
    return sorted;
}

QList<QCommandLineOption> commonOptions() {
    return {
        {"data", "The community's folder (default: " + DataFolder::standard().path + ')', "DIR"},
        {"database", "A server's PostgreSQL database, in place of the folder's", "URL"},
        {"as", "The acting member; not needed while there is only one", "HANDLE"},
        {"json", "Print the answer, or the error, as one line of JSON"},
        {{"h", "help"}, "Show this help"},
        {"version", "Show the version"},
    };
}

QList<QCommandLineOption> allOptions() {
    QList<QCommandLineOption> all = commonOptions();
    QSet<QString> names;
    for (const Subcommand& subcommand : subcommands()) {
        for (const QCommandLineOption& option : subcommand.options) {
            if (!names.contains(option.names().last())) {
                names << option.names().last();
                all << option;
            }
        }
    }
    return all;
}

} // namespace belfry::ctl

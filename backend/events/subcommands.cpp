#include "backend/events/subcommands.h"

#include "backend/cli/display.h"
#include "backend/cli/subcommand.h"

namespace belfry::events {

namespace {

using namespace cli;

QJsonObject runEvents(CommandLine& call) {
    return call.ask("event.list", call.paged({{"past", call.has("past")}}));
}

QString showEvents(const QJsonObject& answer) {
    return listed(answer, "No events.",
                  [](const QJsonObject& post) { return inBrief(post) + '\n' + showEventOf(post); });
}

/// What is not given stays as it is.
QJsonObject runEditEvent(CommandLine& call) {
    const QJsonObject present = call.ask("post.get", {{"post", call.argument(0)}}).value("event").toObject();
    QJsonObject fields{{"post", call.argument(0)}};
    for (const QString key : {"starts", "ends", "place"}) {
        fields[key] = call.has(key) ? call.option(key) : present.value(key);
    }
    if (fields.value("ends") == "") {
        fields.remove("ends");
    }
    return call.act("event.edit", fields);
}

QJsonObject runRsvp(CommandLine& call) {
    if (call.argument(1).isEmpty() != call.has("undo")) {
        throw Failure(Error::Invalid, "Give yes, maybe or no, or else --undo.");
    }
    return call.act("rsvp.set", {{"post", call.argument(0)}, {"answer", call.argument(1)}});
}

QJsonObject runRsvps(CommandLine& call) {
    return call.ask("rsvp.list", {{"post", call.argument(0)}});
}

QString showRsvps(const QJsonObject& answer) {
    return "yes: " + handlesIn(answer["yes"]) + "\nmaybe: " + handlesIn(answer["maybe"]) +
           "\nno: " + handlesIn(answer["no"]);
}

QJsonObject runCalendar(CommandLine& call) {
    return call.ask("event.export", {{"post", call.argument(0).isEmpty() ? QJsonValue() : call.argument(0)}});
}

QString showCalendar(const QJsonObject& answer) {
    return answer["ics"].toString().chopped(1); // printing ends the last line
}

} // namespace

QList<QCommandLineOption> eventOptions() {
    return {{"starts", "When the event starts, such as 2030-05-01T19:00", "TIME"},
            {"ends", "When it ends", "TIME"},
            {"place", "Where it is", "TEXT"}};
}

QJsonValue givenEvent(CommandLine& call) {
    if (!call.has("starts") && !call.has("ends") && !call.has("place")) {
        return {};
    }
    return QJsonObject{
        {"starts", call.option("starts")}, {"ends", call.option("ends")}, {"place", call.option("place")}};
}

QString showEventOf(const QJsonObject& post) {
    const QJsonObject event = post["event"].toObject();
    const QString pattern = QString("{starts}") + (event.contains("ends") ? " to {ends}" : "") +
                            (event.contains("place") ? " at {place}" : "") +
                            "\nyes {yes} · maybe {maybe} · no {no}";
    return event.isEmpty() ? QString() : indented(filled(pattern, event)) + '\n';
}

void declareSubcommands(Subcommands& all) {
    all.push_back(
        {"events", "", "List the upcoming events",
         QList<QCommandLineOption>{{"past", "List those that have ended instead"}} + pagingOptions(),
         runEvents, showEvents});
    all.push_back(
        {"edit-event", "POST", "Change the time or place of your event", eventOptions(), runEditEvent});
    all.push_back(
        {"rsvp", "POST [yes|maybe|no]", "Say whether you are going to an event", {undoOption()}, runRsvp});
    all.push_back({"rsvps", "POST", "List who is going to an event", {}, runRsvps, showRsvps});
    all.push_back({"calendar",
                   "[POST]",
                   "Print an event, or all upcoming ones, as an .ics file",
                   {},
                   runCalendar,
                   showCalendar});
}

} // namespace belfry::events

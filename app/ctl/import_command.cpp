#include "app/ctl/import_command.h"

#include "app/ctl/console.h"
#include "app/ctl/data_commands.h"
#include "backend/cli/display.h"
#include "backend/import/import.h"

#include <QJsonArray>

namespace belfry::ctl {

namespace {

QJsonObject importOpml(Invocation& call) {
    QJsonObject answer = call.act("feed.import", {{"path", call.argument(1)}});
    QString summary = cli::filled("Feeds added: {added}. Here already: {already_here}.", answer);
    for (const auto& refusal : answer["refused"].toArray()) {
        summary += "\nLeft out " + refusal.toString();
    }
    answer["summary"] = summary;
    return answer;
}

QJsonObject importHistory(Invocation& call, importer::Format format) {
    importer::Import import(call.folder(),
                            {.format = format,
                             .location = call.argument(1),
                             .site = call.option("site").toString(),
                             .apiKey = call.has("api-key-stdin") ? readStandardInput().trimmed() : QString(),
                             .apiUser = call.option("api-user").toString()});
    const importer::ImportReport preview =
        import.read(importer::Progress(std::bind_front(printProgress, "Reading")));
    if (call.has("preview")) {
        return toJson(preview);
    }
    return toJson(
        import.load(call.communityOrNew(), importer::Progress(std::bind_front(printProgress, "Importing"))));
}

} // namespace

QJsonObject importAny(Invocation& call) {
    using importer::Format;
    const QHash<QString, Format> histories{
        {"stackexchange", Format::StackExchange}, {"slack", Format::Slack}, {"discourse", Format::Discourse}};
    const QString format = call.argument(0);
    if (format != "discourse" && (call.has("api-key-stdin") || call.has("api-user"))) {
        throw Failure(Error::Invalid, "An API key is for Discourse.");
    }
    if (histories.contains(format)) {
        return importHistory(call, histories[format]);
    }
    if (format != "belfry" && format != "opml") {
        throw Failure(
            Error::Invalid,
            "The formats that can be imported are belfry, slack, discourse, stackexchange and opml.");
    }
    if (call.has("site") || call.has("preview")) {
        throw Failure(Error::Invalid, "--site and --preview are for Slack, Discourse and Stack Exchange.");
    }
    return format == "belfry" ? importArchive(call) : importOpml(call);
}

} // namespace belfry::ctl

#include "models/outbox/outbox_model.h"
#include "backend/messages/messages.h"

#include "backend/core/json.h"
#include "backend/posts/post_queries.h"
#include "backend/posts/posts.h"
#include "backend/posts/replies.h"
#include "models/files/file_row.h"

namespace belfry {
namespace {

QString presentTextOf(Reader& reader, const Command& command) {
    if (const auto* edit = command.as<EditPost>()) {
        const Post post = GetPost{edit->post}.run(reader);
        return (post.title + "\n\n" + post.body).trimmed();
    }
    if (const auto* edit = command.as<EditMessage>()) {
        return GetMessage{edit->message}.run(reader).body;
    }
    const auto* edit = command.as<EditReply>();
    return edit != nullptr ? GetReply{edit->reply}.run(reader).body : QString();
}

} // namespace

OutboxRow OutboxRow::from(Reader& reader, const OutboxItem& item) {
    QStringList texts;
    for (const char* field : {"title", "body", "bio", "description", "reason"}) {
        texts << item.command[QLatin1String(field)].toString();
    }
    texts.removeAll(QString());
    OutboxRow row{.id = item.id,
                  .headline = OutboxModel::tr("Something that could not be read"),
                  .text = texts.join("\n\n"),
                  .reason = item.reason.translated(),
                  .created = item.created,
                  .refused = !item.error.isEmpty(),
                  .cancellable = item.isCancellable};
    failureOf([&] { // the command may be damaged, and what it edits may be gone
        const Command command = Command::fromJson(item.command);
        row.headline = command.summary();
        row.files = FileRow::listFrom(files::fromJson(item.command["files"].toArray()));
        row.otherText = item.error == errorName(Error::Conflict) ? presentTextOf(reader, command) : QString();
    });
    return row;
}

ListSource OutboxModel::source() const {
    return ListSource::of<OutboxRow>(ListOutbox{.withBookkeeping = false});
}

} // namespace belfry

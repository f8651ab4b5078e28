#include "models/lists/outbox_model.h"

#include "backend/community/command_json.h"
#include "models/files/file_row.h"

namespace belfry {
namespace {

QString headlineOf(const Command& command) {
    const auto either = [](bool on, const QString& doing, const QString& undoing) {
        return on ? doing : undoing;
    };
    using Model = OutboxModel;
    return std::visit(
        Overloaded{
            [](const CreatePost&) { return Model::tr("A post"); },
            [](const BringPost&) { return Model::tr("A post from another community"); },
            [](const CreateReply&) { return Model::tr("A reply"); },
            [](const SendMessage& message) { return Model::tr("A message to @%1").arg(message.to); },
            [](const EditPost&) { return Model::tr("An edit of a post"); },
            [](const EditReply&) { return Model::tr("An edit of a reply"); },
            [](const DeletePost&) { return Model::tr("Deleting a post"); },
            [](const DeleteReply&) { return Model::tr("Deleting a reply"); },
            [](const EditProfile&) { return Model::tr("A change to your profile"); },
            [](const SetSettings&) { return Model::tr("A change to the community"); },
            [](const CreateChannel& create) { return Model::tr("The new channel #%1").arg(create.channel); },
            [&](const SetLike& set) {
                return either(set.on, Model::tr("A like"), Model::tr("Taking back a like"));
            },
            [&](const SetRepost& set) {
                return either(set.on, Model::tr("A repost"), Model::tr("Taking back a repost"));
            },
            [&](const SetFollow& set) {
                return either(set.on, Model::tr("A follow"), Model::tr("Ending a follow"));
            },
            [&](const SetBlock& set) {
                return either(set.on, Model::tr("Blocking @%1"), Model::tr("Unblocking @%1"))
                    .arg(set.member.value);
            },
            [](const SetBookmark&) { return Model::tr("A change to your bookmarks"); },
            [](const SetReminder&) { return Model::tr("A reminder"); },
            [](const SetWatch&) { return Model::tr("A change to the channels you watch"); },
            [](const SetMute&) { return Model::tr("A change to what you mute"); },
            [](const auto& /*bookkeeping*/) { return Model::tr("What you have read"); },
        },
        command);
}

} // namespace

OutboxRow OutboxRow::from(Reader& /*reader*/, const OutboxItem& item) {
    QStringList texts;
    for (const char* field : {"title", "body", "bio"}) {
        texts << item.command[QLatin1String(field)].toString();
    }
    texts.removeAll(QString());
    return {.id = item.id,
            .headline = headlineOf(commandFromJson(item.command)),
            .text = texts.join("\n\n"),
            .reason = item.message,
            .created = item.created,
            .refused = !item.error.isEmpty(),
.files = FileRow::listFrom(files::fromJson(item.command["files"].toArray()))};
}

ListSource OutboxModel::source() const {
    return ListSource::of<OutboxRow>(ListOutbox());
}

} // namespace belfry

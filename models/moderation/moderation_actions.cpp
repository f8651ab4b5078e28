#include "models/moderation/moderation_actions.h"
#include "backend/channels/publishing.h"
#include "backend/moderation/arranging.h"
#include "backend/moderation/audit_wording.h"
#include "backend/moderation/removal.h"
#include "backend/moderation/reports.h"
#include "backend/moderation/roles.h"

namespace belfry {
namespace {

template <typename T>
std::optional<T> ifChanged(const T& before, const T& after) {
    return before == after ? std::nullopt : std::optional(after);
}

} // namespace

void ModerationActions::pin(const QString& post, bool on) {
    actions().perform(ArrangePost{.post = {post}, .pinned = on}, on ? tr("Pinned") : tr("No longer pinned"),
                      ArrangePost{.post = {post}, .pinned = !on});
}

void ModerationActions::lock(const QString& post, bool on) {
    actions().perform(ArrangePost{.post = {post}, .locked = on},
                      on ? tr("Locked. Only moderators can reply.") : tr("Unlocked"),
                      ArrangePost{.post = {post}, .locked = !on});
}

void ModerationActions::move(const QString& post, const QString& channel) {
    actions().perform(ArrangePost{.post = {post}, .channel = channel},
                      channel.isEmpty() ? tr("Taken out of its channel") : tr("Moved to #%1").arg(channel));
}

void ModerationActions::suspend(const QString& handle, bool on) {
    actions().perform(SetSuspension{{handle}, on},
                      (on ? tr("@%1 is suspended") : tr("@%1 can write again")).arg(handle),
                      SetSuspension{{handle}, !on});
}

void ModerationActions::remove(const QString& handle, bool purges) {
    actions().perform(RemoveMember{{handle}, purges}, tr("@%1 has been removed").arg(handle));
}

void ModerationActions::makeModerator(const QString& handle, bool on) {
    actions().perform(SetRole{{handle}, nameOf(on ? Role::Moderator : Role::Member)},
                      (on ? tr("@%1 is a moderator") : tr("@%1 is no longer a moderator")).arg(handle));
}

void ModerationActions::handOver(const QString& handle) {
    actions().perform(SetRole{{handle}, nameOf(Role::Admin)}, tr("@%1 is the admin").arg(handle));
}

void ModerationActions::makePrivate(const QString& channel, const QStringList& members) {
    actions().perform(EditChannel{.channel = {channel}, .isPrivate = true, .members = members},
                      tr("#%1 is private").arg(channel));
}

void ModerationActions::archiveChannel(const QString& channel, bool on) {
    actions().perform(EditChannel{.channel = {channel}, .archived = on},
                      (on ? tr("#%1 is archived") : tr("#%1 is open again")).arg(channel));
}

void ModerationActions::deleteChannel(const QString& channel, const QString& moveTo) {
    actions().perform(DeleteChannel{{channel}, unlessEmpty(moveTo), moveTo.isEmpty()},
                      tr("#%1 has been deleted").arg(channel));
}

void ModerationActions::report(const QString& kind, const QString& id, const QString& reason) {
    actions().submitForm({Command::fromJson({{"do", CreateReport::name}, {kind, id}, {"reason", reason}})},
                         tr("Reported to the moderators"));
}

void ModerationActions::editChannel(const ChannelRow& channel, const QString& name,
                                    const QString& description, bool archived, bool staffOnly,
                                    bool forNewcomers) {
    actions().submitForm({EditChannel{{channel.name},
                                      ifChanged(channel.name, name.simplified()),
                                      ifChanged(channel.description, description),
                                      ifChanged(channel.archived, archived),
                                      ifChanged(channel.staffOnly, staffOnly),
                                      ifChanged(channel.forNewcomers, forNewcomers)}});
}

void ModerationActions::publish(const QString& channel, bool on) {
    actions().perform(PublishChannel{{channel}, on});
}

QString ModerationActions::sentenceFor(const QVariantMap& entry) {
    return AuditWording::of(entry["actor"].toString(), {entry["do"].toString(), entry["subject"].toString(),
                                                        entry["detail"].toString()});
}

} // namespace belfry

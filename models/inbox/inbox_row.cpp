#include "models/inbox/inbox_row.h"

#include "backend/inbox/push.h"
#include "models/writing/text_block.h"

namespace belfry {
namespace {

/// Is given each name and title.
using Stress = QString (*)(const QString&);

QString namesIn(const InboxItem& newest, const InboxGroup& group, Stress stress) {
    if (group.names.isEmpty()) {
        return stress(newest.actor.name);
    }
    const auto others = int(group.items.size() - group.names.size());
    return (others == 0 ? InboxRow::tr("%1 and %2") : InboxRow::tr("%1, %2 and %n other(s)", nullptr, others))
        .arg(stress(group.names[0]), stress(group.names[1]));
}

QString groupHeadline(const InboxItem& item, const InboxGroup& group, Stress stress) {
    const QString who = namesIn(item, group, stress);
    if (item.type == InboxType::Post) {
        return InboxRow::tr("%1 posted in %2").arg(who, stress('#' + item.channel));
    }
    if (!item.title.isEmpty() && item.type == InboxType::Mention) {
        return InboxRow::tr("%1 mentioned you in %2").arg(who, stress(item.title));
    }
    if (!item.title.isEmpty() && item.type == InboxType::Reply) {
        return (item.answersMe ? InboxRow::tr("%1 replied to you in %2") : InboxRow::tr("%1 replied to %2"))
            .arg(who, stress(item.title));
    }
    return headlineFor(item, who);
}

} // namespace

InboxRow InboxRow::from(const InboxItem& newest, const InboxGroup& group) {
    const bool isAboutTopic =
        newest.reply.isEmpty() && !newest.title.isEmpty() && newest.type != InboxType::Mention;
    return {.id = newest.id,
            .items = group.items,
            .type = nameOf(newest.type),
            .actor = newest.actor.handle,
            .headline = groupHeadline(
                newest, group, [](const QString& words) { return "<b>" + words.toHtmlEscaped() + "</b>"; }),
            .plainHeadline = groupHeadline(newest, group, [](const QString& words) { return words; }),
            .excerpt = isAboutTopic ? newest.title : excerptOf(newest.body),
            .path = pathOf(newest),
            .created = newest.created,
            .unread = group.unread};
}

} // namespace belfry

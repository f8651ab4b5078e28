#include "backend/inbox/inbox_type.h"

#include "backend/core/failure.h"

#include <QStringList>

namespace belfry {

QString nameOf(InboxType type) {
    switch (type) {
    case InboxType::Reply: return "reply";
    case InboxType::Mention: return "mention";
    case InboxType::Like: return "like";
    case InboxType::Repost: return "repost";
    case InboxType::Follow: return "follow";
    case InboxType::Message: return "message";
    case InboxType::Post: return "post";
    case InboxType::Report: return "report";
    case InboxType::Event: return "event";
    case InboxType::Answer: return "answer";
    }
    Q_UNREACHABLE();
}

InboxType inboxTypeNamed(const QString& name) {
    QStringList known;
    for (const InboxType type : inboxTypes) {
        if (nameOf(type) == name) {
            return type;
        }
        known << nameOf(type);
    }
    throw Failure(Error::Invalid, "An inbox item's type is one of: " + known.join(", ") + '.');
}

} // namespace belfry

#include "models/lists/private_lists.h"

namespace belfry {

InboxModel::InboxModel(QObject* parent) : PagedModel(parent) {
    connect(this, &InboxModel::typeChanged, this, &PagedModel::sourceChanged);
}

ListSource InboxModel::source() const {
    return {[type = m_type](Reader& reader, const Paging& paging) {
                const auto only = type.isEmpty() ? std::nullopt : std::optional(inboxTypeNamed(type));
                return ListInbox{.type = only, .grouped = true, .paging = paging}.run(reader);
            },
            [](Reader& reader, const Entry& entry) {
                const InboxItem item = ListInbox::item(reader, entry);
                const InboxRow row = InboxRow::from(item, InboxGroup::of(reader, entry));
                return LoadedRow{entry, QVariant::fromValue(row), item.post};
            }};
}

ListSource ConversationModel::source() const {
    return ListSource::of<ConversationRow>(ListConversations());
}

MessageModel::MessageModel(QObject* parent) : PagedModel(parent) {
    connect(this, &MessageModel::memberChanged, this, &PagedModel::sourceChanged);
}

ListSource MessageModel::source() const {
    return ListSource::of<MessageRow>(ListMessages{{m_member}});
}

} // namespace belfry

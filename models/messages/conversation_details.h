#pragma once

#include "models/lists/record_model.h"
#include "models/messages/message_rows.h"

namespace belfry {

/// The conversation that is open, and what its member does with it.
class ConversationDetails : public belfry::RecordModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(belfry::ConversationRow conversation READ conversation NOTIFY conversationChanged)
    /// The first message that arrived while the member was not looking. It stays after they have read it.
    Q_PROPERTY(QString firstUnread READ firstUnread NOTIFY conversationChanged)
    Q_PROPERTY(bool blocksOther READ blocksOther NOTIFY conversationChanged)

public:
    using RecordModel::RecordModel;

    ConversationRow conversation() const { return m_conversation; }
    QString firstUnread() const { return m_firstUnread; }
    bool blocksOther() const { return m_blocksOther; }

    Q_INVOKABLE void deleteMessage(const QString& id);
    /// From a form.
    Q_INVOKABLE void rename(const QString& name);

signals:
    void conversationChanged();

private:
    LiveQuery::Read read(const QString& key, bool isFirst) override;
    std::optional<ReadInbox> unreadItems(const QString& key) const override;

    ConversationRow m_conversation;
    QString m_firstUnread;
    bool m_blocksOther = false;
};

} // namespace belfry

#include "models/memberships/membership_actions.h"

#include "backend/memberships/memberships.h"
#include "backend/messages/conversations.h"

namespace belfry {

QString MembershipActions::createGroup(const QStringList& handles, const QString& name) {
    QString id = newId();
    m_session->actions()->submitForm({CreateConversation{handles, name, id}});
    return id;
}

void MembershipActions::confirm() {
    m_session->actions()->perform(ConfirmMembers{place()});
}

void MembershipActions::set(const QString& handle, bool on, const QString& message) {
    m_session->actions()->perform(SetMembership{place(), {handle}, on}, message);
}

std::variant<ChannelName, ConversationId> MembershipActions::place() const {
    if (m_conversation.isEmpty()) {
        return ChannelName{m_channel};
    }
    return ConversationId{m_conversation};
}

} // namespace belfry

#include "backend/accounts/departure.h"
#include "backend/accounts/devices.h"
#include "backend/accounts/invitations.h"
#include "backend/accounts/push_tokens.h"
#include "backend/requests/registry.h"

namespace belfry::accounts {

QJsonObject toJson(const NewInvitation& invitation) {
    return withoutEmptyTexts(
        {{"id", invitation.id},
         {"member", invitation.address.claims},
         {"link", invitation.address.link()},
         {"web_link", invitation.opensInBrowser ? invitation.address.webLink() : QString()}});
}

QJsonObject toJson(const std::vector<NewInvitation>& invitations) {
    QJsonArray items;
    for (const NewInvitation& invitation : invitations) {
        items << toJson(invitation);
    }
    return {{"items", items}};
}

QJsonObject toJson(const std::vector<ListedInvitation>& invitations) {
    QJsonArray items;
    for (const ListedInvitation& invitation : invitations) {
        items << withFlags(withoutEmptyTexts({{"id", invitation.id},
                                              {"created", isoTime(invitation.created)},
                                              {"expires", isoTime(invitation.expires)},
                                              {"maker", invitation.maker},
                                              {"member", invitation.claims},
                                              {"uses", invitation.uses},
                                              {"used", invitation.used}}),
                           {{"reset", invitation.resets}, {"for_admin", invitation.isForAdmin}});
    }
    return {{"items", items}};
}

QJsonObject toJson(const PushToken& push) {
    return {{"token", push.token}};
}

QJsonObject toJson(const std::vector<Device>& devices) {
    QJsonArray items;
    for (const Device& device : devices) {
        items << withFlags(withoutEmptyTexts({{"id", device.id},
                                              {"name", device.name},
                                              {"created", isoTime(device.created)},
                                              {"last_seen", isoTime(device.lastSeen)}}),
                           {{"current", device.isCurrent}});
    }
    return {{"items", items}};
}

void declareRequests(RequestRegistry& registry) {
    registry.addDirectWrites<GetPushToken, CreateInvitation, InviteImported, ListInvitations,
                             RevokeInvitation, DeleteAccount, ListDevices, RevokeDevice>(Need::Server);
}

} // namespace belfry::accounts

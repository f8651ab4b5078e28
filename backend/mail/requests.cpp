#include "backend/mail/settings.h"
#include "backend/mail/ways_in.h"
#include "backend/requests/registry.h"

#include <QJsonArray>

namespace belfry::mail {

QJsonObject toJson(const MailSettings& settings) {
    return withoutEmptyTexts({{"available", settings.isAvailable},
                              {"address", settings.address},
                              {"unconfirmed", settings.unconfirmed},
                              {"types", QJsonArray::fromStringList(settings.types)},
                              {"digest", nameOf(settings.digest)},
                              {"language", settings.language}});
}

void declareRequests(RequestRegistry& registry) {
    registry.addDirectWrites<GetMail, SetMail, MailInvitation>(Need::Server);
}

} // namespace belfry::mail

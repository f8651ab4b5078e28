#pragma once

#include "backend/requests/request.h"

// A push token names a member's Bayeux channel. It opens nothing else.
namespace belfry::accounts {

struct PushToken {
    QString token;
};

QJsonObject toJson(const PushToken& push);

struct GetPushToken {
    static constexpr auto name = "push.token";
    bool renews = false;

    void fields(auto& field) { field.optional("renew", renews); }
    PushToken apply(Transaction& tx, const Actor& me) const;
};

std::optional<QString> pushTokenOf(Database& db, RowId member);
std::optional<RowId> ownerOfPushToken(Database& db, const QString& token);

} // namespace belfry::accounts

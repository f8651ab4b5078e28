#pragma once

#include "backend/requests/command.h"
#include "backend/requests/request.h"

namespace belfry {

struct Settings {
    QString id;
    QString name;
    int starFollowers = 0;
    bool isSample = false;
};

QJsonObject toJson(const Settings& settings);

QString communityName(Database& db);
void nameCommunity(Transaction& tx, const QString& name);

struct SetSettings {
    static constexpr auto name = "settings.set";
    static constexpr auto permission = Permission::Admin;
    std::optional<QString> communityName;
    std::optional<int> starFollowers;

    void fields(auto& field) {
        field("name", communityName);
        field("star_followers", starFollowers);
    }
    static QString summary() { return Summary::tr("A change to the community"); }
    CommandResult apply(Transaction& tx, const Actor& me) const;
};

struct GetSettings {
    static constexpr auto name = "settings.get";

    void fields(auto& /*field*/) {}
    static Settings run(Reader& reader);
};

} // namespace belfry

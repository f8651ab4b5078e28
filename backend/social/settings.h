#pragma once

#include "backend/store/request.h"

namespace belfry {

struct Settings {
    QString id;
    QString name;
    int starFollowers = 0;
    bool isSample = false;
};

void nameCommunity(Transaction& tx, const QString& name);

struct SetSettings {
    static constexpr auto name = "settings.set";
    std::optional<QString> communityName;
    std::optional<int> starFollowers;

    void fields(auto& field) {
        field("name", communityName);
        field("star_followers", starFollowers);
    }
    Outcome apply(Transaction& tx, const Actor& me) const;
};

struct GetSettings {
    static constexpr auto name = "settings.get";

    void fields(auto& /*field*/) {}
    static Settings run(Reader& reader);
};

} // namespace belfry

#pragma once

#include "backend/search/search.h"

#include <QJsonObject>

namespace belfry::api {

inline QJsonObject toJson(const SearchHit& hit) {
    return {{"post", hit.post}};
}

} // namespace belfry::api

#pragma once

#include "backend/search/search.h"

#include <QJsonObject>

namespace belfry::api {

QJsonObject toJson(const SearchResults& results);

} // namespace belfry::api

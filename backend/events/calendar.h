#pragma once

#include "backend/requests/request.h"

namespace belfry {

/// An iCalendar file, as RFC 5545 has it.
struct Calendar {
    QByteArray bytes;
};
QJsonObject toJson(const Calendar& calendar);

/// One event, or else the first 500 of those that have not ended.
struct ExportEvents {
    static constexpr auto name = "event.export";
    std::optional<QString> post;

    void fields(auto& field) { field("post", post); }
    Calendar run(Reader& reader) const;
};

} // namespace belfry

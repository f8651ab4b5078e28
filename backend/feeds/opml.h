#pragma once

#include "backend/feeds/feeds.h"

namespace belfry::feeds {

struct OpmlCounts {
    int added = 0;
    int alreadyHere = 0;
    QStringList refusals; ///< A feed's name, and why it was not added.
};
QJsonObject toJson(const OpmlCounts& counts);

/// The feeds in a folder share a channel of its name, and each other feed gets one of its own.
struct ImportOpml {
    static constexpr auto name = "feed.import";

    QString path;

    void fields(auto& field) { field("path", path); }
    OpmlCounts apply(Transaction& tx, const Actor& me) const;
};

struct Opml {
    QString text;
};
QJsonObject toJson(const Opml& opml);

/// With a folder for each channel.
struct ExportOpml {
    static constexpr auto name = "feed.export";

    void fields(auto& /*field*/) {}
    static Opml run(Reader& reader);
};

} // namespace belfry::feeds

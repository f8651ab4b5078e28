#pragma once

#include "backend/community/community.h"

#include <QJsonObject>

namespace belfry::api {

inline constexpr qsizetype longestRequest = qsizetype{1024} * 1024;

/// A request that has been understood. It has `write` or `run`, not both.
struct Call {
    std::function<QJsonObject(Transaction&)> write;
    std::function<QJsonObject(Community&)> run;

    /// Does it now, in a transaction of its own.
    QJsonObject on(Community& community) const;
};

// These throw `invalid` or `too_large`.
Call parse(const QJsonObject& request);
Call parse(const QByteArray& line);

} // namespace belfry::api

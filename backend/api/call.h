#pragma once

#include "backend/community/command_json.h"
#include "backend/community/community.h"

#include <QJsonObject>

namespace belfry::api {

/// A request that has been understood. It has `write` or `run`, not both.
struct Call {
    /// What a replica must do besides, or instead.
    enum Need {
        Nothing,
        Settling, ///< Afterwards, wait for the server.
        Server,   ///< Instead, send `request` there.
        Fetching, ///< First, fetch the file that `request` names.
    };

    std::function<QJsonObject(Transaction&)> write;
    std::function<QJsonObject(Community&)> run;
    Need need = Nothing;
    QJsonObject request;

    /// Does it now, in a transaction of its own.
    QJsonObject on(Community& community) const;
};

// These throw `invalid` or `too_large`.
Call parse(const QJsonObject& request);
Call parse(const QByteArray& line);

} // namespace belfry::api

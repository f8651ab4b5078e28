#pragma once

#include "backend/core/json.h"
#include "backend/engine/community.h"
#include "backend/requests/registry.h"

#include <QJsonObject>

namespace belfry::api {

/// A request that has been understood. It has one of `command`, `write` and `run`.
struct Call {
    std::optional<MemberCommand> command;
    std::function<QJsonObject(Transaction&)> write;
    std::function<QJsonObject(Community&)> run;
    Need need = Need::Nothing;
    QJsonObject request;

    /// Does its `command` or its `write`.
    QJsonObject in(Transaction& tx) const;
    /// Does it now, in a transaction of its own.
    QJsonObject on(Community& community) const;
};

// These throw `invalid` or `too_large`.
Call parse(const QJsonObject& request);
Call parse(const QByteArray& line);

/// Adds `ok`, or gives `error` and `message`.
QJsonObject envelope(const Result<QJsonObject>& result);

} // namespace belfry::api

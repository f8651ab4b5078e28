#pragma once

#include "backend/store/names.h"
#include "backend/store/request.h"

namespace belfry {

/// There is one admin. Naming another hands over, and leaves the old one a moderator.
struct SetRole {
    static constexpr auto name = "role.set";
    Handle member;
    QString role;

    void fields(auto& field) {
        field(member);
        field("role", role);
    }
    Outcome apply(Transaction& tx, const Actor& me) const;
};

/// A suspended member reads, and keeps their own marks, but adds nothing that others would see.
struct SetSuspension {
    static constexpr auto name = "suspension.set";
    Handle member;
    bool on = true;

    void fields(auto& field) {
        field(member);
        field("on", on);
    }
    Outcome apply(Transaction& tx, const Actor& me) const;
};

} // namespace belfry

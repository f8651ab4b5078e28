#pragma once

#include "backend/facts/fact_kind.h"

namespace belfry::fields {

// The fields that most kinds are made of.

using FieldList = std::vector<FactField>;

/// A field that can be set again. The newest setting counts.
inline FactField settable(const char* name, FactField::Type type, const char* stamp = "stamp") {
    return {.name = name, .type = type, .role = FactField::Changing, .stamp = stamp};
}

/// A number that can be set again, or be absent.
inline FactField optionalSettable(const char* name, const char* stamp = "stamp") {
    return {.name = name,
            .type = FactField::Number,
            .role = FactField::Changing,
            .isOptional = true,
            .stamp = stamp};
}

/// A number that only rises, or a flag that is never cleared.
inline FactField growing(const char* name, FactField::Type type) {
    return {name, type, FactField::Changing};
}

/// A number that only rises, and is absent until it is first set.
inline FactField optionalGrowing(const char* name) {
    return {.name = name, .type = FactField::Number, .role = FactField::Changing, .isOptional = true};
}

inline FactField reference(const char* name, const char* kind, FactField::Role role = FactField::Fixed) {
    return {name, FactField::Reference, role, kind};
}

/// With a `stamp`, it can be set again.
inline FactField optionalReference(const char* name, const char* kind, const char* stamp = nullptr) {
    return {name, FactField::Reference, stamp != nullptr ? FactField::Changing : FactField::Fixed, kind, true,
            stamp};
}

/// Adds an id, a place in the order and a tombstone.
inline FieldList ofEntity(FieldList own) {
    own.insert(own.begin(), {{"uuid", FactField::Id, FactField::Key},
                             {"position", FactField::Number},
                             {"created", FactField::Number},
                             growing("deleted", FactField::Flag)});
    return own;
}

/// Adds a place in the order and a tombstone, for what can come alive again at a new place.
inline FieldList revivable(FieldList own) {
    own.insert(own.end(), {settable("position", FactField::Number), settable("created", FactField::Number),
                           settable("deleted", FactField::Flag)});
    return own;
}

/// For what a `member` switches on or off at a `target`: see Relation.
inline FieldList ofRelation(const char* targetKind, FieldList own = {}) {
    own.insert(own.begin(), {reference("target", targetKind, FactField::Key),
                             reference("member", "member", FactField::Key)});
    return revivable(own);
}

} // namespace belfry::fields

#pragma once

#include <QString>

#include <array>

namespace belfry {

enum class InboxType { Reply, Mention, Like, Repost, Follow, Message, Post, Report, Event, Answer };

inline constexpr std::array inboxTypes{
    InboxType::Reply,   InboxType::Mention, InboxType::Like,   InboxType::Repost, InboxType::Follow,
    InboxType::Message, InboxType::Post,    InboxType::Report, InboxType::Event,  InboxType::Answer};

/// The name that is stored, and that scripts see.
QString nameOf(InboxType type);

/// Throws `invalid` for an unknown name.
InboxType inboxTypeNamed(const QString& name);

inline void fromName(const QString& name, InboxType& type) {
    type = inboxTypeNamed(name);
}

} // namespace belfry

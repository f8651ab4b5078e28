#include "models/session/member_row.h"

namespace belfry {

bool isMe(Reader& reader, const QString& handle) {
    return lookUp(reader.db, Handle{handle}) == reader.me.id();
}

QString staffRoleOf(Reader& reader, const QString& handle) {
    return reader.cache.get(0, handle, [&] {
        const Role role = roleOf(reader.db, lookUp(reader.db, Handle{handle}).value_or(0));
        return role == Role::Member ? QString() : nameOf(role);
    });
}

MemberRow MemberRow::from(Reader& reader, const Member& member) {
    return {.handle = member.handle,
            .name = member.name,
            .bio = member.bio,
            .source = member.source,
            .joined = member.created,
            .posts = member.posts,
            .postsToday = member.postsToday,
            .replies = member.replies,
            .likes = member.likes,
            .following = member.following,
            .followers = member.followers,
            .isMe = belfry::isMe(reader, member.handle),
            .isAdmin = member.role == Role::Admin,
            .followed = member.followedByMe,
            .followsMe = member.followsMe,
            .blocked = member.blockedByMe,
            .isStaff = member.role != Role::Member,
            .suspended = member.suspended,
            .departed = member.departed,
            .removed = member.removed,
            .isImported = member.isImported,
            .staffRole = member.role == Role::Member ? QString() : nameOf(member.role)};
}

} // namespace belfry

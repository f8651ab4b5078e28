#pragma once

#include "backend/requests/command.h"
#include "backend/requests/page.h"
#include "backend/requests/request.h"

namespace belfry {

enum class Role { Member, Moderator, Admin };

QString nameOf(Role role);
Role roleOf(Database& db, RowId member);
std::optional<RowId> adminOf(Database& db);
/// By the staff. Such a member does nothing and is told of nothing, until a claim lets them back.
bool isRemoved(Database& db, RowId member);

inline constexpr int longestHandle = 30;

/// The nearest valid handle to a name in any script. Empty if the name has no Latin letter or digit.
QString handleFrom(const QString& name);

struct NewMember {
    QString id;
    QString handle;
    QString name;
    Role role = Role::Member;
    Moment moment;
    bool isImported = false;
    QString source; ///< The address of an imported member’s profile, if it is known.
};

RowId insertMember(Transaction& tx, const NewMember& member);
bool isHandleTaken(Database& db, const QString& handle);
/// For someone who cannot be asked for another. One that is taken gains `suffix`, or else a number.
QString freeHandleLike(Database& db, const QString& name, const QString& suffix = {});
/// Throws `invalid` or `conflict`.
void requireFreeHandle(Database& db, const QString& handle);
/// The same for a handle that someone chooses now. An archive may hold one that has been reserved since.
void requireChoosableHandle(Database& db, const QString& handle);

struct Member {
    QString handle;
    QString name;
    QString bio;
    Role role = Role::Member;
    QDateTime created;
    QString source;
    int posts = 0;
    int postsToday = 0;
    int replies = 0;
    int likes = 0;
    int following = 0;
    int followers = 0;
    bool followedByMe = false;
    bool followsMe = false;
    bool blockedByMe = false;
    QString avatar;
    bool suspended = false;
    bool departed = false;
    bool removed = false;
    bool isImported = false;
};

QJsonObject toJson(const Member& member);

/// The hash of each profile picture, by handle.
QHash<QString, QString> avatarsOf(Database& db);

struct CreateMember {
    static constexpr auto name = "member.create";
    static constexpr auto permission = Permission::ActiveMember;
    QString handle;
    QString displayName;

    void fields(auto& field) {
        field("handle", handle);
        field.optional("name", displayName);
    }
    static QString summary() { return Summary::tr("A new member"); }
    CommandResult apply(Transaction& tx, const Actor& me) const;
};

struct EditProfile {
    static constexpr auto name = "member.edit";
    static constexpr auto permission = Permission::ActiveMember;
    std::optional<QString> displayName;
    std::optional<QString> bio;
    std::optional<QString> avatar; ///< A file's hash. Empty: removed.

    void fields(auto& field) {
        field("name", displayName);
        field("bio", bio);
        field("avatar", avatar);
    }
    static QString summary() { return Summary::tr("A change to your profile"); }
    CommandResult apply(Transaction& tx, const Actor& me) const;
};

struct GetMember {
    static constexpr auto name = "member.get";
    Handle member;

    void fields(auto& field) { field(member); }
    Member run(Reader& reader) const;
};

/// What is shown of a member beside their texts. It is far quicker to read than a profile.
struct Byline {
    static Byline of(Reader& reader, const Handle& member);

    Person person;
    QString avatar;
    Role role = Role::Member;
    bool blockedByMe = false;
};

struct ListMembers {
    static constexpr auto name = "member.list";
    std::optional<QString> followersOf;
    std::optional<QString> followedBy;
    QString match; ///< A part of the handle or name.
    /// Leaves out those who were imported or sign in from elsewhere, and lists the rest in the order they
    /// joined.
    bool localOnly = false;
    Paging paging;
    std::optional<QString> channel;
    std::optional<QString> conversation;

    void fields(auto& field) {
        field("followers_of", followersOf);
        field("followed_by", followedBy);
        field("channel", channel);
        field("conversation", conversation);
        field.optional("match", match);
        field.optional("local", localOnly);
        field(paging);
    }
    Page run(Reader& reader) const;
    static Member item(Reader& reader, const Entry& entry) { return GetMember{{entry.key}}.run(reader); }
};

} // namespace belfry

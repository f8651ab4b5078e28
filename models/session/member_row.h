#pragma once

#include "backend/members/members.h"
#include <QtQml/qqmlregistration.h>

namespace belfry {

bool isMe(Reader& reader, const QString& handle);
/// "admin", "moderator", or empty for any other member.
QString staffRoleOf(Reader& reader, const QString& handle);

struct MemberRow {
    Q_GADGET
    QML_VALUE_TYPE(memberRow)
    Q_PROPERTY(QString handle MEMBER handle CONSTANT)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QString bio MEMBER bio CONSTANT)
    Q_PROPERTY(QString source MEMBER source CONSTANT)
    Q_PROPERTY(QDateTime joined MEMBER joined CONSTANT)
    Q_PROPERTY(int posts MEMBER posts CONSTANT)
    Q_PROPERTY(int postsToday MEMBER postsToday CONSTANT)
    Q_PROPERTY(int replies MEMBER replies CONSTANT)
    Q_PROPERTY(int likes MEMBER likes CONSTANT)
    Q_PROPERTY(int following MEMBER following CONSTANT)
    Q_PROPERTY(int followers MEMBER followers CONSTANT)
    Q_PROPERTY(bool isMe MEMBER isMe CONSTANT)
    Q_PROPERTY(bool isAdmin MEMBER isAdmin CONSTANT)
    Q_PROPERTY(bool followed MEMBER followed CONSTANT)
    Q_PROPERTY(bool followsMe MEMBER followsMe CONSTANT)
    Q_PROPERTY(bool blocked MEMBER blocked CONSTANT)
    Q_PROPERTY(bool isStaff MEMBER isStaff CONSTANT)
    Q_PROPERTY(bool suspended MEMBER suspended CONSTANT)
    Q_PROPERTY(bool departed MEMBER departed CONSTANT)
    Q_PROPERTY(bool removed MEMBER removed CONSTANT)
    Q_PROPERTY(bool isImported MEMBER isImported CONSTANT)
    Q_PROPERTY(QString staffRole MEMBER staffRole CONSTANT)

public:
    static MemberRow from(Reader& reader, const Member& member);

    QString handle;
    QString name;
    QString bio;
    QString source;
    QDateTime joined;
    int posts = 0;
    int postsToday = 0;
    int replies = 0;
    int likes = 0;
    int following = 0;
    int followers = 0;
    bool isMe = false;
    bool isAdmin = false;
    bool followed = false;
    bool followsMe = false;
    bool blocked = false;
    bool isStaff = false;
    bool suspended = false;
    bool departed = false;
    bool removed = false;
    bool isImported = false;
    QString staffRole;
};

} // namespace belfry

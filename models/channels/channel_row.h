#pragma once

#include "backend/channels/channels.h"
#include <QtQml/qqmlregistration.h>

namespace belfry {

struct ChannelRow {
    Q_GADGET
    QML_VALUE_TYPE(channelRow)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(int posts MEMBER posts CONSTANT)
    Q_PROPERTY(int followers MEMBER followers CONSTANT)
    Q_PROPERTY(bool followed MEMBER followed CONSTANT)
    Q_PROPERTY(bool watched MEMBER watched CONSTANT)
    Q_PROPERTY(QString description MEMBER description CONSTANT)
    Q_PROPERTY(bool archived MEMBER archived CONSTANT)
    Q_PROPERTY(bool staffOnly MEMBER staffOnly CONSTANT)
    Q_PROPERTY(bool forNewcomers MEMBER forNewcomers CONSTANT)
    Q_PROPERTY(bool isPrivate MEMBER isPrivate CONSTANT)
    Q_PROPERTY(int members MEMBER members CONSTANT)
    Q_PROPERTY(bool madeByMe MEMBER madeByMe CONSTANT)
    Q_PROPERTY(bool unconfirmed MEMBER unconfirmed CONSTANT)
    Q_PROPERTY(QString closedToMe MEMBER closedToMe CONSTANT)
    Q_PROPERTY(int unread MEMBER unread CONSTANT)
    Q_PROPERTY(bool published MEMBER published CONSTANT)

public:
    static ChannelRow from(Reader& reader, const Channel& channel);

    QString name;
    int posts = 0;
    int followers = 0;
    bool followed = false;
    bool watched = false;
    QString description;
    bool archived = false;
    bool staffOnly = false;
    bool forNewcomers = false;
    QString closedToMe;
    bool isPrivate = false;
    int members = 0;
    bool madeByMe = false;
    bool unconfirmed = false;
    int unread = 0; ///< Threads.
    bool published = false;
};

} // namespace belfry

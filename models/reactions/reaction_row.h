#pragma once

#include "backend/reactions/reactions.h"

#include <QtQml/qqmlregistration.h>

namespace belfry {

struct ReactionRow {
    Q_GADGET
    QML_VALUE_TYPE(reactionRow)
    Q_PROPERTY(QString emoji MEMBER emoji CONSTANT)
    Q_PROPERTY(int count MEMBER count CONSTANT)
    Q_PROPERTY(bool mine MEMBER mine CONSTANT)

public:
    static QVariantList listOn(Reader& reader, const ReactionTarget& target);

    QString emoji;
    int count = 0;
    bool mine = false;
};

/// `kind` is "post", "reply" or "message".
ReactionTarget reactionTarget(const QString& kind, const QString& id);

} // namespace belfry

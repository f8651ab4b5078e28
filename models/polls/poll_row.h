#pragma once

#include "backend/polls/polls.h"

#include <QtQml/qqmlregistration.h>

namespace belfry {

struct PollRow {
    Q_GADGET
    QML_VALUE_TYPE(pollRow)
    Q_PROPERTY(QStringList options MEMBER options CONSTANT)
    Q_PROPERTY(QList<int> votes MEMBER votes CONSTANT)
    Q_PROPERTY(QList<int> myChoices MEMBER myChoices CONSTANT)
    Q_PROPERTY(int voters MEMBER voters CONSTANT)
    Q_PROPERTY(bool multiple MEMBER multiple CONSTANT)
    Q_PROPERTY(bool anonymous MEMBER anonymous CONSTANT)
    Q_PROPERTY(bool closed MEMBER closed CONSTANT)
    Q_PROPERTY(bool hasEnd MEMBER hasEnd CONSTANT)
    Q_PROPERTY(QDateTime closes MEMBER closes CONSTANT)

public:
    static PollRow from(const Poll& poll);

    QStringList options; ///< Empty for a post without a poll.
    QList<int> votes;
    QList<int> myChoices;
    int voters = 0;
    bool multiple = false;
    bool anonymous = false;
    bool closed = false;
    bool hasEnd = false;
    QDateTime closes;
};

} // namespace belfry

#pragma once

#include "backend/events/events.h"

#include <QtQml/qqmlregistration.h>

namespace belfry {

struct EventRow {
    Q_GADGET
    QML_VALUE_TYPE(eventRow)
    Q_PROPERTY(bool present MEMBER present CONSTANT)
    Q_PROPERTY(QDateTime starts MEMBER starts CONSTANT)
    Q_PROPERTY(QDateTime ends MEMBER ends CONSTANT)
    Q_PROPERTY(QString place MEMBER place CONSTANT)
    Q_PROPERTY(int yes MEMBER yes CONSTANT)
    Q_PROPERTY(int maybe MEMBER maybe CONSTANT)
    Q_PROPERTY(int no MEMBER no CONSTANT)
    Q_PROPERTY(QString myAnswer MEMBER myAnswer CONSTANT)

public:
    static EventRow from(const Event& event) {
        return {true,
                event.starts,
                event.ends.isValid() ? event.ends : event.starts,
                event.place,
                event.yes,
                event.maybe,
                event.no,
                nameOf(event.myAnswer)};
    }

    bool present = false;
    QDateTime starts;
    QDateTime ends; ///< The start again, if it has no end.
    QString place;
    int yes = 0;
    int maybe = 0;
    int no = 0;
    QString myAnswer;
};

} // namespace belfry

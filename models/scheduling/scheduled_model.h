#pragma once

#include "backend/scheduling/scheduling.h"
#include "models/lists/paged_model.h"

namespace belfry {

struct ScheduledRow {
    Q_GADGET
    QML_VALUE_TYPE(scheduledRow)
    Q_PROPERTY(QString id MEMBER id CONSTANT)
    Q_PROPERTY(QString title MEMBER title CONSTANT)
    Q_PROPERTY(QString excerpt MEMBER excerpt CONSTANT)
    Q_PROPERTY(QString channel MEMBER channel CONSTANT)
    Q_PROPERTY(QDateTime at MEMBER at CONSTANT)
    Q_PROPERTY(QString refusal MEMBER refusal CONSTANT)

public:
    static ScheduledRow from(Reader& reader, const ScheduledPost& scheduled);

    QString id;
    QString title;
    QString excerpt;
    QString channel;
    QDateTime at;
    QString refusal; ///< Why it could not be posted, if it could not.
};

/// The member's scheduled posts, and what they can do with one.
class ScheduledModel : public belfry::PagedModel {
    Q_OBJECT
    QML_ELEMENT

public:
    using PagedModel::PagedModel;

    Q_INVOKABLE void postNow(const QString& post);
    Q_INVOKABLE void cancel(const QString& post);
    /// Turns it back into a draft, and opens that.
    Q_INVOKABLE void edit(const QString& post);

private:
    ListSource source() const override;
};

} // namespace belfry

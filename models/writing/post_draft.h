#pragma once

#include "backend/posts/posts.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace belfry {

/// What a new post may have besides its text: a poll, an event, and a later time to be posted at. Times are
/// in milliseconds since 1970, and zero for none.
class PostDraft : public QObject {
    Q_OBJECT
    QML_ELEMENT

    /// Empty for no poll.
    Q_PROPERTY(QStringList options MEMBER m_options NOTIFY changed)
    Q_PROPERTY(bool multiple MEMBER m_multiple NOTIFY changed)
    Q_PROPERTY(bool anonymous MEMBER m_anonymous NOTIFY changed)
    Q_PROPERTY(double closes MEMBER m_closes NOTIFY changed)
    /// Zero for no event.
    Q_PROPERTY(double starts MEMBER m_starts NOTIFY changed)
    Q_PROPERTY(double ends MEMBER m_ends NOTIFY changed)
    Q_PROPERTY(QString place MEMBER m_place NOTIFY changed)
    Q_PROPERTY(double postAt MEMBER m_postAt NOTIFY changed)

public:
    using QObject::QObject;

    bool hasPollOrEvent() const { return !m_options.isEmpty() || m_starts != 0; }
    std::optional<QDateTime> postAt() const;
    /// Without its blank options.
    std::optional<NewPoll> poll() const;
    std::optional<EventPlan> eventPlan() const;
    /// Why it should not be sent as it is, if one of its times has passed.
    QString staleness() const;

    /// As a draft keeps it. Empty if nothing is set.
    QVariantMap saved() const;
    void load(const QVariantMap& saved);
    static QVariantMap savedFrom(const CreatePost& post, const QDateTime& at);

signals:
    void changed();

private:
    QStringList m_options;
    bool m_multiple = false;
    bool m_anonymous = false;
    double m_closes = 0;
    double m_starts = 0;
    double m_ends = 0;
    QString m_place;
    double m_postAt = 0;
};

} // namespace belfry

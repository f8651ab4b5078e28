#pragma once

#include "models/session/live_query.h"
#include "models/session/popup_source.h"
#include "models/session/preferences.h"

namespace belfry {

/// Raises a popup for each of the member's reminders when it is due, once on this device.
/// The popup is withdrawn when the reminder is cleared or moved, on whichever device.
class ReminderBell : public PopupSource {
    Q_OBJECT

public:
    /// Which ones have rung is kept in `memory`, under `key`.
    ReminderBell(const Client& client, const Preferences& preferences, Memory& memory, QString key);

private:
    /// A reminder's key names its post and its time, so one that is moved counts as another.
    struct Schedule {
        static Schedule read(Reader& reader, const QDateTime& now, const QStringList& rung);

        QSet<QString> keys;
        std::vector<Push> due; ///< And not yet rung.
        QDateTime next;
    };

    QStringList rung() const { return m_memory.recall(m_key).toStringList(); }
    LiveQuery::Read plan(const Changes& changes);
    void follow(const Schedule& schedule);
    void withdrawAllBut(const QSet<QString>& keys);
    void ring(const std::vector<Push>& due);

    const Preferences& m_preferences;
    Memory& m_memory;
    QString m_key;
    QSet<QString> m_summarised;
    Alarm m_alarm;
    LiveQuery m_query;
};

} // namespace belfry

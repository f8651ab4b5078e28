#pragma once

#include "models/core/live_query.h"
#include "models/notifications/popup_source.h"
#include "models/settings/preferences.h"

namespace belfry {

/// Raises a popup for each of the member's reminders when it is due, and an hour before each event that they
/// may go to, once on this device. The popup is withdrawn when the reminder is cleared or moved, on whichever
/// device.
class ReminderPopups : public PopupSource {
    Q_OBJECT

public:
    /// Which ones have rung is kept in `settings`, under `key`.
    ReminderPopups(const BackendClient& client, const Preferences& preferences, SettingsStore& settings,
                   QString key);

private:
    /// A reminder's key names its post and its time, so one that is moved counts as another.
    struct Schedule {
        static Schedule read(Reader& reader, const QDateTime& now, const QStringList& rung);

        QSet<QString> keys;
        std::vector<Push> due; ///< And not yet rung.
        QDateTime next;
    };

    QStringList rung() const { return m_settings.value(m_key).toStringList(); }
    LiveQuery::Read plan(const Changes& changes);
    void follow(const Schedule& schedule);
    void withdrawAllBut(const QSet<QString>& keys);
    void ring(const std::vector<Push>& due);

    const Preferences& m_preferences;
    SettingsStore& m_settings;
    QString m_key;
    QSet<QString> m_summarised;
    Alarm m_alarm;
    LiveQuery m_query;
};

} // namespace belfry

#include "models/notifications/reminder_popups.h"

#include "backend/events/events.h"
#include "backend/personal/bookmarks.h"
#include "backend/text/markdown.h"

namespace belfry {
namespace {

constexpr int reminderLength = 80;
const QString reminderSummary = "reminders";
constexpr qint64 noticeOfEvent = 3600; ///< Seconds.

std::vector<Reminder> allReminders(Reader& reader) {
    std::vector<Reminder> all;
    ListReminders request{.paging = {.limit = Paging::maxLimit}};
    for (bool hasMore = true; hasMore;) {
        const Page page = request.run(reader);
        for (const Entry& entry : page.entries) {
            all.push_back(ListReminders::item(reader, entry));
            request.paging.after = entry.cursor;
        }
        hasMore = page.hasMore;
    }
    return all;
}

Push reminderOf(const Post& post, const QString& key, const QString& title) {
    const QString words = post.title.isEmpty() ? text::plainText(post.body) : post.title;
    return {key, title, text::shortened(words, reminderLength), "/topics/" + post.id};
}

} // namespace

ReminderPopups::Schedule ReminderPopups::Schedule::read(Reader& reader, const QDateTime& now,
                                                        const QStringList& rung) {
    Schedule schedule;
    const auto add = [&](const QString& kind, const QString& post, const QDateTime& at,
                         const QString& title) {
        const QString key = QString("%1:%2@%3").arg(kind, post).arg(at.toMSecsSinceEpoch());
        schedule.keys << key;
        if (rung.contains(key)) {
            return;
        }
        if (at <= now) {
            schedule.due.push_back(reminderOf(GetPost{{post}}.run(reader), key, title));
        } else if (!schedule.next.isValid() || at < schedule.next) {
            schedule.next = at;
        }
    };
    for (const auto& [post, at] : allReminders(reader)) {
        add("reminder", post, at, tr("Reminder"));
    }
    for (const auto& [post, starts] : eventsToAttend(reader.db, reader.me.id(), now)) {
        add("reminder-event", post, starts.addSecs(-noticeOfEvent),
            tr("Your event starts at %1").arg(starts.toLocalTime().toString("HH:mm")));
    }
    return schedule;
}

ReminderPopups::ReminderPopups(const BackendClient& client, const Preferences& preferences,
                               SettingsStore& settings, QString key)
    : m_preferences(preferences),
      m_settings(settings),
      m_key(std::move(key)),
      m_alarm(preferences.clock()),
      m_query(std::bind_front(&ReminderPopups::plan, this)) {
    connect(&m_alarm, &Alarm::timeout, &m_query, &LiveQuery::refresh);
    connect(preferences.quiet(), &Quiet::changed, &m_query, &LiveQuery::refresh);
    m_query.start(client);
}

LiveQuery::Read ReminderPopups::plan(const Changes& /*changes*/) {
    return [this, now = m_preferences.clock().now(), rung = rung()](Reader& reader) {
        return [this, schedule = Schedule::read(reader, now, rung)] { follow(schedule); };
    };
}

void ReminderPopups::follow(const Schedule& schedule) {
    m_alarm.set(schedule.next);
    withdrawAllBut(schedule.keys);
    QStringList done = rung();
    done.removeIf([&](const QString& key) { return !schedule.keys.contains(key); });
    if (!m_preferences.quiet()->holds()) {
        std::ranges::transform(schedule.due, std::back_inserter(done), &Push::item);
        ring(schedule.due);
    }
    m_settings.setValue(m_key, done.isEmpty() ? QVariant() : done);
}

void ReminderPopups::withdrawAllBut(const QSet<QString>& keys) {
    for (const QString& item : itemsUp()) {
        if (item == reminderSummary ? !keys.intersects(m_summarised) : !keys.contains(item)) {
            withdraw(item);
        }
    }
}

void ReminderPopups::ring(const std::vector<Push>& due) {
    const Alert& alert = m_preferences.reminderAlert();
    if (!m_preferences.popups() || !alert.popsUp()) {
        return;
    }
    const Sound sound = alert.sounds() ? Sound::Reminder : Sound::None;
    if (due.size() <= mostSinglePopups) {
        for (const Push& push : due) {
            raise(push, sound);
        }
        return;
    }
    m_summarised.clear();
    for (const Push& push : due) {
        m_summarised << push.item;
    }
    raise({reminderSummary, tr("%n reminder(s)", nullptr, int(due.size())), due.back().content, "/saved"},
          sound);
}

} // namespace belfry

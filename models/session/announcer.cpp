#include "models/session/announcer.h"

using namespace std::chrono_literals;

namespace belfry {
namespace {

constexpr int mostSinglePopups = 3;
constexpr int mostPopupsKept = 20;
/// A flood may come in many commits. It is let settle, but not for long.
constexpr auto lull = 200ms;
constexpr auto longestWait = 2s;
/// Items this close together belong to one burst, and share its summary.
constexpr auto burstGap = 5s;

const QString summaryKey = "summary";

} // namespace

Announcer::Announcer(Client client, qint64 position, std::function<bool(const QString&)> isWanted)
    : m_client(std::move(client)), m_position(position), m_isWanted(std::move(isWanted)) {
    m_lull.setSingleShot(true);
    m_lull.setInterval(lull);
    connect(&m_lull, &QTimer::timeout, this, &Announcer::look);
    connect(&m_client.backend, &Backend::changed, this, &Announcer::gather);
}

void Announcer::gather() {
    if (!m_lull.isActive()) {
        m_latestLook.setRemainingTime(longestWait);
    }
    if (!m_latestLook.hasExpired()) {
        m_lull.start();
    }
}

void Announcer::look() {
    if (std::exchange(m_isLooking, true)) {
        gather();
        return;
    }
    const auto read = [position = m_position, up = m_up](Reader& reader) {
        News news{.arrivals = arrivalsAfter(reader, position, mostSinglePopups),
                  .unread = CountUnread::run(reader).total()};
        for (const QString& item : up) {
            if (item == summaryKey ? news.unread == 0 : !isUnread(reader, item)) {
                news.read << item;
            }
        }
        return news;
    };
    m_client.read(this, read, [this](const Result<News>& news) {
        m_isLooking = false;
        if (news) { // the lists report a fault in reading; the next change asks again
            announce(*news);
        }
    });
}

void Announcer::announce(const News& news) {
    m_position = news.arrivals.position;
    for (const QString& item : news.read) {
        withdraw(item);
    }
    std::vector<Push> pushes = news.arrivals.pushes;
    const int arrived =
        news.arrivals.count -
        int(std::erase_if(pushes, [&](const Push& push) { return !m_isWanted(push.contentPath); }));
    if (pushes.empty()) {
        return;
    }
    m_burst = std::min((m_burstEnd.hasExpired() ? 0 : m_burst) + arrived, news.unread);
    m_burstEnd.setRemainingTime(burstGap);
    if (m_burst <= mostSinglePopups) {
        for (const Push& push : pushes) {
            raise(push);
        }
        return;
    }
    for (const QString& item : QStringList(m_up)) {
        if (item != summaryKey) {
            withdraw(item);
        }
    }
    raise({summaryKey, tr("%1 new notifications").arg(m_burst), pushes.back().title, "/inbox"});
}

void Announcer::raise(const Push& push) {
    if (!m_up.contains(push.item)) {
        m_up << push.item;
    }
    emit raised(push);
    if (m_up.size() > mostPopupsKept) {
        withdraw(QString(m_up.first()));
    }
}

void Announcer::withdraw(const QString& item) {
    m_up.removeOne(item);
    emit withdrawn(item);
}

void Announcer::withdrawAll() {
    for (const QString& item : QStringList(m_up)) {
        withdraw(item);
    }
}

} // namespace belfry

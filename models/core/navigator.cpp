#include "models/core/navigator.h"

#include "backend/text/markdown.h"

#include <QDesktopServices>
#include <QUrl>

namespace belfry {
namespace {

constexpr int longestHistory = 100;

// In the order of the enums. A channel's path goes on with its name, and a detail's with its subject.
const QStringList placePaths{"/home",   "/topics", "/inbox",      "/messages", "/members",   "/channels",
                             "/outbox", "/saved",  "/moderation", "/upcoming", "/scheduled", "/channels/"};
const QStringList detailPaths{"", "/topics/", "/messages/", "/members/", "/new", "/quote/"};

} // namespace

QString Navigator::placePath() const {
    return placePaths[m_now.place] + m_now.channel;
}

QString Navigator::detailPath() const {
    return detailPaths[m_now.detail] + m_now.subject;
}

Navigator::Stop Navigator::after(Stop stop, const QString& path) {
    stop.detailInFront = false;
    if (const bool isChannel = path.startsWith(placePaths[Channel]); isChannel || placePaths.contains(path)) {
        stop.place = isChannel ? Channel : Place(placePaths.indexOf(path));
        stop.channel = path.mid(placePaths[stop.place].size());
        return stop;
    }
    for (const Detail detail : {Thread, Conversation, Profile, NewPost, Quote}) {
        if (path.startsWith(detailPaths[detail])) {
            return {stop.place, stop.channel, detail, path.mid(detailPaths[detail].size()).section('#', 0, 0),
                    true};
        }
    }
    return {stop.place, stop.channel};
}

void Navigator::open(const QString& path) {
    const Stop stop = after(m_now, path);
    visit(stop, stop.detailInFront ? path.section('#', 1) : QString());
}

void Navigator::openLink(const QString& link) {
    if (link.startsWith(detailPaths[Profile]) || link.startsWith(placePaths[Channel])) {
        open(QUrl::fromPercentEncoding(link.toUtf8()));
    } else if (link.startsWith("belfry://", Qt::CaseInsensitive)) {
        emit linkFollowed(link);
    } else if (text::isSafeToOpen(link)) {
        QDesktopServices::openUrl(QUrl(link));
    }
}

void Navigator::close() {
    open({});
}

void Navigator::back() {
    const Stop stop = canGoBack() ? m_earlier.takeLast() : after(m_now, {});
    if (stop != m_now) {
        m_later << m_now;
        show(stop, {}, true);
    }
}

void Navigator::forward() {
    if (canGoForward()) {
        m_earlier << m_now;
        show(m_later.takeLast(), {}, true);
    }
}

void Navigator::restore(const QString& placePath, const QString& detailPath) {
    show(after(after({}, placePath), detailPath), {}, true);
}

void Navigator::visit(const Stop& stop, const QString& reply) {
    if (stop != m_now) {
        m_later.clear();
        m_earlier << m_now;
        if (m_earlier.size() > longestHistory) {
            m_earlier.removeFirst();
        }
    }
    show(stop, reply, false);
}

void Navigator::show(const Stop& stop, const QString& reply, bool returning) {
    const Stop before = std::exchange(m_now, stop);
    if (stop.place != before.place || stop.channel != before.channel) {
        emit placeChanged();
    }
    // Also for the thing that is open already, which may be asked for at another reply.
    if (stop.detailInFront || stop.detail != before.detail || stop.subject != before.subject) {
        m_reply = reply;
        m_returning = returning;
        emit detailChanged();
    }
    if (stop.detailInFront != before.detailInFront) {
        emit frontChanged();
    }
    emit moved();
}

} // namespace belfry

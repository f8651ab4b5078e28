#include "models/session/navigator.h"

#include "backend/text/markdown.h"

#include <QDesktopServices>
#include <QUrl>

namespace belfry {
namespace {

// In the order of the enums. A channel's path goes on with its name, and a detail's with its subject.
const QStringList placePaths{"/home",    "/topics",   "/inbox",  "/messages",
                             "/members", "/channels", "/outbox", "/channels/"};
const QStringList detailPaths{"", "/topics/", "/messages/", "/members/", "/new"};

} // namespace

QString Navigator::placePath() const {
    return placePaths[m_place] + m_channel;
}

QString Navigator::detailPath() const {
    return detailPaths[m_open.detail] + m_open.subject;
}

Navigator::Open Navigator::parse(const QString& path) {
    for (const Detail detail : {Thread, Conversation, Profile, NewPost}) {
        if (path.startsWith(detailPaths[detail])) {
            const QString rest = path.mid(detailPaths[detail].size());
            return {detail, rest.section('#', 0, 0), rest.section('#', 1)};
        }
    }
    return {};
}

bool Navigator::goToPlace(const QString& path) {
    const QString& channelPrefix = placePaths[Channel];
    const bool isChannel = path.startsWith(channelPrefix);
    if (!isChannel && !placePaths.contains(path)) {
        return false;
    }
    if (path != placePath()) {
        m_place = isChannel ? Channel : Place(placePaths.indexOf(path));
        m_channel = isChannel ? path.mid(channelPrefix.size()) : QString();
        emit placeChanged();
    }
    setDetailInFront(false);
    return true;
}

void Navigator::open(const QString& path) {
    if (!goToPlace(path)) {
        m_trail.clear();
        show(parse(path));
    }
}

void Navigator::follow(const QString& path) {
    if (goToPlace(path)) {
        return;
    }
    const Open next = parse(path);
    if (m_open.detail != Nothing && (next.detail != m_open.detail || next.subject != m_open.subject)) {
        m_trail << m_open;
    }
    show(next);
}

void Navigator::back() {
    show(m_trail.isEmpty() ? Open() : m_trail.takeLast());
}

void Navigator::openLink(const QString& link) {
    if (link.startsWith(detailPaths[Profile]) || link.startsWith(placePaths[Channel])) {
        follow(QUrl::fromPercentEncoding(link.toUtf8()));
    } else if (link.startsWith("belfry://", Qt::CaseInsensitive)) {
        emit linkFollowed(link);
    } else if (text::isSafeToOpen(link)) {
        QDesktopServices::openUrl(QUrl(link));
    }
}

void Navigator::show(const Open& open) {
    m_open = open;
    emit detailChanged();
    setDetailInFront(open.detail != Nothing);
}

void Navigator::setDetailInFront(bool inFront) {
    if (std::exchange(m_detailInFront, inFront) != inFront) {
        emit frontChanged();
    }
}

} // namespace belfry

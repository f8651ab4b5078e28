#include "backend/server/bayeux/unread_watch.h"

#include "backend/accounts/push_tokens.h"
#include "backend/inbox/push.h"
#include "backend/server/bayeux/limits.h"

namespace belfry::server::bayeux {
namespace {

/// Makes the token's member the one who reads, if it has one.
bool readAsOwner(Reader& reader, const QString& token) {
    const std::optional<RowId> owner = accounts::ownerOfPushToken(reader.db, token);
    if (owner) {
        reader.me = Actor(*owner);
    }
    return owner.has_value();
}

} // namespace

bool UnreadWatch::knows(const QString& token) {
    return m_community.read({}, [&](Reader& reader) { return readAsOwner(reader, token); });
}

std::optional<QString> UnreadWatch::watch(const QString& token) {
    if (m_members.contains(token)) {
        return {};
    }
    return m_community.read({}, [&](Reader& reader) -> std::optional<QString> {
        if (!readAsOwner(reader, token)) {
            throw Failure(Error::NotFound, "A push token was renewed while it was being subscribed to.");
        }
        const Inbox inbox{.token = token,
                          .unread = CountUnread::run(reader).total(),
                          .position = lastArrival(reader.db),
                          .seq = headSeq(reader.db)};
        if (m_inboxes.isEmpty()) {
            m_seq = inbox.seq;
        }
        const QString earlier = std::exchange(m_inboxes[reader.me.id()], inbox).token;
        m_members.remove(earlier);
        m_members.insert(token, reader.me.id());
        return earlier.isEmpty() ? std::nullopt : std::optional(earlier);
    });
}

void UnreadWatch::forget(const QString& token) {
    if (m_members.contains(token)) {
        m_inboxes.remove(m_members.take(token));
    }
}

QJsonObject UnreadWatch::countPayload(const QString& token) const {
    return {{"count", m_inboxes.value(m_members.value(token)).unread}};
}

std::vector<UnreadWatch::UnreadChange> UnreadWatch::look() {
    m_isBehind = false;
    if (m_inboxes.isEmpty()) {
        return {};
    }
    return m_community.read({}, [&](Reader& reader) {
        QHash<RowId, Inbox> touched;
        qint64 seq = m_seq;
        int items = 0;
        reader.db.each("SELECT seq, member FROM inbox_items WHERE seq > ? ORDER BY seq LIMIT ?",
                       {m_seq, limits::itemsInSlice}, [&](Row& row) {
                           RowId member = 0;
                           row.into(seq, member);
                           ++items;
                           const auto inbox = m_inboxes.constFind(member);
                           if (inbox != m_inboxes.cend() && inbox->seq < seq) {
                               touched.insert(member, *inbox);
                           }
                       });
        std::vector<UnreadChange> news;
        for (Inbox& inbox : touched) {
            news.push_back(catchUp(reader, inbox));
        }
        m_inboxes.insert(touched);
        m_seq = seq;
        m_isBehind = items == limits::itemsInSlice;
        return news;
    });
}

UnreadWatch::UnreadChange UnreadWatch::catchUp(Reader& reader, Inbox& inbox) {
    // Checked in the snapshot that the news comes from, so nothing later than a renewal can slip out.
    UnreadChange news{.token = inbox.token, .isRetired = !readAsOwner(reader, inbox.token)};
    if (news.isRetired) {
        return news;
    }
    const int unread = CountUnread::run(reader).total();
    const Arrivals arrivals = arrivalsAfter(reader, inbox.position, limits::pushesAtOnce);
    for (const Push& push : arrivals.pushes) {
        news.payloads << QJsonObject{{"title", push.title},
                                     {"content", push.content},
                                     {"content_path", push.contentPath},
                                     {"count", unread}};
    }
    if (news.payloads.isEmpty() && unread != inbox.unread) {
        news.payloads << QJsonObject{{"count", unread}};
    }
    inbox.unread = unread;
    inbox.position = arrivals.position;
    inbox.seq = reader.cache.seq();
    return news;
}

} // namespace belfry::server::bayeux

#pragma once

#include "backend/messages/messages.h"
#include "backend/posts/post_queries.h"
#include "backend/posts/replies.h"
#include "backend/reactions/reactions.h"
#include "backend/server/web/visit.h"

#include <QJsonArray>

namespace belfry::server::web {

QString encoded(const QString& pathSegment);

/// Turns records into what the templates show, for one page.
class Cards {
public:
    Cards(Reader& reader, const Visit& visit);

    /// Only the handle is read.
    QJsonObject person(const Person& member);
    QJsonObject time(const QDateTime& time) const;
    /// For a list.
    QJsonObject summary(const Post& post);
    QJsonObject post(const Post& post);
    QJsonObject reply(const Reply& reply);
    QJsonObject message(const Message& message);
    /// Markdown, by the renderer that the app uses.
    QString html(const QString& markdown);

private:
    /// What posts, replies and messages have in common.
    QJsonObject writing(const char* kind, const auto& it, const ReactionTarget& target);
    QString whyFolded(const Person& author, const QString& title, const QString& body);
    QJsonArray attachments(const Attachments& files) const;

    Reader& m_reader;
    const Visit& m_visit;
    bool m_mutesWords;
    QHash<QString, QJsonObject> m_people;
};

} // namespace belfry::server::web

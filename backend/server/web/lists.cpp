#include "backend/channels/channels.h"
#include "backend/channels/publishing.h"
#include "backend/core/json.h"
#include "backend/facts/changes.h"
#include "backend/inbox/push.h"
#include "backend/members/members.h"
#include "backend/members/settings.h"
#include "backend/personal/channel_marks.h"
#include "backend/personal/thread_state.h"
#include "backend/search/search.h"
#include "backend/server/web/cards.h"
#include "backend/server/web/routes.h"
#include "backend/server/web/templates.h"
#include "backend/text/markdown.h"
#include "backend/timeline/home.h"

#include <QUrlQuery>

namespace belfry::server::web {

namespace {

constexpr int rowsInPage = 25;

Paging pagingOf(const Visit& visit) {
    Paging paging{.limit = rowsInPage};
    if (!visit.field("cursor").isEmpty()) {
        FieldReader fields(QJsonObject{{"cursor", visit.field("cursor")}});
        paging.readFrom(fields);
    }
    return paging;
}

QString linkFrom(const Visit& visit, const Cursor& cursor) {
    QUrlQuery query(visit.request.http.url);
    query.removeAllQueryItems("cursor");
    query.addQueryItem("cursor", cursorText(cursor));
    return '?' + query.toString(QUrl::FullyEncoded);
}

/// Gives `data` the page's `rows`, and a link to the `next`.
QJsonObject withRows(QJsonObject data, const Visit& visit, const Page& page,
                     const std::function<QJsonObject(const Entry&)>& row) {
    QJsonArray rows;
    std::ranges::transform(page.entries, std::back_inserter(rows), row);
    data["rows"] = rows;
    data["next"] = page.hasMore ? linkFrom(visit, page.entries.back().cursor) : QString();
    return data;
}

Response postList(Reader& reader, const Visit& visit, const QString& name, const QJsonObject& data,
                  const Page& page) {
    Cards cards(reader, visit);
    return visit.page(
        reader, name, withRows(data, visit, page, [&](const Entry& entry) {
            QJsonObject card = cards.summary(ListPosts::item(reader, entry));
            card["reposter"] = entry.repostedBy.isEmpty() ? QJsonValue() : cards.person({entry.repostedBy});
            if (visit.who) {
                const ThreadState state = GetThreadState{{entry.key}}.run(reader);
                card["news"] =
                    state.isNew
                        ? Web::tr("New")
                        : (state.unreadReplies > 0 ? Web::tr("%1 new").arg(state.unreadReplies) : QString());
            }
            return card;
        }));
}

/// The first page begins with the pinned posts, and no page has them in their usual place.
Page pinnedFirst(Reader& reader, ListPosts list) {
    list.pinned = false;
    Page page = list.run(reader);
    if (!list.paging.after) {
        list.pinned = true;
        const Page pinned = list.run(reader);
        page.entries.insert(page.entries.begin(), pinned.entries.begin(), pinned.entries.end());
    }
    return page;
}

/// Throws `not_found` for a stranger, unless it is published.
Channel readableChannel(Reader& reader, const Visit& visit) {
    Channel channel = GetChannel{{visit.subject}}.run(reader);
    if (!visit.who && !channel.isPublished) {
        throw Failure(Error::NotFound, "There is no such channel.");
    }
    return channel;
}

QJsonObject channelCard(const Channel& channel) {
    return {{"name", channel.name},
            {"path", encoded(channel.name)},
            {"description", channel.description},
            {"private", channel.isPrivate},
            {"published", channel.isPublished},
            {"followed", channel.followedByMe},
            {"closed", channel.closedToMe},
            {"size", Web::tr("%n post(s)", nullptr, channel.posts)}};
}

QJsonArray marked(const search::Highlighted& pieces) {
    QJsonArray list;
    for (const QString& piece : pieces) {
        list << QJsonObject{{"text", piece}, {"matches", list.size() % 2 == 1}};
    }
    return list;
}

} // namespace

Response showHome(Visit& visit) {
    bool hasNews = false;
    Response response = visit.read([&](Reader& reader) {
        hasNews = visit.field("cursor").isEmpty() && CountTimeline::run(reader).fresh > 0;
        return postList(reader, visit, "posts", {{"page_title", Web::tr("Home")}, {"at_home", true}},
                        ListTimeline{pagingOf(visit)}.run(reader));
    });
    if (hasNews && visit.isOpening()) {
        visit.note(MarkTimeline());
    }
    return response;
}

Response showTopics(Visit& visit) {
    const QString order = visit.field("order").isEmpty() ? "active" : visit.field("order");
    ListPosts list{.paging = pagingOf(visit)};
    fromName(order, list.order);
    return visit.read([&](Reader& reader) {
        return postList(reader, visit, "posts",
                        {{"page_title", Web::tr("Topics")}, {"at_topics", true}, {"by_" + order, true}},
                        list.order == PostOrder::Active ? pinnedFirst(reader, list) : list.run(reader));
    });
}

Response showUpcoming(Visit& visit) {
    return visit.read([&](Reader& reader) {
        return postList(reader, visit, "posts",
                        {{"page_title", Web::tr("Upcoming")}, {"at_topics", true}, {"by_start", true}},
                        ListEvents{.paging = pagingOf(visit)}.run(reader));
    });
}

Response showChannels(Visit& visit) {
    return visit.read([&](Reader& reader) {
        return visit.page(
            reader, "channels",
            withRows({{"page_title", Web::tr("Channels")}, {"at_channels", true}}, visit,
                     ListChannels{.paging = pagingOf(visit)}.run(reader), [&](const Entry& entry) {
                         const Channel channel = ListChannels::item(reader, entry);
                         QJsonObject card = channelCard(channel);
                         card["has_news"] =
                             channel.followedByMe &&
                             unreadThreadsIn(reader.db, reader.me.id(),
                                             find(reader.db, reader.me, ChannelName{channel.name})) > 0;
                         return card;
                     }));
    });
}

Response showChannel(Visit& visit) {
    bool hasNews = false;
    Response response = visit.read([&](Reader& reader) {
        const Channel channel = readableChannel(reader, visit);
        hasNews = visit.who && unreadThreadsIn(reader.db, reader.me.id(),
                                               find(reader.db, reader.me, ChannelName{channel.name})) > 0;
        return postList(
            reader, visit, "channel",
            {{"page_title", '#' + channel.name}, {"at_channels", true}, {"place", channelCard(channel)}},
            pinnedFirst(reader, {.channel = channel.name, .paging = pagingOf(visit)}));
    });
    if (hasNews && visit.isOpening()) {
        visit.note(ReadChannel{{visit.subject}});
    }
    return response;
}

Response showAtomFeed(Visit& visit) {
    visit.who.reset(); // a feed is the same for everyone
    return visit.read([&](Reader& reader) {
        const Channel channel = readableChannel(reader, visit);
        const Address& site = visit.site.options.address;
        Cards cards(reader, visit);
        QJsonArray entries;
        QDateTime newest = QDateTime::fromMSecsSinceEpoch(0);
        for (const Entry& entry :
             ListPosts{.channel = channel.name, .paging = {.limit = rowsInPage}}.run(reader).entries) {
            const Post post = ListPosts::item(reader, entry);
            const QDateTime updated = post.edited.isValid() ? post.edited : post.created;
            newest = std::max(newest, updated);
            QJsonObject card = cards.post(post);
            card["published"] = isoTime(post.created);
            card["updated"] = isoTime(updated);
            entries << card;
        }
        QString xml = render("atom", {{"site", site.page({})},
                                      {"community", communityName(reader.db)},
                                      {"place", channelCard(channel)},
                                      {"updated", isoTime(newest)},
                                      {"rows", entries}});
        static const QRegularExpression notInXml(R"([\x00-\x08\x0b\x0c\x0e-\x1f\x{fffe}\x{ffff}])");
        return Response{
            200, xml.remove(notInXml).toUtf8(), {{"Content-Type", "application/atom+xml; charset=utf-8"}}};
    });
}

Response showMembers(Visit& visit) {
    return visit.read([&](Reader& reader) {
        Cards cards(reader, visit);
        return visit.page(
            reader, "members",
            withRows(
                {{"page_title", Web::tr("Members")}, {"at_messages", true}, {"match", visit.field("match")}},
                visit, ListMembers{.match = visit.field("match"), .paging = pagingOf(visit)}.run(reader),
                [&](const Entry& entry) { return cards.person({entry.key}); }));
    });
}

Response showMember(Visit& visit) {
    return visit.read([&](Reader& reader) {
        const Member member = GetMember{{visit.subject}}.run(reader);
        QJsonObject profile = Cards(reader, visit).person({member.handle});
        profile["bio"] = member.bio;
        profile["followed"] = member.followedByMe;
        profile["is_me"] = member.handle == visit.member().handle;
        profile["numbers"] = Web::tr("%n post(s)", nullptr, member.posts) + " · " +
                             Web::tr("%n follower(s)", nullptr, member.followers);
        return postList(reader, visit, "member",
                        {{"page_title", profile.value("name")}, {"profile", profile}},
                        ListPosts{.member = member.handle, .paging = pagingOf(visit)}.run(reader));
    });
}

Response showInbox(Visit& visit) {
    return visit.read([&](Reader& reader) {
        Cards cards(reader, visit);
        const QString newest = QString::number(headPosition(reader.db));
        return visit.page(
            reader, "inbox",
            withRows({{"page_title", Web::tr("Inbox")}, {"at_inbox", true}, {"up_to", newest}}, visit,
                     ListInbox{.paging = pagingOf(visit)}.run(reader), [&](const Entry& entry) {
                         const InboxItem item = ListInbox::item(reader, entry);
                         const QJsonObject actor = cards.person(item.actor);
                         return QJsonObject{{"id", item.id},
                                            {"author", actor},
                                            {"path", pagePathOf(item)},
                                            {"headline", headlineFor(item, actor["name"].toString())},
                                            {"title", item.title},
                                            {"excerpt", text::shortened(text::plainText(item.body), 140)},
                                            {"time", cards.time(item.created)},
                                            {"is_unread", !item.read}};
                     }));
    });
}

Response showSearch(Visit& visit) {
    failureOf([&] { visit.site.community.catchUpIndex(); }); // what is indexed can still be found
    return visit.read([&](Reader& reader) {
        Cards cards(reader, visit);
        const QString words = visit.field("q");
        const SearchResults results =
            words.trimmed().isEmpty() ? SearchResults() : Search{words, pagingOf(visit)}.run(reader);
        QJsonArray rows;
        for (const SearchHit& hit : results.hits) {
            const QString thread =
                "/topics/" + hit.post +
                (hit.reply.isEmpty() ? QString() : "?reply=" + hit.reply + '#' + hit.reply);
            const QString conversation = "/messages/" +
                                         (hit.group.isEmpty() ? hit.correspondent.handle : hit.group) + '#' +
                                         hit.message;
            rows << QJsonObject{{"path", hit.message.isEmpty() ? thread : conversation},
                                {"author", cards.person(hit.author)},
                                {"channel", hit.channel},
                                {"time", cards.time(hit.created)},
                                {"title", marked(hit.title)},
                                {"snippet", marked(hit.snippet)}};
        }
        return visit.page(reader, "search",
                          {{"page_title", Web::tr("Search")},
                           {"words", words},
                           {"rows", rows},
                           {"next", results.next ? linkFrom(visit, *results.next) : QString()}});
    });
}

} // namespace belfry::server::web

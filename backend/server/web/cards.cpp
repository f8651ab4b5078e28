#include "backend/server/web/cards.h"

#include "backend/core/json.h"
#include "backend/core/reader_language.h"
#include "backend/inbox/silence.h"
#include "backend/members/members.h"
#include "backend/members/settings.h"
#include "backend/requests/namesakes.h"
#include "backend/search/naming.h"
#include "backend/text/markdown.h"

namespace belfry::server::web {

namespace {

constexpr int cardExcerpt = 200;

QLocale readersLocale() {
    return ReaderLanguage::current()->locale();
}

/// The app's colour for the member, to the nearest of the style sheet's twelve.
QString hueOf(const QString& handle) {
    int hash = 0;
    for (const QChar letter : handle) {
        hash = (hash * 131 + letter.unicode()) % 9973;
    }
    return QString::number(qRound(std::fmod(hash * 0.618034, 1) * 12) % 12);
}

/// In the server's zone, which it names. The page's script puts it into the reader's.
QJsonObject exactTime(const QDateTime& time) {
    const QDateTime local = time.toLocalTime();
    return {{"iso", isoTime(time)},
            {"text", readersLocale().toString(local, Web::tr("ddd d MMM yyyy, HH:mm")) + ' ' +
                         local.timeZoneAbbreviation()}};
}

QJsonObject pollCard(const Poll& poll) {
    QJsonArray options;
    for (int index = 0; index < poll.options.size(); ++index) {
        // Each option's button sends all the choices that pressing it leaves.
        const bool isChosen = poll.myChoices.contains(index);
        QStringList choices = isChosen ? QStringList() : QStringList{QString::number(index)};
        for (const int other : poll.multiple ? poll.myChoices : QList<int>()) {
            choices << (other == index ? QStringList() : QStringList{QString::number(other)});
        }
        options << QJsonObject{{"text", poll.options[index].text},
                               {"votes", QString::number(poll.options[index].votes)},
                               {"chosen", isChosen},
                               {"choices", choices.join(',')}};
    }
    return {{"options", options},
            {"voters", std::max(1, poll.voters)},
            {"turnout", Web::tr("%n voter(s)", nullptr, poll.voters)},
            {"anonymous", poll.anonymous},
            {"multiple", poll.multiple},
            {"closed", poll.closed},
            {"closes", poll.closes.isValid() && !poll.closed ? exactTime(poll.closes) : QJsonValue()}};
}

QJsonObject eventCard(const Event& event) {
    QJsonArray answers;
    for (const auto& [answer, label, count] : {std::tuple{Rsvp::Yes, Web::tr("Going"), event.yes},
                                               {Rsvp::Maybe, Web::tr("Maybe"), event.maybe},
                                               {Rsvp::No, Web::tr("Not going"), event.no}}) {
        answers << QJsonObject{{"label", label},
                               {"count", count},
                               {"chosen", answer == event.myAnswer},
                               {"answer", nameOf(answer == event.myAnswer ? Rsvp::None : answer)}};
    }
    return {{"starts", exactTime(event.starts)},
            {"ends", event.ends.isValid() ? exactTime(event.ends) : QJsonValue()},
            {"place", event.place},
            {"answers", answers}};
}

} // namespace

QString encoded(const QString& pathSegment) {
    return QUrl::toPercentEncoding(pathSegment);
}

Cards::Cards(Reader& reader, const Visit& visit)
    : m_reader(reader),
      m_visit(visit),
      m_mutesWords(!inbox::mutedWords(reader.db, reader.me.idOrZero()).isEmpty()) {}

QJsonObject Cards::person(const Person& member) {
    if (!m_people.contains(member.handle)) {
        const Byline it = Byline::of(m_reader, {member.handle});
        const QString badge = it.role == Role::Admin ? Web::tr("Admin") : Web::tr("Moderator");
        m_people[member.handle] = {{"handle", it.person.handle},
                                   {"name", distinctName(m_reader, it.person)},
                                   {"initial", text::firstCharacters(it.person.name, 1).toUpper()},
                                   {"hue", hueOf(it.person.handle)},
                                   {"avatar", m_visit.who ? it.avatar : QString()},
                                   {"badge", it.role == Role::Member ? QString() : badge},
                                   {"blocked", it.blockedByMe}};
    }
    return m_people[member.handle];
}

QJsonObject Cards::time(const QDateTime& time) const {
    const auto minutes = int(time.secsTo(m_reader.now) / 60);
    QString text = Web::tr("now");
    if (minutes >= 24 * 60) {
        const QDate day = time.toLocalTime().date();
        text = readersLocale().toString(
            day, day.year() == m_reader.now.date().year() ? Web::tr("d MMM") : Web::tr("d MMM yyyy"));
    } else if (minutes > 0) {
        text = minutes >= 60 ? Web::tr("%1h").arg(minutes / 60) : Web::tr("%1m").arg(minutes);
    }
    return {{"iso", isoTime(time)}, {"text", text}};
}

QString Cards::html(const QString& markdown) {
    // A stranger is not told which members and channels there are.
    const auto isMember = [&](const QString& handle) {
        return m_visit.who && lookUp(m_reader.db, Handle{handle});
    };
    const auto channels = [&] {
        return m_visit.who ? search::channelNames(m_reader.db, m_reader.me.id()) : QStringList();
    };
    QString all;
    for (const text::Block& block : text::render(markdown, isMember, channels)) {
        switch (block.kind) {
        case text::Block::Prose: all += block.content; break;
        case text::Block::Quote: all += "<blockquote>" + block.content + "</blockquote>"; break;
        case text::Block::Code: all += "<pre>" + block.content.toHtmlEscaped() + "</pre>"; break;
        case text::Block::Whole:
            all += "<details><summary>" + Web::tr("Show the whole text") + "</summary><pre>" +
                   block.content.toHtmlEscaped() + "</pre></details>";
        }
    }
    // The renderer escapes quotation marks in members' text, so these are its own links.
    const QString link = R"(<a href=")";
    if (all.contains(link + "belfry://")) {
        all.replace(link + "belfry://" + GetSettings::run(m_reader).id + '/', link + '/');
    }
    return all.replace(link + '/', link + m_visit.base + '/')
        .replace(link + "http", R"(<a rel="nofollow ugc" href="http)");
}

QJsonArray Cards::attachments(const Attachments& files) const {
    QJsonArray list;
    for (const Attachment& file : files) {
        list << QJsonObject{
            {"url", m_visit.base + "/attachments/" + file.hash + '/' + encoded(file.name)},
            {"name", file.name},
            {"alt", file.alt.isEmpty() ? file.name : file.alt},
            {"size", readersLocale().formattedDataSize(file.size, 1, QLocale::DataSizeSIFormat)},
            {"width", file.width},
            {"height", file.height}};
    }
    return list;
}

QString Cards::whyFolded(const Person& author, const QString& title, const QString& body) {
    if (person(author).value("blocked").toBool()) {
        return Web::tr("From someone you blocked");
    }
    const bool mayBeMuted = m_mutesWords && author.handle != m_visit.member().handle;
    const QString word =
        mayBeMuted ? inbox::mutedWordIn(m_reader.db, m_reader.me.id(), title, body) : QString();
    return word.isEmpty() ? QString() : Web::tr("Hidden because you muted “%1”").arg(word);
}

QJsonObject Cards::writing(const char* kind, const auto& it, const ReactionTarget& target) {
    QJsonArray reactions;
    for (const ReactionCount& reaction : reactionCounts(m_reader, target)) {
        reactions << QJsonObject{{"emoji", reaction.emoji},
                                 {"code", encoded(reaction.emoji)},
                                 {"count", reaction.count},
                                 {"chosen", reaction.isMine}};
    }
    return {{"kind", kind},
            {"id", it.id},
            {"author", person(it.author)},
            {"time", time(it.created)},
            {"edited", it.edited.isValid()},
            {"html", html(it.body)},
            {"files", attachments(it.files)},
            {"reactions", reactions},
            {"mine", m_visit.who && m_visit.who->handle == it.author.handle}};
}

QJsonObject Cards::summary(const Post& post) {
    const QString folded = whyFolded(post.author, post.title, post.body);
    const QString excerpt = post.emptied ? Web::tr("This post was deleted.")
                                         : text::shortened(text::plainText(post.body), cardExcerpt);
    return {{"kind", "post"},
            {"id", post.id},
            {"author", person(post.author)},
            {"time", time(post.created)},
            {"title", folded.isEmpty() ? post.title : QString()},
            {"excerpt", folded.isEmpty() ? excerpt : folded},
            {"channel", post.channel},
            {"channel_path", encoded(post.channel)},
            {"private", post.isPrivate},
            {"pinned", post.pinned},
            {"reply_count", post.replies},
            {"likes", post.likes},
            {"liked", post.likedByMe},
            {"answered", !post.answer.isEmpty()},
            {"file_count", post.files.size()},
            {"poll", post.poll ? pollCard(*post.poll) : QJsonValue()},
            {"event", post.event ? eventCard(*post.event) : QJsonValue()}};
}

QJsonObject Cards::post(const Post& post) {
    QJsonObject card = summary(post);
    const QJsonObject whole = writing("post", post, PostId{post.id});
    for (auto field = whole.begin(); field != whole.end(); ++field) {
        card[field.key()] = field.value();
    }
    card["title"] = post.title;
    card["emptied"] = post.emptied;
    card["reposts"] = post.reposts;
    card["reposted"] = post.repostedByMe;
    card["followed"] = post.followedByMe;
    card["source"] = text::isSafeToOpen(post.provenance.source) ? post.provenance.source : QString();
    card["licence"] = post.provenance.licence;
    return card;
}

QJsonObject Cards::reply(const Reply& reply) {
    QJsonObject card = writing("reply", reply, ReplyId{reply.id});
    card["likes"] = reply.likes;
    card["liked"] = reply.likedByMe;
    card["folded"] = whyFolded(reply.author, {}, reply.body);
    card["reply_to"] = reply.replyTo;
    card["answers"] = reply.replyTo.isEmpty() ? QString() : person(reply.answered).value("name");
    card["source"] = text::isSafeToOpen(reply.provenance.source) ? reply.provenance.source : QString();
    card["licence"] = reply.provenance.licence;
    return card;
}

QJsonObject Cards::message(const Message& message) {
    QJsonObject card = writing("message", message, MessageId{message.id});
    card["folded"] = message.folded ? Web::tr("From someone you blocked") : QString();
    return card;
}

} // namespace belfry::server::web

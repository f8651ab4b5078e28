#include "backend/import/loader.h"

#include "backend/answers/answers.h"
#include "backend/facts/relation.h"
#include "backend/files/access.h"
#include "backend/files/contents.h"
#include "backend/members/text_limits.h"
#include "backend/posts/facts.h"
#include "backend/posts/posts.h"
#include "backend/posts/replies.h"
#include "backend/posts/views.h"
#include "backend/reactions/reactions.h"

namespace belfry::importer {

namespace {

constexpr size_t likesAtOnce = 1024;

std::optional<qint64> editedOf(const Transaction& tx, const Text& text) {
    return text.edited == 0 ? std::nullopt : std::optional(std::min(text.edited, tx.now));
}

/// Other software allows longer messages. They are cut at a line's end where there is one.
QStringList inMessages(const QString& body) {
    const qsizetype longest = limits::message.characters;
    QStringList parts;
    QStringView rest = body;
    while (rest.size() > longest) {
        const qsizetype lineEnd = rest.first(longest).lastIndexOf('\n');
        const qsizetype cut =
            lineEnd > longest / 2 ? lineEnd : longest - (rest[longest].isLowSurrogate() ? 1 : 0);
        parts << rest.first(cut).toString();
        rest = rest.sliced(cut);
    }
    return parts << rest.toString();
}

} // namespace

void Loader::load(Transaction& tx, const Staging::Record& record) {
    std::visit(Overloaded{[&](const Author& author) { m_directory.member(tx, author.key); },
                          [&](const Place& place) { m_directory.place(tx, place.key); },
                          [&](const Text& text) { addText(tx, text); },
                          [&](const Like& like) { addLike(tx, like); }},
               record);
}

std::optional<StoredText> Loader::stored(Database& db, const QString& key) const {
    const QString id = m_directory.idFor(key);
    return db.one<StoredText>(
        "SELECT id, NULL, deleted, emptied FROM posts WHERE uuid = ? UNION ALL SELECT post, id, deleted, 0 FROM replies WHERE uuid = ?",
        {id, id}, [](Row& row, StoredText& it) { row.into(it.post, it.reply, it.isGone, it.isEmptied); });
}

void Loader::addText(Transaction& tx, const Text& text) {
    std::optional<StoredText> here = stored(tx.db, text.key);
    if (here) {
        ++m_report.alreadyHere;
    } else if (const auto target =
                   text.place.isEmpty() ? Directory::Target() : m_directory.place(tx, text.place);
               target.kind >= Place::Direct) {
        addMessage(tx, text, target);
    } else {
        here = text.thread.isEmpty() && text.answers.isEmpty() ? addPost(tx, text) : addReply(tx, text);
    }
    if (!here || here->isGone || here->isEmptied) {
        return;
    }
    addReactions(tx, text, here->reply ? "reply_reactions" : "post_reactions",
                 here->reply.value_or(here->post));
    if (text.isAccepted && here->reply &&
        !tx.db.exists("SELECT 1 FROM accepted_answers WHERE post = ?", {here->post})) {
        acceptAnswer(tx, {here->post, here->reply}, tx.pastMoment(text.created, text.tieBreak));
    }
}

std::optional<NewWriting> Loader::writingOf(Transaction& tx, const Text& text) {
    const Result<QString> body =
        attempt([resolved = m_directory.resolved(tx, text.body)] { return checked(resolved, limits::body); });
    if (!body) {
        ++m_report.leftOut[ImportReport::UnfitTexts];
        return {};
    }
    const RowId author = m_directory.member(tx, text.author);
    if (tx.db.exists("SELECT 1 FROM members WHERE id = ? AND departed = 1",
                     {author})) { // they asked to be forgotten
        ++m_report.leftOut[ImportReport::DeletedPosts];
        return {};
    }
    addFiles(tx, author, text.files);
    return NewWriting{.id = m_directory.idFor(text.key),
                      .author = author,
                      .body = *body,
                      .moment = tx.pastMoment(text.created, text.tieBreak),
                      .edited = editedOf(tx, text),
                      .provenance = {text.source, text.licence},
                      .isImported = true,
                      .files = text.files,
                      .mayBeBlank = true};
}

void Loader::addFiles(Transaction& tx, RowId author, const Attachments& attachments) {
    for (const Attachment& file : attachments) {
        files::add(tx, author, m_staging.file(file.hash));
        ++m_report.files;
    }
}

std::optional<StoredText> Loader::addPost(Transaction& tx, const Text& text) {
    const Directory::Target channel =
        text.place.isEmpty() ? Directory::Target() : m_directory.place(tx, text.place);
    if (channel.isDeleted) {
        ++m_report.leftOut[ImportReport::DeletedPosts];
        return {};
    }
    const std::optional<NewWriting> post = writingOf(tx, text);
    if (!post) {
        return {};
    }
    const RowId row =
        insertPost(tx, *post, text.title, channel.row == 0 ? std::nullopt : std::optional(channel.row));
    if (text.views > 0) {
        addViews(tx, row, text.views);
    }
    if (text.isPinned || text.isLocked) {
        tx.update("posts", "pinned = ?, locked = ?", "id = ?", {text.isPinned, text.isLocked, row});
    }
    ++m_report.posts;
    return StoredText{row};
}

std::optional<StoredText> Loader::threadOf(Transaction& tx, const Text& text) {
    if (const auto first = stored(tx.db, text.thread.isEmpty() ? text.answers : text.thread)) {
        return first;
    }
    std::optional<Text> standIn = m_staging.standInFor(text.thread);
    if (!standIn) {
        return {};
    }
    standIn->key += "/stand-in"; // a later export may have the real one
    std::optional<StoredText> here = stored(tx.db, standIn->key);
    if (!here) {
        here = addPost(tx, *standIn);
        m_report.standIns += here ? 1 : 0;
    }
    return here;
}

std::optional<StoredText> Loader::addReply(Transaction& tx, const Text& text) {
    const std::optional<StoredText> thread = threadOf(tx, text);
    // What is private at the source must not join a thread that was imported while it was public.
    const auto isExposed = [&] {
        return !text.place.isEmpty() && m_directory.place(tx, text.place).kind == Place::Private &&
               tx.db.exists("SELECT 1 FROM posts WHERE id = ? AND scope <> ?",
                            {thread->post, m_directory.place(tx, text.place).row});
    };
    if (!thread || thread->isGone || isExposed()) {
        ++m_report.leftOut[ImportReport::Orphans];
        return {};
    }
    const std::optional<StoredText> answered =
        text.thread.isEmpty() || text.answers.isEmpty() ? thread : stored(tx.db, text.answers);
    const std::optional<NewWriting> reply = writingOf(tx, text);
    if (!reply) {
        return {};
    }
    ++m_report.replies;
    return StoredText{thread->post, insertReply(tx, *reply, thread->post,
                                                answered && answered->post == thread->post ? answered->reply
                                                                                           : std::nullopt)};
}

void Loader::addMessage(Transaction& tx, const Text& text, const Directory::Target& conversation) {
    if (conversation.kind == Place::Group) {
        addMessage(tx, text, text.key, {{"conversation", conversation.row}}, {});
        return;
    }
    // What a bot wrote between two members becomes a message to each.
    const RowId author = m_directory.member(tx, text.author);
    for (QString key = text.key; const RowId member : conversation.members) {
        if (member != author || conversation.members.size() == 1) {
            addMessage(tx, text, key, {{"receiver", member}}, member);
            key += "/again";
        }
    }
}

void Loader::addMessage(Transaction& tx, const Text& text, const QString& key, const Columns& addressee,
                        std::optional<RowId> receiver) {
    const QString id = m_directory.idFor(key);
    const RowId author = m_directory.member(tx, text.author);
    if (tx.db.exists("SELECT 1 FROM messages WHERE uuid = ?", {id})) {
        ++m_report.alreadyHere;
    } else {
        addFiles(tx, author, text.files);
        Moment moment = tx.pastMoment(text.created, text.tieBreak);
        for (int part = 0; const QString& body : inMessages(m_directory.resolved(tx, text.body))) {
            Columns columns = addressee;
            columns.insert(
                columns.end(),
                {{"uuid", part == 0 ? id : m_directory.idFor(key + '/' + QString::number(part))},
                 {"author", author},
                 {"body", body},
                 {"edited", editedOf(tx, text)},
                 {"reply_to", text.thread.isEmpty() ? QString() : m_directory.idFor(text.thread)},
                 {"files", files::checkedList(tx, author, part == 0 ? text.files : Attachments())}});
            tx.insert("messages", moment, columns);
            ++moment.position;
            ++part;
        }
        ++m_report.messages;
    }
    if (const auto row = tx.db.value<RowId>("SELECT id FROM messages WHERE uuid = ? AND deleted = 0", {id})) {
        addReactions(tx, text, "message_reactions", *row, [&](RowId member) {
            return Columns{{"other", receiver == member ? std::optional(author) : receiver}};
        });
    }
}

void Loader::addReactions(Transaction& tx, const Text& text, const QString& table, RowId target,
                          const std::function<Columns(RowId member)>& more) {
    Moment moment = tx.pastMoment(text.created, text.tieBreak);
    for (const Reacted& reaction : text.reactions) {
        const RowId member = m_directory.member(tx, reaction.author);
        const QString emoji = withPresentationSelector(reaction.emoji);
        ++moment.position;
        if (tx.db.exists("SELECT 1 FROM " + table + " WHERE target = ? AND member = ? AND emoji = ?",
                         {target, member, emoji})) {
            continue;
        }
        Columns columns = more ? more(member) : Columns();
        columns.insert(columns.end(), {{"target", target}, {"member", member}, {"emoji", emoji}});
        tx.insert(table, moment, columns);
        ++m_report.reactions;
    }
}

void Loader::addLike(Transaction& tx, const Like& like) {
    const bool isNext = !m_liked || m_liked->key != like.text;
    Liked& liked = isNext ? m_liked.emplace(Liked{like.text, stored(tx.db, like.text)}) : *m_liked;
    if (!liked.text || liked.text->isGone || liked.text->isEmptied) {
        ++m_report.leftOut[ImportReport::Orphans];
        return;
    }
    const bool isReply = liked.text->reply.has_value();
    const RowId target = liked.text->reply.value_or(liked.text->post);
    if (isNext) {
        const auto likers =
            tx.db.column<RowId>(QString("SELECT member FROM %1 WHERE target = ?")
                                    .arg((isReply ? kinds::replyLike : kinds::postLike).table),
                                {target});
        liked.likers = {likers.begin(), likers.end()};
    }
    const RowId member = m_directory.member(tx, like.author);
    if (liked.likers.contains(member)) {
        ++m_report.alreadyHere;
        return;
    }
    liked.likers << member;
    const Moment moment = tx.pastMoment(like.created, like.tieBreak);
    (isReply ? m_replyLikes : m_postLikes)
        .push_back({{"member", member},
                    {"target", target},
                    {"position", moment.position},
                    {"created", moment.created}});
    ++m_report.likes;
    if (m_postLikes.size() + m_replyLikes.size() >= likesAtOnce) {
        insertLikes(tx);
    }
}

void Loader::insertLikes(Transaction& tx) {
    tx.insertAll(kinds::postLike.table, std::exchange(m_postLikes, {}));
    tx.insertAll(kinds::replyLike.table, std::exchange(m_replyLikes, {}));
}

void Loader::finishSlice(Transaction& tx) {
    insertLikes(tx);
    m_liked.reset(); // members may like or delete it before the next
}

} // namespace belfry::importer

#include "backend/exchange/generator/activity.h"

#include "backend/exchange/generator/prose.h"
#include "backend/social/posts.h"
#include "backend/social/replies.h"
#include "backend/social/views.h"
#include "backend/store/links.h"

namespace belfry::generator {
namespace {

constexpr qint64 likesForEachWriting = 2;
constexpr qint64 textsWithRareWord = 50;
/// How far back replies and likes reach.
constexpr qsizetype attentionSpan = 5000;

} // namespace

Activity::Activity(Transaction& tx, Dice& dice, const Population& population, qint64 writings)
    : m_tx(tx), m_dice(dice), m_population(population), m_total(writings) {}

void Activity::step() {
    // The long thread takes every second writing at the end, so a replica that joins gets it early.
    const qint64 left = m_total - m_writings.size();
    const qint64 longThreadAt = 2 * std::min<qint64>(5000, m_total / 20) + 1;
    if (left == longThreadAt) {
        m_longThread = addPost(true);
    } else if (left < longThreadAt && left % 2 == 0) {
        addReply(m_longThread);
    } else if (m_posts.isEmpty() || m_dice.below(10) < 3) {
        m_posts << addPost(false);
    } else {
        addReply(aRecent(m_posts));
    }
    addLikes();
    if (m_dice.oneIn(30)) {
        addRepost();
    }
    if (m_dice.oneIn(50)) {
        addMessage();
    }
    if (m_dice.oneIn(1000)) {
        setLink(m_tx, {Link::Bookmark, m_population.reader(), aRecent(m_posts).post}, true);
    }
}

Tally Activity::finish() {
    m_postLikes.finish();
    m_replyLikes.finish();
    m_inboxItems.finish();
    return m_tally;
}

Writing Activity::addPost(bool isLongThread) {
    const PostText text = postText(m_dice);
    const NewWriting post{.id = isLongThread ? known::longThread : m_dice.id(m_tx.now),
                          .author = isLongThread ? m_population.star() : m_population.anAuthor(m_dice),
                          .body = withRareWordIfDue(text.body),
                          .moment = m_tx.nextMoment()};
    const QString title = isLongThread ? "Say hello here" : text.title;
    const auto channel = title.isEmpty() ? std::nullopt : std::optional(m_population.aChannel(m_dice));
    const RowId row = insertPost(m_tx, post, title, channel);
    addViews(m_tx, row, 1 + m_dice.skewed(5000, 5));
    ++m_tally.posts;
    return m_writings.emplaceBack(Writing{.post = row, .author = post.author});
}

void Activity::addReply(const Writing& thread) {
    const Writing answered = m_dice.oneIn(3) ? m_lastReplies.value(thread.post, thread) : thread;
    const NewWriting reply{.id = m_dice.id(m_tx.now),
                           .author = m_population.anAuthor(m_dice),
                           .body = withRareWordIfDue(remark(m_dice)),
                           .moment = m_tx.nextMoment()};
    const Writing written{thread.post, insertReply(m_tx, reply, thread.post, answered.reply), reply.author};
    const auto event = inbox::Event::about(written, InboxType::Reply, reply.author);
    notify(thread.author, event);
    if (answered.author != thread.author) {
        notify(answered.author, event);
    }
    m_lastReplies[thread.post] = written;
    m_writings << written;
    ++m_tally.replies;
}

void Activity::addLikes() {
    while (m_tally.likes < likesForEachWriting * m_writings.size()) {
        const Writing liked = aRecent(m_dice.oneIn(2) ? m_posts : m_writings);
        const RowId member = m_population.anAuthor(m_dice);
        if (liked.reply ? m_replyLikes.add(member, *liked.reply) : m_postLikes.add(member, liked.post)) {
            notify(liked.author, inbox::Event::about(liked, InboxType::Like, member));
            ++m_tally.likes;
        }
    }
}

void Activity::addRepost() {
    const Writing post = aRecent(m_posts);
    const RowId member = m_population.anAuthor(m_dice);
    if (setLink(m_tx, {Link::Repost, member, post.post}, true)) {
        notify(post.author, inbox::Event::about(post, InboxType::Repost, member));
    }
}

void Activity::addMessage() {
    // A tenth are the reader's, and half of those are with the star: one long conversation, and many short.
    const bool isReaders = m_dice.oneIn(10);
    RowId author = isReaders ? m_population.reader() : m_population.anAuthor(m_dice);
    RowId receiver = isReaders && m_dice.oneIn(2) ? m_population.star() : m_population.anAuthor(m_dice);
    if (m_dice.oneIn(2)) {
        std::swap(author, receiver);
    }
    const RowId message = m_tx.insert("messages", m_tx.nextMoment(),
                                      {{"uuid", m_dice.id(m_tx.now)},
                                       {"author", author},
                                       {"receiver", receiver},
                                       {"body", remark(m_dice)}});
    notify(receiver, {.type = InboxType::Message, .actor = author, .message = message});
}

/// All is read but the last hundredth of the year.
void Activity::notify(RowId member, const inbox::Event& event) {
    if (member != event.actor) {
        m_inboxItems.add({{"uuid", m_dice.id(m_tx.now)},
                          {"member", member},
                          {"type", nameOf(event.type)},
                          {"actor", event.actor},
                          {"post", event.post},
                          {"reply", event.reply},
                          {"message", event.message},
                          {"is_read", m_writings.size() < m_total - m_total / 100}});
    }
}

QString Activity::withRareWordIfDue(const QString& body) const {
    const bool isDue = m_writings.size() * textsWithRareWord % m_total < textsWithRareWord;
    return isDue ? body + QString("\n\nWe planted them in a %1.").arg(known::rareWord) : body;
}

Writing Activity::aRecent(const QList<Writing>& writings) {
    const qsizetype age = m_dice.skewed(std::min(writings.size(), attentionSpan), 5);
    // Half of the attention goes to one writing in 16, and some of that to one in 256.
    const qsizetype favourites = m_dice.oneIn(2) ? 1 : (m_dice.oneIn(4) ? 256 : 16);
    return writings[(writings.size() - 1 - age) / favourites * favourites];
}

} // namespace belfry::generator

#include "backend/reactions/reactions.h"
#include "backend/members/follows.h"
#include "backend/members/permissions.h"
#include "backend/reactions/facts.h"
#include "backend/text/markdown.h"
#include <QRegularExpression>

namespace belfry {

namespace {

constexpr int mostReactionsOfMember = 20;

const FactKind& reactionKindFor(const ReactionTarget& target) {
    return *std::array{&kinds::postReaction, &kinds::replyReaction, &kinds::messageReaction}.at(
        target.index());
}

RowId rowOfTarget(Database& db, const Actor& me, const ReactionTarget& target) {
    return std::visit(Overloaded{[&](const MessageId& message) { return find(db, me, message); },
                                 [&](const auto& id) {
                                     const Writing writing = find(db, me, id);
                                     return writing.reply.value_or(writing.post);
                                 }},
                      target);
}

/// Throws if the member may not react there. Returns the columns that only a reaction to a message has.
Columns admitReaction(Database& db, const Actor& me, const MessageId& message) {
    std::optional<RowId> other;
    Scope scope;
    db.each(
        "SELECT CASE WHEN author = ? OR receiver IS NULL THEN receiver ELSE author END, conversation FROM messages WHERE id = ?",
        {me.id(), find(db, me, message)}, [&](Row& row) { row.into(other, scope.conversation); });
    if (other) {
        requireUnblocked(db, me.id(), *other);
    }
    refuseFor(whyNotWriteIn(db, me.id(), scope));
    return {{"other", other}};
}

Columns admitReaction(Database& db, const Actor& me, const auto& id) {
    const Writing writing = findWithText(db, me, id);
    refuseFor(whyNotReply(db, me.id(), writing.post));
    refuseFor(whyNotRespond(db, me.id(), writing.author));
    return {};
}

} // namespace

QString withPresentationSelector(const QString& emoji) {
    const QString selector(QChar(0xfe0f));
    const QString bare = QString(emoji).remove(selector);
    static const QRegularExpression shownAsText(
        R"((?!\p{Emoji_Presentation})(\p{Emoji})(?!\p{Emoji_Modifier}))");
    return QString(bare).replace(shownAsText, "\\1" + selector);
}

void requireOneEmoji(const QString& text) {
    constexpr qsizetype longerThanAnyEmoji = 32;
    static const QRegularExpression start(
        R"(\A(\p{Extended_Pictographic}|\p{Regional_Indicator}{2}|[#*0-9]\x{fe0f}?\x{20e3}))");
    static const QRegularExpression foreign(R"([^\p{Extended_Pictographic}\p{Emoji_Component}])");
    if (text.size() > longerThanAnyEmoji || !text.contains(start) || text.contains(foreign) ||
        text::firstCharacters(text, 1) != text) {
        throw Failure(Error::Invalid, Reason::coded("not_one_emoji", "A reaction is one emoji."));
    }
}

CommandResult SetReaction::apply(Transaction& tx, const Actor& me) const {
    requireOneEmoji(emoji);
    const QString table = reactionKindFor(target).table;
    const RowId row = rowOfTarget(tx.db, me, target);
    const QString spelled = withPresentationSelector(emoji);
    const QString same = "target = ? AND member = ? AND emoji = ?";
    const auto wasOn =
        tx.db.value<bool>("SELECT 1 - deleted FROM " + table + " WHERE " + same, {row, me.id(), spelled});
    if (wasOn.value_or(false) == on) {
        return {};
    }
    if (!on) {
        tx.update(table, "deleted = 1", same, {row, me.id(), spelled});
        return {};
    }
    Columns columns = std::visit([&](const auto& id) { return admitReaction(tx.db, me, id); }, target);
    if (tx.db.number("SELECT count(*) FROM " + table + " WHERE target = ? AND member = ? AND deleted = 0",
                     {row, me.id()}) >= mostReactionsOfMember) {
        throw Failure(Error::TooLarge,
                      Reason::coded("too_many_reactions", "You can add at most %1 reactions to one text.")
                          .arg(mostReactionsOfMember));
    }
    const Moment moment = tx.nextMoment();
    if (wasOn) {
        tx.update(table, "deleted = 0, position = ?, created = ?", same,
                  {moment.position, moment.created, row, me.id(), spelled});
    } else {
        columns.insert(columns.end(), {{"target", row}, {"member", me.id()}, {"emoji", spelled}});
        tx.insert(table, moment, columns);
    }
    return {};
}

std::vector<Reaction> ListReactions::run(Reader& reader) const {
    std::vector<Reaction> reactions;
    reader.db.each(QString("SELECT r.emoji, m.handle, m.name FROM %1 r JOIN members m ON m.id = r.member "
                           "WHERE r.target = ? AND r.deleted = 0 ORDER BY r.position")
                       .arg(reactionKindFor(target).table),
                   {rowOfTarget(reader.db, reader.me, target)}, [&](Row& row) {
                       QString emoji;
                       Person member;
                       row.into(emoji, member.handle, member.name);
                       const auto known = std::ranges::find(reactions, emoji, &Reaction::emoji);
                       (known != reactions.end() ? *known : reactions.emplace_back(Reaction{emoji}))
                           .members.push_back(member);
                   });
    return reactions;
}

std::vector<ReactionCount> reactionCounts(Reader& reader, const ReactionTarget& target) {
    const FactKind& kind = reactionKindFor(target);
    // The counter spares the grouping for the many texts that have none.
    const QString sql =
        QString(
            "SELECT r.emoji, count(*), count(CASE r.member WHEN ? THEN 1 END) FROM %1 w JOIN %2 r ON r.target = w.id "
            "WHERE w.uuid = ? AND w.reactions > 0 AND r.deleted = 0 GROUP BY r.emoji ORDER BY min(r.position)")
            .arg(kind.field("target").targetKind().table, kind.table);
    return reader.db.all<ReactionCount>(
        sql, {reader.me.idOrZero(), std::visit([](const auto& id) { return id.value; }, target)},
        [](Row& row, ReactionCount& it) { row.into(it.emoji, it.count, it.isMine); });
}

} // namespace belfry

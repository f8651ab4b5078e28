// Many likes in a few statements. Only a like that nothing stands in the way of is written here. Any other
// goes through `SetLike::apply`, which has the rules.

#include "backend/inbox/notify.h"
#include "backend/posts/facts.h"
#include "backend/posts/likes.h"

namespace belfry {
namespace {

/// A member's first like of a text that they may like, and whose author is simply told of it.
struct FirstLike {
    RowId member = 0;
    Writing liked;
};

/// `joins` brings the liked row, as `liked`, and its post, as `p`.
QString firstLikesSql(const FactKind& kind, const QString& joins, const QString& liked,
                      const QString& reply) {
    const QStringList conditions{
        "liker.deleted = 0", isActiveSql("liker"), isFoundSql(liked, "liker.id"),
        QString("NOT EXISTS (SELECT 1 FROM %1 WHERE target = %2.id AND member = liker.id)")
            .arg(kind.table, liked),
        inbox::getsNewItemSql("liker.id", reply)};
    return "WITH given (place, handle, uuid) AS (%1) SELECT place, liker.id, p.id, " + reply +
           ", m.id FROM given JOIN members liker ON liker.folded_handle = given.handle " + joins +
           " JOIN members m ON m.id = " + liked + ".author WHERE " + conditions.join(" AND ");
}

/// One for each command, where it is such a like.
std::vector<std::optional<FirstLike>> firstLikesAmong(Database& db, std::span<const MemberCommand> commands) {
    // In the order of SetLike::target.
    static const std::array sql{
        firstLikesSql(kinds::postLike, "JOIN posts p ON p.uuid = given.uuid AND p.emptied = 0", "p", "NULL"),
        firstLikesSql(kinds::replyLike, "JOIN replies r ON r.uuid = given.uuid JOIN posts p ON p.id = r.post",
                      "r", "r.id")};
    std::array<Values, sql.size()> given;
    QSet<std::pair<QString, QString>> seen;
    for (size_t place = 0; place < commands.size(); ++place) {
        const SetLike& like = *commands[place].command.as<SetLike>();
        const std::pair key{folded(commands[place].as),
                            std::visit([](const auto& id) { return id.value.toLower(); }, like.target)};
        if (like.on && !seen.contains(key)) {
            Values& values = given.at(like.target.index());
            values.insert(values.end(), {qint64(place), key.first, key.second});
        }
        seen << key;
    }
    std::vector<std::optional<FirstLike>> likes(commands.size());
    for (size_t kind = 0; kind < sql.size(); ++kind) {
        db.eachGiven(sql.at(kind), 3, std::move(given.at(kind)), [&](Row& row) {
            size_t place = 0;
            row.into(place);
            FirstLike& like = likes.at(place).emplace();
            row.into(like.member, like.liked.post, like.liked.reply, like.liked.author);
        });
    }
    return likes;
}

void addFirstLikes(Transaction& tx, const std::vector<FirstLike>& likes) {
    std::vector<Columns> ofPosts;
    std::vector<Columns> ofReplies;
    std::vector<inbox::AddressedNotification> notifications;
    for (const auto& [member, liked] : likes) {
        const Moment moment = tx.nextMoment();
        (liked.reply ? ofReplies : ofPosts)
            .push_back({{"member", member},
                        {"target", liked.reply.value_or(liked.post)},
                        {"position", moment.position},
                        {"created", moment.created}});
        notifications.push_back({liked.author, inbox::Notification::about(liked, InboxType::Like, member)});
    }
    tx.insertAll(kinds::postLike.table, std::move(ofPosts));
    tx.insertAll(kinds::replyLike.table, std::move(ofReplies));
    inbox::addNewItems(tx, notifications);
}

} // namespace

void SetLike::applyAll(Transaction& tx, std::span<const MemberCommand> commands) {
    const auto firstLikes = firstLikesAmong(tx.db, commands);
    std::vector<FirstLike> waiting;
    for (size_t place = 0; place < commands.size(); ++place) {
        if (const std::optional<FirstLike>& like = firstLikes[place]) {
            waiting.push_back(*like);
        } else {
            addFirstLikes(tx, std::exchange(waiting, {}));
            commands[place].command.apply(tx, Actor(tx.db, commands[place].as));
        }
    }
    addFirstLikes(tx, waiting);
}

} // namespace belfry

#include "backend/scheduling/scheduling.h"

#include "backend/core/field_writer.h"
#include "backend/core/json.h"
#include "backend/facts/cascade.h"
#include "backend/files/access.h"
#include "backend/members/text_limits.h"
#include "backend/scheduling/facts.h"

namespace belfry {

namespace {

constexpr int mostScheduled = 100;
const QString waitingToBePosted = "deleted = 0 AND message = '' AND NOT EXISTS (SELECT 1 FROM replica)";

RowId findScheduled(Database& db, const Actor& me, const PostId& post) {
    return found(
        db.value<RowId>("SELECT id FROM scheduled_posts WHERE uuid = ? AND author = ? AND deleted = 0",
                        {canonicalId(post.value), me.id()}),
        Reason::coded("no_such_scheduled_post",
                      "This post is no longer scheduled. It may have been posted already."));
}

ScheduledPost scheduledAt(Database& db, RowId id) {
    ScheduledPost it;
    db.each(
        "SELECT uuid, due, message, reason, title, body, files, details FROM scheduled_posts WHERE id = ?",
        {id}, [&](Row& row) {
            QString uuid;
            QString message;
            QString reason;
            QString title;
            QString body;
            QString list;
            QByteArray details;
            row.into(uuid, it.at, message, reason, title, body, list, details);
            QJsonObject fields = QJsonDocument::fromJson(details).object();
            fields["body"] = body;
            it.post = FieldReader(fields).read<CreatePost>();
            it.post.id = uuid;
            it.post.title = title;
            it.post.files = files::fromText(list);
            it.refusal = Reason::decode(message, reason);
        });
    return it;
}

QString detailsOf(CreatePost post) {
    FieldWriter writer;
    post.fields(writer);
    for (const char* own : {"id", "title", "body", "files"}) {
        writer.json.remove(QLatin1String(own));
    }
    return QString::fromUtf8(compactJson(writer.json));
}

/// Throws what posting it now would, and leaves nothing behind.
void requirePostable(Transaction& tx, const Actor& me, const CreatePost& post) {
    bool isPostable = false;
    const std::optional<Failure> refusal = tx.trySavepoint([&] {
        post.apply(tx, me);
        isPostable = true;
        throw Failure(Error::Invalid, "Only a trial.");
    });
    if (refusal && !isPostable) {
        throw Failure(*refusal);
    }
}

} // namespace

CommandResult SchedulePost::apply(Transaction& tx, const Actor& me) const {
    CreatePost later = post;
    const QString id = claimId(tx.db, post.id);
    if (tx.db.exists("SELECT 1 FROM scheduled_posts WHERE uuid = ?", {id})) {
        throw idTaken();
    }
    if (scheduling::countsOf(tx.db, me.id()).waiting >= mostScheduled) {
        throw Failure(Error::TooLarge,
                      Reason::coded("too_many_scheduled", "You can have at most %1 scheduled posts.")
                          .arg(mostScheduled));
    }
    requirePostable(tx, me, later);
    later.prepareForOutbox(tx, me);
    tx.insert("scheduled_posts", tx.nextMoment(),
              {{"uuid", id},
               {"author", me.id()},
               {"due", at.toMSecsSinceEpoch()},
               {"title", checkedLine(post.title, limits::title)},
               {"body", post.body},
               {"files", files::checkedList(tx, me.id(), post.files)},
               {"details", detailsOf(later)}});
    return {id};
}

CommandResult Reschedule::apply(Transaction& tx, const Actor& me) const {
    tx.update("scheduled_posts", "due = ?, message = '', reason = ''", "id = ?",
              {at.toMSecsSinceEpoch(), findScheduled(tx.db, me, post)});
    return {};
}

CommandResult CancelScheduled::apply(Transaction& tx, const Actor& me) const {
    deleteFacts(tx, kinds::scheduledPost, Selection::only(findScheduled(tx.db, me, post)));
    return {};
}

ScheduledPost ScheduledPost::get(Reader& reader, const PostId& id) {
    ScheduledPost it = scheduledAt(reader.db, findScheduled(reader.db, reader.me, id));
    if (const auto channel =
            it.post.channel ? lookUp(reader.db, reader.me, ChannelName{*it.post.channel}) : std::nullopt) {
        it.post.channel = reader.db.value<QString>("SELECT name FROM channels WHERE id = ?", {channel});
    }
    return it;
}

Page ListScheduled::run(Reader& reader) const {
    const Listing listing{.key = "uuid",
                          .from = "scheduled_posts",
                          .condition = "author = ? AND deleted = 0",
                          .values = {reader.me.id()},
                          .rank = "due",
                          .row = "position",
                          .order = Order::Ascending};
    return listing.fetch(reader.db, paging);
}

scheduling::Counts scheduling::countsOf(Database& db, RowId member) {
    Counts counts;
    db.each(
        "SELECT count(*), count(nullif(message, '')) FROM scheduled_posts WHERE author = ? AND deleted = 0",
        {member}, [&](Row& row) { row.into(counts.waiting, counts.refused); });
    return counts;
}

std::optional<qint64> scheduling::nextDue(Database& db) {
    static const QString sql =
        "SELECT due FROM scheduled_posts WHERE " + waitingToBePosted + " ORDER BY due LIMIT 1";
    return db.value<qint64>(sql);
}

void scheduling::postNextDue(Transaction& tx) {
    RowId id = 0;
    QString author;
    bool isFromBackup = false;
    tx.db.each(
        "SELECT id, (SELECT handle FROM members WHERE id = author), stamp / 1000 < (SELECT restored FROM community) FROM scheduled_posts WHERE " +
            waitingToBePosted + " AND due <= ? ORDER BY due, position LIMIT 1",
        {tx.now}, [&](Row& row) { row.into(id, author, isFromBackup); });
    if (id == 0) { // another process has posted it
        return;
    }
    const std::optional<Failure> refusal = tx.trySavepoint([&] {
        if (isFromBackup) { // its author may have cancelled it since
            throw Failure(
                Error::Conflict,
                Reason::coded(
                    "scheduled_before_restore",
                    "The community was restored from a backup. Check that you still want to post this."));
        }
        Command(scheduledAt(tx.db, id).post).apply(tx, Actor(tx.db, author));
        deleteFacts(tx, kinds::scheduledPost, Selection::only(id));
    });
    if (refusal) {
        tx.update("scheduled_posts", "message = ?, reason = ?", "id = ?",
                  {refusal->reason.english(), refusal->reason.encoded(), id});
    }
}

} // namespace belfry

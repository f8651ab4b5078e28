#include "backend/events/events.h"

#include "backend/events/facts.h"
#include "backend/facts/relation.h"
#include "backend/inbox/notify.h"
#include "backend/members/permissions.h"
#include "backend/members/text_limits.h"

namespace belfry {

namespace {

const QStringList rsvpNames{"", "yes", "maybe", "no"};
/// As the index `events_by_end` spells it.
const QString endOfEvent = "coalesce(ends, starts + 10800000)";

/// Its start, its end and its place, as they are stored.
Values checkedPlan(const EventPlan& plan) {
    if (plan.ends && *plan.ends <= plan.starts) {
        throw Failure(Error::Invalid,
                      Reason::coded("event_ends_first", "An event must end after it starts."));
    }
    return {plan.starts.toMSecsSinceEpoch(),
            plan.ends ? Value::Number(plan.ends->toMSecsSinceEpoch()) : std::nullopt,
            checkedLine(plan.place, limits::place)};
}

Event findEvent(Database& db, RowId post, const Actor& me) {
    return found(Event::of(db, post, me.idOrZero()), Reason::coded("no_event", "This post is not an event."));
}

} // namespace

QString nameOf(Rsvp answer) {
    return rsvpNames.at(int(answer));
}

void fromName(const QString& name, Rsvp& answer) {
    if (!rsvpNames.contains(name)) {
        throw Failure(Error::Invalid, "The answer is yes, maybe or no, or is empty.");
    }
    answer = Rsvp(rsvpNames.indexOf(name));
}

void insertEvent(Transaction& tx, RowId post, const EventPlan& plan) {
    const Values stored = checkedPlan(plan);
    tx.insert("events", {{"post", post}, {"starts", stored[0]}, {"ends", stored[1]}, {"place", stored[2]}});
}

std::optional<Event> Event::of(Database& db, RowId post, RowId reader) {
    return db.one<Event>(R"(
        SELECT starts, ends, place, revision, count(CASE answer WHEN 'yes' THEN 1 END),
            count(CASE answer WHEN 'maybe' THEN 1 END), count(CASE answer WHEN 'no' THEN 1 END),
            max(CASE member WHEN ? THEN answer END)
        FROM events e LEFT JOIN rsvps r ON r.target = e.post AND r.deleted = 0
        WHERE e.post = ? AND e.deleted = 0 GROUP BY e.id)",
                         {reader, post}, [](Row& row, Event& event) {
                             QString mine;
                             row.into(event.starts, event.ends, event.place, event.revision, event.yes,
                                      event.maybe, event.no, mine);
                             event.myAnswer = Rsvp(std::max<qsizetype>(0, rsvpNames.indexOf(mine)));
                         });
}

Listing eventListing(const Reader& reader, bool past) {
    return {.key = "p.uuid",
            .from = "events e CROSS JOIN posts p",
            .condition = "p.id = e.post AND e.deleted = 0 AND " + endOfEvent +
                         (past ? " <= ? AND " : " > ? AND ") + holdsChannel("p.scope"),
            .values = {reader.now.toMSecsSinceEpoch(), reader.me.idOrZero()},
            .rank = past ? endOfEvent : "starts",
            .row = "p.position",
            .order = past ? Order::Descending : Order::Ascending};
}

std::vector<UpcomingEvent> eventsToAttend(Database& db, RowId member, const QDateTime& now) {
    static const QString sql =
        "SELECT p.uuid, starts FROM events e CROSS JOIN rsvps r CROSS JOIN posts p WHERE e.deleted = 0 AND " +
        endOfEvent +
        " > ? AND r.target = e.post AND r.member = ? AND r.deleted = 0 AND answer IN ('yes', 'maybe') AND p.id = e.post AND " +
        holdsChannel("p.scope") + " ORDER BY starts";
    return db.all<UpcomingEvent>(sql, {now.toMSecsSinceEpoch(), member, member},
                                 [](Row& row, UpcomingEvent& event) { row.into(event.post, event.starts); });
}

CommandResult EditEvent::apply(Transaction& tx, const Actor& me) const {
    const Writing writing = findWithText(tx.db, me, post);
    const Event before = findEvent(tx.db, writing.post, me);
    if (writing.author != me.id()) {
        throw Failure(Error::Forbidden, Reason::coded("only_author_edits", "Only its author can edit this."));
    }
    refuseFor(whyNotReply(tx.db, me.id(), writing.post));
    Values values = checkedPlan(plan);
    if (plan.starts == before.starts && plan.ends.value_or(QDateTime()) == before.ends &&
        std::get<QString>(values.back().bound) == before.place) {
        return {};
    }
    values.emplace_back(writing.post);
    tx.update("events", "starts = ?, ends = ?, place = ?, revision = revision + 1", "post = ?", values);

    const auto notice = inbox::Notification::about(writing, InboxType::Event, me.id());
    for (const RowId guest : tx.db.column<RowId>(
             "SELECT member FROM rsvps WHERE target = ? AND deleted = 0 AND answer IN ('yes', 'maybe')",
             {writing.post})) {
        inbox::withdraw(tx, guest, notice);
        inbox::notify(tx, guest, notice);
    }
    return {};
}

CommandResult SetRsvp::apply(Transaction& tx, const Actor& me) const {
    const Writing writing = findWithText(tx.db, me, post);
    findEvent(tx.db, writing.post, me);
    refuseFor(whyNotTakePart(tx.db, me.id(), writing));
    setRelationText(tx, {kinds::rsvp, me.id(), writing.post}, "answer", nameOf(answer));
    return {};
}

Guests ListRsvps::run(Reader& reader) const {
    const RowId thread = find(reader.db, reader.me, post).post;
    findEvent(reader.db, thread, reader.me);
    const auto whoSaid = [&](Rsvp answer) {
        return reader.db.all<Person>(
            "SELECT m.handle, m.name FROM rsvps r JOIN members m ON m.id = r.member "
            "WHERE r.target = ? AND r.deleted = 0 AND r.answer = ? ORDER BY r.position",
            {thread, nameOf(answer)}, [](Row& row, Person& guest) { row.into(guest.handle, guest.name); });
    };
    return {whoSaid(Rsvp::Yes), whoSaid(Rsvp::Maybe), whoSaid(Rsvp::No)};
}

} // namespace belfry

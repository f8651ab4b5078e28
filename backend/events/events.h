#pragma once

#include "backend/requests/command.h"
#include "backend/requests/page.h"

namespace belfry {

/// When and where an event is.
struct EventPlan {
    QDateTime starts;
    std::optional<QDateTime> ends;
    QString place;

    void fields(auto& field) {
        field("starts", starts);
        field("ends", ends);
        field.optional("place", place);
    }
};

void insertEvent(Transaction& tx, RowId post, const EventPlan& plan);

enum class Rsvp { None, Yes, Maybe, No };
QString nameOf(Rsvp answer);
/// Throws `invalid` for an unknown name.
void fromName(const QString& name, Rsvp& answer);

struct Event {
    static std::optional<Event> of(Database& db, RowId post, RowId reader);

    QDateTime starts;
    QDateTime ends;
    QString place;
    int revision = 0; ///< How often it has been changed.
    int yes = 0;
    int maybe = 0;
    int no = 0;
    Rsvp myAnswer = Rsvp::None;
};
QJsonObject toJson(const Event& event);

/// The ids of the posts whose events have not ended, the soonest first. Or those of the others, the latest
/// first. An event without an end counts as three hours long.
Listing eventListing(const Reader& reader, bool past);

struct UpcomingEvent {
    QString post;
    QDateTime starts;
};

/// Those that have not ended, and to which the reader has said yes or maybe. The soonest comes first.
std::vector<UpcomingEvent> eventsToAttend(Database& db, RowId member, const QDateTime& now);

/// Tells those who said yes or maybe.
struct EditEvent {
    static constexpr auto name = "event.edit";
    static constexpr auto permission = Permission::ActiveMember;
    PostId post;
    EventPlan plan;

    void fields(auto& field) {
        field(post);
        plan.fields(field);
    }
    static QString summary() { return Summary::tr("A change to an event"); }
    CommandResult apply(Transaction& tx, const Actor& me) const;
};

struct SetRsvp {
    static constexpr auto name = "rsvp.set";
    static constexpr auto permission = Permission::ActiveMember;
    PostId post;
    Rsvp answer = Rsvp::None;

    void fields(auto& field) {
        field(post);
        field.optional("answer", answer);
    }
    static QString summary() { return Summary::tr("Whether you are going to an event"); }
    CommandResult apply(Transaction& tx, const Actor& me) const;
};

/// In the order in which they first answered.
struct Guests {
    std::vector<Person> yes;
    std::vector<Person> maybe;
    std::vector<Person> no;
};
QJsonObject toJson(const Guests& guests);

struct ListRsvps {
    static constexpr auto name = "rsvp.list";
    PostId post;

    void fields(auto& field) { field(post); }
    Guests run(Reader& reader) const;
};

} // namespace belfry

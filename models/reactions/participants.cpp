#include "models/reactions/participants.h"

#include "backend/events/events.h"
#include "backend/polls/polls.h"
#include "backend/posts/likes.h"
#include "models/reactions/reaction_row.h"

namespace belfry {

namespace {

void addGroup(QVariantList& rows, const QString& heading, const std::vector<Person>& members) {
    if (!members.empty()) {
        rows << QVariant::fromValue(
            ParticipantRow{heading + " · " + QLocale().toString(qint64(members.size()))});
    }
    for (const Person& member : members) {
        rows << QVariant::fromValue(ParticipantRow{{}, member.handle, member.name});
    }
}

template <typename List>
std::vector<Person> everyoneListed(Reader& reader, List list) {
    std::vector<Person> members;
    list.paging.limit = Paging::maxLimit;
    for (bool hasMore = true; hasMore;) {
        const Page page = list.run(reader);
        for (const Entry& entry : page.entries) {
            members.push_back({entry.key, List::item(reader, entry).name});
            list.paging.after = entry.cursor;
        }
        hasMore = page.hasMore;
    }
    return members;
}

QVariantList participantsIn(Reader& reader, Participants::Topic topic, const QString& id) {
    QVariantList rows;
    const auto addReactions = [&](const ReactionTarget& target) {
        for (const Reaction& reaction : ListReactions{target}.run(reader)) {
            addGroup(rows, reaction.emoji, reaction.members);
        }
    };
    switch (topic) {
    case Participants::OfPost:
        addGroup(rows, Participants::tr("Liked"), everyoneListed(reader, ListLikes{PostId{id}}));
        addGroup(rows, Participants::tr("Reposted"), everyoneListed(reader, ListReposts{{id}}));
        addReactions(PostId{id});
        break;
    case Participants::OfReply:
        addGroup(rows, Participants::tr("Liked"), everyoneListed(reader, ListLikes{ReplyId{id}}));
        addReactions(ReplyId{id});
        break;
    case Participants::OfMessage: addReactions(MessageId{id}); break;
    case Participants::Voters:
        for (const OptionVoters& option : ListVoters{{id}}.run(reader)) {
            addGroup(rows, option.text, option.members);
        }
        break;
    case Participants::Guests: {
        const auto guests = ListRsvps{{id}}.run(reader);
        addGroup(rows, Participants::tr("Going"), guests.yes);
        addGroup(rows, Participants::tr("Maybe"), guests.maybe);
        addGroup(rows, Participants::tr("Not going"), guests.no);
    }
    }
    return rows;
}

} // namespace

Participants::Participants(QObject* parent) : RecordModel(parent) {
    connect(this, &Participants::topicChanged, this, &RecordModel::keyChanged);
}

LiveQuery::Read Participants::read(const QString& key, bool /*isFirst*/) {
    return [this, key, topic = m_topic](Reader& reader) {
        return [this, rows = participantsIn(reader, topic, key)] {
            if (std::exchange(m_rows, rows) != rows) {
                emit rowsChanged();
            }
        };
    };
}

} // namespace belfry

#include "backend/polls/polls.h"

#include "backend/core/json.h"
#include "backend/members/permissions.h"
#include "backend/members/staff.h"
#include "backend/members/text_limits.h"
#include "backend/polls/facts.h"
#include "backend/polls/tally.h"

namespace belfry {

namespace {

Poll findPoll(Database& db, RowId post, const Actor& me) {
    return found(Poll::of(db, post, me.idOrZero()), Reason::coded("no_poll", "This post has no poll."));
}

} // namespace

void insertPoll(Transaction& tx, RowId post, const NewPoll& poll) {
    if (poll.options.size() < 2 || poll.options.size() > mostPollOptions) {
        throw Failure(
            Error::Invalid,
            Reason::coded("poll_options_range", "A poll needs from 2 to %1 options.").arg(mostPollOptions));
    }
    QJsonArray options;
    for (const QString& option : poll.options) {
        const QString line =
            storable(checkedNotBlank(checkedLine(option, limits::pollOption), limits::pollOption));
        if (options.contains(line)) {
            throw Failure(Error::Invalid,
                          Reason::coded("poll_option_twice", "The poll has “%1” twice.").arg(line));
        }
        options << line;
    }
    tx.insert("polls",
              {{"post", post},
               {"options", listToText(options)},
               {"multiple", poll.multiple},
               {"anonymous", poll.anonymous},
               {"closes", poll.closes ? Value::Number(poll.closes->toMSecsSinceEpoch()) : std::nullopt}});
}

std::optional<Poll> Poll::of(Database& db, RowId post, RowId reader) {
    return db.one<Poll>(R"(
        SELECT options, votes, voters, multiple, anonymous, closes,
            coalesce((SELECT choices FROM poll_votes WHERE target = post AND member = ? AND deleted = 0),
                     (SELECT choices FROM anonymous_votes WHERE target = post AND member = ? AND deleted = 0))
        FROM polls WHERE post = ? AND deleted = 0)",
                        {reader, reader, post}, [](Row& row, Poll& poll) {
                            QString texts;
                            QString counts;
                            QString choices;
                            row.into(texts, counts, poll.voters, poll.multiple, poll.anonymous, poll.closes,
                                     choices);
                            const QJsonArray votes = listFromText(counts);
                            for (const auto& text : listFromText(texts)) {
                                poll.options.append({text.toString(), votes.at(poll.options.size()).toInt()});
                            }
                            poll.myChoices = FieldReader::as<QList<int>>("choices", listFromText(choices));
                        });
}

CommandResult Vote::apply(Transaction& tx, const Actor& me) const {
    const Writing writing = findWithText(tx.db, me, post);
    const Poll poll = findPoll(tx.db, writing.post, me);
    if (std::ranges::any_of(choices,
                            [&](int choice) { return choice < 0 || choice >= poll.options.size(); })) {
        throw Failure(Error::Invalid,
                      Reason::coded("no_such_option", "This poll’s options are numbered from 0 to %1.")
                          .arg(poll.options.size() - 1));
    }
    QList<int> chosen = choices;
    std::ranges::sort(chosen);
    chosen.erase(std::ranges::unique(chosen).begin(), chosen.end());
    if (chosen.size() > 1 && !poll.multiple) {
        throw Failure(Error::Invalid,
                      Reason::coded("poll_single_choice", "You can choose only one option in this poll."));
    }
    if (chosen == poll.myChoices) {
        return {};
    }
    if (poll.isClosedAt(QDateTime::fromMSecsSinceEpoch(tx.now))) {
        throw Failure(Error::Forbidden, Reason::coded("poll_closed", "This poll has closed."));
    }
    refuseFor(whyNotTakePart(tx.db, me.id(), writing));
    polls::setVote(tx, {poll.anonymous ? kinds::anonymousVote : kinds::pollVote, me.id(), writing.post},
                   chosen);
    return {};
}

CommandResult ClosePoll::apply(Transaction& tx, const Actor& me) const {
    const Writing writing = findWithText(tx.db, me, post);
    const Poll poll = findPoll(tx.db, writing.post, me);
    if (writing.author != me.id() && !staff::includes(tx.db, me.id())) {
        throw Failure(Error::Forbidden, Reason::coded("only_author_or_staff_closes",
                                                      "Only its author or a moderator can close this poll."));
    }
    if (poll.isClosedAt(QDateTime::fromMSecsSinceEpoch(tx.now))) {
        return {};
    }
    tx.update("polls", "closes = ?", "post = ?", {tx.now, writing.post});
    if (writing.author != me.id()) {
        staff::logAction(tx, me, {name, canonicalId(post.value), {}, writing.scope});
    }
    return {};
}

std::vector<OptionVoters> ListVoters::run(Reader& reader) const {
    const RowId thread = find(reader.db, reader.me, post).post;
    const Poll poll = findPoll(reader.db, thread, reader.me);
    if (poll.anonymous) {
        throw Failure(Error::Forbidden, Reason::coded("poll_anonymous", "This poll is anonymous."));
    }
    std::vector<OptionVoters> options;
    for (const Poll::Option& option : poll.options) {
        options.push_back({option.text});
    }
    reader.db.each("SELECT m.handle, m.name, v.choices FROM poll_votes v JOIN members m ON m.id = v.member "
                   "WHERE v.target = ? AND v.deleted = 0 ORDER BY v.position",
                   {thread}, [&](Row& row) {
                       Person voter;
                       QString choices;
                       row.into(voter.handle, voter.name, choices);
                       for (const auto& choice : listFromText(choices)) {
                           if (const auto index = size_t(choice.toInt()); index < options.size()) {
                               options[index].members.push_back(voter);
                           }
                       }
                   });
    return options;
}

} // namespace belfry

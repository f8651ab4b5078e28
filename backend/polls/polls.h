#pragma once

#include "backend/requests/command.h"

namespace belfry {

inline constexpr int mostPollOptions = 20;

/// A poll as `post.create` takes it.
struct NewPoll {
    QStringList options;
    bool multiple = false;
    bool anonymous = false;
    std::optional<QDateTime> closes;

    void fields(auto& field) {
        field("options", options);
        field.optional("multiple", multiple);
        field.optional("anonymous", anonymous);
        field("closes", closes);
    }
};

void insertPoll(Transaction& tx, RowId post, const NewPoll& poll);

struct Poll {
    struct Option {
        QString text;
        int votes = 0;
    };

    static std::optional<Poll> of(Database& db, RowId post, RowId reader);
    bool isClosedAt(const QDateTime& time) const { return closes.isValid() && closes <= time; }

    QList<Option> options;
    int voters = 0;
    bool multiple = false;
    bool anonymous = false;
    QDateTime closes;
    bool closed = false; ///< Whoever knows the time sets this.
    QList<int> myChoices;
};
QJsonObject toJson(const Poll& poll);

/// A later vote replaces the earlier. One with no choices takes it back.
struct Vote {
    static constexpr auto name = "poll.vote";
    static constexpr auto permission = Permission::ActiveMember;
    PostId post;
    QList<int> choices;

    void fields(auto& field) {
        field(post);
        field("choices", choices);
    }
    static QString summary() { return Summary::tr("A vote"); }
    CommandResult apply(Transaction& tx, const Actor& me) const;
};

struct ClosePoll {
    static constexpr auto name = "poll.close";
    static constexpr auto permission = Permission::ActiveMember;
    PostId post;

    void fields(auto& field) { field(post); }
    static QString summary() { return Summary::tr("Closing a poll"); }
    CommandResult apply(Transaction& tx, const Actor& me) const;
};

struct OptionVoters {
    QString text;
    std::vector<Person> members; ///< The earliest first.
};
QJsonObject toJson(const std::vector<OptionVoters>& options);

/// Refused for an anonymous poll, whoever asks.
struct ListVoters {
    static constexpr auto name = "poll.voters";
    PostId post;

    void fields(auto& field) { field(post); }
    std::vector<OptionVoters> run(Reader& reader) const;
};

} // namespace belfry

#pragma once

#include "backend/requests/command.h"

namespace belfry {

using ReactionTarget = std::variant<PostId, ReplyId, MessageId>;

struct SetReaction {
    static constexpr auto name = "reaction.set";
    static constexpr auto permission = Permission::ActiveMember;
    ReactionTarget target;
    QString emoji;
    bool on = true;

    void fields(auto& field) {
        field(target);
        field("emoji", emoji);
        field("on", on);
    }
    QString summary() const {
        return (on ? Summary::tr("Reacting with %1") : Summary::tr("Removing your %1")).arg(emoji);
    }
    CommandResult apply(Transaction& tx, const Actor& me) const;
};

struct Reaction {
    QString emoji;
    std::vector<Person> members; ///< The earliest first.
};

QJsonObject toJson(const std::vector<Reaction>& reactions);

/// In the order in which each emoji was first used.
struct ListReactions {
    static constexpr auto name = "reaction.list";
    ReactionTarget target;

    void fields(auto& field) { field(target); }
    std::vector<Reaction> run(Reader& reader) const;
};

struct ReactionCount {
    QString emoji;
    int count = 0;
    bool isMine = false;
};

/// In the same order, for a target that the reader is known to see.
std::vector<ReactionCount> reactionCounts(Reader& reader, const ReactionTarget& target);

/// Throws `invalid` unless the text is exactly one emoji.
void requireOneEmoji(const QString& text);

/// U+FE0F asks for the coloured form. Keyboards differ on adding it, and both spellings are one reaction.
QString withPresentationSelector(const QString& emoji);

} // namespace belfry

#pragma once

#include "backend/requests/command.h"

namespace belfry {

/// Makes this reply its post's answer, in place of any other.
void acceptAnswer(Transaction& tx, const Writing& reply, const Moment& moment);

/// For the post's author, and the staff.
struct SetAnswer {
    static constexpr auto name = "answer.set";
    static constexpr auto permission = Permission::ActiveMember;
    ReplyId reply;
    bool on = true;

    void fields(auto& field) {
        field(reply);
        field("on", on);
    }
    QString summary() const {
        return on ? Summary::tr("Marking the answer") : Summary::tr("Unmarking the answer");
    }
    CommandResult apply(Transaction& tx, const Actor& me) const;
};

} // namespace belfry

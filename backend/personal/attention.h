#pragma once

#include "backend/store/request.h"

#include <QStringList>

#include <variant>

// What a member asks to hear more of, or less.
namespace belfry {

/// Each new post in the channel makes an inbox item.
struct SetWatch {
    static constexpr auto name = "watch.set";
    ChannelName channel;
    bool on = true;

    void fields(auto& field) {
        field(channel);
        field("on", on);
    }
    Outcome apply(Transaction& tx, const Actor& me) const;
};

struct SetMute {
    struct Word {
        static constexpr auto field = "word";
        QString value;
    };

    static constexpr auto name = "mute.set";
    std::variant<PostId, Word> target;
    bool on = true;

    void fields(auto& field) {
        field(target);
        field("on", on);
    }
    Outcome apply(Transaction& tx, const Actor& me) const;
};

struct MutedWords {
    QStringList words;
};

struct ListMutedWords {
    static constexpr auto name = "mute.list";

    void fields(auto& /*field*/) {}
    static MutedWords run(Reader& reader);
};

} // namespace belfry

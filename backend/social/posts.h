#pragma once

#include "backend/social/authorship.h"

namespace belfry {

RowId insertPost(Transaction& tx, const NewWriting& post, const QString& title, std::optional<RowId> channel);

struct CreatePost {
    static constexpr auto name = "post.create";
    QString body;
    QString title;
    std::optional<QString> channel;
    std::optional<QString> id;

    void fields(auto& field) {
        field("body", body);
        field.optional("title", title);
        field("channel", channel);
        field("id", id);
    }
    Outcome apply(Transaction& tx, const Actor& me) const;
};

struct EditPost {
    static constexpr auto name = "post.edit";
    PostId post;
    QString body;
    std::optional<QString> title; ///< Left out: unchanged. Empty: removed.

    void fields(auto& field) {
        field(post);
        field("body", body);
        field("title", title);
    }
    Outcome apply(Transaction& tx, const Actor& me) const;
};

struct DeletePost {
    static constexpr auto name = "post.delete";
    PostId post;

    void fields(auto& field) { field(post); }
    Outcome apply(Transaction& tx, const Actor& me) const;
};

} // namespace belfry

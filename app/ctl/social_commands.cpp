#include "app/ctl/social_commands.h"

#include "app/ctl/file_commands.h"

#include <QJsonArray>

namespace belfry::ctl {

QJsonObject addMember(Invocation& call) {
    call.communityOrNew();
    return call.ask("member.create", {{"handle", call.argument(0)}, {"name", call.option("name")}});
}

QJsonObject addChannel(Invocation& call) {
    return call.act("channel.create", {{"name", call.argument(0)}});
}

QJsonObject post(Invocation& call) {
    return call.act("post.create", {{"body", call.text(0)},
                                    {"title", call.option("title")},
                                    {"channel", call.option("channel")},
                                    {"files", attachedFiles(call)}});
}

QJsonObject reply(Invocation& call) {
    QJsonObject fields{{"post", call.argument(0)}, {"body", call.text(1)}, {"files", attachedFiles(call)}};
    if (call.kindOf(call.argument(0)) == "reply") {
        fields["reply_to"] = call.argument(0);
        fields["post"] = call.ask("reply.get", {{"reply", call.argument(0)}}).value("post");
    }
    return call.act("reply.create", fields);
}

QJsonObject edit(Invocation& call) {
    const QString kind = call.kindOf(call.argument(0));
    QJsonObject fields{{kind, call.argument(0)}, {"body", call.text(1)}, {"files", attachedFiles(call)}};
    if (call.has("title")) {
        fields["title"] = call.option("title");
    }
    return call.act(kind + ".edit", fields);
}

QJsonObject remove(Invocation& call) {
    const QString kind = call.kindOf(call.argument(0));
    return call.act(kind + ".delete", {{kind, call.argument(0)}});
}

QJsonObject like(Invocation& call) {
    return call.act("like.set",
                    {{call.kindOf(call.argument(0)), call.argument(0)}, {"on", !call.has("undo")}});
}

QJsonObject repost(Invocation& call) {
    return call.act("repost.set", {{"post", call.argument(0)}, {"on", !call.has("undo")}});
}

QJsonObject follow(Invocation& call) {
    if (!QStringList{"member", "channel", "post"}.contains(call.argument(0))) {
        throw Failure(Error::Invalid, "You can follow a “member”, a “channel” or a “post”.");
    }
    return call.act("follow.set", {{call.argument(0), call.argument(1)}, {"on", !call.has("undo")}});
}

QJsonObject block(Invocation& call) {
    return call.act("block.set", {{"member", call.argument(0)}, {"on", !call.has("undo")}});
}

QJsonObject message(Invocation& call) {
    return call.act("message.send",
                    {{"to", call.argument(0)}, {"body", call.text(1)}, {"files", attachedFiles(call)}});
}

QJsonObject messages(Invocation& call) {
    return call.argument(0).isEmpty() ? call.act("conversation.list", call.paged())
                                      : call.act("message.list", call.paged({{"member", call.argument(0)}}));
}

QJsonObject inbox(Invocation& call) {
    return call.act("inbox.list", call.paged({{"type", call.option("type")},
                                              {"unread", call.has("unread")},
                                              {"mark_read", call.has("mark-read")}}));
}

QJsonObject unread(Invocation& call) {
    return call.act("inbox.counts");
}

QJsonObject read(Invocation& call) {
    return call.act("inbox.read", call.has("type") ? QJsonObject{{"type", call.option("type")}}
                                                   : QJsonObject{{"all", true}});
}

QJsonObject timeline(Invocation& call) {
    QJsonObject page = call.act("timeline.list", call.paged());
    QJsonArray posts;
    for (const auto& item : page["items"].toArray()) {
        QVariantMap entry = item.toObject().toVariantMap();
        entry.insert(call.ask("post.get", {{"post", entry["post"].toString()}}).toVariantMap());
        posts << QJsonObject::fromVariantMap(entry);
    }
    const QJsonObject counts = call.act("timeline.counts");
    page["items"] = posts;
    page["total"] = counts["total"];
    page["new"] = counts["new"];
    if (call.has("mark-read")) {
        call.act("timeline.mark");
    }
    return page;
}

QJsonObject posts(Invocation& call) {
    return call.ask("post.list", call.paged({{"channel", call.option("channel")},
                                             {"member", call.option("member")},
                                             {"order", call.option("order")}}));
}

QJsonObject show(Invocation& call) {
    const QJsonObject which{{"post", call.argument(0)}};
    QJsonObject thread = call.ask("reply.list", call.paged(which));
    thread["post"] = call.ask("post.get", which);
    return thread;
}

QJsonObject search(Invocation& call) {
    return call.act("search", call.paged({{"text", call.argument(0)}}));
}

QJsonObject member(Invocation& call) {
    return call.ask("member.get", {{"member", call.argument(0)}});
}

QJsonObject members(Invocation& call) {
    return call.ask("member.list", call.paged({{"match", call.argument(0)}}));
}

QJsonObject channels(Invocation& call) {
    return call.ask("channel.list", call.paged());
}

} // namespace belfry::ctl

#include "backend/channels/channels.h"
#include "backend/core/json.h"
#include "backend/files/contents.h"
#include "backend/files/metadata.h"
#include "backend/members/follows.h"
#include "backend/members/staff.h"
#include "backend/server/file_service.h"
#include "backend/server/web/cards.h"
#include "backend/server/web/routes.h"
#include "backend/text/markdown.h"

#include <QUuid>

namespace belfry::server::web {

namespace {

/// The commands that a browser may send, with the fields of each. Administration is left to the app.
const QHash<QString, QStringList> formFields{
    {"post.create", {"title", "body", "channel"}},
    {"post.edit", {"post", "title", "body", "version"}},
    {"post.delete", {"post"}},
    {"reply.create", {"post", "body", "reply_to"}},
    {"reply.edit", {"reply", "body", "version"}},
    {"reply.delete", {"reply"}},
    {"message.send", {"to", "conversation", "body"}},
    {"message.edit", {"message", "body", "version"}},
    {"message.delete", {"message"}},
    {"like.set", {"post", "reply", "on"}},
    {"repost.set", {"post", "on"}},
    {"reaction.set", {"post", "reply", "message", "emoji", "on"}},
    {"poll.vote", {"post", "choices"}},
    {"rsvp.set", {"post", "answer"}},
    {"answer.set", {"reply", "on"}},
    {"follow.set", {"member", "channel", "post", "on"}},
    {"block.set", {"member", "on"}},
    {"report.create", {"post", "reply", "message", "reason"}},
    {"inbox.read", {"all", "up_to"}},
    {"member.edit", {"name", "bio"}},
    {"membership.confirm", {"channel", "conversation"}},
};

bool createsWriting(const QString& command) {
    return command == "post.create" || command == "reply.create" || command == "message.send";
}

QJsonValue valueOf(const QString& field, const QString& text) {
    if (field == "on" || field == "all") {
        return !text.isEmpty();
    }
    if (field == "up_to") {
        return text.toLongLong();
    }
    if (field == "choices") {
        QJsonArray choices;
        for (const QString& choice : text.split(',', Qt::SkipEmptyParts)) {
            choices << choice.toInt();
        }
        return choices;
    }
    return field == "channel" && text.isEmpty() ? QJsonValue() : text;
}

/// The same form with the same content gives the same id, so that sending it twice writes once.
QString idFor(const Visit& visit, const QJsonObject& command) {
    const QString once = canonicalId(visit.field("once"));
    const QString digest =
        QUuid::createUuidV5(QUuid(once), compactJson(command) + visit.member().memberId.toLatin1())
            .toString(QUuid::WithoutBraces);
    return once.first(14) + digest.sliced(14); // it begins with the time, as other ids do
}

Attachment store(Transaction& tx, const Visit& visit, const Upload& upload) {
    const RowId member = visit.member().member;
    requireRoom(tx, visit.site.options.policy, member, {.size = upload.bytes.size()});
    const std::optional<QByteArray> bare =
        files::mayKeepLocation(upload.bytes) ? std::nullopt : files::withoutMetadata(upload.bytes);
    if (!bare) {
        throw Failure(
            Error::Invalid,
            Reason::coded(
                "cannot_strip",
                "“%1” may say where it was made, and Belfry cannot remove that. Send it as a JPEG or a PNG, or from the desktop app.")
                .arg(files::safeName(upload.name)));
    }
    const QSize size = files::uprightSizeOf(*bare).expandedTo({0, 0});
    return {files::add(tx, member, *bare),
            files::safeName(upload.name),
            bare->size(),
            visit.field("alt"),
            size.width(),
            size.height()};
}

/// Returns the id of what it wrote.
QString carryOut(Visit& visit) {
    const QString name = visit.subject;
    QJsonObject command{{"do", name}};
    for (const QString& field : formFields[name]) {
        if (visit.form.fields.contains(field)) {
            command[field] = valueOf(field, visit.field(field));
        }
    }
    const qsizetype cost = 1 + compactJson(command).size() / limits::bytesPerCommand;
    if (!visit.site.commands.take(visit.member().member, double(cost))) {
        throw Failure(
            Error::RateLimited,
            Reason::coded("commands_rate_limited",
                          "You are sending a lot at once, so the server is slowing down for a moment."));
    }
    const auto refusal = failureOf([&] {
        visit.site.community.write([&](Transaction& tx) {
            if (createsWriting(name)) {
                Attachments attached;
                std::ranges::transform(visit.form.uploads, std::back_inserter(attached),
                                       [&](const Upload& upload) { return store(tx, visit, upload); });
                command["files"] = files::toJson(attached);
                command["id"] = idFor(visit, command);
            }
            execute(tx, visit.member().handle, Command::fromJson(command));
            if (name == "reply.create" && !visit.field("follow").isEmpty()) {
                execute(tx, visit.member().handle, SetFollow{PostId{visit.field("post")}});
            }
        });
    });
    const bool isRepeat =
        refusal && (createsWriting(name) ? refusal->reason.code() == idTaken().reason.code()
                                         : name.endsWith(".delete") && refusal->error == Error::NotFound);
    if (refusal && !isRepeat) {
        throw Failure(*refusal);
    }
    return command.value("id").toString();
}

QString pathAfter(const Visit& visit, const QString& written) {
    if (visit.subject == "post.create") {
        return "/topics/" + written + "?sent=1";
    }
    if (visit.subject == "reply.create") {
        return "/topics/" + canonicalId(visit.field("post")) + "?sent=1&reply=" + written + '#' + written;
    }
    QString back = visit.pathIn("back").section('#', 0, 0);
    if (visit.subject == "message.send") {
        return back.section('?', 0, 0) + "?sent=1#" + written;
    }
    if (visit.subject == "report.create" || visit.form.fields.contains("body")) {
        back += (back.contains('?') ? "&sent=" : "?sent=") +
                QString(visit.subject == "report.create" ? "report" : "1");
    }
    const QString subject = visit.field("post") + visit.field("reply") + visit.field("message");
    return subject.isEmpty() ? back : back + '#' + encoded(subject);
}

QJsonArray channelChoices(Reader& reader, const QString& chosen) {
    QJsonArray choices;
    for (const Entry& entry : ListChannels{.paging = {.limit = Paging::maxLimit}}.run(reader).entries) {
        if (const Channel channel = ListChannels::item(reader, entry);
            channel.closedToMe.isEmpty() || channel.name == chosen) {
            choices << QJsonObject{{"name", channel.name},
                                   {"chosen", channel.name == chosen},
                                   {"private", channel.isPrivate},
                                   {"published", channel.isPublished}};
        }
    }
    // It must never fall back on another audience.
    if (!chosen.isEmpty() &&
        std::ranges::none_of(choices, [](const QJsonValue& choice) { return choice["chosen"].toBool(); })) {
        choices << QJsonObject{{"name", chosen}, {"chosen", true}};
    }
    return choices;
}

/// The form again, with its text and the reason.
Response showRefused(Visit& visit, const Failure& failure) {
    const bool isPost = visit.subject == "post.create";
    QJsonObject data{{"page_title", Web::tr("This was not sent")},
                     {"error", messageOf(failure)},
                     {"refused", true},
                     {"command", visit.subject},
                     {"is_post", isPost},
                     {"takes_files", createsWriting(visit.subject)},
                     {"lost_files", !visit.form.uploads.isEmpty()}};
    QJsonArray hidden;
    for (const QString& field : formFields[visit.subject]) {
        // Without its version, a second try at an edit replaces the newer text, as it does in the app.
        if (!visit.form.fields.contains(field) || (field == "version" && failure.error == Error::Conflict) ||
            (isPost && field == "channel")) {
            continue;
        }
        if (field == "title") {
            data["has_title"] = true;
            data["title"] = visit.field(field);
        } else if (field == "body" || field == "reason" || field == "bio") {
            data["text_field"] = field;
            data["body"] = visit.field(field);
        } else {
            hidden << QJsonObject{{"name", field}, {"value", visit.field(field)}};
        }
    }
    hidden << QJsonObject{{"name", "follow"}, {"value", visit.field("follow")}};
    data["hidden"] = hidden;
    if (!data.contains("text_field")) {
        return visit.notice(Web::tr("That did not work"), messageOf(failure), statusOf(failure));
    }
    return visit.read([&](Reader& reader) {
        data["channels"] = isPost ? channelChoices(reader, visit.field("channel")) : QJsonArray();
        return visit.page(reader, "write", data, statusOf(failure));
    });
}

} // namespace

Response showNewPost(Visit& visit) {
    return visit.read([&](Reader& reader) {
        const QString chosen = visit.field("channel").isEmpty()
                                   ? defaultChannel(reader.db)
                                   : GetChannel{{visit.field("channel")}}.run(reader).name;
        return visit.page(reader, "write",
                          {{"page_title", Web::tr("New post")},
                           {"command", "post.create"},
                           {"is_post", true},
                           {"has_title", true},
                           {"text_field", "body"},
                           {"takes_files", true},
                           {"draft", "new/" + chosen},
                           {"channels", channelChoices(reader, chosen)}});
    });
}

Response showActions(Visit& visit) {
    const QString kind = visit.subject.section('/', 0, 0);
    const QString id = visit.subject.section('/', 1);
    return visit.read([&](Reader& reader) {
        Cards cards(reader, visit);
        QJsonObject data{{"page_title", Web::tr("What would you like to do?")}};
        if (kind == "post") {
            const Post post = GetPost{{id}}.run(reader);
            data["writing"] = cards.post(post);
            data["here"] = "/topics/" + post.id;
            data["after_deleting"] = "/";
            data["edit"] = QJsonObject{{"has_title", true},
                                       {"body", post.body},
                                       {"version", versionOf(post.title, post.body, post.files)}};
        } else if (kind == "reply") {
            const Reply reply = GetReply{{id}}.run(reader);
            const Post post = GetPost{{reply.post}}.run(reader);
            data["writing"] = cards.reply(reply);
            data["here"] = "/topics/" + post.id + "?reply=" + reply.id;
            data["after_deleting"] = "/topics/" + post.id;
            data["edit"] =
                QJsonObject{{"body", reply.body}, {"version", versionOf({}, reply.body, reply.files)}};
            data["may_mark"] =
                post.author.handle == visit.member().handle || staff::includes(reader.db, reader.me.id());
            data["is_answer"] = post.answer == reply.id;
        } else {
            const Message message = GetMessage{{id}}.run(reader);
            data["writing"] = cards.message(message);
            data["here"] = visit.pathIn("back");
            data["after_deleting"] = visit.pathIn("back");
            data["edit"] =
                QJsonObject{{"body", message.body}, {"version", versionOf({}, message.body, message.files)}};
        }
        data["emoji"] = QJsonArray{"👍", "❤️", "😂", "🎉", "😮", "😢", "🙏", "👀"};
        return visit.page(reader, "actions", data);
    });
}

Response submitForm(Visit& visit) {
    if (!formFields.contains(visit.subject)) {
        throw Failure(Error::NotFound, "There is no such form.");
    }
    const Result<QString> written = attempt([&] { return carryOut(visit); });
    if (!written) {
        return showRefused(visit, written.failure());
    }
    const bool isFromScript = visit.request.http.headers.contains("belfry-script");
    return isFromScript ? Response{.status = 204} : visit.redirect(pathAfter(visit, *written));
}

} // namespace belfry::server::web

#include "backend/api/call.h"

#include "backend/aggregator/fetching.h"
#include "backend/engine/check.h"
#include "backend/files/contents.h"
#include "backend/inbox/inbox.h"
#include "backend/search/search.h"

namespace belfry::api {
namespace {

Call parseRegistered(const QString& name, const QString& as, FieldReader& fields) {
    const auto parser = requestRegistry().others.value(name);
    if (!parser) {
        return {.command = MemberCommand{as, Command::read(name, fields)}};
    }
    const ParsedRequest request = parser(fields);
    if (request.write) {
        return {.write = [as, request](Transaction& tx) { return request.write(tx, Actor(tx.db, as)); },
                .need = request.need};
    }
    return {.run = [as, request](Community& community) { return community.read(as, request.read); },
            .need = request.need};
}

/// A query that may also mark what it lists as read.
Call parseInboxList(const QString& as, FieldReader& fields) {
    bool markRead = false;
    fields.optional("mark_read", markRead);
    return {.run = [=, list = parseRegistered(ListInbox::name, as, fields)](Community& community) {
        QJsonObject page = list.run(community);
        if (markRead) {
            ReadInbox::Items shown;
            for (const auto& item : page["items"].toArray()) {
                shown.value << item.toObject()["id"].toString();
            }
            community.execute(as, ReadInbox{shown});
        }
        return page;
    }};
}

Call parseSearch(const QString& as, FieldReader& fields) {
    return {.run = [search = parseRegistered(Search::name, as, fields)](Community& community) {
        // A server indexes a second late. With no room to write, what is indexed can still be found.
        failureOf([&] { community.catchUpIndex(); });
        return search.run(community);
    }};
}

QJsonObject findingsIn(Database& db) {
    const int drift = countDrift(db);
    const QStringList damaged = files::damagedFiles(db);
    QJsonObject findings{{"drift", drift + damaged.size()}};
    if (!damaged.isEmpty()) {
        findings["damaged_files"] = QJsonArray::fromStringList(damaged);
    }
    return findings;
}

Call parseCheck(const QString& /*as*/, FieldReader& fields) {
    bool repairs = false;
    fields.optional("repair", repairs);
    if (repairs) {
        return {.write = [](Transaction& tx) {
            const int repaired = repair(tx);
            QJsonObject findings = findingsIn(tx.db);
            findings["repaired"] = repaired;
            return findings;
        }};
    }
    return {.run = [](Community& community) {
        return community.read({}, [](Reader& reader) { return findingsIn(reader.db); });
    }};
}

Call parseRefresh(const QString& as, FieldReader& /*fields*/) {
    return {.run = [as](Community& community) { return feeds::refreshAll(community, as); },
            .need = Need::Refreshing};
}

Call parseSettle(const QString& /*as*/, FieldReader& /*fields*/) {
    return {.run =
                [](Community& community) {
                    community.settle();
                    return QJsonObject();
                },
            .need = Need::Settling};
}

} // namespace

QJsonObject Call::in(Transaction& tx) const {
    return command ? toJson(execute(tx, command->as, command->command)) : write(tx);
}

QJsonObject Call::on(Community& community) const {
    if (run) {
        return run(community);
    }
    QJsonObject result;
    community.write([&](Transaction& tx) { result = in(tx); });
    return result;
}

Call parse(const QJsonObject& request) {
    // These need the open community, and not just one transaction or snapshot of it.
    static const QHash<QString, Call (*)(const QString&, FieldReader&)> ownParsers{
        {ListInbox::name, parseInboxList},
        {Search::name, parseSearch},
        {"check", parseCheck},
        {"feed.refresh", parseRefresh},
        {"settle", parseSettle}};
    FieldReader fields(request);
    QString name;
    QString as;
    fields("do", name);
    fields.optional("as", as);
    const auto ownParser = ownParsers.value(name);
    Call call = ownParser != nullptr ? ownParser(as, fields) : parseRegistered(name, as, fields);
    fields.refuseTheRest();
    call.request = request;
    return call;
}

Call parse(const QByteArray& line) {
    if (line.size() > longestRequest) {
        throw Failure(Error::TooLarge, "A request is at most 1 MiB.");
    }
    if (line.trimmed().isEmpty()) {
        throw Failure(Error::Invalid, "The line is empty. A request is a JSON object.");
    }
    return parse(parseJsonObject(line));
}

QJsonObject envelope(const Result<QJsonObject>& result) {
    if (!result) {
        return {{"ok", false},
                {"error", errorName(result.failure().error)},
                {"message", result.failure().reason.english()}};
    }
    QJsonObject answer = *result;
    answer["ok"] = true;
    return answer;
}

} // namespace belfry::api

#include "backend/api/call.h"

#include "backend/api/answers.h"
#include "backend/api/field_reader.h"
#include "backend/community/check.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace belfry::api {
namespace {

using Parser = Call (*)(const QString& as, FieldReader& fields);

template <typename Request>
Request read(FieldReader& fields) {
    Request request;
    request.fields(fields);
    return request;
}

template <typename Question>
QJsonObject answer(Reader& reader, const Question& query) {
    const auto result = query.run(reader);
    if constexpr (std::is_same_v<decltype(result), const Page>) {
        QJsonArray items;
        for (const Entry& entry : result.entries) {
            items << toJson(Question::item(reader, entry));
        }
        QJsonObject page{{"items", items}};
        if (result.hasMore) {
            page["next"] = cursorText(result.entries.back().cursor);
        }
        return page;
    } else {
        return toJson(result);
    }
}

Call commandCall(const QString& as, const Command& command) {
    return {.write = [=](Transaction& tx) { return toJson(execute(tx, as, command)); }};
}

Call queryCall(const QString& as, const Query& query) {
    return {.run = [=](Community& community) {
        return community.read(as, [&](Reader& reader) {
            return std::visit([&](const auto& chosen) { return answer(reader, chosen); }, query);
        });
    }};
}

/// The one query that may also write.
Call parseInboxList(const QString& as, FieldReader& fields) {
    bool markRead = false;
    fields.optional("mark_read", markRead);
    return {.run = [=, list = queryCall(as, read<ListInbox>(fields))](Community& community) {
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

Call parseCheck(const QString& /*as*/, FieldReader& fields) {
    bool repairs = false;
    fields.optional("repair", repairs);
    if (repairs) {
        return {.write = [](Transaction& tx) {
            const int repaired = repair(tx);
            return QJsonObject{{"repaired", repaired}, {"drift", countDrift(tx.db)}};
        }};
    }
    return {.run = [](Community& community) {
        return QJsonObject{
            {"drift", community.read({}, [](Reader& reader) { return countDrift(reader.db); })}};
    }};
}

Call parseSettle(const QString& /*as*/, FieldReader& /*fields*/) {
    return {.run = [](Community& community) {
        community.settle();
        return QJsonObject();
    }};
}

template <typename... Commands, typename... Queries>
QHash<QString, Parser> parsersFor(const std::variant<Commands...>& /*commands*/,
                                  const std::variant<Queries...>& /*queries*/) {
    QHash<QString, Parser> parsers{
        {Commands::name,
         [](const QString& as, FieldReader& fields) { return commandCall(as, read<Commands>(fields)); }}...,
        {Queries::name,
         [](const QString& as, FieldReader& fields) { return queryCall(as, read<Queries>(fields)); }}...,
    };
    parsers[ListInbox::name] = parseInboxList;
    parsers["check"] = parseCheck;
    parsers["settle"] = parseSettle;
    return parsers;
}

} // namespace

QJsonObject Call::on(Community& community) const {
    if (run) {
        return run(community);
    }
    QJsonObject result;
    community.write([&](Transaction& tx) { result = write(tx); });
    return result;
}

Call parse(const QJsonObject& request) {
    static const QHash<QString, Parser> parsers = parsersFor(Command(), Query());
    FieldReader fields(request);
    QString name;
    QString as;
    fields("do", name);
    fields.optional("as", as);
    const Parser parser = parsers.value(name);
    if (parser == nullptr) {
        throw Failure(Error::Invalid, QString("There is no request “%1”.").arg(name.left(60)));
    }
    Call call = parser(as, fields);
    fields.refuseTheRest();
    return call;
}

Call parse(const QByteArray& line) {
    if (line.size() > longestRequest) {
        throw Failure(Error::TooLarge, "A request is at most 1 MiB.");
    }
    if (line.trimmed().isEmpty()) {
        throw Failure(Error::Invalid, "The line is empty. A request is a JSON object.");
    }
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(line, &error);
    if (error.error != QJsonParseError::NoError) {
        throw Failure(Error::Invalid,
                      QString("This is not JSON: %1 at byte %2.").arg(error.errorString()).arg(error.offset));
    }
    if (!document.isObject()) {
        throw Failure(Error::Invalid, "A request is a JSON object.");
    }
    return parse(document.object());
}

} // namespace belfry::api

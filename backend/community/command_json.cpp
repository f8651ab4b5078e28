#include "backend/community/command_json.h"

#include "backend/community/field_writer.h"

namespace belfry {
namespace {

using Parser = Command (*)(FieldReader&);

template <typename... Commands>
QHash<QString, Parser> parsersFor(const std::variant<Commands...>& /*commands*/) {
    return {{Commands::name, [](FieldReader& fields) { return Command(fields.read<Commands>()); }}...};
}

} // namespace

QJsonObject commandToJson(Command command) {
    FieldWriter writer;
    std::visit(
        [&](auto& chosen) {
            writer.json["do"] = chosen.name;
            chosen.fields(writer);
        },
        command);
    return writer.json;
}

Command commandFromJson(const QJsonObject& json) {
    static const QHash<QString, Parser> parsers = parsersFor(Command());
    FieldReader fields(json);
    const auto name = fields.take<QString>("do");
    const Parser parser = parsers.value(name);
    if (parser == nullptr) {
        throw Failure(Error::Invalid, QString("There is no request “%1”.").arg(name.left(60)));
    }
    Command command = parser(fields);
    fields.refuseTheRest();
    return command;
}

QStringList filesNamedBy(const QJsonObject& command) {
    QStringList hashes{command["avatar"].toString()};
    for (const auto& file : command["files"].toArray()) {
        hashes << file.toObject()["hash"].toString();
    }
    hashes.removeAll(QString());
    return hashes;
}

QByteArray compactJson(const QJsonObject& object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

QJsonDocument parseJson(const QByteArray& bytes) {
    QJsonParseError error{};
    QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (error.error != QJsonParseError::NoError) {
        throw Failure(Error::Invalid,
                      QString("This is not JSON: %1 at byte %2.").arg(error.errorString()).arg(error.offset));
    }
    return document;
}

QJsonObject parseJsonObject(const QByteArray& bytes) {
    const QJsonDocument document = parseJson(bytes);
    if (!document.isObject()) {
        throw Failure(Error::Invalid, "A request is a JSON object.");
    }
    return document.object();
}

} // namespace belfry

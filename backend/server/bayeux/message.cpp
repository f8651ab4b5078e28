#include "backend/server/bayeux/message.h"

#include "backend/core/failure.h"
#include "backend/core/json.h"
#include "backend/server/bayeux/limits.h"

#include <QJsonDocument>

namespace belfry::server::bayeux {
namespace {

bool isDeeperThan(const QJsonValue& value, int levels) {
    const auto holdsTooDeep = [levels](const auto& container) {
        return levels == 0 || std::any_of(container.begin(), container.end(), [&](const QJsonValue& inner) {
                   return isDeeperThan(inner, levels - 1);
               });
    };
    return value.isArray() ? holdsTooDeep(value.toArray())
                           : value.isObject() && holdsTooDeep(value.toObject());
}

QJsonObject replyTo(const QJsonObject& request, QJsonObject fields) {
    for (const char* name : {"channel", "id", "subscription"}) {
        if (const auto echoed = request.constFind(QLatin1String(name)); echoed != request.constEnd()) {
            fields.insert(QLatin1String(name), *echoed);
        }
    }
    return fields;
}

} // namespace

Batch parseBatch(const QByteArray& json) {
    if (json.size() > limits::batchSize) {
        throw Failure(Error::TooLarge, QString("A batch is at most %1 KiB.").arg(limits::batchSize / 1024));
    }
    const QJsonDocument document = parseJson(json);
    const QJsonArray messages = document.isArray() ? document.array() : QJsonArray{document.object()};
    if (messages.size() > limits::messagesInBatch) {
        throw Failure(Error::TooLarge,
                      QString("A batch holds at most %1 messages.").arg(limits::messagesInBatch));
    }
    Batch batch;
    for (const QJsonValue message : messages) {
        if (!message["channel"].isString()) {
            throw Failure(Error::Invalid, "A message is a JSON object that names its channel.");
        }
        if (isDeeperThan(message, limits::nesting)) {
            throw Failure(Error::Invalid,
                          QString("A message is nested at most %1 deep.").arg(limits::nesting));
        }
        batch << message.toObject();
    }
    return batch;
}

QByteArray toJson(const QJsonArray& messages) {
    return QJsonDocument(messages).toJson(QJsonDocument::Compact);
}

QJsonObject success(const QJsonObject& request, QJsonObject fields) {
    fields["successful"] = true;
    return replyTo(request, std::move(fields));
}

QJsonObject failure(const QJsonObject& request, const Refusal& refusal) {
    QJsonObject fields{{"successful", false}, {"error", refusal.error}};
    if (!refusal.advice.isEmpty()) {
        fields["advice"] = refusal.advice;
    }
    return replyTo(request, std::move(fields));
}

QJsonObject advice::carryOn() {
    static const QJsonObject advice{
        {"reconnect", "retry"}, {"interval", limits::connectInterval}, {"timeout", limits::holdTime}};
    return advice;
}

QJsonObject advice::tryLater() {
    // Not "handshake": Faye repeats a failed handshake by itself, and would then do so twice.
    return {{"reconnect", "retry"}, {"interval", limits::busyInterval}};
}

QJsonObject advice::handshake() {
    return {{"reconnect", "handshake"}, {"interval", limits::connectInterval}};
}

QJsonObject advice::giveUp() {
    return {{"reconnect", "none"}};
}

Refusal unknownClient() {
    return {Refusal::UnknownClient, "This client is not known. Shake hands again.", advice::handshake()};
}

} // namespace belfry::server::bayeux

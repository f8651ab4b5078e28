#include "backend/synthetic/sample.h"

#include "backend/api/call.h"
#include "backend/posts/views.h"

#include <QJsonDocument>
#include <QUuid>

namespace belfry::synthetic {
namespace {

/// The script is a batch with conveniences: `ago` in minutes, `views` on a post, words for ids, and events
/// that start next Saturday evening.
void play(Transaction& tx, QJsonObject step) {
    for (const char* key : {"id", "post", "reply", "reply_to"}) {
        if (step.contains(key)) {
            step[key] = QUuid::createUuidV5(QUuid(), step[key].toString()).toString(QUuid::WithoutBraces);
        }
    }
    if (QJsonObject event = step.value("event").toObject(); !event.isEmpty()) {
        const QDate today = QDate::currentDate();
        const QDate saturday = today.addDays(7 - (today.dayOfWeek() + 1) % 7);
        event["starts"] = QDateTime(saturday, QTime(19, 0)).toUTC().toString(Qt::ISODate);
        step["event"] = event;
    }
    const int views = step.take("views").toInt();
    api::parse(step).in(tx);
    if (views > 0) {
        addViews(tx, find(tx.db, Actor(tx.db, {}), PostId{step["id"].toString()}).post, views);
    }
}

} // namespace

void generateSample(Transaction& tx) {
    if (tx.db.exists("SELECT 1 FROM members")) {
        throw Failure(Error::Conflict,
                      "This community has members already. The sample needs an empty folder.");
    }
    QFile script(":/sample.jsonl");
    if (!script.open(QFile::ReadOnly)) {
        throw Failure(Error::Storage, "This build of Belfry lacks its sample.");
    }
    const qint64 present = tx.now;
    while (!script.atEnd()) {
        QJsonObject step = QJsonDocument::fromJson(script.readLine()).object();
        if (step.contains("ago")) {
            tx.now = present - step.take("ago").toInteger() * 60'000;
        }
        play(tx, step);
    }
    tx.now = present;
    tx.update("community", "is_sample = 1", "1 = 1", {});
}

} // namespace belfry::synthetic

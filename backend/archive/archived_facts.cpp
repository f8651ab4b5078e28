#include "backend/archive/archived_facts.h"

#include "backend/channels/facts.h"
#include "backend/core/field_reader.h"
#include "backend/core/ids.h"
#include "backend/facts/fact_writer.h"
#include "backend/facts/registry.h"
#include "backend/inbox/facts.h"
#include "backend/inbox/inbox_type.h"
#include "backend/members/facts.h"
#include "backend/members/members.h"
#include "backend/members/text_limits.h"
#include "backend/messages/facts.h"
#include "backend/posts/authorship.h"
#include "backend/posts/deletion.h"
#include "backend/posts/facts.h"
#include "backend/store/schema.h"

namespace belfry::archive {
namespace {

/// Past this, a position would not fit a double.
constexpr qint64 largestArchivedNumber = qint64{1} << 53;
constexpr qint64 farthestAhead = qint64{36'525} * 24 * 60 * 60 * 1000;

Failure unknownToThisVersion(const QString& what) {
    return {Error::Invalid, what + " If it is not misspelt, the archive needs a newer Belfry."};
}

const FactKind& knownKind(const QString& name) {
    const FactKind* kind = findKind(name);
    if (kind == nullptr) {
        throw unknownToThisVersion(QString("There is no kind of fact “%1”.").arg(name.left(60)));
    }
    return *kind;
}

QJsonObject knownFieldsOf(const FactKind& kind, const QJsonObject& written) {
    QJsonObject fact;
    for (const QString& key : written.keys()) {
        if (key != "fact" && kind.findField(key) == nullptr) {
            throw unknownToThisVersion(QString("“%1” has no field “%2”.").arg(kind.name, key.left(60)));
        }
        if (!written[key].isNull()) {
            fact[key] = written[key];
        }
    }
    return fact;
}

qint64 numberOrTime(const QJsonObject& fact, const char* key) {
    FieldReader fields(fact);
    qint64 number = 0;
    if (fact[QLatin1String(key)].isString() &&
        QByteArrayList{"created", "edited", "due", "starts", "ends", "closes"}.contains(key)) {
        auto time = fields.take<QDateTime>(key);
        if (time.timeSpec() == Qt::LocalTime) { // an archive must read the same everywhere
            time.setTimeSpec(Qt::UTC);
        }
        number = time.toMSecsSinceEpoch();
    } else {
        number = fields.take<qint64>(key);
    }
    if (number < 0 || number > largestArchivedNumber) {
        throw Failure(Error::Invalid, QString("“%1” is out of range.").arg(key));
    }
    return number;
}

const Limit& limitOf(const FactKind& kind, const QByteArray& field) {
    if (field == "title") {
        return limits::title;
    }
    if (field == "name") {
        return kind == kinds::channel ? limits::channel : limits::name;
    }
    if (field == "body" && kind == kinds::message) {
        return limits::message;
    }
    return field == "bio" ? limits::bio : limits::body;
}

void requireFittingTexts(const FactKind& kind, const QJsonObject& fact) {
    for (const FactField& field : kind.fields) {
        if (field.type == FactField::Text || field.type == FactField::Name) {
            checked(fact[QLatin1String(field.name)].toString(), limitOf(kind, field.name));
        }
    }
    if ((fact["deleted"].toBool() || fact["emptied"].toBool()) &&
        !(fact["title"].toString() + fact["body"].toString()).isEmpty()) {
        throw Failure(Error::Invalid, "What is deleted holds no text.");
    }
}

void requireFreeName(Database& db, const FactKind& kind, const QJsonObject& fact) {
    if (kind == kinds::member && !fact["deleted"].toBool()) {
        requireFreeHandle(db, FieldReader(fact).take<QString>("handle"));
    } else if (kind == kinds::channel) {
        const QString name = checkedNotBlank(FieldReader(fact).take<QString>("name"), limits::channel);
        if (name != name.simplified()) {
            throw Failure(Error::Invalid, "A channel's name is one line, with no spare spaces.");
        }
        if (db.exists("SELECT 1 FROM channels WHERE folded_name = ?", {folded(name)})) {
            throw Failure(Error::Conflict, QString("The name “%1” is taken.").arg(name));
        }
    }
}

void requireSoundThread(Database& db, const FactKind& kind, const QJsonObject& fact) {
    const auto isUnderTombstone = [&](const char* parent) {
        return db.exists(QString("SELECT 1 FROM %1 WHERE uuid = ? AND deleted = 1")
                             .arg(kind.field(parent).targetKind().table),
                         {fact[QLatin1String(parent)].toString()});
    };
    if (kind.hasTombstones() && !fact["deleted"].toBool() &&
        std::ranges::any_of(kind.parents, isUnderTombstone)) {
        throw Failure(Error::Invalid, "What this belongs to is deleted, so it must be deleted too.");
    }
    if (kind == kinds::reply &&
        db.exists("SELECT 1 FROM replies r JOIN posts p ON p.id = r.post WHERE r.uuid = ? AND p.uuid <> ?",
                  {fact["reply_to"].toString(), fact["post"].toString()})) {
        throw Failure(Error::Invalid, "The reply being answered belongs to another post.");
    }
}

void breakTie(Transaction& tx, const FactKind& kind, QJsonObject& fact) {
    const Moment given{.position = fact.value("position").toInteger()};
    if (kind == kinds::post && !fact.value("deleted").toBool()) {
        fact["position"] = vacantForPost(tx, given).position;
    } else if (kind == kinds::reply) {
        const RowId post =
            tx.db.number("SELECT id FROM posts WHERE uuid = ?", {fact.value("post").toString()});
        fact["position"] = vacantForReply(tx, given, post).position;
    }
}

/// `storeFacts` passes these over. They keep a server from applying a repeated command twice.
void storeOutcome(Transaction& tx, FieldReader outcome) {
    const RowId member =
        tx.db.number("SELECT id FROM members WHERE uuid = ?", {outcome.take<QString>("member")});
    const QString command = canonicalId(outcome.take<QString>("command"));
    if (!tx.db.exists("SELECT 1 FROM outcomes WHERE member = ? AND command = ?", {member, command})) {
        tx.insert("outcomes", {{"member", member},
                               {"command", command},
                               {"error", outcome.take("error", QString())},
                               {"message", outcome.take("message", QString())},
                               {"reason", outcome.take("reason", QString())}});
    }
}

} // namespace

void ArchivedFacts::store(const QJsonObject& written) {
    const FactKind& kind = knownKind(FieldReader(written).take<QString>("fact"));
    const QJsonObject fact = completed(kind, knownFieldsOf(kind, written));
    requireFittingTexts(kind, fact);
    requireFreeName(m_tx.db, kind, fact);
    requireSoundThread(m_tx.db, kind, fact);
    if (kind == kinds::inboxItem) {
        inboxTypeNamed(fact["type"].toString()); // a replica may pass over one that it does not know
    }

    const QString lastRow = QString("SELECT max(id) FROM %1").arg(kind.table);
    const RowId before = m_tx.db.number(lastRow);
    if (kind.isReceipt) {
        storeOutcome(m_tx, FieldReader(fact));
    } else {
        storeFacts(m_tx, {fact});
    }
    if (kind == kinds::community ? std::exchange(m_hasCommunity, true) : m_tx.db.number(lastRow) == before) {
        throw Failure(Error::Invalid, QString("An earlier line has the same %1.").arg(kind.name));
    }
}

void ArchivedFacts::finish() {
    // An archive need not mark them: a post with neither text nor files is one that was emptied.
    emptyPosts(m_tx, {"deleted = 0 AND (emptied = 1 OR title || body || files = '')"});
    for (const RowId member : m_tx.db.column<RowId>(
             "SELECT id FROM members WHERE departed = 0 AND id NOT IN (SELECT member FROM markers)")) {
        m_tx.insert("markers", {{"member", member}, {"seen", m_tx.nextMoment().position}});
    }
}

QJsonObject ArchivedFacts::completed(const FactKind& kind, QJsonObject fact) {
    const auto unlessGiven = [&](const QString& key, const QJsonValue& value) {
        // An export leaves an empty text out, so the two must mean the same.
        const QJsonValue given = fact.value(key);
        if (given.isUndefined() || (given.isString() && storable(given.toString()).isEmpty())) {
            fact[key] = value;
        }
    };
    if (kind == kinds::community) {
        unlessGiven("uuid", newId());
        unlessGiven("name", "Community");
    } else if (kind == kinds::member && !fact.value("deleted").toBool()) {
        unlessGiven("name", fact.value("handle"));
        unlessGiven("role", nameOf(Role::Member));
    } else if (kind == kinds::post && fact.contains("quotes") && fact.value("quotes") != "") {
        fact["quotes"] = idFor(kinds::post, "quotes", fact.value("quotes"));
    } else if (kind == kinds::message && fact.contains("reply_to") && fact.value("reply_to") != "") {
        fact["reply_to"] = idFor(kinds::message, "reply_to", fact.value("reply_to"));
    }
    if (kind.findField("position") != nullptr && kind.findField("created") != nullptr) {
        placeInTime(fact);
    }
    for (const FactField& field : kind.fields) {
        const QString key = field.name;
        if (!fact.contains(key)) {
            // So that an archive from before a field was added can still be read.
            const bool needsNumber = field.type == FactField::Number && !field.isOptional;
            if (const auto usual = needsNumber ? columnDefault(m_tx.db, kind.table, key) : std::nullopt) {
                fact[key] = *usual;
            }
        } else if (field.type == FactField::Id && key == "uuid") {
            fact[key] = idFor(kind, field.name, fact.value(key));
        } else if (field.type == FactField::Reference) {
            fact[key] = referenceFor(field, fact.value(key));
        } else if (field.type == FactField::Number && (fact.value(key).isString() || key == "edited")) {
            fact[key] = numberOrTime(fact, field.name);
        }
    }
    breakTie(m_tx, kind, fact);
    return fact;
}

QString ArchivedFacts::idFor(const FactKind& kind, const char* field, const QJsonValue& name) const {
    const QString text = name.isString() || name.isDouble() ? name.toVariant().toString() : QString();
    if (text.isEmpty()) {
        throw Failure(Error::Invalid, QString("“%1” must be a string or a number.").arg(field));
    }
    QString uuid = QUuid::fromString(text).toString(QUuid::WithoutBraces);
    if (uuid.compare(text, Qt::CaseInsensitive) == 0) {
        return uuid;
    }
    return QUuid::createUuidV5(m_namespace, kind.name + (' ' + text)).toString(QUuid::WithoutBraces);
}

QString ArchivedFacts::referenceFor(const FactField& field, const QJsonValue& name) const {
    const FactKind& target = field.targetKind();
    QString id = idFor(target, field.name, name);
    if (!m_tx.db.exists(QString("SELECT 1 FROM %1 WHERE uuid = ?").arg(target.table), {id})) {
        throw Failure(Error::Invalid,
                      QString("“%1” names the %2 “%3”, which no earlier line has.")
                          .arg(field.name, target.name, name.toVariant().toString().left(60)));
    }
    return id;
}

void ArchivedFacts::placeInTime(QJsonObject& fact) {
    Moment moment;
    if (fact.contains("position")) {
        moment.position = numberOrTime(fact, "position");
        // All that is written later comes after it, and needs room. This bound rises faster than they can.
        if (moment.position / 1000 > m_tx.now + farthestAhead) {
            throw Failure(Error::Invalid, "“position” is more than a century ahead.");
        }
        moment.created = fact.contains("created") ? numberOrTime(fact, "created") : moment.position / 1000;
    } else if (fact.contains("created")) {
        const qint64 created = numberOrTime(fact, "created");
        moment = m_tx.pastMoment(created, 0);
        moment.position += m_placedAt[moment.created]++;
    } else {
        moment = m_tx.nextMoment();
    }
    fact["position"] = moment.position;
    fact["created"] = moment.created;
}

} // namespace belfry::archive

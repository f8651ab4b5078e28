#pragma once

#include "backend/engine/community.h"
#include "tests/support/postgresql.h"
#include "tests/support/system.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTemporaryDir>

namespace belfry::test {

/// A real community in a temporary folder, spoken to as scripts do. Its clock moves only when told to.
/// It is on PostgreSQL where `databaseUnderTest` gives one.
class TestCommunity {
public:
    /// The first of `members` is the admin.
    explicit TestCommunity(const QStringList& members = {"ada", "kit", "lee", "max"});

    DataFolder folder() const { return {m_directory.filePath("data"), m_postgresql}; }
    Community& community() { return m_community; }

    /// The answer with its `ok`, whether or not it was refused.
    QJsonObject send(const QString& as, const QString& request, QJsonObject fields = {});
    /// As `send`, but a refusal fails the test.
    QJsonObject must(const QString& as, const QString& request, const QJsonObject& fields = {});
    /// The error's name, or "ok".
    QString outcome(const QString& as, const QString& request, const QJsonObject& fields = {});

    // These return the new id.
    QString post(const QString& as, const QString& body = "A post", QJsonObject fields = {});
    QString reply(const QString& as, const QString& post, const QString& body = "A reply",
                  QJsonObject fields = {});
    /// In one transaction; oldest first.
    QStringList postMany(const QString& as, int count, const std::optional<QString>& channel = {});

    /// `set("kit", "like", "post", id)` sends `like.set`.
    void set(const QString& as, const QString& link, const QString& kind, const QString& target,
             bool on = true);
    /// `get("post", id)` sends `post.get`.
    QJsonObject get(const QString& kind, const QString& key);
    /// Every item of a list, read `limit` at a time.
    QJsonArray list(const QString& as, const QString& request, QJsonObject fields = {}, int limit = 500);

    /// Each item as "type actor", newest first.
    QStringList inbox(const QString& member);
    int unread(const QString& member);
    int drift();

    // Plain SQL, past every rule.
    qint64 number(const QString& sql);
    void tamper(const QString& sql);

    qint64 now = QDateTime(QDate(2024, 5, 15), QTime(12, 0)).toMSecsSinceEpoch();

private:
    QTemporaryDir m_directory;
    std::optional<PostgresqlUrl> m_postgresql = databaseUnderTest();
    Community m_community;
};

/// One field of each item, as text.
QStringList column(const QJsonArray& items, const QString& field);

/// Some fields of one answer, as text with spaces between. A missing one is "-".
QString fieldsOf(const QJsonObject& answer, const QStringList& names);

QStringList reversed(QStringList list);

} // namespace belfry::test

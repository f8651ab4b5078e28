#include "backend/accounts/invitations.h"
#include "backend/accounts/secrets.h"
#include "backend/facts/migration.h"
#include "backend/store/schema.h"
#include "tests/support/postgresql.h"
#include "tests/support/system.h"

#include <QTemporaryDir>
#include <QTest>

using namespace belfry;
using namespace belfry::test;

namespace {

void makeSchema7(Database& db) {
    const bool isSqlite = db.engine() == Engine::Sqlite;
    const QDir folder(isSqlite ? ":/schema/sqlite" : ":/schema/postgresql");
    for (const QString& name : folder.entryList({"00[1-7].sql"})) {
        QFile file(folder.filePath(name));
        QVERIFY(file.open(QFile::ReadOnly));
        db.executeScript(QString::fromUtf8(file.readAll()));
    }
    db.executeScript(isSqlite ? "PRAGMA application_id = 0x424c4659; PRAGMA user_version = 7"
                              : "UPDATE belfry_schema SET version = 7");
}

} // namespace

/// Schema 7 did not store who made an invitation, but its audit log tells.
class StoredInvitationsTest : public QObject {
    Q_OBJECT

private slots:
    void onlyThoseWhoseMakerKeptTheRightSurvive_data() {
        QTest::addColumn<bool>("isPostgresql");
        QTest::newRow("sqlite") << false;
        QTest::newRow("postgresql") << true;
    }

    void onlyThoseWhoseMakerKeptTheRightSurvive() {
        QFETCH(bool, isPostgresql);
        if (isPostgresql) {
            UNIX_ONLY("The Windows build has no PostgreSQL.");
        }
        const QTemporaryDir folder;
        std::optional<PostgresqlServer> server;
        Database db =
            isPostgresql ? Database(server.emplace().newDatabase()) : Database(folder.filePath("db"));
        makeSchema7(db);
        db.executeScript(R"(
            INSERT INTO members (id, seq, uuid, position, created, handle, folded_handle, name, role)
            VALUES (1, 1, 'a', 1, 1, 'ada', 'ada', 'Ada', 'admin'), (2, 2, 'k', 2, 2, 'kit', 'kit', 'Kit', 'moderator');
            INSERT INTO audit_log (created, actor, deed, subject, detail)
            VALUES (20, 1, 'role.set', 'kit', 'admin'), (40, 2, 'role.set', 'ada', 'admin'))");
        const auto invite = [&](const QString& code, int created, std::optional<RowId> maker) {
            db.execute(
                "INSERT INTO invitations (code_hash, created, for_admin, expires) VALUES (?, ?, 0, 100)",
                {accounts::digestOf(code), created});
            db.execute("INSERT INTO audit_log (created, actor, deed, subject, detail) "
                       "VALUES (?, ?, 'invitation.create', '', '')",
                       {created, maker});
        };
        invite("ada's, before she handed over", 10, 1);
        invite("the operator's", 11, std::nullopt);
        invite("kit's, while he was the admin", 30, 2);
        invite("ada's, since she is the admin again", 50, 1);

        prepareSchema(db);
        QCOMPARE(db.number("SELECT count(*) FROM invitations"), 2);
        QVERIFY(!accounts::findInvitation(db, "the operator's", 60).maker);
        QCOMPARE(accounts::findInvitation(db, "ada's, since she is the admin again", 60).maker.value_or(0),
                 1);
        for (const QString& id : db.column<QString>("SELECT uuid FROM invitations")) {
            QCOMPARE(canonicalId(id), id);
        }
    }
};

QTEST_GUILESS_MAIN(StoredInvitationsTest)
#include "stored_invitations_test.moc"

#include "backend/backup/backup_file.h"
#include "backend/backup/copy.h"
#include "backend/facts/migration.h"
#include "backend/files/contents.h"
#include "backend/members/follows.h"
#include "backend/members/members.h"
#include "backend/postgresql/unix/session.h"
#include "backend/postgresql/url.h"
#include "backend/posts/posts.h"
#include "backend/posts/replies.h"
#include "backend/store/schema.h"
#include "tests/server/peers/scrape.h"
#include "tests/support/files.h"
#include "tests/support/postgresql.h"
#include "tests/support/server_process.h"
#include "tests/support/test_community.h"
#include "tests/support/waiting.h"

using namespace belfry;
using namespace belfry::test;

/// What PostgreSQL adds to the rules: sharing a database, losing it, and moving to and from it.
class PostgresqlTest : public QObject {
    Q_OBJECT

    static QStringList bodiesIn(const DataFolder& folder) {
        return column(askOnce(folder, {{"do", "post.list"}}).value("items").toArray(), "body");
    }

    static QStringList bodiesSeenBy(CtlProcess& replica) {
        return column(replica.ask({{"do", "post.list"}}).value("items").toArray(), "body");
    }

    /// Every row of every table that both engines have.
    static QStringList rowsOf(Database& db, const QStringList& columns) {
        QStringList rows;
        for (const QString& name : columns) {
            const QString sql =
                QString("SELECT %2 FROM %1").arg(name.section('.', 0, 0), name.section('.', 1));
            for (const QByteArray& value : db.column<QByteArray>(sql)) {
                rows << name + '=' + value.toPercentEncoding();
            }
        }
        rows.sort();
        return rows;
    }

    static QStringList columnsOf(Database& db) {
        const auto found = db.column<QString>(
            db.engine() == Engine::Sqlite
                ? "SELECT t.name || '.' || c.name FROM pragma_table_list t, pragma_table_info(t.name) c "
                  "WHERE t.type IN ('table', 'virtual') AND t.name NOT LIKE 'sqlite%' "
                  "AND t.name NOT IN ('replica', 'outbox', 'undo_log', 'seals', 'search_purges', 'lost_facts', 'file_wants') UNION SELECT 'search_index.rowid'"
                : "SELECT tablename || '.' || column_name FROM pg_tables JOIN information_schema.columns "
                  "ON (table_schema, table_name) = (schemaname, tablename) "
                  "WHERE schemaname = 'public' AND tablename <> 'belfry_schema'");
        QStringList columns(found.begin(), found.end());
        columns.sort();
        return columns;
    }

    DataFolder at(const QString& name) const { return (*m_at)[name]; }
    DataFolder node(const QString& name = "node") const { return {at(name).path, m_url}; }

    PostgresqlServer m_postgresql;
    PostgresqlUrl m_url;
    std::unique_ptr<Folders> m_at;

private slots:
    void init() {
        m_at = std::make_unique<Folders>();
        m_url = m_postgresql.newDatabase();
    }

    void aLateCommitIsNotSkipped() {
        ServerProcess server(node());
        QCOMPARE(verdict(signUp(at("kit"), server.url(), "kit")), "ok");
        CtlProcess replica(flagsFor(at("kit")) << "batch");
        QCOMPARE(verdict(replica.ask({{"do", "settle"}})), "ok");

        Database watcher(m_url);
        std::optional<CtlProcess> second;
        Community(node()).write([&](Transaction& tx) {
            execute(tx, "kit", CreatePost{.body = "Begun first"});
            second.emplace(flagsFor(node()) << "--as" << "kit" << "post" << "Begun second");
            // Were it let past, it would end here, and the replica's cursor would move beyond the first.
            VERIFY_SOON(second->state() == QProcess::NotRunning ||
                        watcher.exists("SELECT 1 FROM pg_locks WHERE NOT granted"));
            QCOMPARE(verdict(replica.ask({{"do", "settle"}})), "ok");
            QCOMPARE(bodiesSeenBy(replica), QStringList());
        });
        QVERIFY(second && second->finish().code == 0);
        COMPARE_SOON(bodiesSeenBy(replica), QStringList({"Begun second", "Begun first"}));
        QCOMPARE(watcher.column<QString>("SELECT body FROM posts ORDER BY seq").front(), "Begun first");
    }

    void aCommitIsNotified() {
        Community community(node());
        postgresql::PgSession session(m_url.text);
        session.execute("LISTEN belfry");
        community.write([&](Transaction& tx) {
            execute(tx, {}, CreateMember{"ada"});
            QCOMPARE(session.takeNotifications(), 0);
        });
        VERIFY_SOON(session.takeNotifications() == 1);
    }

    void withoutNotificationsTheCursorServes() {
        ServerProcess server(node());
        QCOMPARE(verdict(signUp(at("kit"), server.url(), "kit")), "ok");
        CtlProcess replica(flagsFor(at("kit")) << "batch");
        QCOMPARE(verdict(replica.ask({{"do", "settle"}})), "ok");
        Database(m_url).executeScript("DROP TRIGGER doorbell ON head");
        Community(node()).execute("kit", CreatePost{.body = "Unannounced"});
        COMPARE_SOON(bodiesSeenBy(replica), QStringList{"Unannounced"});
    }

    void aFileSentToOneNodeComesFromAnother() {
        ServerProcess one(node("one"));
        ServerProcess other(node("other"));
        QCOMPARE(verdict(signUp(at("kit"), one.url(), "kit")), "ok");
        QCOMPARE(verdict(signUp(at("lee"), other.url(), "lee")), "ok");
        const QByteArray bytes = QByteArray("\0\xff\\x'", 5).repeated(files::pieceSize / 2);
        const QString path = at("chart.bin").path;
        writeFile(path, bytes);
        QCOMPARE(verdict(ctl(at("kit"), {"post", "A chart", "--attach", path})), "ok");
        QCOMPARE(verdict(ctl(at("lee"), {"sync"})), "ok");
        const QString saved = at("saved.bin").path;
        QCOMPARE(verdict(askOnce(at("lee"),
                                 {{"do", "file.save"}, {"hash", files::hashOf(bytes)}, {"path", saved}})),
                 "ok");
        QVERIFY(readFile(saved) == bytes);
    }

    void aJobRunsOnceAmongNodes() {
        constexpr int audience = 1100;
        const ServerProcess one(node("one"));
        const ServerProcess other(node("other"));
        Community community(node());
        community.write([&](Transaction& tx) {
            execute(tx, {}, CreateMember{"ada"});
            const QString post = execute(tx, "ada", CreatePost{.body = "Follow this"}).id;
            for (int number = 0; number < audience; ++number) {
                const QString handle = QString("f%1").arg(number);
                execute(tx, {}, CreateMember{handle});
                execute(tx, handle, SetFollow{PostId{post}});
            }
            execute(tx, "ada", CreateReply{.post = {post}, .body = "News"});
            QCOMPARE(tx.db.number("SELECT count(*) FROM fan_out_jobs"), 1);
        });
        Database db(m_url);
        COMPARE_SOON(db.number("SELECT count(*) FROM fan_out_jobs"), 0);
        QCOMPARE(db.number("SELECT count(*) FROM inbox_items"), audience);
        QCOMPARE(db.number("SELECT count(*) FROM unread_counts WHERE unread = 1"), audience);
    }

    void aNodeOutlivesItsDatabase() {
        ServerProcess server(node(), {"--signup", "open", "--metrics", "127.0.0.1:0"});
        QCOMPARE(verdict(signUp(at("kit"), server.url(), "kit")), "ok");
        CtlProcess replica(flagsFor(at("kit")) << "batch");
        QCOMPARE(verdict(replica.ask({{"do", "settle"}})), "ok");
        m_postgresql.kill();
        QCOMPARE(verdict(replica.ask({{"do", "post.create"}, {"body", "Meanwhile"}})), "ok");
        VERIFY_SOON(scrape(server.metricsPort()).value(R"(belfry_commands_total{outcome="put_off"})") > 0);
        QCOMPARE(healthOf(server.port()), "503");

        m_postgresql.start();
        COMPARE_SOON(healthOf(server.port()), "200");
        COMPARE_SOON(bodiesIn(node()), QStringList{"Meanwhile"});
        Community(node()).execute("kit", CreatePost{.body = "Afterwards"});
        COMPARE_SOON(bodiesSeenBy(replica), QStringList({"Afterwards", "Meanwhile"}));
        const Finished stopped = server.stop();
        QCOMPARE(stopped.code, 0);
        VERIFY_CONTAINS(stopped.err, "The PostgreSQL database cannot be reached");
    }

    void aTransactionDoesNotOutliveItsConnection() {
        Community community(node());
        Database other(m_url);
        const auto fault = failureOf([&] {
            community.write([&](Transaction& tx) {
                execute(tx, {}, CreateMember{"ada"});
                other.execute("SELECT pg_terminate_backend(CAST(? AS int), 20000)",
                              {tx.db.number("SELECT pg_backend_pid()")});
                QVERIFY(failureOf([&] { execute(tx, {}, CreateMember{"kit"}); }));
                execute(tx, {}, CreateMember{"lee"});
            });
        });
        QVERIFY(fault && fault->error == Error::Storage);
        community.execute({}, CreateMember{"max"});
        QCOMPARE(other.column<QString>("SELECT handle FROM members"), std::vector<QString>{"max"});
    }

    void aNodeStopsWhenItsDatabaseGoesBack() {
        ServerProcess server(node());
        QCOMPARE(verdict(signUp(at("kit"), server.url(), "kit")), "ok");
        Database(m_url).executeScript("UPDATE head SET seq = seq - 1");
        VERIFY_SOON(server.state() == QProcess::NotRunning);
        QCOMPARE(verdict(server.stop()).left(7), "exit 1:");
    }

    void replicasCarryOnThroughBothMoves() {
        const QString backup = at("backup").path;
        std::optional<ServerProcess> server(std::in_place, at("old"),
                                            QStringList{"--signup", "open", "--tls", "auto"});
        const QStringList flags{
            "--listen", QString("127.0.0.1:%1").arg(server->port()), "--tls", "auto", "--log-level", "info"};
        QCOMPARE(verdict(join(at("kit"), {server->adminInvitation(), "--handle", "kit"})), "ok");
        QCOMPARE(verdict(ctl(at("kit"), {"post", "On SQLite"})), "ok");

        const auto move = [&](const DataFolder& from, const DataFolder& to, const QString& body) {
            QCOMPARE(verdict(ctl(from, {"backup", "--replace", backup})), "ok");
            QCOMPARE(server->stop().code, 0);
            QCOMPARE(verdict(ctl(to, {"restore", backup})), "ok");
            server.emplace(to, flags);
            QCOMPARE(verdict(ctl(at("kit"), {"post", body})), "ok");
            QCOMPARE(verdict(ctl(at("kit"), {"sync"})), "ok");
            QCOMPARE(bodiesIn(to), bodiesIn(at("kit")));
            QCOMPARE(verdict(ctl(to, {"check"})), "ok");
            const QString log = server->readAllStandardError();
            QVERIFY(!log.contains("from=nothing"));
        };
        move(at("old"), node(), "On PostgreSQL");
        move(node(), at("new"), "On SQLite again");
        QCOMPARE(bodiesIn(at("new")), QStringList({"On SQLite again", "On PostgreSQL", "On SQLite"}));
    }

    void aMoveFromTheFoldersOwnFileVoidsNothing() {
        const QString backup = at("backup").path;
        DataFolder folder = at("tea");
        {
            const ServerProcess server(folder);
            QCOMPARE(verdict(join(at("kit"), {server.adminInvitation(), "--handle", "kit"})), "ok");
            QCOMPARE(verdict(ctl(folder, {"invite"})), "ok");
            QCOMPARE(verdict(ctl(folder, {"backup", backup})), "ok");
            folder.postgresql = node().postgresql;
            VERIFY_CONTAINS(verdict(ctl(folder, {"restore", backup})), "exit 5: Another program has");
        }
        const QJsonObject restored = ctl(folder, {"--json", "restore", backup}).answers().at(0).toObject();
        QCOMPARE(restored["accounts"], "carried_forward");
        QCOMPARE(folder.open().number("SELECT count(*) FROM invitations WHERE for_admin = 0"), 1);
        QVERIFY(!QFile::exists(folder.database()));
        QVERIFY(DataFolder{restored["replaced"].toString()}.holdsCommunity());
    }

    void aMoveIntoADatabaseThatANodeHasUsedVoidsNothing() {
        const QString backup = at("backup").path;
        QCOMPARE(ServerProcess(node()).stop().code, 0);
        QCOMPARE(ServerProcess(at("tea")).stop().code, 0);
        QCOMPARE(verdict(ctl(at("tea"), {"backup", backup})), "ok");
        const QJsonObject restored =
            ctl(node("tea"), {"--json", "restore", backup}).answers().at(0).toObject();
        QCOMPARE(restored["accounts"], "carried_forward");
        QVERIFY(!QFile::exists(at("tea").database()));
        // One for what the database held, and one for the file.
        QCOMPARE(QDir(at("tea").path).entryList({"replaced-*"}, QDir::Dirs).size(), 2);
    }

    void aHostThatTakesNoWritesIsPassedOver() {
        DataFolder standby = node();
        standby.postgresql = postgresql::parseUrl(standby.postgresql.value_or(PostgresqlUrl()).text +
                                                  "&options=-cdefault_transaction_read_only%3Don");
        VERIFY_CONTAINS(verdict(ctl(standby, {"add-member", "kit"})), "cannot be reached");
    }

    void everyColumnSurvivesTheRoundTrip() {
        const QString stored = at("stored.sqlite").path;
        writeFile(stored, readFile(QFileInfo(__FILE__).dir().filePath("../stored/6/served.sqlite")));
        QCOMPARE(verdict(ctl(at("first"), {"restore", stored})), "ok");
        // Not by `restore`, which adds to the audit log.
        Database first = at("first").open();
        Database between = node().open();
        prepareSchema(between);
        backup::copyBetweenEngines(first, between);
        QCOMPARE(verdict(ctl(node(), {"backup", at("backup").path})), "ok");
        at("last").create();
        backup::unpack(at("backup").path, at("last").database());

        Database last = at("last").open();
        const QStringList columns = columnsOf(first);
        QCOMPARE(columnsOf(between), columns);
        const QStringList rows = rowsOf(first, columns);
        QVERIFY(rows.size() > 300);
        QCOMPARE(rowsOf(between, columns), rows);
        QCOMPARE(rowsOf(last, columns), rows);
        const QString triggers = "SELECT count(*) FROM sqlite_schema WHERE type = 'trigger'";
        QCOMPARE(last.number(triggers), first.number(triggers));
    }

    void aRestoreKeepsWhatItReplaces() {
        const QString backup = at("backup").path;
        {
            ServerProcess server(node());
            QCOMPARE(verdict(signUp(at("kit"), server.url(), "kit")), "ok");
            QCOMPARE(verdict(ctl(node(), {"backup", backup})), "ok");
            QCOMPARE(verdict(ctl(node(), {"--as", "kit", "post", "Later"})), "ok");
            VERIFY_CONTAINS(verdict(ctl(node(), {"restore", backup})),
                            "exit 5: Another program has the database open.");
        }
        COMPARE_SOON(Database(m_url).number(
                         "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()"),
                     1);
        const QJsonObject restored = ctl(node(), {"--json", "restore", backup}).answers().at(0).toObject();
        QCOMPARE(verdict(restored), "ok");
        QCOMPARE(bodiesIn(node()), QStringList());
        QCOMPARE(bodiesIn({restored["replaced"].toString()}), QStringList{"Later"});

        QCOMPARE(verdict(ctl(at("kit"), {"backup", "--replace", backup})), "ok");
        VERIFY_CONTAINS(verdict(ctl(node(), {"restore", backup})), "is of a member's copy");
    }

    void archivesAndCompactionWork() {
        TestCommunity c;
        c.must("kit", "post.delete", {{"post", c.post("kit", "Zeppelin")}});
        c.set("lee", "like", "reply", c.reply("max", c.post("kit", "Samovar")));
        const QString first = at("first.jsonl").path;
        const QString second = at("second.jsonl").path;
        QCOMPARE(verdict(ctl(c.folder(), {"export", first})), "ok");
        QCOMPARE(verdict(ctl(node(), {"import", "belfry", first})), "ok");
        QCOMPARE(verdict(ctl(node(), {"compact"})), "ok");
        QCOMPARE(verdict(ctl(node(), {"export", second})), "ok");
        QCOMPARE(readFile(second), readFile(first));
        QCOMPARE(verdict(ctl(node(), {"check"})), "ok");
    }

    void aNulInWhatIsSoughtIsNoFault() {
        Community(node()).execute({}, CreateMember{"ada"});
        Database db(m_url);
        QCOMPARE(lookUp(db, Handle{QString("ada") + QChar::Null}), std::nullopt);
    }

    void mistakesAreNamed() {
        const auto refusal = [this](const QString& url) {
            return verdict(ServerProcess(at("node"), {"--database", url}).stop());
        };
        VERIFY_CONTAINS(refusal("mysql://belfry"), "--database: A database is given as postgresql://");
        QVERIFY(!refusal("postgresql://ada:hunter%zz@/x").contains("hunter"));
        const QString missing = refusal(m_url.text + "_not&password=hunter2");
        VERIFY_CONTAINS(missing, "_not\" does not exist");
        QVERIFY(!missing.contains("hunter2"));
        VERIFY_CONTAINS(verdict(ctl(node(), {"check"})), "There is no community in the database.");
        VERIFY_CONTAINS(verdict(join(node(), {"127.0.0.1:1"})), "Leave out --database.");

        Database db(m_url);
        db.executeScript("CREATE TABLE orders (id int)");
        VERIFY_CONTAINS(refusal(m_url.text), "is not a Belfry community. It was left as it is.");
        db.executeScript(
            QString("CREATE TABLE belfry_schema AS SELECT %1 AS version").arg(schemaVersion + 1));
        VERIFY_CONTAINS(refusal(m_url.text), "was made by a newer version of Belfry.");
        db.executeScript("DROP TABLE orders, belfry_schema");
        QCOMPARE(verdict(ctl(at("node"), {"add-member", "ada"})), "ok");
        VERIFY_CONTAINS(refusal(m_url.text), "holds a community, and the database none.");
    }
};

QTEST_GUILESS_MAIN(PostgresqlTest)
#include "postgresql_test.moc"

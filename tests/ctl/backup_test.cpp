#include "backend/store/schema.h"
#include "tests/support/disk_faults.h"
#include "tests/support/files.h"
#include "tests/support/server_process.h"
#include "tests/support/test_community.h"

#include <QDir>
#include <QTest>

using namespace belfry;
using namespace belfry::test;

namespace {

QString said(const DataFolder& folder, const QStringList& arguments) {
    const Finished run = ctl(folder, arguments);
    return run.code == 0 ? run.out.trimmed() : verdict(run);
}

QString postsOf(const DataFolder& folder) {
    QStringList bodies = column(askOnce(folder, {{"do", "post.list"}}).value("items").toArray(), "body");
    bodies.sort();
    return bodies.join(',');
}

QStringList namesIn(const QString& folder, const QString& pattern = "*") {
    return QDir(folder).entryList({pattern}, QDir::AllEntries | QDir::NoDotAndDotDot);
}

QByteArray bytesOf(const DataFolder& folder) {
    QByteArray all;
    for (const QFileInfo& file : QDir(folder.path).entryInfoList(QDir::Files)) {
        all += readFile(file.filePath());
    }
    return all;
}

void startWithOnePost(const DataFolder& folder) {
    QCOMPARE(verdict(ctl(folder, {"add-member", "ada"})), "ok");
    QCOMPARE(verdict(ctl(folder, {"post", "First"})), "ok");
}

void writeFirstSchema(const DataFolder& folder) {
    QString script = readFile(":/schema/sqlite/001.sql") + R"(
PRAGMA application_id = 1112295001;
PRAGMA user_version = 1;
UPDATE head SET seq = 2;
INSERT INTO community (seq, uuid, name) VALUES (1, '00000000-0000-7000-8000-000000000001', 'Old');
INSERT INTO members (seq, uuid, position, created, handle, folded_handle, name, role)
    VALUES (2, '00000000-0000-7000-8000-000000000002', 1, 1, 'ada', 'ada', 'Ada', 'admin');)";
    script.remove(QRegularExpression("^ *--.*$", QRegularExpression::MultilineOption));
    folder.create();
    Database db(folder.database());
    for (const QString& statement : script.trimmed().split(QRegularExpression("\n(?=[A-Z]+ )"))) {
        db.execute(statement);
    }
}

} // namespace

class BackupTest : public QObject {
    Q_OBJECT

private slots:
    void aRestoreCarriesTheAccountsForward() {
        const Folders at;
        const QString backup = at["tea.backup"].path;
        ServerProcess server(at["server"], {"--signup", "invite"});
        QCOMPARE(verdict(join(at["ada"], {server.adminInvitation(), "--handle", "ada"})), "ok");
        QCOMPARE(verdict(join(at["kit"], {said(at["ada"], {"invite"}), "--handle", "kit"})), "ok");
        const QString used = said(at["ada"], {"invite"});
        const QString open = said(at["ada"], {"invite"});
        VERIFY_CONTAINS(said(at["server"], {"backup", backup}), "Backed up");

        QCOMPARE(verdict(join(at["lee"], {used, "--handle", "lee"})), "ok");
        const QString rude = said(at["lee"], {"post", "Rude"});
        said(at["ada"], {"sync"});
        askOnce(at["server"], {{"as", "kit"}, {"do", "report.create"}, {"post", rude}, {"reason", "Rude"}});
        askOnce(at["server"], {{"as", "ada"}, {"do", "suspension.set"}, {"member", "lee"}, {"on", true}});
        const QJsonObject devices = askOnce(at["server"], {{"as", "kit"}, {"do", "device.list"}});
        askOnce(at["server"],
                {{"as", "kit"}, {"do", "device.revoke"}, {"device", devices["items"][0]["id"]}});
        server.stop();

        VERIFY_CONTAINS(said(at["server"], {"restore", backup}), "as they were before the restore");
        QCOMPARE(askOnce(at["server"], {{"do", "member.get"}, {"member", "lee"}}).value("suspended"), true);
        QCOMPARE(
            askOnce(at["server"], {{"as", "ada"}, {"do", "report.list"}}).value("items").toArray().size(), 1);
        const ServerProcess again(at["server"],
                                  {"--signup", "invite", "--listen", QUrl(server.url()).authority()});
        VERIFY_CONTAINS(said(at["kit"], {"sync"}), "exit 10");
        VERIFY_CONTAINS(said(at["lee"], {"sync"}), "waiting 0");
        VERIFY_CONTAINS(said(at["ada"], {"sync"}), "waiting 0");
        VERIFY_CONTAINS(verdict(join(at["max"], {used, "--handle", "max"})), "has been used");
        QCOMPARE(verdict(join(at["max"], {open, "--handle", "max"})), "ok");
        QCOMPARE(verdict(ctl(at["server"], {"check"})), "ok");
    }

    void replicasRecoverFromARestoredServer() {
        const Folders at;
        const QString backup = at["tea.backup"].path;
        const QString picture = at["picture"].path;
        writeFile(picture, QByteArray("pixels").repeated(100'000));
        ServerProcess server(at["server"], {"--signup", "open", "--tls", "auto"});
        QCOMPARE(verdict(join(at["kit"], {server.adminInvitation(), "--handle", "kit"})), "ok");
        const QString kept = said(at["kit"], {"post", "Before", "--attach", picture});
        QCOMPARE(said(at["kit"], {"delete", said(at["kit"], {"post", "Regretted"})}), "");
        QCOMPARE(verdict(ctl(at["kit"], {"sync"})), "ok");
        VERIFY_CONTAINS(said(at["server"], {"backup", backup}), "Backed up");
        QVERIFY(isOwnersAlone(backup));
        said(at["kit"], {"post", "After"});
        said(at["kit"], {"reply", kept, "Later"});
        QCOMPARE(verdict(ctl(at["kit"], {"sync"})), "ok");
        VERIFY_CONTAINS(said(at["server"], {"restore", backup}), "exit 5: Another program has");
        QCOMPARE(postsOf(at["server"]), "After,Before");
        server.stop();

        // Into a new folder, so the pinned certificate and the sign-in can only have come from the backup.
        VERIFY_CONTAINS(said(at["new"], {"restore", backup}), "Open invitations were voided");
        QCOMPARE(postsOf(at["new"]), "Before");
        QVERIFY(isOwnersAlone(at["new"].path + "/certificate.pem"));
        const ServerProcess again(at["new"], {"--tls", "auto", "--listen", QUrl(server.url()).authority()});
        VERIFY_CONTAINS(said(at["kit"], {"sync"}), "waiting 0 · not sent 0");
        QCOMPARE(postsOf(at["new"]), "After,Before");
        QCOMPARE(postsOf(at["kit"]), "After,Before");
        const QJsonObject post = askOnce(at["new"], {{"do", "post.get"}, {"post", kept}});
        QCOMPARE(post["replies"], 1);
        const QString hash = post["files"][0]["hash"].toString();
        QCOMPARE(said(at["new"], {"--as", "kit", "save", hash, at["saved"].path}), "");
        QVERIFY(readFile(at["saved"].path) == readFile(picture));
        QCOMPARE(verdict(ctl(at["new"], {"check"})), "ok");
    }

    void aRestoredReplicaIsStillSignedIn() {
        const Folders at;
        const ServerProcess server(at["server"]);
        QCOMPARE(verdict(signUp(at["kit"], server.url(), "kit")), "ok");
        QCOMPARE(verdict(ctl(at["kit"], {"backup", at["backup"].path})), "ok");
        said(at["kit"], {"post", "After"});
        QCOMPARE(verdict(ctl(at["kit"], {"sync"})), "ok");
        QCOMPARE(said(at["again"], {"restore", at["backup"].path}), "Restored.");
        QCOMPARE(verdict(ctl(at["again"], {"sync"})), "ok");
        QCOMPARE(postsOf(at["again"]), "After");
    }

    void aBackupTakenWhileAnotherProcessWritesIsConsistent() {
        const Folders at;
        startWithOnePost(at["tea"]);
        CtlProcess writer({"--data", at["tea"].path, "batch"});
        const QJsonObject post{{"as", "ada"}, {"do", "post.create"}, {"body", "More"}};
        QCOMPARE(writer.ask(post).value("ok"), true);
        CtlProcess copier({"--data", at["tea"].path, "backup", at["backup"].path});
        for (int count = 0; count < 10'000 && copier.state() != QProcess::NotRunning; ++count) {
            copier.waitForFinished(1);
            QCOMPARE(writer.ask(post).value("ok"), true);
        }
        QCOMPARE(verdict(copier.finish()), "ok");
        QCOMPARE(said(at["copy"], {"restore", at["backup"].path}), "Restored.");
        VERIFY_CONTAINS(postsOf(at["copy"]), "More");
        QCOMPARE(verdict(ctl(at["copy"], {"check"})), "ok");
    }

    void aBackupOverwritesNothingAndIsWholeOrAbsent() {
        const Folders at;
        startWithOnePost(at["tea"]);
        at["out"].create();
        const QString backup = at["out"].path + "/backup";
        writeFile(backup, "Mine");
        VERIFY_CONTAINS(said(at["tea"], {"backup", backup}), "exit 5");
        if (isUnix) {
            VERIFY_CONTAINS(
                verdict(ctl(at["tea"], {"backup", backup, "--replace"}, {}, fillTheDiskAt100Kilobytes)),
                "exit 8: " + backup + " cannot be written");
        }
        QCOMPARE(readFile(backup), "Mine");
        QCOMPARE(namesIn(at["out"].path), QStringList{"backup"});
        VERIFY_CONTAINS(said(at["tea"], {"backup", at["tea"].database(), "--replace"}), "own files");
        VERIFY_CONTAINS(said(at["tea"], {"backup", at["out"].path, "--replace"}), "not an ordinary file");
        VERIFY_CONTAINS(said(at["tea"], {"backup", at["absent"].path + "/backup"}), "exit 8");
        VERIFY_CONTAINS(said(at["absent"], {"backup", backup, "--replace"}), "exit 3");
        VERIFY_CONTAINS(said(at["tea"], {"backup", backup, "--replace"}), "Backed up");
        QVERIFY(isOwnersAlone(backup));
        QCOMPARE(Database(backup).number("SELECT count(*) FROM posts"), 1);
    }

    void whatARestoreReplacesIsKeptWithItsLog() {
        const Folders at;
        startWithOnePost(at["tea"]);
        QCOMPARE(verdict(ctl(at["tea"], {"backup", at["backup"].path})), "ok");
        writeFile(at["tea"].path + "/certificate.pem", "Newer than the backup");
        {
            CtlProcess killed({"--data", at["tea"].path, "batch"});
            QCOMPARE(killed.ask({{"as", "ada"}, {"do", "post.create"}, {"body", "Second"}}).value("ok"),
                     true);
        }
        QVERIFY(QFileInfo(at["tea"].database() + "-wal").size() > 0);
        VERIFY_CONTAINS(said(at["other"], {"restore", at["tea"].database()}), "“-wal”");
        const auto restore = [&] {
            const Finished run = ctl(at["tea"], {"--json", "restore", at["backup"].path});
            return DataFolder{run.answers().at(0)["replaced"].toString()};
        };
        const DataFolder first = restore();
        QCOMPARE(postsOf(restore()), "First");
        QCOMPARE(postsOf(first), "First,Second");
        QCOMPARE(postsOf(at["tea"]), "First");
        QCOMPARE(readFile(at["tea"].path + "/certificate.pem"), "Newer than the backup");
        QCOMPARE(said(at["plain"], {"restore", first.database()}), "Restored.");
        QCOMPARE(postsOf(at["plain"]), "First,Second");
    }

    void aBadBackupChangesNothing() {
        const Folders at;
        startWithOnePost(at["tea"]);
        QCOMPARE(verdict(ctl(at["tea"], {"backup", at["backup"].path})), "ok");
        const QByteArray good = readFile(at["backup"].path);
        Database(at["foreign"].path).execute("CREATE TABLE notes (text)");
        writeFile(at["newer"].path, readFile(at["tea"].database()));
        Database(at["newer"].path).execute("PRAGMA user_version = 999");
        const QByteArray before = bytesOf(at["tea"]);
        const QStringList names = namesIn(at["tea"].path);
        const QList<std::pair<QByteArray, QString>> cases{
            {"", "is not a Belfry backup"},
            {readFile(at["foreign"].path), "is not a Belfry backup"},
            {readFile(at["newer"].path), "was made by a newer version"},
            {good.chopped(1), "is damaged or cut off"},
            {good.left(good.size() / 8192 * 4096), "is damaged or cut off"},
            {QByteArray(good).replace("First", "Fxrst"), "is damaged or cut off"}};
        for (const auto& [bytes, reason] : cases) {
            writeFile(at["bad"].path, bytes);
            VERIFY_CONTAINS(said(at["tea"], {"restore", at["bad"].path}), at["bad"].path + ' ' + reason);
            VERIFY_CONTAINS(said(at["none"], {"restore", at["bad"].path}), reason);
        }
        VERIFY_CONTAINS(said(at["tea"], {"restore", at["absent"].path}), "exit 3");
        if (isUnix) {
            VERIFY_CONTAINS(
                verdict(ctl(at["tea"], {"restore", at["backup"].path}, {}, fillTheDiskAt100Kilobytes)),
                "exit 8");
        }
        QVERIFY(bytesOf(at["tea"]) == before);
        QCOMPARE(namesIn(at["tea"].path), names);
        QVERIFY(!QFile::exists(at["none"].path));
    }

    void aMigrationIsPrecededByABackup() {
        const Folders at;
        writeFirstSchema(at["tea"]);
        if (isUnix) {
            VERIFY_CONTAINS(verdict(ctl(at["tea"], {"members"}, {}, fillTheDiskAt100Kilobytes)),
                            "must be backed up");
        }
        QCOMPARE(Database(at["tea"].database()).number("PRAGMA user_version"), 1);
        VERIFY_CONTAINS(said(at["tea"], {"members"}), "Ada");
        QCOMPARE(verdict(ctl(at["tea"], {"post", "New"})), "ok");
        QCOMPARE(namesIn(at["tea"].path + "/backups"), QStringList{"schema-1-change-2.backup"});
        const QString backup = at["tea"].path + "/backups/schema-1-change-2.backup";
        QCOMPARE(Database(backup).number("PRAGMA user_version"), 1);
        QCOMPARE(said(at["copy"], {"restore", backup}), "Restored.");
        QCOMPARE(Database(at["copy"].database()).number("PRAGMA user_version"), schemaVersion);
        VERIFY_CONTAINS(said(at["copy"], {"members"}), "Ada");
        QCOMPARE(namesIn(at["copy"].path, "backups"), QStringList());
    }

    void compactingLeavesNoTraceOnAServerOrAReplica() {
        const Folders at;
        ServerProcess server(at["server"]);
        QCOMPARE(verdict(signUp(at["kit"], server.url(), "kit")), "ok");
        QCOMPARE(verdict(signUp(at["lee"], server.url(), "lee")), "ok");
        QCOMPARE(verdict(ctl(at["server"], {"backup", at["backup"].path})), "ok");
        writeFile(at["zqxname"].path, QByteArray("zqxbytes").repeated(100'000));
        writeFile(at["kept"].path, "keptbytes");
        const QString gone =
            said(at["kit"], {"post", "zqxbody", "--title", "zqxtitle", "--attach", at["zqxname"].path});
        said(at["kit"], {"reply", gone, "zqxreply"});
        const QString edited = said(at["kit"], {"post", "zqxdraft", "--attach", at["kept"].path});
        QCOMPARE(said(at["kit"], {"edit", edited, "Final"}), "");
        QCOMPARE(said(at["kit"], {"delete", gone}), "");
        for (const char* bio : {"zqxbio", "Tea"}) {
            QCOMPARE(verdict(askOnce(at["kit"], {{"do", "member.edit"}, {"bio", bio}})), "ok");
        }
        QCOMPARE(verdict(ctl(at["kit"], {"sync"})), "ok");

        for (const DataFolder& folder : {at["server"], at["kit"]}) {
            QVERIFY(bytesOf(folder).contains("zqxbytes"));
            const QJsonObject sizes = ctl(folder, {"--json", "compact"}).answers().at(0).toObject();
            QVERIFY(sizes["after"].toInt() < sizes["before"].toInt() - 700'000);
            QVERIFY2(!bytesOf(folder).contains("zqx"), qPrintable(folder.path));
            QVERIFY(bytesOf(folder).contains("keptbytes"));
            VERIFY_CONTAINS(said(folder, {"--as", "kit", "search", "final"}), "Final");
            QCOMPARE(verdict(ctl(folder, {"check"})), "ok");
        }
        said(at["lee"], {"post", "Lee's"});
        QCOMPARE(verdict(ctl(at["lee"], {"sync"})), "ok");
        QCOMPARE(postsOf(at["lee"]), "Final,Lee's");

        // What is left of the accepted commands still brings a restored server up to date.
        server.stop();
        QCOMPARE(verdict(ctl(at["server"], {"restore", at["backup"].path})), "ok");
        const ServerProcess again(at["server"], {"--listen", QUrl(server.url()).authority()});
        VERIFY_CONTAINS(said(at["kit"], {"sync"}), "waiting 0 · not sent 0");
        QCOMPARE(postsOf(at["server"]), "Final");
        QVERIFY(bytesOf(at["server"]).contains("keptbytes"));
        VERIFY_CONTAINS(said(at["server"], {"compact"}),
                        "older copies in " + at["server"].path + "/replaced-");
    }

    void compactingKeepsWhatIsUnsent() {
        const Folders at;
        const ServerProcess server(at["server"]);
        QCOMPARE(verdict(signUp(at["kit"], server.url(), "kit")), "ok");
        QCOMPARE(verdict(ctl(at["kit"], {"sync", "--pause"})), "ok");
        writeFile(at["file"].path, "unsentbytes");
        said(at["kit"], {"post", "Unsent", "--attach", at["file"].path});
        VERIFY_CONTAINS(said(at["kit"], {"compact"}), "Compacted");
        QCOMPARE(verdict(ctl(at["kit"], {"sync", "--resume"})), "ok");
        VERIFY_CONTAINS(said(at["kit"], {"sync"}), "waiting 0 · not sent 0");
        QCOMPARE(postsOf(at["server"]), "Unsent");
        QVERIFY(bytesOf(at["server"]).contains("unsentbytes"));
    }
};

QTEST_GUILESS_MAIN(BackupTest)
#include "backup_test.moc"

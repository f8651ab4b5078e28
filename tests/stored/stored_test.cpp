#include "backend/accounts/admission.h"
#include "backend/accounts/secrets.h"
#include "backend/files/contents.h"
#include "backend/store/schema.h"
#include "tests/support/files.h"
#include "tests/support/server_process.h"

#include <QJsonDocument>
#include <QTest>

using namespace belfry;
using namespace belfry::test;

namespace {

/// No release had a lower one.
constexpr int firstVersion = 6;

/// Later versions may add fields, and may not drop or change any.
bool keeps(const QJsonValue& now, const QJsonValue& then) {
    if (then.isArray()) {
        return std::ranges::equal(now.toArray().toVariantList(), then.toArray().toVariantList(), keeps,
                                  &QVariant::toJsonValue, &QVariant::toJsonValue);
    }
    if (!then.isObject()) {
        return now == then;
    }
    return std::ranges::all_of(then.toObject().keys(),
                               [&](const QString& key) { return keeps(now[key], then[key]); });
}

} // namespace

/// What each version of the schema stored opens whole, and answers as it did. `record` stores the next.
class StoredTest : public QObject {
    Q_OBJECT

private slots:
    void opensWhole_data() {
        QTest::addColumn<QString>("stored");
        for (int version = firstVersion; version <= schemaVersion; ++version) {
            for (const char* kind : {"served", "replica"}) {
                const QString name = QString("%1/%2").arg(version).arg(kind);
                QTest::newRow(qPrintable(name)) << QFileInfo(__FILE__).dir().filePath(name);
            }
        }
    }

    void opensWhole() {
        QFETCH(QString, stored);
        const Folders at;
        const DataFolder folder = at["data"];
        folder.create();
        writeFile(folder.database(), readFile(stored + ".sqlite"));

        const QByteArrayList lines = readFile(stored + ".jsonl").trimmed().split('\n');
        QVERIFY(lines.size() > 10);
        for (const QByteArray& line : lines) {
            const QJsonObject then = QJsonDocument::fromJson(line).object();
            const QJsonObject now = askOnce(folder, then["request"].toObject());
            QVERIFY2(now["ok"].toBool() && keeps(now, then["answer"]), line.left(100) + jsonLine(now));
        }
        QCOMPARE(verdict(ctl(folder, {"check"})), "ok");

        Database db(folder.database());
        QCOMPARE(files::read(db, files::hashOf("Clear until two.\n")), "Clear until two.\n");
        if (stored.endsWith("served")) {
            const auto hash = accounts::passwordHashOf(db, find(db, Handle{"robin"}));
            QVERIFY(accounts::passwordMatches(usualPassword, hash.value_or("")));
        }
    }

    void aLongMigrationShowsItsProgress() {
        const Folders at;
        for (const char* size : {"small", "large"}) {
            at[size].create();
            writeFile(at[size].database(), readFile(QFileInfo(__FILE__).dir().filePath("13/served.sqlite")));
        }
        at["large"].open().execute("UPDATE head SET seq = 1000000");
        QCOMPARE(ctl(at["small"], {"check"}).err, "");
        const QString told = ctl(at["large"], {"check"}).err.trimmed();
        QVERIFY2(told.startsWith("Upgrading… 0%") && told.endsWith("Upgrading… 100%"), qPrintable(told));
        QCOMPARE(ctl(at["large"], {"check"}).err, "");
    }
};

QTEST_GUILESS_MAIN(StoredTest)
#include "stored_test.moc"

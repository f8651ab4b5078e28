#include "backend/facts/fact_kind.h"
#include "backend/facts/registry.h"
#include "backend/files/attachment.h"
#include "tests/support/files.h"
#include "tests/support/server_process.h"
#include "tests/support/test_community.h"

#include <QTest>

using namespace belfry;
using namespace belfry::test;

namespace {

const QByteArray heading = "{\"belfry_archive\":1}\n";
const QByteArray ending = "{\"end\":true}\n";
const QByteArray byHand = R"({"fact":"community","name":"Tea club"}
{"fact":"member","uuid":1,"handle":"ada","role":"admin"}
{"fact":"member","uuid":2,"handle":"kit","name":"Kit 茶"}
{"fact":"channel","uuid":"green","name":"Green tea"}
{"fact":"post","uuid":1,"author":1,"channel":"green","created":"2019-03-01T09:00:00Z","title":"Bitter?","body":"<b>Why</b>\r\n"}
{"fact":"reply","uuid":1,"post":1,"author":2,"created":"2019-03-01T09:05:00","body":"Too hot."}
{"fact":"post_like","member":2,"target":1}
)";

QByteArray exported(const DataFolder& folder, const QStringList& options = {}) {
    const QTemporaryDir scratch;
    const Finished run = ctl(folder, QStringList{"export", scratch.filePath("archive")} + options);
    QTest::qVerify(run.code == 0, "export", qPrintable(run.err), __FILE__, __LINE__);
    return readFile(scratch.filePath("archive"));
}

QString imported(const DataFolder& folder, const QByteArray& archive) {
    const QTemporaryDir scratch;
    writeFile(scratch.filePath("archive"), archive);
    return verdict(ctl(folder, {"import", "belfry", scratch.filePath("archive")}));
}

/// Read from the tables, so that it does not share a fault with the export.
QStringList storedFacts(const DataFolder& folder) {
    Database db(folder.database());
    QStringList facts;
    for (const FactKind& kind : factKinds()) {
        QStringList columns;
        for (const FactField& field : kind.fields) {
            columns << (field.type == FactField::Reference ? QString("(SELECT uuid FROM %1 WHERE id = f.%2)")
                                                                 .arg(field.targetKind().table, field.name)
                                                           : QString("f.%1").arg(field.name));
        }
        for (const QString& row : db.column<QString>(
                 QString("SELECT json_array(%1) FROM %2 f").arg(columns.join(','), kind.table))) {
            facts << kind.name + row;
        }
    }
    facts.sort();
    return facts;
}

QJsonArray attachment(TestCommunity& c, const QString& as, const QByteArray& bytes) {
    const QTemporaryDir scratch;
    writeFile(scratch.filePath("file"), bytes);
    return {c.must(as, "file.add", {{"path", scratch.filePath("file")}}).value("file")};
}

} // namespace

class ArchiveTest : public QObject {
    Q_OBJECT

private slots:
    void anEmptyTextCountsAsLeftOut() {
        const Folders at;
        const QByteArray lines = R"({"fact":"community","name":""}
{"fact":"member","uuid":1,"handle":"ada","name":"","role":""}
)";
        QCOMPARE(imported(at["data"], heading + lines + ending), "ok");
        const QString sql = "SELECT c.name || ' ' || m.name || ' ' || m.role FROM community c, members m";
        QCOMPARE(at["data"].open().value<QString>(sql), "Community ada member");
    }

    void tiesInTimeGetPlacesOfTheirOwn() {
        QByteArray lines = heading + byHand;
        for (int number = 2; number <= 1006; ++number) {
            lines += R"({"fact":"post","uuid":)" + QByteArray::number(number) +
                     R"(,"author":1,"created":5000,"body":"x"})" + '\n';
        }
        lines += R"({"fact":"post","uuid":"next","author":1,"created":5001,"body":"x"}
{"fact":"reply","uuid":2,"post":1,"author":2,"position":7,"body":"x"}
{"fact":"reply","uuid":3,"post":1,"author":2,"position":7,"body":"x"}
)";
        const Folders at;
        QCOMPARE(imported(at["data"], lines + ending), "ok");
        Database db = at["data"].open();
        QCOMPARE(db.number("SELECT count(DISTINCT position) FROM posts"), 1007);
        QCOMPARE(db.number("SELECT count(DISTINCT position) FROM replies"), 3);
    }

    void aRoundTripGivesTheSameFacts() {
        const Folders at;
        const DataFolder tea = at["tea"];
        writeDump(at["dump"].path);
        QCOMPARE(verdict(ctl(tea, {"sample"})), "ok");
        QCOMPARE(verdict(ctl(tea, {"import", "stackexchange", at["dump"].path})), "ok");
        const ServerProcess server(tea);
        QCOMPARE(verdict(signUp(at["zed"], server.url(), "zed")), "ok");
        const QByteArray bytes = QByteArray("\0\xff\n", 3).repeated(200'000);
        writeFile(at["file"].path, bytes);
        const auto run = [&](const QStringList& arguments) {
            const Finished finished = ctl(at["zed"], arguments);
            QTest::qVerify(finished.code == 0, "belfryctl", qPrintable(finished.err), __FILE__, __LINE__);
            return finished.out.trimmed();
        };
        const QString post = run({"post", "\"茶\"\n\\ 🍵\u2028", "--attach", at["file"].path});
        const QString reply = run({"reply", post, "Regretted"});
        run({"reply", reply, "Answer"});
        run({"delete", reply});
        run({"bookmark", post});
        run({"remind", post, "2099-01-01T09:00"});
        run({"mute", "word", "coffee"});
        run({"sync"});

        const QByteArray archive = exported(tea);
        Database db(tea.database());
        for (const QByteArray& secret :
             db.column<QByteArray>("SELECT hash FROM passwords UNION ALL SELECT token_hash FROM devices")) {
            QVERIFY(!archive.contains(secret));
        }
        QVERIFY(!archive.contains(readFile(at["zed"].token()).trimmed()));
        QCOMPARE(imported(at["copy"], archive), "ok");
        QVERIFY(storedFacts(tea).size() > 200);
        QCOMPARE(storedFacts(at["copy"]), storedFacts(tea));
        QVERIFY(exported(at["copy"]) == archive);
        QCOMPARE(verdict(ctl(at["copy"], {"check"})), "ok");
        QCOMPARE(verdict(ctl(at["copy"], {"--as", "zed", "save", files::hashOf(bytes), at["saved"].path})),
                 "ok");
        QVERIFY(readFile(at["saved"].path) == bytes);
    }

    void aMembersArchiveHoldsNothingPrivateToOthers() {
        const Folders at;
        TestCommunity c;
        const QString topic = c.post("ada", "Answered topic");
        c.post("ada", "Unrelated topic");
        c.reply("kit", topic, "My reply", {{"reply_to", c.reply("lee", topic, "Answered reply")}});
        c.must("ada", "message.send",
               {{"to", "kit"}, {"body", "For kit"}, {"files", attachment(c, "ada", "mine")}});
        c.must("ada", "message.send",
               {{"to", "lee"}, {"body", "For lee"}, {"files", attachment(c, "ada", "theirs")}});
        c.set("ada", "bookmark", "post", topic);
        c.set("max", "block", "member", "kit");

        const QByteArray archive = exported(c.folder(), {"--as", "kit"});
        for (const QByteArray& part : QByteArrayList{"Answered topic", "Answered reply", "My reply",
                                                     "For kit", QByteArray("mine").toBase64()}) {
            QVERIFY2(archive.contains(part), part);
        }
        for (const QByteArray& part :
             QByteArrayList{"Unrelated", "For lee", "bookmark", "block", QByteArray("theirs").toBase64()}) {
            QVERIFY2(!archive.contains(part), part);
        }
        QCOMPARE(imported(at["mine"], archive), "ok");
        QCOMPARE(verdict(ctl(at["mine"], {"check"})), "ok");
        VERIFY_CONTAINS(ctl(at["mine"], {"--as", "kit", "messages", "ada"}).out, "For kit");
        const QString id = "SELECT uuid FROM community";
        QVERIFY(Database(at["mine"].database()).value<QString>(id) !=
                Database(c.folder().database()).value<QString>(id));
        VERIFY_CONTAINS(verdict(ctl(c.folder(), {"--as", "nobody", "export", at["file"].path})), "exit 3");
    }

    void aReplicaExportsWhatItHas() {
        const Folders at;
        TestCommunity c;
        c.post("ada", "Public", {{"files", attachment(c, "ada", "not fetched")}});
        c.must("ada", "message.send", {{"to", "lee"}, {"body", "For lee"}});
        const ServerProcess server(c.folder());
        QCOMPARE(verdict(signUp(at["zed"], server.url(), "zed")), "ok");
        QCOMPARE(verdict(ctl(at["zed"], {"sync", "--pause"})), "ok");
        QCOMPARE(verdict(ctl(at["zed"], {"post", "Unsent"})), "ok");
        VERIFY_CONTAINS(ctl(at["zed"], {"export", at["file"].path}).out,
                        "not on this computer, or are damaged: 1");
        VERIFY_CONTAINS(verdict(ctl(at["zed"], {"export", at["file"].path})), "exit 5");
        QVERIFY(isOwnersAlone(at["file"].path));
        QVERIFY(!readFile(at["file"].path).contains("For lee"));
        VERIFY_CONTAINS(ctl(at["copy"], {"import", "belfry", at["file"].path}).out,
                        "does not hold, or holds damaged: 1");
        QCOMPARE(column(askOnce(at["copy"], {{"do", "post.list"}}).value("items").toArray(), "body"),
                 QStringList({"Unsent", "Public"}));
    }

    void oneWrittenByHandIsRead_data() {
        QTest::addColumn<QByteArray>("archive");
        const QByteArray clean = heading + byHand + ending;
        QTest::newRow("clean") << clean;
        QTest::newRow("BOM, CRLF") << "\xef\xbb\xbf" + QByteArray(clean).replace("\n", "\r\n");
        QTest::newRow("blank lines, no last break") << QByteArray(clean).replace("\n", "\n \n").trimmed();
    }
    void oneWrittenByHandIsRead() {
        QFETCH(QByteArray, archive);
        const Folders at;
        QCOMPARE(imported(at["tea"], archive), "ok");
        const QJsonObject post = askOnce(at["tea"], {{"do", "post.list"}}).value("items")[0].toObject();
        QCOMPARE(fieldsOf(post, {"title", "body", "channel", "replies", "likes"}),
                 "Bitter? <b>Why</b>\r\n Green tea 1 1");
        VERIFY_CONTAINS(post["created"].toString(), "2019-03-01T09:00:00");
        VERIFY_CONTAINS(ctl(at["tea"], {"--as", "kit", "search", "hot"}).out, "Too hot.");
        QCOMPARE(verdict(ctl(at["tea"], {"--as", "kit", "timeline", "--mark-read"})), "ok");
        QCOMPARE(verdict(ctl(at["tea"], {"--as", "kit", "post", "New"})), "ok");
        QCOMPARE(verdict(ctl(at["tea"], {"check"})), "ok");
    }

    void aBrokenOneNamesItsLineAndChangesNothing_data() {
        QTest::addColumn<QByteArray>("archive");
        QTest::addColumn<QString>("complaint");
        const auto ninth = [](const char* name, const QByteArray& line, const QString& complaint) {
            QTest::newRow(name) << heading + byHand + line + '\n' + ending << "line 9: " + complaint;
        };
        QTest::newRow("empty") << QByteArray() << "line 1: A Belfry archive begins";
        QTest::newRow("newer") << QByteArray("{\"belfry_archive\":2}\n")
                               << "line 1: This archive is of version 2";
        QTest::newRow("UTF-16") << QByteArray("\xff\xfe{") << "line 1: This is UTF-16";
        QTest::newRow("CR") << QByteArray(heading + byHand).replace('\n', '\r')
                            << "line 1: Its lines end in CR";
        QTest::newRow("cut at a line") << heading + byHand << "line 8: The archive is cut off";
        QTest::newRow("cut in a line") << heading + byHand.chopped(9) << "line 8: This is not JSON";
        QTest::newRow("two joined") << heading + ending + heading << "line 3: This comes after";
        ninth("list", "[]", "Each line");
        ninth("long", QByteArray(qsizetype{41} << 20, ' '), "A line is at most");
        ninth("bad UTF-8", "{\"fact\":\"\xc3\"}", "This is not JSON");
        ninth("kind", R"({"fact":"wish"})", "There is no kind of fact “wish”");
        ninth("field", R"({"fact":"post","uuid":2,"author":1,"boyd":"x"})", "“post” has no field “boyd”");
        ninth("missing", R"({"fact":"post","uuid":2,"body":"x"})", "“author” is missing");
        ninth("type", R"({"fact":"post","uuid":2,"author":1,"body":7})", "“body” must be a string");
        ninth("date", R"({"fact":"post","uuid":2,"author":1,"created":"May"})", "“created” must be a date");
        ninth("last position", R"({"fact":"post","uuid":2,"author":1,"position":9007199254740992})",
              "“position” is more than a century ahead");
        ninth("unknown", R"({"fact":"reply","uuid":2,"author":1,"post":1,"reply_to":7})", "“reply_to” names");
        ninth("twice", R"({"fact":"post","uuid":1,"author":1,"body":"x"})",
              "An earlier line has the same post");
        ninth("handle", R"({"fact":"member","uuid":3,"handle":"ADA"})", "The handle “ADA” is taken");
        ninth("a tombstone's handle", R"({"fact":"member","uuid":3,"handle":"ADA","deleted":true})",
              "Another member has this name");
        ninth("channel", R"({"fact":"channel","uuid":3,"name":"green TEA"})",
              "The name “green TEA” is taken");
        ninth("tombstone", R"({"fact":"post","uuid":2,"author":1,"deleted":true,"body":"x"})",
              "What is deleted");
        ninth("text",
              jsonLine({{"fact", "post"}, {"uuid", 2}, {"author", 1}, {"body", QString(70'000, 'x')}}),
              "The text has 70,000 characters");
    }
    void aBrokenOneNamesItsLineAndChangesNothing() {
        QFETCH(QByteArray, archive);
        QFETCH(QString, complaint);
        const Folders at;
        VERIFY_CONTAINS(imported(at["none"], archive), complaint);
        QVERIFY(!QFile::exists(at["none"].path));
        const TestCommunity empty(QStringList{});
        const QStringList before = storedFacts(empty.folder());
        VERIFY_CONTAINS(imported(empty.folder(), archive), complaint);
        QCOMPARE(storedFacts(empty.folder()), before);
    }

    void aCommunityWithMembersIsLeftAlone() {
        const TestCommunity c({"lee"});
        const QStringList before = storedFacts(c.folder());
        VERIFY_CONTAINS(imported(c.folder(), heading + byHand + ending),
                        QRegularExpression("exit 5.*not merged"));
        QCOMPARE(storedFacts(c.folder()), before);
        TestCommunity empty(QStringList{});
        QCOMPARE(imported(empty.folder(), heading + byHand + ending), "ok");
        QCOMPARE(empty.number("SELECT count(*) FROM members"), 2);
    }
};

QTEST_GUILESS_MAIN(ArchiveTest)
#include "archive_test.moc"

#include "backend/files/contents.h"
#include "backend/files/keeping.h"
#include "tests/support/files.h"
#include "tests/support/test_community.h"

#include <QTest>

using namespace belfry;
using namespace belfry::test;

namespace {

class Filing : public TestCommunity {
public:
    QString path(const QString& name) const { return m_desk.filePath(name); }

    QJsonObject add(const QString& as, const QByteArray& bytes) {
        writeFile(path("in.txt"), bytes);
        return must(as, "file.add", {{"path", path("in.txt")}}).value("file").toObject();
    }

    /// What the member gets by saving it, or the error's name.
    QByteArray saved(const QString& as, const QJsonObject& file) {
        const QString result =
            outcome(as, "file.save", {{"hash", file["hash"]}, {"path", path("out")}, {"replace", true}});
        return result == "ok" ? readFile(path("out")) : result.toUtf8();
    }

private:
    QTemporaryDir m_desk;
};

QJsonObject with(const QJsonObject& file) {
    return {{"files", QJsonArray{file}}};
}

} // namespace

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void aFileComesBackAsItWentAndIsStoredOnce() {
        Filing c;
        const QByteArray bytes = QByteArray("\0\xff\r\n-", 5).repeated(files::pieceSize / 2);
        QJsonObject file = c.add("ada", bytes);
        file["alt"] = "The minutes";
        file["size"] = 1;
        const QString post = c.post("ada", "", with(file));
        c.reply("kit", post, "Mine is the same", with(c.add("kit", bytes)));

        QCOMPARE(fieldsOf(c.get("post", post)["files"].toArray().at(0).toObject(), {"name", "size", "alt"}),
                 "in.txt 655360 The minutes");
        QCOMPARE(c.saved("lee", file), bytes);
        QCOMPARE(c.number("SELECT count(*) FROM files"), 1);
    }

    void knowingAHashOpensNoMessagesFile() {
        Filing c;
        const QJsonObject file = c.add("kit", "For lee alone");
        QCOMPARE(c.saved("lee", file), "not_found");
        c.must("kit", "message.send", {{"to", "lee"}, {"body", ""}, {"files", QJsonArray{file}}});
        QCOMPARE(c.saved("lee", file), "For lee alone");
        QCOMPARE(c.saved("ada", file), "not_found");
        QCOMPARE(c.outcome("ada", "post.create", {{"body", "Look"}, {"files", QJsonArray{file}}}),
                 "not_found");
        QCOMPARE(c.outcome("ada", "member.edit", {{"avatar", file["hash"]}}), "not_found");
    }

    void anEditKeepsItsFilesUnlessItNamesOthers() {
        Filing c;
        const QString post = c.post("ada", "Text", with(c.add("ada", "One")));
        c.must("ada", "post.edit", {{"post", post}, {"body", ""}});
        QCOMPARE(c.get("post", post)["files"].toArray().size(), 1);
        QCOMPARE(c.outcome("ada", "post.edit", {{"post", post}, {"body", ""}, {"files", QJsonArray()}}),
                 "invalid");
        c.must("ada", "post.edit", {{"post", post}, {"body", "Bare"}, {"files", QJsonArray()}});
        QCOMPARE(c.get("post", post)["files"].toArray().size(), 0);
    }

    void onlyWhatNothingNeedsIsDropped() {
        Filing c;
        const QJsonObject used = c.add("ada", "Used");
        const QJsonObject drafted = c.add("ada", "Drafted");
        const QJsonObject deleted = c.add("ada", "Deleted");
        c.post("ada", "Stays", with(used));
        c.must("ada", "post.delete", {{"post", c.post("ada", "Goes", with(deleted))}});
        QCOMPARE(c.saved("kit", deleted), "not_found");
        c.tamper("DELETE FROM file_uses");
        c.now += 2 * files::grace;
        c.community().write([&](Transaction& tx) {
            files::hold(tx, "a draft", {drafted["hash"].toString()});
            files::tidy(tx);
        });
        QCOMPARE(c.saved("ada", deleted), "not_found");
        QCOMPARE(c.saved("ada", drafted), "Drafted");

        QCOMPARE(c.drift(), 1);
        c.must({}, "check", {{"repair", true}});
        QCOMPARE(c.saved("kit", used), "Used");
    }

    void badFilesAreRefusedByName() {
        Filing c;
        const auto refusal = [&](const QString& path) {
            return fieldsOf(c.send("ada", "file.add", {{"path", path}}), {"error", "message"});
        };
        writeFile(c.path("empty"), "");
        writeFile(c.path("huge"), "");
        QVERIFY(QFile::resize(c.path("huge"), files::largestFile + 1));
        QCOMPARE(refusal(c.path("empty")), "invalid The file is empty.");
        QCOMPARE(refusal(c.path("huge")), "too_large A file is at most 25 MiB.");
        QCOMPARE(refusal(c.path("")), "invalid " + c.path("") + " is not an ordinary file.");
        QCOMPARE(refusal(c.path("none")), "not_found There is no file " + c.path("none") + '.');

        const QJsonObject file = c.add("ada", "One");
        const QJsonArray eleven = QJsonArray::fromVariantList(QVariantList(11, file));
        QVERIFY(c.send("ada", "post.create", {{"body", "Many"}, {"files", eleven}})["message"]
                    .toString()
                    .contains("At most 10 files"));
    }

    void aPictureFromDiskHasItsSizeInPixels() {
        Filing c;
        const QJsonObject file = c.add("ada", QByteArray::fromHex("474946383961030002000000003b"));
        QCOMPARE(fieldsOf(file, {"width", "height"}), "3 2");
    }

    void savingOverwritesOnlyWhenAskedAndNeverMakesAProgram() {
        Filing c;
        const QJsonObject file = c.add("ada", "#!/bin/sh");
        writeFile(c.path("out"), "Mine");
        QVERIFY(QFile::setPermissions(c.path("out"), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner));
        QCOMPARE(c.outcome("ada", "file.save", {{"hash", file["hash"]}, {"path", c.path("out")}}),
                 "conflict");
        QCOMPARE(readFile(c.path("out")), "Mine");
        QCOMPARE(c.saved("ada", file), "#!/bin/sh");
        QVERIFY(!QFile::permissions(c.path("out")).testFlag(QFile::ExeOwner));
    }

    void namesLeadNowhereElse() {
        QCOMPARE(files::safeName("../../.profile"), "_.._.profile");
        QCOMPARE(files::safeName(" .hidden\n"), "hidden_");
        QCOMPARE(files::safeName(QString("photo") + QChar(0x202e) + "gpj.exe"), "photo_gpj.exe");
        QCOMPARE(files::safeName("…"), "…");
        for (const QString device : {"CON", "nul.txt", "Com1 .tar.gz", "LPT²", "conout$"}) {
            QCOMPARE(files::nameOnDisk(device), '_' + device);
        }
        QCOMPARE(files::nameOnDisk("console.txt"), "console.txt");
        QCOMPARE(files::nameOnDisk("a:b"), "a_b");
        QCOMPARE(files::nameOnDisk("a.exe. ."), "a.exe_");
        QCOMPARE(files::safeName(".."), "file");
        QCOMPARE(files::safeName(QString(500, 'x') + ".pdf"), QString(116, 'x') + ".pdf");
    }
};

QTEST_GUILESS_MAIN(FilesTest)
#include "files_test.moc"

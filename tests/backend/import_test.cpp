#include "tests/support/files.h"
#include "tests/support/importing.h"
#include "tests/support/test_community.h"

#include <QDir>
#include <QStringEncoder>
#include <QTest>

using namespace belfry;
using namespace belfry::test;

using importer::ImportReport;

namespace {

struct Fixture : TestCommunity {
    explicit Fixture(const QStringList& members = {"kit"}) : TestCommunity(members) { writeDump(dump); }

    Result<ImportReport> import(const QString& site = {}) {
        return importInto(*this, {.location = dump, .site = site}, [&](int percent) { progress << percent; });
    }

    void rewrite(const QString& file, const QByteArray& from, const QByteArray& to) const {
        writeFile(dump + '/' + file, readFile(dump + '/' + file).replace(from, to));
    }
    QJsonObject topic(int index) { return list({}, "post.list").at(index).toObject(); }
    QJsonArray replies(int index) { return list({}, "reply.list", {{"post", topic(index).value("id")}}); }

    QString dump = folder().path + "/tea";
    QList<int> progress;
};

} // namespace

class ImportTest : public QObject {
    Q_OBJECT

private slots:
    void theAcceptedAnswerIsKeptUntilAMemberDecidesOtherwise() {
        Fixture c;
        QVERIFY(c.import());
        const QString dump = readFile(c.dump + "/Posts.xml");
        const auto answer =
            QRegularExpression("<row Id=.(\\d+). PostTypeId=.2. ParentId=.(\\d+)").match(dump);
        const QByteArray question = "<row Id=\"" + answer.captured(2).toUtf8() + "\" ";
        c.rewrite("Posts.xml", question,
                  question + "AcceptedAnswerId=\"" + answer.captured(1).toUtf8() + "\" ");
        QVERIFY(c.import());
        const QStringList answers =
            column(c.list({}, "post.list"), "answer").filter(QRegularExpression(".{36}"));
        QCOMPARE(answers.size(), 1);
        QVERIFY(c.get("reply", answers.first())["source"].toString().endsWith("/a/" + answer.captured(1)));

        c.set("kit", "answer", "reply", answers.first(), false);
        QVERIFY(c.import());
        QCOMPARE(c.list({}, "post.list", {{"order", "unanswered"}}).size(), 2);
    }

    void aSiteAndItsMetaStayApart() {
        Fixture c;
        for (const bool isNew : {true, false}) {
            for (const char* site : {"tea.meta.stackexchange.com", "tea.stackexchange.com"}) {
                QCOMPARE(c.import(site)->posts, isNew ? 2 : 0);
            }
        }
    }

    void controlCharactersAreSpacesWhereverTheyFall() {
        Fixture c;
        c.rewrite("Posts.xml", "Shorter.", "Short" + QByteArray("&#x0E;&#x1;").repeated(5000) + "er.");
        QVERIFY(c.import());
        QVERIFY(column(c.replies(0), "body").contains("Short er."));
    }

    void deletedAndMadeUpPostsAreLeftOut() {
        Fixture c;
        const QByteArray rest =
            R"( PostTypeId="1" CreationDate="2025-06-01T00:00:00" OwnerUserId="2" Title="T" Body="B" />)";
        c.rewrite("Posts.xml", "</posts>",
                  R"(<row Id="1000000001")" + rest + R"(<row Id="1000000010")" + rest +
                      R"(<row Id="70" DeletionDate="2025-06-02T00:00:00")" + rest + "</posts>");
        const auto report = c.import();
        QCOMPARE(report->posts, 2);
        QCOMPARE(report->leftOut[ImportReport::DeletedPosts], 3);
    }

    void questionsBecomeTopics_data() {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::newRow("plain") << QByteArray() << QByteArray();
        QTest::newRow("BOM") << QByteArray("<?xml") << QByteArray("\xef\xbb\xbf<?xml");
        QTest::newRow("CRLF") << QByteArray("\n") << QByteArray("\r\n");
        QTest::newRow("long tail") << QByteArray("</votes>") << QByteArray(50'000, '\n') + "</votes>";
    }
    void questionsBecomeTopics() {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        Fixture c;
        for (const char* file : {"Users.xml", "Posts.xml", "Comments.xml", "Votes.xml"}) {
            c.rewrite(file, from, to);
        }
        QVERIFY(c.import());
        QCOMPARE(fieldsOf(c.topic(0), {"title", "body"}), "Why is it bitter & dark? I use *boiling* water.");
        QCOMPARE(fieldsOf(c.topic(0), {"channel", "author", "replies", "likes", "views"}),
                 "green-tea zoe-brun 4 2 41");
        QCOMPARE(fieldsOf(c.topic(0), {"created", "edited"}),
                 "2016-03-01T08:30:00.250Z 2016-04-01T00:00:00.000Z");
        QCOMPARE(fieldsOf(c.topic(0), {"source", "licence"}),
                 "https://tea.stackexchange.com/q/7 CC BY-SA 3.0");
        QCOMPARE(fieldsOf(c.topic(1), {"channel", "author", "replies", "licence"}),
                 "pots old-hand 1 CC BY-SA");
        QVERIFY(std::ranges::is_sorted(c.progress));
        QCOMPARE(c.progress.last(), 100);
        QCOMPARE(c.drift(), 0);
    }

    void answersAndCommentsBecomeRepliesByDate() {
        Fixture c;
        QVERIFY(c.import());
        const QJsonArray replies = c.replies(0);
        QCOMPARE(
            column(replies, "body"),
            QStringList({"\\# of minutes?", "Cooler, @kit.",
                         "That **worked**, see [this](https://tea.stackexchange.com/q/8).", "Shorter."}));
        QCOMPARE(column(replies, "reply_to"), QStringList({"-", "-", column(replies, "id").at(1), "-"}));
        QCOMPARE(column(replies, "source").at(3), "https://tea.stackexchange.com/a/9");
        QCOMPARE(column(c.replies(1), "body"), QStringList{"\\[1]: clay"});
    }

    void commentsStayOneParagraph_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("body");
        QTest::newRow("tildes") << "~~~ wavy" << "\\~~~ wavy";
        QTest::newRow("open fence") << "``` opens code" << "\\``` opens code";
        QTest::newRow("code") << "```a``` and `[b](/c)`" << "```a``` and `[b](/c)`";
    }
    void commentsStayOneParagraph() {
        QFETCH(QString, text);
        Fixture c;
        c.rewrite("Comments.xml", "[1]: clay", text.toUtf8());
        QVERIFY(c.import());
        QTEST(column(c.replies(1), "body").value(0), "body");
    }

    void authorsGetUniqueHandlesAndKeepTheirNames() {
        Fixture c({"Old-Hand"});
        QVERIFY(c.import());
        const QJsonArray replies = c.replies(0);
        QCOMPARE(column(replies, "author"),
                 QStringList({"old-hand-guest", "zoe-brun-3", "zoe-brun", "user-4"}));
        QCOMPARE(fieldsOf(c.get("member", "old-hand-guest"), {"name", "posts", "replies"}), "Old Hand 1 1");
        QCOMPARE(c.get("member", "zoe-brun-3").value("name"), "Zoé Brun");
        QCOMPARE(c.get("member", "user-4").value("name"), "茶人");
    }

    void reportsWhatItLeftOut() {
        Fixture c;
        c.rewrite("Comments.xml", "# of minutes?", " ");
        const auto report = c.import();
        QVERIFY(report);
        QCOMPARE(
            report->summary(),
            QStringList(
                {"Added 2 posts, 4 replies, 2 likes, 4 members and 2 channels from tea.stackexchange.com.",
                 "Left out 1 anonymous vote.", "Left out 1 tag wiki.",
                 "Left out 2 replies or likes whose post is gone.",
                 "Left out 1 text that is empty or over the limits."}));
    }

    void historyIsNewToNobody() {
        Fixture c{QStringList()};
        c.now = QDate(2010, 1, 1).startOfDay().toMSecsSinceEpoch();
        c.must({}, "member.create", {{"handle", "kit"}});
        c.must("kit", "channel.create", {{"name", "green-tea"}});
        c.set("kit", "follow", "channel", "green-tea");
        c.now = QDate(2020, 1, 1).startOfDay().toMSecsSinceEpoch();
        const QString mine = c.post("kit");
        QVERIFY(c.import());
        QCOMPARE(fieldsOf(c.must("kit", "timeline.counts"), {"total", "new"}), "2 0");
        QCOMPARE(column(c.list("kit", "timeline.list"), "post").first(), mine);
        QCOMPARE(c.number("SELECT count(*) FROM inbox_items"), 0);
    }

    void noDateLiesInTheFuture() {
        Fixture c;
        c.rewrite("Posts.xml", "2016-", "2099-");
        QVERIFY(c.import());
        QVERIFY(c.number("SELECT max(created) FROM posts") <= c.now);
        QVERIFY(c.number("SELECT max(edited) FROM posts") <= c.now);
    }

    void theFirstLocalMemberIsAdmin() {
        Fixture c{QStringList()};
        QVERIFY(c.import("tea.example"));
        c.must({}, "member.create", {{"handle", "kit"}});
        QCOMPARE(column(c.list({}, "member.list"), "role").filter("admin").size(), 1);
        QCOMPARE(c.get("member", "kit").value("role"), "admin");
        QCOMPARE(c.must({}, "settings.get").value("name"), "tea.example");
        QCOMPARE(c.topic(0).value("source"), "https://tea.example/q/7");
    }

    void aSecondRunAddsNothingUnderAnyName() {
        Fixture c;
        QVERIFY(c.import());
        c.must("kit", "post.delete", {{"post", c.topic(1).value("id")}});
        c.set("user-4", "like", "post", c.topic(0).value("id").toString(), false);
        const qint64 seq = c.number("SELECT seq FROM head");
        QVERIFY(c.import());
        QVERIFY(QDir().rename(c.dump, c.dump + " (copy)"));
        c.dump += " (copy)";
        QCOMPARE(c.import().failure().error, Error::Invalid);
        QVERIFY(c.import("other.example"));
        QCOMPARE(c.number("SELECT seq FROM head"), seq);
    }

    void anotherSiteKeepsItsOwnRows() {
        Fixture c;
        QVERIFY(c.import());
        c.rewrite("Users.xml", "00.123", "00.456");
        QVERIFY(c.import("coffee.example"));
        QCOMPARE(c.list({}, "post.list").size(), 4);
    }

    void aDumpThatWasSavedAgainReadsTheSame_data() {
        QTest::addColumn<QString>("lineEnd");
        QTest::addColumn<QString>("encoding");
        QTest::newRow("CRLF") << "\r\n" << "utf-8";
        QTest::newRow("CR") << "\r" << "utf-8";
        QTest::newRow("spaced out") << "\n \t\n" << "utf-8";
        QTest::newRow("UTF-16") << "\r\n" << "utf-16";
    }
    void aDumpThatWasSavedAgainReadsTheSame() {
        QFETCH(QString, lineEnd);
        QFETCH(QString, encoding);
        Fixture clean;
        Fixture saved;
        for (const QFileInfo& file : QDir(saved.dump).entryInfoList(QDir::Files)) {
            QString text = QString::fromUtf8(readFile(file.filePath()));
            QStringEncoder withMark(qPrintable(encoding), QStringEncoder::Flag::WriteBom);
            writeFile(file.filePath(),
                      withMark(text.replace("\r\n", "\n").replace('\n', lineEnd).replace("utf-8", encoding)));
        }
        QVERIFY(clean.import() && saved.import());
        QCOMPARE(saved.list({}, "post.list"), clean.list({}, "post.list"));
        QCOMPARE(saved.replies(0), clean.replies(0));
        QCOMPARE(column(saved.list({}, "member.list"), "name"),
                 column(clean.list({}, "member.list"), "name"));
    }

    void aBrokenFileChangesNothing_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("message");
        QTest::newRow("cut off") << "Votes.xml" << "\n</votes>\n" << "" << "line 6: The file is cut off.";
        QTest::newRow("bad XML") << "Comments.xml" << "[1]" << "<" << "line 5: ";
        QTest::newRow("bad number") << "Posts.xml" << "\"41\"" << "\"4l\"" << "line 4: ViewCount is “4l”";
        QTest::newRow("bad date") << "Posts.xml" << "2016-03-04" << "04/03/2016" << "line 6: CreationDate is";
        QTest::newRow("no id") << "Users.xml" << "Id=\"3\"" << "" << "line 5: The row has no Id.";
        QTest::newRow("wrong file") << "Votes.xml" << "votes>" << "tags>" << "line 2: Expected <votes>";
    }
    void aBrokenFileChangesNothing() {
        QFETCH(QString, file);
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, message);
        Fixture c;
        c.rewrite(file, from.toUtf8(), to.toUtf8());
        const auto result = c.import();
        QVERIFY(!result);
        QVERIFY2(result.failure().message().contains(file + ", " + message),
                 qPrintable(result.failure().message()));
        QCOMPARE(column(c.list({}, "member.list"), "handle"), QStringList{"kit"});
        QCOMPARE(c.list({}, "post.list").size() + c.list({}, "channel.list").size(), 0);
    }

    void anImportThatStopsGoesOnWhereItWas() {
        Fixture c;
        QByteArray rows;
        for (int id = 100; id < 9100; ++id) {
            rows += "<row Id='" + QByteArray::number(id) +
                    "' PostId='7' UserId='2' CreationDate='2017-01-01T00:00:00' Text='More' />";
        }
        c.rewrite("Comments.xml", "</comments>", rows + "</comments>");
        const auto stopped = importInto(c, {.location = c.dump}, [&](int percent) {
            if (percent > 0) {
                c.post("kit", "Written between two slices");
                throw Failure(Error::Invalid, "Stop.");
            }
        });
        QCOMPARE(outcomeOf(stopped), "Stop.");
        const qint64 kept = c.number("SELECT count(*) FROM replies");
        QVERIFY(kept > 0 && kept < 9005);
        QCOMPARE(c.drift(), 0);
        QCOMPARE(c.import()->replies, 9005 - kept);
        QCOMPARE(c.drift(), 0);
        QCOMPARE(QDir(c.folder().path).entryList({"import*"}), QStringList());
    }

    void longTextsInAnyScriptStayWholeAndInOrder() {
        Fixture c;
        QString rows;
        QStringList bodies;
        for (int id = 100; id < 550; ++id) { // enough for several parts
            bodies << QString::number(id) + QString("茶𠮷😀").repeated(id);
            rows +=
                QString("<row Id='%1' PostTypeId='1' OwnerUserId='2' CreationDate='2018-01-01T00:00:00.%1' "
                        "Title='Long' Body='&lt;p&gt;%2&lt;/p&gt;' />")
                    .arg(id)
                    .arg(bodies.last());
        }
        c.rewrite("Posts.xml", "</posts>", rows.toUtf8() + "</posts>");
        QVERIFY(c.import());
        QCOMPARE(column(c.list({}, "post.list"), "body").mid(0, bodies.size()), reversed(bodies));
    }

    void aPreviewCountsAndAddsNothing() {
        Fixture c;
        importer::Import import(c.folder(), {.location = c.dump});
        QCOMPARE(fieldsOf(toJson(import.read(importer::Progress())), {"posts", "channels", "members"}),
                 "2 2 5");
        QCOMPARE(c.list({}, "member.list").size(), 1);
        QCOMPARE(c.import().failure().error, Error::Conflict);
    }

    void aMissingFileIsNamed() {
        Fixture c;
        QVERIFY(QFile::remove(c.dump + "/Comments.xml"));
        QVERIFY(c.import().failure().message().contains("no Comments.xml"));
    }
};

QTEST_GUILESS_MAIN(ImportTest)
#include "import_test.moc"

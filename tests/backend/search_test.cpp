#include "backend/files/contents.h"
#include "backend/posts/posts.h"
#include "backend/search/index.h"
#include "backend/search/naming.h"
#include "backend/search/ranking.h"
#include "tests/support/disk_faults.h"
#include "tests/support/files.h"
#include "tests/support/test_community.h"

#include <QRandomGenerator>
#include <QTest>

using namespace belfry;
using namespace belfry::test;

namespace {

/// The snippets of all that is found, in order.
QStringList snippets(TestCommunity& c, const QString& text, const QString& as = {}) {
    return column(c.list(as, "search", {{"text", text}}), "snippet");
}

QStringList sorted(QStringList list) {
    list.sort();
    return list;
}

/// The first hit's snippet, with its highlights in brackets.
QString bracketed(TestCommunity& c, const QString& text) {
    const QJsonObject hit = c.list({}, "search", {{"text", text}}).at(0).toObject();
    std::u32string snippet = hit["snippet"].toString().toStdU32String();
    size_t added = 0;
    for (const auto& highlight : hit["highlights"].toArray()) {
        const auto start = size_t(highlight.toArray()[0].toInt()) + added;
        snippet.insert(start + size_t(highlight.toArray()[1].toInt()), U"]").insert(start, U"[");
        added += 2;
    }
    return QString::fromStdU32String(snippet);
}

} // namespace

class SearchTest : public QObject {
    Q_OBJECT

private slots:
    void datesAreTheReadersDays() {
        TestCommunity c;
        for (const QDateTime& time : {QDateTime({2024, 5, 31}, {23, 59}), QDateTime({2024, 6, 1}, {0, 0}),
                                      QDateTime({2025, 1, 1}, {0, 0})}) {
            c.now = time.toMSecsSinceEpoch();
            c.post("kit", "Tea " + time.toString("MMM"));
        }
        QCOMPARE(snippets(c, "tea before:2024-06-01"), QStringList{"Tea May"});
        QCOMPARE(snippets(c, "after:2024-05-31 before:2025"), QStringList{"Tea Jun"});
        QCOMPARE(snippets(c, "after:2024-5 -jun"), QStringList{"Tea Jan"});
        QCOMPARE(snippets(c, "tea after:2024"), QStringList{"Tea Jan"});
        QCOMPARE(c.outcome({}, "search", {{"text", "tea before:2024-02-30"}}), "invalid");
    }

    void filesAreFoundByName() {
        TestCommunity c;
        c.community().write([&](Transaction& tx) { files::add(tx, find(tx.db, Handle{"kit"}), "Sums"); });
        const QString post =
            c.post("kit", "The plan",
                   {{"files",
                     QJsonArray{QJsonObject{{"hash", files::hashOf("Sums")}, {"name", "budget_2024.ods"}}}}});
        c.post("kit", "Another plan");
        QCOMPARE(bracketed(c, "budgets"), "The plan · [budget]_2024.ods");
        QCOMPARE(snippets(c, "budget_2024.ods") + snippets(c, "plan has:file"),
                 QStringList(2, "The plan · budget_2024.ods"));
        c.must("kit", "post.edit", {{"post", post}, {"body", "The plan"}, {"files", QJsonArray()}});
        QCOMPARE(snippets(c, "has:file"), QStringList());
    }

    void aStemInATitleComesFirst() {
        TestCommunity c;
        c.post("kit", "Older", {{"title", "Boiled water"}});
        c.post("kit", "It boils");
        QCOMPARE(snippets(c, "boiling "), (QStringList{"Older", "It boils"}));
    }

    void finding_data() {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* body, const char* text, const char* expected) {
            QTest::addRow("%s in %s", text, body) << body << text << expected;
        };
        row("Un **Été** à Noël", "NOEL ete", "Un [Été] à [Noël]");
        row("Un ete", "e\u0301té", "Un [ete]");
        row("Ne\u0301e à Łódź", "nee lodz", "[Née] à [Łódź]");
        row("ΟΔΌΣ Ёлка", "οδος елка", "[ΟΔΌΣ] [Ёлка]");
        row("🙂 The tide gauge", "tide ga", "🙂 The [tide] [gauge]");
        row("The thin gauge", "th", "[The] [thin] gauge");
        row("The tide gauge", "t", "");
        row("A kettle boiled", "kettles boiling ", "A [kettle] [boiled]");
        row("Kettles run", "kettle running", "[Kettles] [run]");
        row("Running water", "runni", "[Running] water");
        row("A kettle", "\"kettles\"", "");
        row("Two kettles", "\"kettle\"", "");
        row("In C++17 or C#, not C.", "c++", "In [C++]17 or C#, not C.");
        row("In C++17 or C#, not C.", "c#", "In C++17 or [C#], not C.");
        row("In C++17 or C#, not C.", "c", "In C++17 or C#, not [C].");
        row("C++ code", "c", "");
        row("See page#2", "page ", "See [page]#2");
        row("Iron kettles", "iron -kettle", "");
        row("Iron kettles", "iron -\"kettle\" -ket", "[Iron] kettles");
        row("An iron-clad --rule", "iron-clad --rule", "An [iron-clad] --[rule]");
        row("The tide gauge", "ga tide", "");
        row("The tide gauge", "gau ", "");
        row("The tide gauge", "\"tide gau\"", "");
        row("The tide gauge", "\"tide gau", "The [tide gauge]");
        row("The tide, gauge", "“tide gauge”", "The [tide, gauge]");
        row("The tide gauge", "\"gauge tide\"", "");
        row("Call `read_all()` or not", "read_all OR NOT", "Call [read_all]() [or] [not]");
        row("周六的工作坊还有两个名额", "工作坊", "周六的[工作坊]还有两个名额");
        row("周六的工作坊还有两个名额", "名额 六", "周[六]的工作坊还有两个[名额]");
        row("周六的工作坊", "作工", "");
        row("在其中。文字", "中文", "");
        row("用Qt写的𠮷", "qt写 𠮷", "用[Qt写]的[𠮷]");
        row("朝のコーヒーが好き", "ｺｰﾋｰ", "朝の[コーヒー]が好き");
        row("かきを食べる", "かぎ", "");
        row("도서관에서 만나요", "도서관", "[도서관]에서 만나요");
        row("도서관에서 만나요", "관", "도서[관]에서 만나요");
        row("ฉันชอบกินข้าว", "กิน", "ฉันชอบ[กิน]ข้าว");
        row("Done🎉", "🎉", "Done[🎉]");
        row("Anything", "§posts", "");
    }
    void finding() {
        QFETCH(QString, body);
        QFETCH(QString, text);
        TestCommunity c({"kit"});
        c.post("kit", body);
        QTEST(bracketed(c, text), "expected");
    }

    void aSnippetShowsWhereTheWordsMeet() {
        TestCommunity c;
        const QString filler = QString("and so on ").repeated(40);
        c.post("kit", "Clay " + filler + "a clay pot " + filler);
        const QString snippet = bracketed(c, "pot clay");
        QVERIFY2(snippet.startsWith("…on and so on a [clay] [pot] and"), qPrintable(snippet));
        QVERIFY(snippet.endsWith("…") && snippet.size() < 300);
    }

    void titlesAndRepeatsRankFirst() {
        TestCommunity c;
        c.post("kit", "titled", {{"title", "A kettle"}});
        c.post("kit", "kettle kettle");
        c.post("kit", "kettle again");
        c.post("kit", "kettle, among a good many other words");
        c.post("kit", "kettles again");
        c.post("kit", "kettle later");
        QCOMPARE(snippets(c, "kettle"),
                 QStringList({"titled", "kettle kettle", "kettle later", "kettle again",
                              "kettle, among a good many other words", "kettles again"}));
    }

    void filtersNarrow() {
        TestCommunity c;
        c.must("ada", "channel.create", {{"name", "Tea pots"}});
        c.must("ada", "channel.create", {{"name", "messages"}});
        const QString post = c.post("kit", "clay 1", {{"channel", "Tea pots"}, {"title", "Which?"}});
        const QString reply = c.reply("lee", post, "clay 2");
        c.post("lee", "clay 3", {{"channel", "messages"}});
        c.must("lee", "message.send", {{"to", "kit"}, {"body", "clay 4"}});
        const auto numbers = [&](const QString& text) {
            return sorted(snippets(c, text, "kit")).join("").remove("clay ");
        };
        QCOMPARE(numbers("clay from:LEE"), "234");
        QCOMPARE(numbers("from:@kit"), "1");
        QCOMPARE(numbers("from:kit from:lee in:\"tea pots\" cl"), "12");
        QCOMPARE(numbers("in:messages clay"), "4");
        QCOMPARE(numbers("in:#messages clay"), "3");
        QCOMPARE(numbers("clay from:"), "1234");
        QCOMPARE(numbers("clay from:nobody") + numbers("clay in:nowhere") + numbers(" "), "");
        QCOMPARE(fieldsOf(c.list({}, "search", {{"text", "2"}}).at(0).toObject(),
                          {"post", "reply", "message", "author", "channel", "title"}),
                 post + ' ' + reply + " - lee Tea pots Which?");
    }

    void messagesAreFoundByTheirTwoMembersAlone() {
        TestCommunity c;
        const QString id =
            c.must("lee", "message.send", {{"to", "kit"}, {"body", "secret"}})["id"].toString();
        for (const auto& [reader, other] : {std::pair{"kit", "lee"}, {"lee", "kit"}}) {
            QCOMPARE(fieldsOf(c.list(reader, "search", {{"text", "secret"}}).at(0).toObject(),
                              {"message", "member", "post"}),
                     id + ' ' + other + " -");
        }
        for (const QString text : {"secret", "from:lee", "in:messages", "§p2", "x\" OR \"secret"}) {
            QCOMPARE(snippets(c, text, "ada") + snippets(c, text), QStringList());
        }
    }

    void nothingTypedIsASyntaxError() {
        TestCommunity c;
        c.post("kit", "a near 中");
        const QStringList parts{
            "\"", "'", "(",  ")",      "*",      ":",   "^",     "-",   "+",     "{",  "}",
            ",",  " ", "a",  "中",     "NEAR(",  "AND", " NOT ", "in:", "from:", "#",  "@",
            "%1", "?", "\\", "\u0301", "title:", "\n",  "½",     "🙂",  "§",     "＂", "\u3000"};
        QRandomGenerator random(4);
        for (int round = 0; round < 1500; ++round) {
            QString text;
            for (int count = random.bounded(9); count > 0; --count) {
                text += parts[random.bounded(parts.size())];
            }
            QVERIFY2(c.outcome("kit", "search", {{"text", text}}) == "ok", qPrintable(text));
        }
        QCOMPARE(c.outcome("kit", "search", {{"text", QString("a ").repeated(150)}}), "ok");
        QCOMPARE(c.outcome("kit", "search", {{"text", QString(301, 'a')}}), "too_large");
    }

    void pagesReachEveryMatchOnce() {
        TestCommunity c;
        QStringList all;
        const QString old = c.post("kit", "Long ago", {{"title", "Clay"}});
        for (int day = 0; day < 2; ++day) {
            c.now += 86'400'000;
            c.community().write([&](Transaction& tx) {
                for (int index = 0; index < search::roundSize; ++index) {
                    all << execute(tx, "lee", CreatePost{.body = "clay" + QString(" so").repeated(index % 7)})
                               .id;
                }
            });
        }
        const QStringList found = column(c.list({}, "search", {{"text", "clay"}}), "post");
        QCOMPARE(found.first(), old);
        QCOMPARE(sorted(found), sorted(all << old));
        QCOMPARE(column(c.list({}, "search", {{"text", "clay"}}, 43), "post"), found);
    }

    void editsAndDeletesShowAtOnce() {
        TestCommunity c;
        const QString post = c.post("kit", "clay");
        const QString reply = c.reply("lee", post, "iron");
        Community(c.folder()).execute("kit", EditPost{{post}, "glass"});
        c.must("lee", "reply.edit", {{"reply", reply}, {"body", "glass too"}});
        QCOMPARE(snippets(c, "clay") + snippets(c, "iron"), QStringList());
        QCOMPARE(snippets(c, "glass"), QStringList({"glass", "glass too"}));
        c.must("ada", "post.delete", {{"post", post}});
        QCOMPARE(snippets(c, "glass"), QStringList());
        QCOMPARE(c.number("SELECT count(*) FROM search_index"), 0);
    }

    void whatPlainSqlChangesIsTakenInAfterwards() {
        TestCommunity c;
        c.must("ada", "channel.create", {{"name", "pots"}});
        c.reply("lee", c.post("kit", "clay"), "iron");
        c.folder().open().execute("UPDATE posts SET channel = 1");
        QCOMPARE(c.drift(), 0);
        c.community().settle();
        QCOMPARE(snippets(c, "in:pots"), QStringList({"iron", "clay"}));
    }

    void driftIsCountedAndRepaired_data() {
        QTest::addColumn<QString>("fault");
        QTest::newRow("missing") << "DELETE FROM search_index";
        QTest::newRow("stale") << "UPDATE search_index SET body = 'iron '";
        QTest::newRow("stray")
            << "INSERT INTO search_index (rowid, title, body, tags, position) VALUES (7, '', 'iron ', '', 0)";
    }
    void driftIsCountedAndRepaired() {
        QFETCH(QString, fault);
        TestCommunity c;
        c.post("kit", "clay");
        c.tamper(fault);
        QCOMPARE(c.drift(), 1);
        QCOMPARE(c.outcome({}, "search", {{"text", "iron"}}), "ok");
        QCOMPARE(fieldsOf(c.must({}, "check", {{"repair", true}}), {"repaired", "drift"}), "1 0");
        QCOMPARE(snippets(c, "clay") + snippets(c, "iron"), QStringList{"clay"});
    }

    void aRebuiltIndexHoldsNoDeletedWord() {
        SQLITE_ONLY();
        TestCommunity c;
        c.post("kit", "Samovar");
        c.must("kit", "post.delete", {{"post", c.post("kit", "Zeppelin")}});
        c.community().write([](Transaction& tx) { search::rebuild(tx.db); });
        const QString copy = c.folder().path + "/compacted";
        Database(c.folder().database()).execute("VACUUM INTO ?", {copy});
        QVERIFY(readFile(copy).contains("samovar"));
        QVERIFY(!readFile(copy).contains("eppelin"));
    }

    void aFullDiskCanBeSearched() {
        UNIX_ONLY("Windows cannot limit the size of a process's files.");
        SQLITE_ONLY();
        TestCommunity c;
        c.post("kit", "clay");
        QStringList found;
        {
            const FullDisk full;
            found = snippets(c, "cla");
        }
        QCOMPARE(found, QStringList{"clay"});
    }

    void whatAServerHasYetToIndexIsFoundAndIsNoDrift() {
        SQLITE_ONLY();
        TestCommunity c;
        const QString post = c.post("kit", "clay");
        c.community().putOffIndexing();
        c.must("kit", "post.edit", {{"post", post}, {"body", "iron"}});
        QVERIFY(!c.community().doBackgroundWork());
        QCOMPARE(c.number("SELECT count(*) FROM search_index WHERE search_index MATCH 'iron'"), 0);
        QCOMPARE(c.drift(), 0);
        QCOMPARE(snippets(c, "clay") + snippets(c, "iron"), QStringList{"iron"});
    }

    void namesAreFoundByAnyPart() {
        SQLITE_ONLY();
        TestCommunity c({"ada", "lee", "ashlee", "leek", "yu", "zed"});
        c.must("yu", "member.edit", {{"name", "王小雨"}});
        c.must("zed", "member.edit", {{"name", "Zoé Lée"}});
        c.post("zed");
        const auto handles = [&](const QString& part) {
            QStringList found;
            for (const Person& member : c.community().read(
                     {}, [&](Reader& reader) { return search::membersNamed(reader.db, part, 4); })) {
                found << member.handle;
            }
            return found.join(' ');
        };
        QCOMPARE(handles("LEE"), "lee zed leek ashlee");
        QCOMPARE(handles("ádá"), "ada");
        QCOMPARE(handles("小雨"), "yu");
        QCOMPARE(handles("%"), "");

        for (const char* handle : {"lee1", "lee2", "lee3", "lee4"}) {
            c.must({}, "member.create", {{"handle", handle}});
            c.postMany(handle, 2);
        }
        QCOMPARE(handles("lee"), "lee lee4 lee3 lee2");
    }
};

QTEST_GUILESS_MAIN(SearchTest)
#include "search_test.moc"

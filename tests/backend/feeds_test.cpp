#include "backend/accounts/invitations.h"
#include "backend/aggregator/fetching.h"
#include "backend/core/json.h"
#include "backend/http/client.h"
#include "tests/support/files.h"
#include "tests/support/importing.h"
#include "tests/support/server_process.h"
#include "tests/support/web_site.h"

#include <QStringEncoder>
#include <QTest>

using namespace belfry;
using namespace belfry::test;

namespace {

using namespace std::chrono_literals;

QByteArray rss(const QByteArray& items) {
    return "<rss version='2.0'><channel><title>Tea News</title>" + items + "</channel></rss>";
}

struct Reading : TestCommunity {
    explicit Reading(const QString& path = "/feed") : TestCommunity({"ada", "kit"}) {
        feed = must("ada", "feed.add", {{"url", site.url(path)}, {"channel", "news"}}).value("id").toString();
    }

    /// Gives the feed's error, or "-".
    QString refresh() {
        must("ada", "feed.refresh");
        return column(must("kit", "feed.list")["items"].toArray(), "error").value(0);
    }
    QString publish(const QByteArray& bytes) {
        site.serve("/feed", {bytes});
        return refresh();
    }
    /// How many requests are made by then.
    qsizetype requestsAfter(std::chrono::milliseconds time) {
        now += time.count();
        feeds::fetchDue(community(), now, feeds::Reach::AsServed);
        return site.requests().size();
    }
    QJsonArray posts() { return list("kit", "post.list"); }

    WebSite site;
    QString feed;
};

} // namespace

class FeedsTest : public QObject {
    Q_OBJECT

private slots:
    void everyFormatGivesTheSamePost_data() {
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray item =
            "<item><title>Thé &amp; cake</title><link>https://tea.example/1</link><pubDate>Tue, 02 Jan 24 07:00 EST</pubDate>"
            "<description>&lt;a href='/more'&gt;More&lt;/a&gt;</description></item>";
        const QString text = QString::fromUtf8(rss(item));
        QTest::newRow("RSS") << rss(item);
        QTest::newRow("RDF")
            << "<rdf:RDF xmlns:rdf='http://www.w3.org/1999/02/22-rdf-syntax-ns#' xmlns='http://purl.org/rss/1.0/'><channel><title>Tea News</title></channel>" +
                   item + "</rdf:RDF>";
        QTest::newRow("Atom") << QByteArray(
            "<a:feed xmlns:a='http://www.w3.org/2005/Atom' xml:base='https://tea.example/x/'><a:title>Tea News</a:title><a:entry><a:title type='html'>Thé &amp;amp; cake</a:title>"
            "<a:link rel='self' href='no'/><a:link href='../1'/><a:updated>2024-01-02T13:00:00+01:00</a:updated><a:content type='xhtml'><div><a href='../more'>More</a></div></a:content></a:entry></a:feed>");
        QTest::newRow("JSON") << doubleQuoted(
            "{'version':'https://jsonfeed.org/version/1.1','title':'Tea News','items':[{'id':1,'url':'https://tea.example/1','title':'Thé & cake',"
            "'date_published':'2024-01-02T12:00:00Z','content_html':'<a href=/more>More</a>'}]}");
        QTest::newRow("ill-formed") << "\n <?xml version='1.0'?>" +
                                           rss(item).replace("&amp;", "&").replace("é", "&eacute;");
        QTest::newRow("undeclared Latin-1") << text.toLatin1();
        QTest::newRow("declared") << "<?xml version='1.0' encoding='macintosh'?>" +
                                         text.toLatin1().replace('\xe9', '\x8e');
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom).encode(text));
        QTest::newRow("UTF-32") << QByteArray(QStringEncoder(QStringEncoder::Utf32LE).encode(text));
    }

    void everyFormatGivesTheSamePost() {
        QFETCH(QByteArray, bytes);
        Reading c;
        QCOMPARE(c.publish(bytes), "-");
        QCOMPARE(c.posts().size(), 1);
        QCOMPARE(
            fieldsOf(c.posts()[0].toObject(), {"author", "channel", "title", "body", "created", "source"}),
            "tea-news news Thé & cake [More](https://tea.example/more) 2024-01-02T12:00:00.000Z https://tea.example/1");
    }

    void theFirstFetchIsHistoryAndLaterEntriesAreNew() {
        Reading c;
        c.set("kit", "follow", "channel", "news");
        c.set("kit", "watch", "channel", "news");
        c.publish(rss("<item><guid>1</guid><description>Old</description></item>"));
        QCOMPARE(fieldsOf(c.must("kit", "timeline.counts"), {"total", "new"}), "1 0");
        QCOMPARE(c.unread("kit"), 0);
        const QString first = column(c.posts(), "id").first();
        c.reply("kit", first);

        const QByteArray later = rss(
            "<item><guid>2</guid><description>Oolong for @ada @everyone</description></item><item><guid>1</guid><description>Mended</description></item>");
        c.publish(later);
        QCOMPARE(fieldsOf(c.must("kit", "timeline.counts"), {"total", "new"}), "2 1");
        QCOMPARE(c.inbox("kit") + c.inbox("ada"), QStringList{"post tea-news"});
        QCOMPARE(fieldsOf(c.get("post", first), {"body", "replies"}), "Mended 1");
        QVERIFY(c.get("post", first).contains("edited"));
        QCOMPARE(c.must("kit", "search", {{"text", "oolong"}})["items"].toArray().size(), 1);

        c.must("ada", "post.delete", {{"post", first}});
        c.must("ada", "feed.remove", {{"feed", c.feed}});
        c.must("ada", "feed.add", {{"url", c.site.url("/feed")}, {"channel", "news"}});
        c.publish(later);
        QCOMPARE(c.posts().size(), 1);
        QCOMPARE(c.drift(), 0);
    }

    void entriesThatLackOrShareANameStayApart() {
        Reading c;
        const QByteArray monday = "<item><link>https://tea.example/</link><title>Monday</title></item>";
        const QByteArray nameless =
            "<item><description>B</description></item><item><description>A</description></item>";
        c.publish(rss(monday + nameless));
        for (int times = 0; times < 2; ++times) {
            c.publish(rss(QByteArray(monday).replace("Mon", "Tues") + monday + nameless));
            QCOMPARE(column(c.posts(), "title").mid(0, 2), QStringList({"Tuesday", "Monday"}));
            QCOMPARE(column(c.posts(), "body").mid(2), QStringList({"B", "A"}));
        }
    }

    void aFailingFeedSaysWhy_data() {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("error");
        QTest::newRow("gone") << QByteArray() << 410 << "nothing at this address (HTTP 410)";
        QTest::newRow("a page") << QByteArray("<html><body>Hello") << 200 << "gives no feed";
        QTest::newRow("cut off") << rss("<item><title>Half</title></item>").chopped(25) << 200 << "cut off";
        QTest::newRow("huge") << QByteArray(21 << 20, ' ') << 200 << "more than 20 MiB";
        QTest::newRow("a loop") << QByteArray() << 302 << "redirects too many times";
    }

    void aFailingFeedSaysWhy() {
        QFETCH(QByteArray, body);
        QFETCH(int, status);
        QFETCH(QString, error);
        Reading c;
        c.site.serve("/feed", {body, status, {"Location: /feed"}});
        VERIFY_CONTAINS(c.refresh(), error);
        QCOMPARE(c.posts().size(), 0);
        QCOMPARE(c.publish(rss("")), "-");
    }

    void aSilentSiteIsGivenUpOn() {
        WebSite site;
        site.serve("/", {.status = 0});
        VERIFY_CONTAINS(
            attempt([&] { return http::fetch({.url = site.url("/"), .timeout = 50ms}); }).failure().message(),
            "did not answer in time");
    }

    void noEntityIsFetchedOrExpanded() {
        Reading c;
        const QString secret = c.folder().path + "-secret";
        writeFile(secret, "Hidden");
        c.publish("<!DOCTYPE rss SYSTEM '" + c.site.url("/dtd").toUtf8() +
                  "' [<!ENTITY file SYSTEM 'file://" + secret.toUtf8() + "'><!ENTITY a 'aaaa'>]>" +
                  rss("<item><title>T</title><description>&file; &a;</description></item>"));
        QCOMPARE(column(c.posts(), "body"), QStringList{"\\&file; \\&a;"});
        QCOMPARE(c.site.requests().size(), 1);
    }

    void aPageLeadsToItsFeedWhichIsThenAskedOnlyForChanges() {
        Reading c("/");
        c.site.serve("/", {"<link rel=alternate type=application/rss+xml href=old>"});
        c.site.serve("/old", {.status = 301, .headers = {"Location: /feed"}});
        c.site.handle("/feed", [](const WebSite::Request& request) {
            return request.headers["if-none-match"] == "v1"
                       ? WebSite::Answer{.status = 304}
                       : WebSite::Answer{rss("<item><title>T</title></item>"), 200, {"ETag: v1"}};
        });
        QCOMPARE(c.requestsAfter(0s), 3);
        QCOMPARE(c.requestsAfter(29min), 3);
        QCOMPARE(c.requestsAfter(1min), 4);
        QCOMPARE(c.site.requests().last().headers["if-none-match"], "v1");
        QCOMPARE(c.refresh(), "-");
        QCOMPARE(c.posts().size(), 1);
    }

    void failuresBackOffAndRetryAfterHolds() {
        Reading c;
        c.site.serve("/feed", {.status = 500});
        QCOMPARE(c.requestsAfter(0s), 1);
        QCOMPARE(c.requestsAfter(5min), 2);
        QCOMPARE(c.requestsAfter(9min), 2);
        c.site.serve("/feed", {.status = 429, .headers = {"Retry-After: 7200"}});
        QCOMPARE(c.requestsAfter(1min), 3);
        VERIFY_CONTAINS(c.refresh(), "429");
        QCOMPARE(c.requestsAfter(119min), 3);
        QCOMPARE(c.requestsAfter(1min), 4);
    }

    void oneNodeClaimsAFeedUntilItsLeaseEnds() {
        Reading c;
        c.community().write([](Transaction& tx) { QCOMPARE(feeds::claimFetches(tx, tx.now, 9).size(), 1); });
        QCOMPARE(c.requestsAfter(1min), 0);
        QCOMPARE(c.requestsAfter(1min), 1);
    }

    void onlyPublicAddressesArePublic() {
        for (const char* address :
             {"127.0.0.1", "0.0.0.0", "10.1.2.3", "172.31.0.1", "192.168.1.1", "169.254.1.1", "100.64.0.1",
              "224.0.0.1", "255.255.255.255", "::1", "::", "fe80::1", "fd00::1", "ff02::1",
              "::ffff:127.0.0.1", "64:ff9b::10.0.0.1", "2002:7f00:1::", "::10.0.0.1"}) {
            QVERIFY2(!http::isPublicAddress(QHostAddress(address)), address);
        }
        for (const char* address : {"93.184.216.34", "172.32.0.1", "2606:2800::1", "::ffff:93.184.216.34"}) {
            QVERIFY2(http::isPublicAddress(QHostAddress(address)), address);
        }
    }

    void aServedCommunityFetchesNothingPrivateUnlessAllowed() {
        Reading c;
        c.must("ada", "feed.add", {{"url", c.site.url("/feed").replace("127.0.0.1", "localhost")}});
        for (const bool isAllowed : {false, true}) {
            c.community().write([&](Transaction& tx) {
                accounts::setServedAddress(tx, Address::parse("club.example"), {.privateFeeds = isAllowed});
            });
            QCOMPARE(c.publish(rss("")).contains("private network"), !isAllowed);
            QCOMPARE(c.site.requests().size(), isAllowed ? 2 : 0);
        }
        c.site.serve("/feed", {.status = 302, .headers = {"Location: file:///"}});
        VERIFY_CONTAINS(c.refresh(), "not a web address");
    }

    void theAddressIsTheAdminsAlone() {
        Reading c("/feed?token=secret");
        c.publish(
            rss("<item><link>#top</link><description>&lt;a href='#a'&gt;A&lt;/a&gt;</description></item>"));
        QVERIFY(
            !compactJson({{"feeds", c.must("kit", "feed.list")}, {"posts", c.posts()}}).contains("secret"));
        VERIFY_CONTAINS(column(c.must("ada", "feed.list")["items"].toArray(), "url").first(), "token=secret");
        for (const char* request : {"feed.export", "feed.refresh", "feed.schedule"}) {
            QCOMPARE(c.outcome("kit", request), "forbidden");
        }
        QCOMPARE(c.outcome("ada", "feed.add", {{"url", "ftp://tea.example"}}), "invalid");
        QCOMPARE(c.outcome("ada", "feed.add", {{"url", c.site.url("/feed?token=secret")}}), "conflict");
    }

    void opmlComesInAndGoesOut() {
        TestCommunity c;
        const QString file = c.folder().path + "-list.opml";
        const QByteArray opml =
            "<opml><body><outline text=\"Tea & more\"><outline text=\"A\" description=\"By <a href=\"x\">us</a>\" xmlUrl=\"https://a.example/?b=1&c=2\"/>"
            "<outline text=\"B &amp; \"C\"\" xmlUrl=\"https://b.example/\"/></outline><outline title=\"茶\" xmlUrl=\"feed://c.example/\"/>"
            "<outline text=\"D\" xmlUrl=\"gopher://d.example\"/></body></opml>";
        const auto import = [&](TestCommunity& into, const QByteArray& bytes) {
            writeFile(file, bytes);
            return into.send("ada", "feed.import", {{"path", file}});
        };
        const auto listed = [](TestCommunity& in) {
            const QJsonArray items = in.must("ada", "feed.list")["items"].toArray();
            return column(items, "channel") + column(items, "url");
        };
        VERIFY_CONTAINS(import(c, opml.chopped(30))["message"].toString(), "list.opml: The file is cut off.");
        VERIFY_CONTAINS(import(c, rss(""))["message"].toString(), "list.opml: This is not an OPML file.");
        QCOMPARE(import(c, opml)["refused"].toArray(), QJsonArray{"D: That is not a web address."});
        QCOMPARE(listed(c), QStringList({"Tea & more", "Tea & more", "茶", "https://a.example/?b=1&c=2",
                                         "https://b.example/", "https://c.example/"}));
        QCOMPARE(fieldsOf(import(c, opml), {"added", "already_here"}), "0 3");
        TestCommunity other;
        import(other, c.must("ada", "feed.export")["opml"].toString().toUtf8());
        QCOMPARE(listed(other), listed(c));
    }
};

QTEST_GUILESS_MAIN(FeedsTest)
#include "feeds_test.moc"

#include "tests/support/files.h"
#include "tests/support/server_process.h"
#include "tests/support/web_site.h"

#include <QTest>

using namespace belfry;
using namespace belfry::test;

class ServerFeedsTest : public QObject {
    Q_OBJECT

private slots:
    void theServerFetchesWhatItsOperatorAllowsAndReplicasFetchNothing() {
        const Folders at;
        WebSite site;
        site.serve("/feed", {"<rss><channel><item><title>Oolong</title></item></channel></rss>"});
        std::optional<ServerProcess> server(at["server"]);
        QCOMPARE(verdict(signUp(at["ada"], server->url(), "ada")), "ok");
        QCOMPARE(verdict(signUp(at["kit"], server->url(), "kit")), "ok");
        VERIFY_CONTAINS(verdict(ctl(at["kit"], {"add-feed", site.url("/feed")})), "admin");
        QCOMPARE(verdict(ctl(at["ada"], {"add-feed", site.url("/feed?token=unguessable"), "news"})), "ok");
        VERIFY_CONTAINS(ctl(at["ada"], {"feeds", "--refresh"}).out, "private network");
        VERIFY_CONTAINS(ctl(at["server"], {"feeds", "--refresh"}).out, "private network");
        QCOMPARE(site.requests().size(), 0);

        const QString port = QString::number(server->port());
        server.emplace(at["server"], QStringList{"--listen", "127.0.0.1:" + port, "--private-feeds", "on"});
        QCOMPARE(askOnce(at["ada"], {{"do", "feed.refresh"}}).value("failing"), 0);
        QCOMPARE(site.requests().size(), 1);
        VERIFY_CONTAINS(ctl(at["ada"], {"posts"}).out, "Oolong");
        VERIFY_CONTAINS(ctl(at["ada"], {"feeds", "--opml"}).out, "token=unguessable");
        QCOMPARE(verdict(ctl(at["kit"], {"sync"})), "ok");
        VERIFY_CONTAINS(ctl(at["kit"], {"feeds"}).out, "#news");
        QVERIFY(!readFile(at["kit"].database()).contains("unguessable"));
    }
};

QTEST_GUILESS_MAIN(ServerFeedsTest)
#include "server_feeds_test.moc"

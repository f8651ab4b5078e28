#include "backend/core/json.h"
#include "tests/support/files.h"
#include "tests/support/importing.h"
#include "tests/support/server_process.h"
#include "tests/support/web_site.h"

#include <QTest>
#include <QUrlQuery>

using namespace belfry;
using namespace belfry::test;

namespace {

QJsonObject postOf(int topic, int number, const QByteArray& more = "{}") {
    QJsonObject post = objectOf("{'user_id':1,'username':'Ada.Q','name':'Ada Quill','post_type':1}");
    post["id"] = topic * 1000 + number;
    post["post_number"] = number;
    post["created_at"] = QString("2020-01-01T00:%1:00.000Z").arg(number, 2, 10, QChar('0'));
    post["cooked"] = QString("<p>Post %1</p>").arg(number);
    const QJsonObject extra = objectOf(more);
    for (const QString& key : extra.keys()) {
        post[key] = extra[key];
    }
    return post;
}

/// As `/t/ID.json` has it: the first twenty posts, and the ids of all.
QJsonObject topicOf(int id, const QJsonArray& posts, const QByteArray& more = "{'category_id':1}") {
    QJsonObject topic = objectOf(more);
    QJsonArray stream;
    QJsonArray first;
    for (const auto& post : posts) {
        stream << post.toObject().value("id");
        if (first.size() < 20) {
            first << post;
        }
    }
    topic["id"] = id;
    topic["title"] = QString("Topic %1").arg(id);
    topic["created_at"] = "2020-01-01T00:01:00.000Z";
    topic["post_stream"] = QJsonObject{{"posts", first}, {"stream", stream}};
    return topic;
}

QJsonObject categories() {
    return objectOf(
        "{'category_list':{'categories':[{'id':1,'name':'Tea','slug':'tea','description':'<p>All <b>leaves</b></p>','topic_count':3},"
        "{'id':2,'name':'Staff','read_restricted':true,'subcategory_list':[{'id':3,'name':'Pay','parent_category_id':2}]}]}}");
}

struct Saved : TestCommunity {
    explicit Saved(const QStringList& members = {"kit", "lee"}) : TestCommunity(members) {
        QDir().mkpath(root);
    }

    void save(const QString& name, const QJsonObject& json) const {
        writeFile(root + '/' + name, compactJson(json));
    }
    QString import(const QString& site = "forum.example") {
        return outcomeOf(importInto(*this, {importer::Format::Discourse, root, site}));
    }

    QString root = folder().path + "/../saved";
};

/// Follows docs.discourse.org: pages of topics, posts by their ids, and a key in two headers.
struct Forum : WebSite {
    Forum() {
        serveJson("/categories.json", categories());
        handle("/latest.json", [](const Request& request) {
            const int page = QUrlQuery(request.url).queryItemValue("page").toInt();
            return Answer{doubleQuoted(
                page == 0
                    ? "{'topic_list':{'more_topics_url':'/latest?page=1','topics':[{'id':1,'category_id':1}]}}"
                    : "{'topic_list':{'topics':[{'id':2,'category_id':1},{'id':4,'category_id':2}]}}")};
        });
        serveJson("/c/tea/1.json", objectOf("{'topic_list':{'topics':[{'id':3,'category_id':1}]}}"));
        QJsonArray posts;
        for (int number = 1; number <= 45; ++number) {
            posts << postOf(1, number);
        }
        serveJson("/t/1.json", topicOf(1, posts));
        handle("/t/1/posts.json", [](const Request& request) {
            QJsonArray asked;
            for (const QString& id : QUrlQuery(request.url.query(QUrl::FullyDecoded))
                                         .allQueryItemValues("post_ids[]")
                                         .mid(0, 20)) {
                asked << postOf(1, id.toInt() - 1000);
            }
            return Answer{compactJson({{"post_stream", QJsonObject{{"posts", asked}}}})};
        });
        serveJson(
            "/t/2.json",
            topicOf(
                2,
                {postOf(
                    2, 1,
                    "{'raw':'[notes.txt|attachment](upload://abc.txt) [x](/uploads/../admin/users.json) ![lost|1x1](upload://no.png)'}")}));
        serveJson("/t/3.json", topicOf(3, {postOf(3, 1)}));
        serveJson("/t/4.json", topicOf(4, {postOf(4, 1)}, "{'category_id':2}"));
        serve("/uploads/short-url/abc.txt",
              {.status = 302, .headers = {"Location: " + cdn.url("/abc.txt").toUtf8()}});
        cdn.serve("/abc.txt", {"Notes"});
        serveJson(
            "/c/2/show.json",
            objectOf(
                "{'category':{'id':2,'name':'Staff','read_restricted':true,'group_permissions':[{'group_name':'staff'}]}}"));
        serveJson("/groups/staff/members.json",
                  objectOf("{'members':[{'id':9,'username':'mod'}],'meta':{'total':1}}"));
    }

    QString importInto(TestCommunity& c) const {
        return outcomeOf(test::importInto(
            c, {.format = importer::Format::Discourse, .location = url(), .apiKey = "secret", .pace = {}}));
    }

    WebSite cdn;
};

} // namespace

class DiscourseTest : public QObject {
    Q_OBJECT

private slots:
    void markupBecomesMarkdown_data() {
        QTest::addColumn<QString>("field");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("body");
        QTest::newRow("raw") << "raw" << "**Hi** @ada.q and @nobody :slight_smile: `@ada.q :+1:` [up](/t/2)"
                             << "**Hi** @ada-q and @nobody 🙂 `@ada.q :+1:` [up](https://forum.example/t/2)";
        QTest::newRow("quotes")
            << "raw" << "[quote=\"Ada.Q, post:1, topic:1\"]\nOuter\n[quote]\nInner\n[/quote]\n[/quote]\nYes"
            << "> @ada-q:\n>\n> Outer\n>\n> > Inner\n\nYes";
        QTest::newRow("code") << "raw" << "```\n[quote]a[/quote] :+1:\n```"
                              << "```\n[quote]a[/quote] :+1:\n```";
        QTest::newRow("upload") << "raw" << "![pot|690x388](upload://a1.png)"
                                << "![pot](https://forum.example/uploads/short-url/a1.png)";
        QTest::newRow("cooked")
            << "cooked"
            << "<aside class='quote' data-username='Ada.Q'><div class='title'><img class='avatar' src='a.png'> Ada:</div><blockquote><p>Said</p></blockquote></aside>"
               "<p><a class='mention' href='/u/ada.q'>@Ada.Q</a> <img class='emoji' title=':tada:' src='t.png'></p><pre><code class='lang-ruby'>a &lt; b\n</code></pre>"
            << "> @ada-q:\n>\n> Said\n\n@ada-q 🎉\n\n```ruby\na < b\n```";
    }

    void markupBecomesMarkdown() {
        QFETCH(QString, field);
        QFETCH(QString, text);
        Saved c;
        QJsonObject post = postOf(1, 1);
        post[field] = text;
        c.save("a", topicOf(1, {post}));
        VERIFY_CONTAINS(c.import(), "Added 1 post");
        QTEST(column(c.list("kit", "post.list"), "body").value(0), "body");
    }

    void aThreadKeepsItsShapeAndLeavesOutWhatIsHidden() {
        Saved c;
        c.save("z.json", categories());
        c.save(
            "one.json",
            topicOf(1,
                    {postOf(1, 1), postOf(1, 2, "{'accepted_answer':true}"), postOf(1, 3, "{'post_type':4}"),
                     postOf(1, 4, "{'post_type':3}"), postOf(1, 5, "{'reply_to_post_number':2}"),
                     postOf(1, 6, "{'reply_to_post_number':3}"), postOf(1, 7, "{'hidden':true}")},
                    "{'category_id':1,'views':40,'closed':true,'pinned_at':'2020-01-02T00:00:00Z'}"));
        c.save("pm.json", topicOf(2, {postOf(2, 1)}, "{'archetype':'private_message'}"));
        c.save("pay.json", topicOf(3, {postOf(3, 1)}, "{'category_id':3}"));
        writeFile(c.root + "/notes.txt", "Saved on Monday");
        QCOMPARE(
            c.import(),
            "Added 2 posts, 3 replies, 1 member and 3 channels from forum.example.\nLeft out 1 post that was deleted or never written.\n"
            "Left out 1 notice of a small action.\nLeft out 1 whisper.\nLeft out 1 post in a personal message.\nLeft out 1 file that holds no history.\n"
            "These files add no topic, post or category: notes.txt\nOnly the admin is in these private channels, and can add their members: Staff, Pay");
        QCOMPARE(c.list("kit", "post.list").size(), 2);
        const QJsonArray seen = c.list("lee", "post.list");
        QCOMPARE(seen.size(), 1);
        const QJsonObject topic = seen[0].toObject();
        QCOMPARE(fieldsOf(topic, {"channel", "views", "pinned", "locked", "source"}),
                 "Tea 40 true true https://forum.example/t/1");
        const QJsonArray replies = c.list("lee", "reply.list", {{"post", topic["id"]}});
        QCOMPARE(column(replies, "body"), QStringList({"Post 2", "Post 5", "Post 6"}));
        QCOMPARE(column(replies, "reply_to"), QStringList({"-", topic["answer"].toString(), "-"}));
        QCOMPARE(c.get("channel", "Tea").value("description"), "All leaves");
        QCOMPARE(c.drift(), 0);
        VERIFY_CONTAINS(c.import(), "Added 0 posts, 0 replies, 0 members and 0 channels");
        VERIFY_CONTAINS(c.import({}), "Added 0 posts, 0 replies, 0 members");
    }

    void anAdminWhoComesLaterFindsThePrivateChannels() {
        Saved c{QStringList()};
        c.save("categories.json", categories());
        c.save("pay.json", topicOf(3, {postOf(3, 1)}, "{'category_id':3}"));
        c.import();
        for (const auto& [handle, posts] : {std::pair{"kit", 1}, {"lee", 0}}) {
            c.must({}, "member.create", {{"handle", handle}});
            QCOMPARE(c.list(handle, "post.list").size(), posts);
        }
    }

    void aCutOffOrForeignFileIsNamed() {
        Saved c;
        writeFile(c.root + "/page.html", "<html>");
        VERIFY_CONTAINS(c.import(), "Its files: page.html");
        writeFile(c.root + "/half.json", compactJson(topicOf(1, {postOf(1, 1)})).chopped(9));
        VERIFY_CONTAINS(c.import(), "half.json: The file is cut off.");
    }

    void aSiteIsReadWhole() {
        Forum forum;
        TestCommunity c({"kit", "lee"});
        VERIFY_CONTAINS(
            forum.importInto(c),
            "Added 4 posts, 44 replies, 1 file, 2 members and 3 channels from 127.0.0.1.\nLeft out 1 file, which stays a link.");
        QCOMPARE(c.list("lee", "post.list").size(), 3);
        QCOMPARE(c.list("mod", "post.list").size(), 4);
        QCOMPARE(forum.requests("/t/4").first().headers["api-key"], "secret");
        QVERIFY(!forum.cdn.requests().first().headers.contains("api-key"));
        QCOMPARE(forum.requests("/admin").size() + forum.requests("/uploads/.").size(), 0);
        VERIFY_CONTAINS(forum.importInto(c), "Added 0 posts, 0 replies, 0 members and 0 channels");
    }

    void aFetchWaitsWhenToldAndResumesAfterAFault() {
        Forum forum;
        TestCommunity c({"kit"});
        forum.serve("/t/2.json", {.status = 500});
        VERIFY_CONTAINS(forum.importInto(c), "/t/2.json: The site answered with an error (HTTP 500).");
        QCOMPARE(c.list("kit", "post.list").size(), 0);

        std::optional<QDeadlineTimer> until;
        forum.handle("/t/2.json", [&](const WebSite::Request&) {
            if (!until) {
                until.emplace(1000);
                return WebSite::Answer{.status = 429, .headers = {"Retry-After: 1"}};
            }
            return WebSite::Answer{compactJson(topicOf(2, {postOf(2, 1)})), until->hasExpired() ? 200 : 403};
        });
        VERIFY_CONTAINS(forum.importInto(c), "Added 4 posts, 44 replies");
        QCOMPARE(forum.requests("/t/1.json").size(), 1);
    }

    void aKeyIsNotSentInTheClear() {
        TestCommunity c;
        const importer::Source source{
            .format = importer::Format::Discourse, .location = "http://forum.invalid", .apiKey = "secret"};
        VERIFY_CONTAINS(outcomeOf(importInto(c, source)), "only to an address that begins with https");
    }
};

QTEST_GUILESS_MAIN(DiscourseTest)
#include "discourse_test.moc"

#include "backend/accounts/invitations.h"
#include "tests/support/files.h"
#include "tests/support/importing.h"
#include "tests/support/server_process.h"

#include <QProcess>
#include <QTest>

using namespace belfry;
using namespace belfry::test;

namespace {

struct Workspace : TestCommunity {
    Workspace() : TestCommunity({"kit"}) {
        write(
            "users.json",
            "[{'id':'U1','name':'ada','real_name':'Ada Quill'},{'id':'U2','name':'kit'},{'id':'U3','name':'lee'},{'id':'U4','name':'gone','deleted':true}]");
        write(
            "channels.json",
            "[{'id':'C1','name':'tea','members':['U1'],'purpose':{'value':'Leaves &amp; pots'},'pins':[{'id':'10.000001'}]}]");
    }

    void write(const QString& path, const QByteArray& json) const {
        QDir().mkpath(QFileInfo(root + '/' + path).path());
        writeFile(root + '/' + path, doubleQuoted(json));
    }
    QString import(const QString& from = {}) {
        return outcomeOf(importInto(*this, {importer::Format::Slack, from.isEmpty() ? root : from}));
    }
    QStringList bodies(const QString& as = "kit") { return column(list(as, "post.list"), "body"); }

    QString root = folder().path + "/../Club";
};

} // namespace

class SlackTest : public QObject {
    Q_OBJECT

private slots:
    void markupBecomesMarkdown_data() {
        QTest::addColumn<QString>("fields");
        QTest::addColumn<QString>("body");
        const auto row = [](const char* name, const QString& text, const QString& body) {
            QTest::newRow(name) << "'text':'" + text + "'" << body;
        };
        row("styles", "*bold* _slant_ ~gone~ *_both_*", "**bold** *slant* ~~gone~~ ***both***");
        row("no styles", "snake_case_name 2 * 3 * 4", "snake_case_name 2 \\* 3 \\* 4");
        row("code", "`a &lt; *b*` ```x &amp;&amp; <http://y.example|y.example>\\n  z```",
            "`a < *b*`\n\n```\nx && y.example\n  z\n```");
        row("quotes", R"(&gt; one\n&gt; two\nmine\n&gt;&gt;&gt;all\n\nthis)",
            "> one\n> two\n\nmine\n\n> all\n>\n> this");
        row("names", "*<@U1>*, <@U2|old>, <@U9|visitor> in <#C1|was> <#G9> <!here>",
            "**@ada**, @kit-2, @visitor in #tea #private-channel @here");
        row("links", "<https://a.example/x_y?b=1&amp;c=2|the _page_>",
            "[the \\_page\\_](https://a.example/x_y?b=1&c=2)");
        row("emoji", ":+1: :clap::skin-tone-3: :melting_face: :custom_one: 1:100:5",
            "👍 👏🏼 🫠 :custom_one: 1:100:5");
        row("text stays text", "# one &lt;b&gt; [a](b)", R"x(\# one \<b> \[a\](b))x");
        QTest::newRow("rich text")
            << "'text':'','blocks':[{'type':'rich_text','elements':[{'type':'rich_text_section','elements':[{'type':'text','text':'Hi ','style':{'bold':true}},"
               "{'type':'user','user_id':'U1'},{'type':'emoji','name':'wave','skin_tone':2}]},{'type':'rich_text_list','style':'ordered','elements':"
               "[{'type':'rich_text_section','elements':[{'type':'link','url':'https://a.example','text':'A'}]}]}]}]"
            << "**Hi** @ada👋🏻\n\n1. [A](https://a.example)";
        QTest::newRow("blocks")
            << "'text':'Fallback','blocks':[{'type':'header','text':{'type':'plain_text','text':'Built'}},{'type':'section','fields':[{'type':'mrkdwn','text':'*ok*'}]}]"
            << "### Built\n\n**ok**";
        QTest::newRow("attachment")
            << "'attachments':[{'title':'Push','title_link':'https://a.example','fields':[{'title':'Files','value':3}]}]"
            << "> [Push](https://a.example)\n>\n> **Files**\n> 3";
        QTest::newRow("preview")
            << "'text':'Look','attachments':[{'from_url':'https://a.example','text':'Blurb'}]" << "Look";
        QTest::newRow("file")
            << "'files':[{'id':'F1','name':'a.pdf','url_private':'https://files.slack.com/a.pdf?t=xoxe-1'}]"
            << "[a.pdf](https://files.slack.com/a.pdf)";
    }

    void markupBecomesMarkdown() {
        QFETCH(QString, fields);
        Workspace c;
        c.write("tea/1.json", "[{'user':'U1','ts':'10.000001'," + fields.toUtf8() + "}]");
        VERIFY_CONTAINS(c.import(), "Added 1 post");
        QTEST(c.bodies().first(), "body");
    }

    void threadsReactionsPinsAndEditsAreKeptOnce() {
        Workspace c;
        c.write(
            "tea/1.json",
            "[{'user':'U3','ts':'9.0','subtype':'channel_join','text':'joined'},{'user':'U1','ts':'10.000001','thread_ts':'10.000001','text':'First <@U2> <!everyone>','edited':{'ts':'11.0'},"
            "'reactions':[{'name':'+1','users':['U2','U3'],'count':3},{'name':'partyparrot','users':['U1'],'count':1}]},"
            "{'subtype':'bot_message','bot_id':'B1','username':'Builder','ts':'12.0','text':'Built'}]");
        c.write(
            "tea/0.json",
            "[{'user':'U7','user_profile':{'real_name':'Out Sider'},'ts':'20.0','thread_ts':'10.000001','text':'Reply'},{'user':'U2','ts':'21.0','thread_ts':'5.0','text':'Lost'}]");
        QCOMPARE(
            c.import(),
            "Added 3 posts, 2 replies, 2 reactions, 7 members and 1 channel from Club.\n1 post stands in for one that is missing.\n"
            "Left out 1 anonymous vote.\nLeft out 1 notice of joining or leaving.\nLeft out 1 reaction with a custom emoji.");
        const QJsonArray posts = c.list("kit", "post.list");
        QCOMPARE(column(posts, "author"), QStringList({"builder", "ada", "unknown"}));
        QCOMPARE(fieldsOf(posts[1].toObject(), {"pinned", "replies", "created", "edited"}),
                 "true 1 1970-01-01T00:00:10.000Z 1970-01-01T00:00:11.000Z");
        QCOMPARE(c.get("member", "out-sider").value("replies"), 1);
        QCOMPARE(fieldsOf(c.get("channel", "tea"), {"description", "followers"}), "Leaves & pots 1");
        QCOMPARE(c.number("SELECT count(*) FROM inbox_items"), 0);
        QCOMPARE(c.drift(), 0);

        const qint64 seq = c.number("SELECT seq FROM head");
        VERIFY_CONTAINS(c.import(), "Added 0 posts, 0 replies, 0 members and 0 channels");
        QCOMPARE(c.number("SELECT seq FROM head"), seq);
        c.write("tea/2.json", "[{'user':'U1','ts':'5.0','text':'Found'}]");
        VERIFY_CONTAINS(c.import(), "Added 1 post, 0 replies");
    }

    void privatePlacesKeepTheirAudience() {
        Workspace c;
        c.must("kit", "channel.create", {{"name", "board"}});
        c.write("groups.json", "[{'id':'G1','name':'board','members':['U1','U3']}]");
        c.write("dms.json", "[{'id':'D1','members':['U1','U2']}]");
        c.write("mpims.json", "[{'id':'G2','name':'mpdm-a','members':['U1','U2','U3']}]");
        c.write("board/1.json", "[{'user':'U1','ts':'1.0','text':'Secret'}]");
        c.write(
            "D1/1.json",
            "[{'user':'U1','ts':'2.0','text':'" + QByteArray(15'000, 'x') +
                "','reactions':[{'name':'tada','users':['U2']}]},{'user':'USLACKBOT','ts':'3.0','text':'Tip'}]");
        c.write("mpdm-a/1.json", "[{'user':'U2','ts':'4.0','text':'Three of us'}]");
        c.write("stray/1.json", "[{'user':'U1','ts':'5.0','text':'Whose?'}]");
        VERIFY_CONTAINS(c.import(), "names these folders: stray");
        QCOMPARE(c.bodies("kit") + c.bodies("kit-2"), QStringList());
        QCOMPARE(c.bodies("lee"), QStringList{"Secret"});
        QCOMPARE(column(c.list("kit-2", "message.list", {{"member", "ada"}}), "body").join("").size(),
                 15'000);
        QCOMPARE(c.list("ada", "conversation.list").size(), 3);
        QCOMPARE(c.list("kit", "conversation.list").size(), 0);
        const QString group = column(c.list("lee", "conversation.list"), "id").value(0);
        QCOMPARE(column(c.list("lee", "message.list", {{"conversation", group}}), "body"),
                 QStringList{"Three of us"});
        QCOMPARE(c.unread("ada"), 0);

        c.write("groups.json",
                "[{'id':'G1','name':'board','members':['U1']},{'id':'C1','name':'tea','members':['U1']}]");
        c.write("tea/1.json", "[{'user':'U1','ts':'6.0','text':'Since it turned private'}]");
        VERIFY_CONTAINS(c.import(), "Added 1 post");
        QCOMPARE(c.bodies("lee"), QStringList());
        QCOMPARE(c.drift(), 0);
    }

    void historyJoinsANamesakeUnlessTheWorldCanReadThat() {
        for (const bool isPublished : {false, true}) {
            Workspace c;
            c.must("kit", "channel.create", {{"name", "Tea"}});
            c.set("kit", "follow", "channel", "Tea");
            c.must("kit", "channel.publish", {{"channel", "Tea"}, {"on", isPublished}});
            c.write("tea/1.json", "[{'user':'U1','ts':'1.0','text':'Old'}]");
            c.import();
            QCOMPARE(column(c.list("kit", "post.list"), "channel"),
                     QStringList{isPublished ? "tea-2" : "Tea"});
            QCOMPARE(c.must("kit", "timeline.counts").value("new"), 0);
        }
    }

    void aZipReadsAsItsFolderWithTheFilesThatItHolds() {
        UNIX_ONLY("Python makes the zip file.");
        Workspace c;
        c.write("tea/1.json",
                "\xef\xbb\xbf[\r\n{'user':'U1','ts':'1.0','files':[{'id':'F1','name':'a.txt'}]}\r\n]\r\n");
        c.write("__uploads/F1/a.txt", "Held");
        const QString zip = c.root + " Slack export Jan 1 2020.zip";
        QCOMPARE(QProcess::execute("python3", {"-m", "zipfile", "-c", zip, c.root}), 0);
        QCOMPARE(c.import(zip), "Added 1 post, 0 replies, 1 file, 4 members and 1 channel from Club.");
        QCOMPARE(fieldsOf(c.list("kit", "post.list")[0].toObject()["files"].toArray()[0].toObject(),
                          {"name", "size"}),
                 "a.txt 4");
        VERIFY_CONTAINS(c.import(), "Added 0 posts");
        writeFile(zip, readFile(zip).chopped(100));
        VERIFY_CONTAINS(c.import(zip), "2020.zip is not a ZIP file, or it is cut off.");
    }

    void aBrokenFileIsNamedAndChangesNothing_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("message");
        QTest::newRow("empty") << QByteArray() << "The file is cut off.";
        QTest::newRow("in a message") << QByteArray("[{'ts':'1.0','text':'a") << "The file is cut off.";
        QTest::newRow("after a message") << QByteArray("[{'ts':'1.0','text':'a'},") << "The file is cut off.";
        QTest::newRow("a page") << QByteArray("<html>") << "This is not a JSON list";
        QTest::newRow("another list") << QByteArray("[{'price':3}]") << "This is not from a Slack export";
        QTest::newRow("Latin-1") << QByteArray("[{'ts':'1.0','text':'th\xe9 noir'}]")
                                 << "The file is not in UTF-8";
    }

    void aBrokenFileIsNamedAndChangesNothing() {
        QFETCH(QByteArray, content);
        QFETCH(QString, message);
        Workspace c;
        c.write("tea/1.json", "[{'user':'U1','ts':'1.0','text':'Fine'}]");
        c.write("tea/2.json", content);
        VERIFY_CONTAINS(c.import(), "2.json: " + message);
        QCOMPARE(c.list({}, "member.list").size(), 1);
    }

    void theAdminGetsALinkForEachWhoCanComeBack() {
        Workspace c;
        c.import();
        c.community().write(
            [](Transaction& tx) { accounts::setServedAddress(tx, Address::parse("club.example")); });
        const QJsonArray claims = c.must("kit", "invitation.create_for_imported")["items"].toArray();
        QCOMPARE(column(claims, "member"), QStringList({"ada", "kit-2", "lee"}));
        QCOMPARE(Address::parse(column(claims, "link").first()).claims, "ada");
        QCOMPARE(c.outcome("ada", "invitation.create_for_imported"), "forbidden");
    }
};

QTEST_GUILESS_MAIN(SlackTest)
#include "slack_test.moc"

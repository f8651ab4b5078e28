#include "backend/members/members.h"
#include "backend/members/settings.h"
#include "tests/support/ctl_process.h"
#include "tests/support/files.h"
#include "tests/support/test_community.h"

#include <QRegularExpression>
#include <QTest>

using namespace belfry;
using namespace belfry::test;

namespace {

/// What a command printed, or its exit code and complaint.
QString say(TestCommunity& c, const QString& as, const QStringList& arguments, const QByteArray& input = {}) {
    const Finished run = ctl(c.folder(), QStringList{"--as", as} + arguments, input);
    return run.code == 0 ? run.out.trimmed() : QString("exit %1: ").arg(run.code) + run.err;
}

} // namespace

class CommandsTest : public QObject {
    Q_OBJECT

private slots:
    void aConversation() {
        TestCommunity c;
        QCOMPARE(say(c, "kit", {"add-channel", "tea"}), "");
        QCOMPARE(say(c, "lee", {"follow", "channel", "tea"}), "");
        const QString post = say(c, "kit", {"post", "--title", "Pots", "--channel", "tea", "Clay?"});
        const QString reply = say(c, "lee", {"reply", post}, "Iron\r\nlasts");
        const QString answer = say(c, "max", {"reply", reply, "True"});
        QCOMPARE(c.get("reply", reply).value("body"), "Iron\nlasts");
        QCOMPARE(c.get("reply", answer).value("reply_to"), reply);
        QCOMPARE(say(c, "kit", {"edit", post, "Glass?"}) + say(c, "max", {"delete", answer}), "");
        QCOMPARE(say(c, "lee", {"like", post}) + say(c, "max", {"repost", post}), "");
        const QString thread = say(c, "lee", {"show", post});
        QVERIFY2(thread.contains(
                     QRegularExpression("(?s)^Pots.*Glass.*replies 1 · likes 1 · reposts 1.*@lee.*Iron")),
                 qPrintable(thread));
        QVERIFY(say(c, "lee", {"timeline", "--mark-read"}).startsWith("1 new of 1"));
        QVERIFY(say(c, "lee", {"timeline"}).startsWith("0 new of 1"));

        QCOMPARE(say(c, "lee", {"like", "--undo", post}), "");
        QCOMPARE(say(c, "kit", {"unread"}), "2");
        QVERIFY(say(c, "kit", {"inbox", "--type", "reply", "--mark-read"})
                    .contains("lee replied to your topic: Iron lasts"));
        QCOMPARE(c.unread("kit"), 1);
        QCOMPARE(say(c, "kit", {"read"}), "");
        QCOMPARE(c.unread("kit"), 0);
        QCOMPARE(say(c, "kit", {"message", "lee", "Psst"}).size(), 36);
        QCOMPARE(say(c, "lee", {"messages"}), "@kit  1 unread");
        QVERIFY(say(c, "lee", {"messages", "kit"}).endsWith("Psst"));
        QCOMPARE(say(c, "lee", {"block", "kit"}), "");
        QVERIFY(say(c, "kit", {"message", "lee", "Psst"}).startsWith("exit 4"));
        QCOMPARE(say(c, "kit", {"channels"}), "#tea  posts 1 · followers 1");
        QCOMPARE(say(c, "kit", {"members", "LE"}), "@lee  lee");
        QVERIFY(say(c, "kit", {"member", "ada"}).startsWith("ada (@ada), admin"));
    }

    void aPageSaysHowToGoOn() {
        TestCommunity c;
        c.postMany("kit", 2);
        const QString first = say(c, "kit", {"posts", "--limit", "1"});
        QVERIFY(first.contains("Post 1") && !first.contains("Post 0"));
        const QString second = say(c, "kit", {"posts", "--cursor", first.section(' ', -1)});
        QVERIFY(second.contains("Post 0") && !second.contains("Post 1"));
    }

    void errorsHaveTheirExitCodes() {
        TestCommunity c;
        std::vector<std::tuple<QStringList, int, QString>> cases{
            {{"dance"}, 2, "invalid"},
            {{"like"}, 2, "invalid"},
            {{"posts", "extra"}, 2, "invalid"},
            {{"posts", "--undo"}, 2, "invalid"},
            {{"posts", "--nope"}, 2, "invalid"},
            {{"posts", "--limit", "x"}, 2, "invalid"},
            {{"post", "Who?"}, 2, "invalid"},
            {{"--data", "", "posts"}, 2, "invalid"},
            {{"show", newId()}, 3, "not_found"},
            {{"--as", "lee", "delete", c.post("kit")}, 4, "forbidden"},
            {{"add-member", "KIT"}, 5, "conflict"},
            {{"sample"}, 5, "conflict"}};
        if (isUnix) { // a command line on Windows is at most 32,767 characters
            cases.push_back({{"--as", "kit", "post", QString(65'537, 'x')}, 6, "too_large"});
        }
        for (const auto& [arguments, code, error] : cases) {
            const Finished plain = ctl(c.folder(), arguments);
            QCOMPARE(plain.code, code);
            QVERIFY(plain.out.isEmpty() && plain.err.startsWith("belfryctl: "));
            const Finished json = ctl(c.folder(), QStringList{"--json"} + arguments);
            QCOMPARE(json.code, code);
            QCOMPARE(column(json.answers(), "error"), QStringList{error});
        }
    }

    void checkExitsWithOneOnDrift() {
        TestCommunity c;
        c.tamper("UPDATE members SET posts = 9");
        QCOMPARE(ctl(c.folder(), {"check"}).code, 1);
        QVERIFY(say(c, "ada", {"check", "--repair"}).contains("repaired: 4"));
        QCOMPARE(say(c, "ada", {"check", "--json"}), R"({"drift":0,"ok":true})");
    }

    void everyCommandHasHelp() {
        const Finished help = CtlProcess({"--help"}).finish();
        QCOMPARE(help.code, 0);
        const QStringList rows = help.out.section("Commands:\n", 1).section("\n\n", 0, 0).split('\n');
        QVERIFY(rows.size() > 20);
        for (const QString& row : rows) {
            const QString name = row.trimmed().section(' ', 0, 0);
            QVERIFY(CtlProcess({name, "-h"}).finish().out.startsWith("Usage: belfryctl [OPTIONS] " + name));
        }
        QCOMPARE(CtlProcess({}).finish().code, 2);
    }

    void theDefaultFolderIsThePlatforms() {
        UNIX_ONLY("On Windows it cannot be moved aside. tests/windows/install looks at it.");
        const QTemporaryDir home;
        qputenv("XDG_DATA_HOME", QFile::encodeName(home.path()));
        const DataFolder folder{home.filePath("belfry")};
        QCOMPARE(CtlProcess({"posts"}).finish().code, 3);
        QVERIFY(!QFile::exists(folder.path));
        QCOMPARE(CtlProcess({"add-member", "kit"}).finish().code, 0);
        QCOMPARE(CtlProcess({"post", "The only member needs no --as"}).finish().code, 0);
        QCOMPARE(Community(folder).ask({}, GetMember{{"kit"}}).posts, 1);
        QVERIFY(!QFile::permissions(folder.path).testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
    }

    void othersTextCannotSteerTheTerminal() {
        TestCommunity c;
        const QString text = "a\x1b[2J\a\r\x7f\u009b{id}";
        c.must("lee", "member.edit", {{"bio", text}});
        // Such a name is refused now, but an earlier release may have stored one.
        c.folder().open().execute("UPDATE members SET name = ? WHERE handle = 'lee'", {text});
        const QString post = c.post("lee", text + " @kit", {{"title", text}});
        const QRegularExpression control(R"([^\P{Cc}\n])");
        for (const QStringList& command :
             {QStringList{"show", post}, {"posts"}, {"inbox"}, {"member", "lee"}, {"member", text}}) {
            for (const QString& output :
                 {say(c, "kit", command), say(c, "kit", command + QStringList{"--json"})}) {
                QVERIFY2(!output.isEmpty() && !output.contains(control), qPrintable(command.first()));
            }
        }
        QVERIFY(say(c, "kit", {"posts"}).contains("\ufffd{id}"));
        QCOMPARE(ctl(c.folder(), {"--json", "member", "lee"}).answers().at(0)["bio"], text);
    }

    void badStandardInputIsRefused() {
        TestCommunity c;
        QVERIFY(say(c, "kit", {"post"}, "caf\xe9").contains("not UTF-8"));
        QVERIFY(say(c, "kit", {"post"}, QByteArray(1'100'000, 'x')).startsWith("exit 6"));
    }

    void importAndSampleFillAFolder() {
        const QTemporaryDir directory;
        writeDump(directory.filePath("tea"));
        const Finished run =
            ctl({directory.filePath("a")}, {"--json", "import", "stackexchange", directory.filePath("tea")});
        QCOMPARE(fieldsOf(run.answers().at(0).toObject(), {"posts", "replies", "likes"}), "2 5 2");
        QVERIFY(run.err.endsWith("100%\n"));
        const DataFolder sample{directory.filePath("b")};
        QCOMPARE(ctl(sample, {"sample"}).code, 0);
        QVERIFY(Community(sample).ask({}, GetSettings{}).isSample);
        QCOMPARE(ctl(sample, {"check"}).code, 0);
    }
};

QTEST_GUILESS_MAIN(CommandsTest)
#include "commands_test.moc"

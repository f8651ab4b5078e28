#include "models/search/search_model.h"
#include "models/writing/completion_model.h"
#include "models/writing/emoji_model.h"
#include "tests/models/watched_list.h"
#include "tests/support/test_community.h"

#include <QTest>

using namespace belfry;
using namespace belfry::test;

class SearchModelsTest : public QObject {
    Q_OBJECT

private slots:
    void jumpsComeBeforeHits() {
        TestCommunity c;
        c.must("ada", "channel.create", {{"name", "Leeks"}});
        const QString post = c.post("kit", "Is 1 < 2, Lee?", {{"title", "For <i>lee"}});
        const QString reply = c.reply("max", post, "Ask lee");
        const QString message =
            c.must("max", "message.send", {{"to", "ada"}, {"body", "Lee is away today"}})["id"].toString();
        OpenWorkspace workspace(c.folder(), "ada");
        WatchedList list(workspace, ListKind::of<SearchModel>({{"text", "lee"}}));
        list.loadAll();
        QCOMPARE(list.column("path"),
                 QStringList({"/members/lee", "/channels/Leeks", "/topics/" + post,
                              "/topics/" + post + '#' + reply, "/messages/max#" + message}));
        QCOMPARE(list.column("title")[2], "For &lt;i&gt;<b>lee</b>");
        QCOMPARE(list.column("snippet")[2], "Is 1 &lt; 2, <b>Lee</b>?");
        list.model().setProperty("text", "#");
        list.loadAll();
        QCOMPARE(list.column("path"), QStringList{"/channels/Leeks"});
    }

    void hitsPageAndFollowTheCommunity() {
        TestCommunity c;
        c.postMany("kit", 100);
        OpenWorkspace workspace(c.folder(), "ada");
        WatchedList list(workspace, ListKind::of<SearchModel>({{"text", "from:kit"}}));
        QCOMPARE(list.takeEvents(), QStringList{"reset"});
        QCOMPARE(list.rows().size(), 40);
        list.loadAll();
        QCOMPARE(list.rows().size(), 100);

        const QString post = c.post("kit", "clay", {{"title", "Pots"}});
        c.reply("kit", post, "glass");
        VERIFY_SOON(list.column("snippet").mid(0, 2) == QStringList({"glass", "clay"}));
        c.must("kit", "post.edit", {{"post", post}, {"body", "iron"}, {"title", "Pans"}});
        VERIFY_SOON(list.column("snippet").value(1) == "iron");
        QCOMPARE(list.column("title").mid(0, 2), QStringList({"Pans", "Pans"}));
        list.takeEvents();
        c.must("kit", "post.delete", {{"post", post}});
        VERIFY_SOON(list.rows().size() == 100);
        QCOMPARE(list.takeEvents(), QStringList{"remove 0-1"});
    }

    void whatBeginsACompletion_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("word");
        for (const auto& [text, word] : {std::pair{"Hi @", "@"},
                                         {"(@Zoé", "@Zoé"},
                                         {"你好＠小", "＠小"},
                                         {"去#中", "#中"},
                                         {"so :tea", ":tea"},
                                         {"kit@exa", ""},
                                         {"@kit ", ""},
                                         {"@kit\n", ""},
                                         {"`@ki", ""},
                                         {"C#", ""},
                                         {"##", ""},
                                         {"so :D", ""},
                                         {"std::ve", ""},
                                         {"https://a.org/#to", ""}}) {
            QTest::newRow(text) << text << word;
        }
    }
    void whatBeginsACompletion() {
        QFETCH(QString, text);
        QTEST(CompletionModel::wordAtEndOf(text), "word");
    }

    void aCompletedHandleIsAMention() {
        TestCommunity c({"ada", "_kit_", "a_kit"});
        c.post("_kit_"); // the busier comes first
        OpenWorkspace workspace(c.folder(), "ada");
        WatchedList list(workspace, ListKind::of<CompletionModel>({{"word", "＠KIT"}}));
        list.loadAll();
        QCOMPARE(list.column("handle"), QStringList({"_kit_", "a_kit"}));
        const auto& model = dynamic_cast<CompletionModel&>(list.model());
        QCOMPARE(model.markdownAt(1), "@a_kit ");
        c.post("ada", model.markdownAt(0));
        QCOMPARE(c.inbox("_kit_"), QStringList{"mention ada"});
    }

    void emojiComeByGroupByNameAndByUse() {
        const TestCommunity c;
        OpenWorkspace workspace(c.folder(), "ada");
        EmojiModel model;
        const QAbstractItemModelTester tester(&model);
        workspace.bind(model);
        model.start();
        QCOMPARE(model.glyphAt(0), "😀");
        model.setProperty("group", 8);
        QCOMPARE(model.data(model.index(0), model.roleNames().key("name")).toString(), "chequered flag");
        model.setProperty("match", "Cote ivoi");
        QCOMPARE(model.glyphAt(0), "🇨🇮");
        model.setProperty("match", "cat");
        QCOMPARE(model.glyphAt(0), "🐈");
        model.setProperty("match", "");
        for (const char* glyph : {"🐈", "🍵", "🐈"}) {
            model.noteUse(glyph);
        }
        model.start();
        QCOMPARE(model.glyphAt(0) + model.glyphAt(1) + model.glyphAt(2), "🐈🍵");
    }

    void emojiThatTheFontsLackAreLeftOut() {
        QVERIFY(canDrawEmoji("👩‍🚀"));
        QVERIFY(!canDrawEmoji("🐈‍🚀"));
        QVERIFY(!canDrawEmoji("\U0001FBFF"));
    }
};

QTEST_MAIN(SearchModelsTest)
#include "search_models_test.moc"

#include "backend/text/markdown.h"
#include "backend/text/words.h"

#include <QTest>

using namespace belfry;

namespace {

QString rendered(const QString& markdown) {
    QStringList parts;
    for (const text::Block& block : text::render(
             markdown, [](const QString& handle) { return handle == "kit"; },
             [] { return QStringList{"tea", "tea pots", "c++", "中文", "a\"<b"}; })) {
        parts << QStringList{"", "quote:", "code:", "whole:"}[block.kind] + block.content;
    }
    return parts.join('|');
}

void addCases(std::initializer_list<std::pair<const char*, const char*>> cases) {
    QTest::addColumn<QString>("body");
    QTest::addColumn<QString>("expected");
    for (const auto& [body, expected] : cases) {
        QTest::newRow(QByteArray(body).replace('\n', "\\n")) << body << expected;
    }
}

} // namespace

class TextTest : public QObject {
    Q_OBJECT

private slots:
    void whatPeopleTypeReadsAsTheyMeantIt_data() {
        addCases(
            {{"https://a.example/x，很有用",
              "<a href=\"https://a.example/x\">https://a.example/x</a>，很有用"},
             {"（https://a.example/x）", "（<a href=\"https://a.example/x\">https://a.example/x</a>）"},
             {"见https://a.example/茶。**好**",
              "见<a href=\"https://a.example/茶\">https://a.example/茶</a>。<b>好</b>"},
             {"**https://a.example**很好", "<a href=\"https://a.example\"><b>https://a.example</b></a>很好"},
             {"[a](https://a.example/x，y)", "<a href=\"https://a.example/x，y\">a</a>"},
             {"`https://a.example/x，**注意：**请 2*3*4 $x$`",
              "<code>https://a.example/x，**注意：**请 2*3*4 $x$</code>"},
             {"**注意：**请先登录", "<b>注意：</b>请先登录"},
             {"请**「登录」**后用*（可选）*的~~旧版。~~吧",
              "请<b>「登录」</b>后用<i>（可选）</i>的<s>旧版。</s>吧"},
             {"**Note:**请用**`ls`**吧，**好**，**注意：**OK",
              "<b>Note:</b>请用<b><code>ls</code></b>吧，<b>好</b>，<b>注意：</b>OK"},
             {"\\*注意：\\*请", "*注意：*请"},
             {"2*3*4", "2*3*4"},
             {"w*h*d, (a+b)*(c+d)*e, 2**10 and x**2", "w*h*d, (a+b)*(c+d)*e, 2**10 and x**2"},
             {"**2*3*4** *a*b un**real**ly ***both***",
              "<b>2*3*4</b> <i>a</i>b un<b>real</b>ly <b><i>both</i></b>"},
             {"$a_1 * b_2 * \\{c\\}$ is **$x$**",
              "<code>$a_1 * b_2 * \\{c\\}$</code> is <b><code>$x$</code></b>"},
             {"$$\na\n- b \\\\\n$$", "<code>$$<br>a<br>- b \\\\<br>$$</code>"},
             {"so $$x*y*z$$.", "so <code>$$x*y*z$$</code>."},
             {"$5 and $6, *US$7*, $1-$2, $HOME/$USER", "$5 and $6, <i>US$7</i>, $1-$2, $HOME/$USER"},
             {"\\$x\\$ and $a `b` c$", "$x$ and $a <code>b</code> c$"}});
    }

    void whatPeopleTypeReadsAsTheyMeantIt() {
        QFETCH(QString, body);
        QFETCH(QString, expected);
        QCOMPARE(rendered(body), "<p>" + expected + "</p>");
    }

    void codeComesOutAsItWasTyped() {
        const QString code = "$$\nx*y*z $a$\n$$\n**注意：**请 https://a.example/x，y";
        QCOMPARE(rendered("```\n" + code + "\n```"), "code:" + code);
    }

    void aTaskHasABox() {
        QCOMPARE(rendered("- [ ] Buy\n- [x] Brew\n- Drink"),
                 "<ul><li class=\"unchecked\">Buy</li><li class=\"checked\">Brew</li><li>Drink</li></ul>");
    }

    void anEmojiIsOneCharacterAfterAnyScript() {
        for (const QString letter : {"a", "茶", "𠮷", "한", "น้ำ", "कि", "ཀ", "ក", "က"}) {
            QCOMPARE(text::firstCharacters(letter + "👍👩‍👩‍👧!", 2), letter + "👍");
            QCOMPARE(text::firstCharacters(letter + "👍👩‍👩‍👧!", 3),
                     letter + "👍👩‍👩‍👧");
        }
    }

    void mentions_data() {
        addCases({{"@kit", "kit"},
                  {"＠Kit, @LEE and @kit.", "kit lee"},
                  {"(@kit's)", "kit"},
                  {"@a-b- @c--d", "a-b c"},
                  {"**@kit**", "kit"},
                  {"_@kit_", "kit"},
                  {"@**kit**", "kit"},
                  {"@a\\_b", "a_b"},
                  {"- # @kit", "kit"},
                  {"> @kit", ""},
                  {"> - # @kit", ""},
                  {"- > @kit\n- @lee", "lee"},
                  {"> a\n@kit", ""},
                  {"> > @max\n>\n> @kit\n\n@lee @kit", "lee kit"},
                  {"|a|\n|-|\n|@kit|", "kit"},
                  {"你好@kit你好", "kit"},
                  {"привет@kit", "kit"},
                  {"Salut\u202f@kit\u202f!", "kit"},
                  {"a\n@kit", "kit"},
                  {"`@kit`", ""},
                  {"```\n@kit\n```", ""},
                  {"    @kit", ""},
                  {"[@kit](https://example.org)", ""},
                  {"https://example.org/?to=@kit", ""},
                  {"lee@kit.example", ""},
                  {"a@kit é@kit e\u0301@kit 1@kit", ""},
                  {"x_@kit @@kit !@kit #@kit $@kit %@kit &@kit \\*@kit /@kit", ""},
                  {"**a**@kit", ""},
                  {"@kit@home", ""},
                  {"@kit://x", ""},
                  {"@kité", ""},
                  {"@kite\u0301", ""},
                  {"@ kit", ""}});
    }
    void mentions() {
        QFETCH(QString, body);
        QTEST(text::mentions(body).join(' '), "expected");
    }

    void rendering_data() {
        addCases(
            {{"*a* **b** ~~c~~ `<d>`", "<p><i>a</i> <b>b</b> <s>c</s> <code>&lt;d&gt;</code></p>"},
             {"vector<int> v; // & more", "<p>vector&lt;int&gt; v; // &amp; more</p>"},
             {"<img src=x>", "<p>&lt;img src=x&gt;</p>"},
             {"<script>\nx</script>", "<p>&lt;script&gt;<br>x&lt;/script&gt;</p>"},
             {"&lt;b&gt;", "<p>&lt;b&gt;</p>"},
             {"![cat](https://example.org/c)", "<p><a href=\"https://example.org/c\">🖼\u00a0cat</a></p>"},
             {"![cat](file:///c)", "<p>🖼\u00a0cat</p>"},
             {"[a](javascript:x) [b](JavaScript:x) [c](data:x) [d](/members/kit) <file:///e>",
              "<p>a b c d file:///e</p>"},
             {"[a](mailto:a@example.org)", "<p><a href=\"mailto:a@example.org\">a</a></p>"},
             {"[a *b*](http://example.org/\"x) c",
              "<p><a href=\"http://example.org/&quot;x\">a <i>b</i></a> c</p>"},
             {"@kit @lee", "<p><a href=\"/members/kit\">@kit</a> @lee</p>"},
             {"> @kit\n\n@kit", "quote:<p>@kit</p>|<p><a href=\"/members/kit\">@kit</a></p>"},
             {"- > @kit", "<ul><li><blockquote><p>@kit</p></blockquote></li></ul>"},
             {"3. a\n4. b", "<ol start=\"3\"><li>a</li><li>b</li></ol>"},
             {"# a\n> b\n```\n<c>\n```", "<h3>a</h3>|quote:<p>b</p>|code:<c>"},
             {"> ```\n> <c>", "quote:<pre>&lt;c&gt;</pre>"},
             {"|a|\n|-|\n|b|", "<table><tr><th>a</th></tr><tr><td>b</td></tr></table>"}});
    }
    void rendering() {
        QFETCH(QString, body);
        QTEST(rendered(body), "expected");
    }

    void ownAddresses_data() {
        addCases({{"See belfry://c/topics/p#r.",
                   "<p>See <a href=\"belfry://c/topics/p#r\">belfry://c/topics/p#r</a>.</p>"},
                  {"看belfry://c/topics/p吧",
                   "<p>看<a href=\"belfry://c/topics/p\">belfry://c/topics/p</a>吧</p>"},
                  {"[a](belfry://c/topics/p)", "<p><a href=\"belfry://c/topics/p\">a</a></p>"},
                  {"`belfry://c` belfry://", "<p><code>belfry://c</code> belfry://</p>"}});
    }
    void ownAddresses() {
        rendering();
        QVERIFY(!text::isSafeToOpen("belfry://c/topics/p"));
    }

    void channels_data() {
        addCases({{"#Tea!", R"(<p><a href="/channels/tea">#Tea</a>!</p>)"},
                  {"#tea pots", R"(<p><a href="/channels/tea%20pots">#tea pots</a></p>)"},
                  {"#tea potsherd", R"(<p><a href="/channels/tea">#tea</a> potsherd</p>)"},
                  {"in #c++.", R"(<p>in <a href="/channels/c%2B%2B">#c++</a>.</p>)"},
                  {"去＃中文看", R"(<p>去<a href="/channels/%E4%B8%AD%E6%96%87">＃中文</a>看</p>)"},
                  {"#a\"<b", R"(<p><a href="/channels/a%22%3Cb">#a&quot;&lt;b</a></p>)"},
                  {"#teas #tea-set a#tea #coffee `#tea`",
                   "<p>#teas #tea-set a#tea #coffee <code>#tea</code></p>"}});
    }
    void channels() { rendering(); }

    void direction_data() {
        addCases({{"@lee שלום", R"(<p dir="rtl">@lee שלום</p>)"},
                  {"@lee @max, مرحبا you", R"(<p dir="rtl">@lee @max, مرحبا you</p>)"},
                  {"@lee hello שלום", "<p>@lee hello שלום</p>"},
                  {"שלום\n\nhello", R"(<p dir="rtl">שלום</p><p>hello</p>)"},
                  {"- `x` שלום", R"(<ul><li dir="rtl"><code>x</code> שלום</li></ul>)"}});
    }
    void direction() { rendering(); }

    void words_data() {
        addCases({{"L’Été, CŒUR Straße!", "l ete coeur strasse"},
                  {"ﬁne Ｗｉｄｅ_2", "fine wide 2"},
                  {"用Qt写。好", "用 qt 写 、 好"},
                  {"ｶﾞｽ コーヒーshop", "ガ ス 、 コ ー ヒ ー shop"},
                  {"שָׁלוֹם", "שלום"},
                  {"ok👍🏽❤️ ㈱", "ok 👍 ❤ 株"},
                  {"\u0301 - ", ""}});
    }
    void words() {
        QFETCH(QString, body);
        QStringList folded;
        std::ranges::transform(text::wordsOf(body), std::back_inserter(folded), &text::Word::folded);
        QTEST(folded.join(' '), "expected");
    }

    void deepNestingIsDrawnFlat() {
        const QString html = rendered(QString("- ").repeated(500) + "deep");
        QVERIFY(html.contains("deep"));
        QCOMPARE(html.count("<ul>"), 8);
        QCOMPARE(html.count("</ul>"), 8);
    }

    void hostileBodiesStayInProportion_data() {
        QTest::addColumn<QString>("body");
        const auto times = [](const char* unit, int count) { return QString(unit).repeated(count); };
        for (const char* unit : {"- ", "[", "![", "[a](", "*a ", "*_", "`a``", "<", "<a ", "~~a ", "@kit ",
                                 "#tea ", "belfry://a ", "a@b.c ", "|", "&"}) {
            QTest::newRow(unit) << times(unit, 65'500 / int(qstrlen(unit)));
        }
        const QString address = "https://example.org/" + times("a", 30'000);
        QTest::newRow(">") << times(">", 65'500) + "\n\n";
        QTest::newRow("nested emphasis") << times("*", 32'000) + 'a' + times("*", 32'000);
        QTest::newRow("endless handle") << '@' + times("a-", 32'000);
        QTest::newRow("wide table of short rows")
            << times("|a", 8000) + '\n' + times("|-", 8000) + times("\nb", 16'000);
        QTest::newRow("long link in many styles") << '[' + times("*a* ", 8000) + "](" + address + ')';
        QTest::newRow("long link used often") << "[a]: " + address + "\n\n" + times("[][a] ", 5000);
    }
    void hostileBodiesStayInProportion() {
        QFETCH(QString, body);
        body = "@lee\n\n" + body + " @max";
        QVERIFY(body.size() <= 65'536);
        QVERIFY(text::mentions(body).contains("lee"));
        QVERIFY(text::mentions(body).contains("max"));
        QVERIFY(rendered(body).size() < 16 * body.size());
    }
};

QTEST_GUILESS_MAIN(TextTest)
#include "text_test.moc"

#include "backend/core/failure.h"
#include "backend/html/html_to_markdown.h"

#include <QTest>

using namespace belfry;

class HtmlToMarkdownTest : public QObject {
    Q_OBJECT

private slots:
    void converts_data() {
        QTest::addColumn<QString>("html");
        QTest::addColumn<QString>("markdown");
        const std::initializer_list<std::pair<const char*, const char*>> cases{
            {"<p>a\n b</p>\n<p>c<br>d</p>", "a b\n\nc\nd"},
            {"<em>a </em><b>b</b> <del>c</del>", "*a* **b** ~~c~~"},
            {"l<i>'</i>eau", "l'eau"},
            {"<h2>a</h2><hr>", "## a\n\n***"},
            {"<h1>Press #</h1>", "# Press \\#"},
            {"2*3 [x] a_b _c &lt;int&gt; &amp;amp;", R"(2\*3 \[x\] a_b \_c \<int> \&amp;)"},
            {"<p># a</p><p>1. b</p><p>- c</p><p>&gt; d</p>", "\\# a\n\n1\\. b\n\n\\- c\n\n\\> d"},
            {"<code>a*b</code> <code>`</code>", "`a*b` `` ` ``"},
            {"<kbd>Ctrl</kbd><kbd>C</kbd>", "`Ctrl` `C`"},
            {"<code>a  b</code>  c", "`a  b` c"},
            {"<pre><code>if (a &lt; b)\n\n  c;\n</code></pre>", "```\nif (a < b)\n\n  c;\n```"},
            {"<pre>```</pre>", "````\n```\n````"},
            {"<ul><li>a<ul><li>b</li></ul></li><li>c</li></ul>", "- a\n\n  - b\n- c"},
            {"<ol start=9><li>a</li><li><pre>b</pre></li></ol>", "9. a\n10. ```\n    b\n    ```"},
            {"<ol><li>a</li></ol>\n<ol><li>b</li></ol>", "1. a\n\n1) b"},
            {"<ul><li>a</li></ul><ul><li>b</li></ul><ul><li>c</li></ul>", "- a\n\n+ b\n\n- c"},
            {"<blockquote><p>a</p><blockquote>b</blockquote></blockquote>", "> a\n>\n> > b"},
            {"<a href='/q/1'>a</a>", "[a](https://tea.example/q/1)"},
            {"Hi!<a href='http://b.example/x (y)'>a</a>", R"(Hi\![a](http://b.example/x%20\(y\)))"},
            {"<a name=top>a</a> <a href='http://.'>b</a>", "a b"},
            {"<s><p>a</p><blockquote>b</blockquote></s>c", "~~a~~\n\n> ~~b~~\n\nc"},
            {"<p><i>a</p>\n<ul><li><a href=/b>b</a></li><li>c</i></li></ul>",
             "*a*\n\n- *[b](https://tea.example/b)*\n- *c*"},
            {"<ul><a href=/a>a</a> *</ul>", "- [a](https://tea.example/a)\n- \\*"},
            {"<p>a<li>b<li>c", "a\n\n- b\n\n- c"},
            {"<a href='/big'><img src='/small' alt=cat></a>",
             "[![cat](https://tea.example/small)](https://tea.example/big)"},
            {"<table><tr><th>a|b</th></tr><tr><td>c</td><td>d</td></tr></table>",
             "| a\\|b |  |\n| --- | --- |\n| c | d |"},
            {"<span>a</span><script>b</script><!-- c --><p><b>open", "a\n\n**open**"}};
        for (const auto& [html, markdown] : cases) {
            QTest::newRow(QByteArray(html).replace('\n', "\\n")) << html << markdown;
        }
    }
    void converts() {
        QFETCH(QString, html);
        QTEST(htmlToMarkdown(html, QUrl("https://tea.example/")), "markdown");
    }

    void refusesAbsurdHtml() {
        for (const QString& html : {QString("<span>").repeated(5000), QString(200'000, 'a')}) {
            const auto result = attempt([&] { return htmlToMarkdown(html, {}); });
            QVERIFY(!result);
            QCOMPARE(result.failure().error, Error::TooLarge);
        }
    }
};

QTEST_GUILESS_MAIN(HtmlToMarkdownTest)
#include "html_to_markdown_test.moc"

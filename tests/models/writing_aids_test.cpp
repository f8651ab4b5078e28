#include "models/writing/clipboard.h"
#include "models/writing/dictionaries.h"
#include "models/writing/prism.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QTest>

using namespace belfry;

class WritingAidsTest : public QObject {
    Q_OBJECT

private slots:
    void codeIsColouredAndStaysText() {
        QCOMPARE(
            colouredCode("if (a < 1) // <b>", "c++"),
            "<span class=\"keyword\">if</span> (a &lt; <span class=\"number\">1</span>) <span class=\"comment\">// &lt;b&gt;</span>");
        for (const char* language : {"py", "js", "ts", "sh", "sql", "rust", "go", "java", "c#", "ruby", "php",
                                     "json", "yaml", "html", "css", "r", "qml"}) {
            QVERIFY2(colouredCode("<a b=\"c\">\nx: 1 /* y */ \"z\" # w", language).contains("<span"),
                     language);
        }
        for (const char* language : {"nonsense", "meta", "../core", "constructor"}) {
            QCOMPARE(colouredCode("if", language), "");
        }
        QCOMPARE(colouredCode(QString(1001, '('), "js"), "");
    }

    void spellingIsCheckedInTheScriptsThatHaveADictionary() {
        const Dictionaries english({"zh-CN"});
        QVERIFY(!english.isMisspelt("Kettles"));
        QVERIFY(!english.isMisspelt("isn’t"));
        QVERIFY(!english.isMisspelt("чайник"));
        QVERIFY(english.isMisspelt("ketle"));
        QVERIFY(english.suggestionsFor("ketle").contains("kettle"));
    }

    void richTextBecomesMarkdown_data() {
        QTest::addColumn<QString>("html");
        QTest::addColumn<QString>("expected");
        QTest::newRow("a web page")
            << "<meta charset='utf-8'><h2>Tea</h2><ul><li><b>Hot</b>, <a href='https://a.example/'>see</a></li></ul>"
            << "## Tea\n\n- **Hot**, [see](https://a.example/)";
        QTest::newRow("a word processor")
            << "<html><head><title>T</title><style>p {}</style></head><body><p>A <i>b</i></p></body></html>"
            << "A *b*";
        QTest::newRow("styles in CSS")
            << "<b style='font-weight:normal;'><p><span style='font-weight:700'>Bold</span><span style='font-weight:400'> plain</span></p></b>"
            << "**Bold** plain";
        QTest::newRow("mathematics") << "<p><b>So</b> $\\frac{a_1}{b}$ for $5</p>"
                                     << "**So** $\\frac{a_1}{b}$ for $5";
        QTest::newRow("a code editor")
            << "<div style=\"white-space: pre;\"><span style='font-style: italic'>  a_b</span></div>" << "";
        QTest::newRow("no formatting") << "<span>a * b</span>" << "";
    }

    void richTextBecomesMarkdown() {
        QFETCH(QString, html);
        QFETCH(QString, expected);
        auto* data = new QMimeData;
        data->setHtml(html);
        data->setText("As plain text");
        QGuiApplication::clipboard()->setMimeData(data);
        QCOMPARE(Clipboard::markdown(), expected);
    }
};

QTEST_MAIN(WritingAidsTest)
#include "writing_aids_test.moc"

#include "backend/core/json.h"
#include "backend/core/json_writer.h"
#include "backend/facts/recent_tables.h"

#include <QTest>

using namespace belfry;

class EncodingTest : public QObject {
    Q_OBJECT

private slots:
    // A seal is made over the one and checked over the other.
    void theWriterSpellsAnObjectAsQtDoes() {
        JsonWriter writer;
        QStringList texts{"", "plain", "中文 👍", "a\"b\\c/d\r\n"};
        for (char16_t unit = 0; unit < 0x100; ++unit) {
            texts << QString("a") + QChar(unit);
        }
        for (const qint64 number :
             {qint64{0}, qint64{-1}, qint64{1} << 62, std::numeric_limits<qint64>::min()}) {
            for (const QString& text : texts) {
                writer.addText("reply_to", text);
                writer.addNumber("reply", number);
                writer.addJson("deleted", "true");
                QCOMPARE(writer.take(),
                         compactJson({{"reply_to", text}, {"reply", number}, {"deleted", true}}));
            }
        }
    }

    void recentTablesNeverHideAChange() {
        RecentTables recent(1, {});
        QHash<QString, qint64> lastChange;
        for (qint64 seq = 2; seq < 100; ++seq) {
            const QString table = "t" + QString::number(seq * seq % 37);
            lastChange[table] = seq;
            recent.noteCommit(seq, {table});
            recent = {seq, recent.toText()};
            for (const auto& [name, last] : lastChange.asKeyValueRange()) {
                QVERIFY(recent.mayHaveChanged(name, last - 1));
                QCOMPARE(recent.mayHaveChanged(name, seq - 1), name == table);
            }
        }
        QVERIFY2(RecentTables(101, recent.toText()).mayHaveChanged("other", 100),
                 "Something else has moved the head.");
    }
};

QTEST_GUILESS_MAIN(EncodingTest)
#include "encoding_test.moc"

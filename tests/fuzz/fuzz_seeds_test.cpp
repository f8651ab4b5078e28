#include "tests/fuzz/targets/target.h"

#include <QTest>

using namespace belfry;

/// Plays every seed and past finding through its fuzz target, with no fuzzer.
class FuzzSeedsTest : public QObject {
    Q_OBJECT

private slots:
    void seedsBreakNothing_data() {
        QTest::addColumn<QString>("name");
        for (const QString& name : fuzz::targetNames()) {
            QTest::newRow(qPrintable(name)) << name;
        }
    }

    void seedsBreakNothing() {
        QFETCH(QString, name);
        const auto target = fuzz::targetNamed(name);
        const QMap<QString, QByteArray> seeds = fuzz::seedsOf(name);
        QVERIFY(!seeds.isEmpty());
        for (const auto& [file, input] : seeds.asKeyValueRange()) {
            try {
                target->play(input);
            } catch (const std::logic_error& broken) {
                QTest::qFail(qPrintable(file + ": " + broken.what()), __FILE__, __LINE__);
            }
        }
    }
};

QTEST_GUILESS_MAIN(FuzzSeedsTest)
#include "fuzz_seeds_test.moc"

#include "backend/files/keeping.h"
#include "tests/support/test_community.h"
#include "tests/sync/rig/world.h"

#include <QTest>

using namespace belfry;
using namespace belfry::test;

namespace {

constexpr qint64 threePieces = 3 * files::pieceSize;

/// Posts a file made of one letter, and returns its hash.
QString postFile(Device& device, char letter, qint64 size = 1000) {
    const QJsonObject file = device.addFile({}, QByteArray(size, letter));
    device.act("post.create", {{"body", QString(letter)}, {"files", QJsonArray{file}}});
    return file["hash"].toString();
}

bool fetch(World& w, Device& device, const QString& hash) {
    device.want(hash);
    w.run();
    return device.hasFile(hash);
}

QStringList writingsOn(Node& node) {
    return node.texts(
        "SELECT body FROM (SELECT body, position FROM posts UNION ALL SELECT body, position FROM "
        "replies UNION ALL SELECT body, position FROM messages) ORDER BY position");
}

} // namespace

class TransfersTest : public QObject {
    Q_OBJECT

private slots:
    void anUploadHoldsUpItsOwnThreadAlone() {
        World w;
        Device& kit = w.join("kit");
        w.join("lee");
        const QString slow = kit.create("post.create", {{"body", "Slow"}});
        const QString other = kit.create("post.create", {{"body", "Other"}});
        w.network.holdsTransfers = true;
        const QJsonArray attached{kit.addFile({}, QByteArray(threePieces, 'a'))};
        kit.act("reply.create", {{"post", slow}, {"body", "Picture"}, {"files", attached}});
        kit.act("reply.create", {{"post", slow}, {"body", "Its caption"}});
        kit.act("reply.create", {{"post", other}, {"body", "Elsewhere"}});
        kit.act("message.send", {{"to", "lee"}, {"body", "Hello"}});
        w.run();
        QCOMPARE(writingsOn(w.host), QStringList({"Slow", "Other", "Elsewhere", "Hello"}));

        w.network.holdsTransfers = false;
        QVERIFY(w.settle());
        QCOMPARE(writingsOn(w.host).sliced(4), QStringList({"Picture", "Its caption"}));
        QCOMPARE(w.missingFiles(), QStringList());
        QCOMPARE(w.faults(), "");
    }

    void anUploadGoesOnWhereItStopped() {
        World w;
        Device& kit = w.join("kit");
        w.network.holdsTransfers = true;
        const QString hash = postFile(kit, 'a', threePieces);
        while (w.host.number("SELECT received FROM files") < 2 * files::pieceSize) {
            w.run();
            QVERIFY(w.network.carryTransfer());
        }
        kit.crash();
        w.host.crash();
        w.host.serve();
        w.network.holdsTransfers = false;
        w.eavesdropper.heard.clear();
        QVERIFY(w.settle());
        QVERIFY(w.host.hasFile(hash));
        QCOMPARE(w.eavesdropper.heard["piece taken"], 2); // a question, and the last piece
    }

    void pastTheLimitOldDownloadsGoAndUnsentFilesStay() {
        World w;
        Device& kit = w.join("kit");
        Device& lee = w.join("lee");
        const QStringList theirs{postFile(lee, 'a'), postFile(lee, 'b'), postFile(lee, 'c')};
        QVERIFY(w.settle());
        kit.act("file.cache", {{"limit", 2000}});
        for (const int index : {0, 1, 0, 2}) {
            w.skip(second);
            QVERIFY(fetch(w, kit, theirs[index]));
        }
        QVERIFY(kit.hasFile(theirs[0]) && !kit.hasFile(theirs[1]));

        kit.act("sync.pause");
        const QString unsent = postFile(kit, 'd', 5000);
        w.skip(3 * day);
        QCOMPARE(fieldsOf(kit.act("file.cache", {{"limit", 0}}), {"downloads", "kept"}), "1000 5000");
        kit.act("sync.resume");
        QVERIFY(w.settle());
        QVERIFY(fetch(w, lee, unsent));
        QVERIFY(fetch(w, kit, theirs[1]));
        QCOMPARE(w.host.send("kit", "file.cache", {{"limit", 0}})["error"], "invalid");
        QCOMPARE(w.host.number("SELECT count(*) FROM files"), 4);
    }

    void aRefusedUploadSaysWhyAndKeepsItsFile() {
        World w;
        w.host.policy.fileQuota = files::mebibyte;
        w.host.crash();
        w.host.serve();
        Device& kit = w.join("kit");
        postFile(kit, 'a', threePieces);
        const QString refused = postFile(kit, 'b', threePieces);
        QVERIFY(w.settle());
        QCOMPARE(writingsOn(w.host), QStringList{"a"});
        const QString reason = kit.listed({}, "outbox.list", "message", {{"refused", true}}).join('|');
        QVERIFY2(reason.startsWith("Your files would pass the 1 MiB"), qPrintable(reason));
        w.skip(3 * day);
        kit.act("file.cache", {{"limit", 0}});
        QVERIFY(kit.hasFile(refused));
    }

    void aRestoredServerIsSentTheFilesAgain() {
        World w;
        Device& kit = w.join("kit");
        const Backup before = w.host.backup();
        const QString hash = postFile(kit, 'a', threePieces);
        QVERIFY(w.settle());
        w.host.restore(before);
        w.host.serve();
        QVERIFY(w.settle());
        QCOMPARE(writingsOn(w.host), QStringList{"a"});
        QVERIFY(w.host.hasFile(hash));
    }

    void bytesThatDoNotMatchTheirHashAreKeptByNeitherSide() {
        World w;
        Device& kit = w.join("kit");
        Device& lee = w.join("lee");
        const QString hash = postFile(kit, 'a');
        QVERIFY(w.settle());
        const files::Piece forged{files::hashOf("Other"), 1000, 0, QByteArray(1000, 'x')};
        QCOMPARE(w.host.serveFile({sync::FileRequest::Put, forged, lee.token}).failure().error,
                 Error::Invalid);
        QCOMPARE(w.host.number("SELECT count(*) FROM files"), 1);

        w.network.serveFile = [&](const Transfer& /*transfer*/) { return sync::FileAnswer(forged); };
        QVERIFY(!fetch(w, lee, hash));
        QCOMPARE(lee.texts("SELECT refusal FROM file_wants"), QStringList{"The file arrived damaged."});
        QCOMPARE(lee.number("SELECT count(*) FROM files"), 0);
    }
};

QTEST_GUILESS_MAIN(TransfersTest)
#include "transfers_test.moc"

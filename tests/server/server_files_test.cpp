#include "backend/files/contents.h"
#include "tests/server/peers/raw_client.h"
#include "tests/support/files.h"

#include <QTest>

using namespace belfry;
using namespace belfry::test;

class ServerFilesTest : public QObject {
    Q_OBJECT

    const QByteArray m_bytes = QByteArray("\0\xff\r\n-", 5).repeated(files::pieceSize / 2);
    const QString m_hash = files::hashOf(m_bytes);

private slots:
    void aMessagesFileReachesItsReceiverAlone_data() {
        QTest::addColumn<QStringList>("flags");
        QTest::newRow("plain") << QStringList{"--signup", "open"};
        QTest::newRow("pinned") << QStringList{"--signup", "open", "--tls", "auto"};
    }

    void aMessagesFileReachesItsReceiverAlone() {
        QFETCH(QStringList, flags);
        const Folders at;
        const ServerProcess server(at["server"], flags);
        QCOMPARE(verdict(signUp(at["ada"], server.adminInvitation(), "ada")), "ok");
        for (const char* handle : {"kit", "lee"}) {
            QCOMPARE(verdict(signUp(at[handle], ctl(at["ada"], {"invite"}).out, handle)), "ok");
        }
        writeFile(at["sent"].path, m_bytes);
        QCOMPARE(verdict(ctl(at["lee"], {"message", "kit", "Here", "--attach", at["sent"].path})), "ok");
        QCOMPARE(verdict(ctl(at["lee"], {"sync"})), "ok");

        QCOMPARE(verdict(ctl(at["kit"], {"sync"})), "ok");
        QCOMPARE(verdict(ctl(at["kit"], {"save", m_hash, at["got"].path})), "ok");
        QCOMPARE(readFile(at["got"].path), m_bytes);
        QCOMPARE(verdict(ctl(at["ada"], {"sync"})), "ok");
        VERIFY_CONTAINS(verdict(ctl(at["ada"], {"save", m_hash, at["taken"].path})), "no such file");
    }

    void badRequestsAreRefusedWithTheirCause() {
        const Folders at;
        const ServerProcess server(at["server"]);
        const auto answer = [&](const QByteArray& line, const QByteArray& headers = {}) {
            RawClient client(server.port());
            client.write(line + " HTTP/1.1\r\nHost: localhost\r\n" + headers + "\r\n");
            return client.readResponse();
        };
        const QByteArray path = "/files/" + m_hash.toUtf8();
        VERIFY_CONTAINS(answer("GET " + path), " 401 ");
        VERIFY_CONTAINS(answer("GET " + path, "Authorization: Bearer guess\r\n"), " 401 ");
        VERIFY_CONTAINS(answer("GET " + path + "?offset=-1"), "must be a number of bytes");
        VERIFY_CONTAINS(answer("DELETE " + path), "fetched with GET");
        VERIFY_CONTAINS(answer("PUT " + path, "Content-Length: 262145\r\n"), "at most 256 KiB");
    }
};

QTEST_GUILESS_MAIN(ServerFilesTest)
#include "server_files_test.moc"

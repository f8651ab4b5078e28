#include "bench/driver/jobs.h"
#include "bench/driver/loopback.h"
#include "bench/driver/timing.h"

#include <QFile>
#include <QTcpServer>
#include <QThread>
#include <array>
#include <sys/socket.h>
#include <thread>
#include <unistd.h>

namespace belfry::bench {

QJsonObject floorJob(const QStringList& arguments) {
    QFile log(arguments.first() + "/log");
    QTcpServer listener;
    insist(log.open(QFile::Append | QFile::Unbuffered) && listener.listen(QHostAddress::LocalHost),
           "There is no log, or no port.");
    std::optional<Loopback> client(listener.serverPort());
    std::thread server([&log, connection = accept(int(listener.socketDescriptor()), nullptr, nullptr)] {
        std::array<char, 1024> message{};
        for (ssize_t size = 0; (size = recv(connection, message.data(), message.size(), 0)) > 0;) {
            log.write(message.data(), size);
            fdatasync(log.handle());
            send(connection, message.data(), size_t(size), MSG_NOSIGNAL);
        }
        close(connection);
    });

    std::vector<double> times;
    for (const QByteArray message(200, 'm'); times.size() < 1000; QThread::msleep(2)) {
        QByteArray answer;
        times.push_back(timeOf([&] { client->write(message), client->readInto(answer); }));
    }
    client.reset();
    server.join();
    return {{"median", quantile(times, 0.5)}, {"p99", quantile(times, 0.99)}};
}

} // namespace belfry::bench

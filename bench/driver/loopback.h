#pragma once

#include <QByteArray>

#include <vector>

namespace belfry::bench {

/// A blocking TCP connection to this computer. Qt's own sockets would cost more than some of the servers.
class Loopback {
public:
    explicit Loopback(quint16 port);
    ~Loopback();
    Q_DISABLE_COPY_MOVE(Loopback)

    void write(QByteArrayView bytes) const;
    /// Waits for some bytes, and appends them.
    void readInto(QByteArray& buffer) const;
    int descriptor() const { return m_descriptor; }

private:
    int m_descriptor;
};

/// Tells which of many connections have bytes, at a cost that the idle ones do not add to.
class Poller {
public:
    Poller();
    ~Poller();
    Q_DISABLE_COPY_MOVE(Poller)

    void watch(const Loopback& connection, size_t number) const;
    /// The numbers of those that can be read.
    std::vector<size_t> wait(int milliseconds) const;

private:
    int m_descriptor;
};

} // namespace belfry::bench

#pragma once

#include "bench/driver/loopback.h"

#include <functional>
#include <memory>

namespace belfry::bench {

/// One WebSocket of a load. It looks for a few words in what it is sent, and parses nothing.
class Caller {
public:
    Caller(quint16 port, const QByteArray& path);
    virtual ~Caller() = default;
    Q_DISABLE_COPY_MOVE(Caller)

    void send(const QByteArray& text);
    /// Call when the connection has bytes.
    void read();
    /// Call about once a second.
    virtual void tick(double /*now*/) {}
    const Loopback& connection() const { return m_connection; }

    bool isReady = false;
    /// Called for each message that tells of a new inbox item.
    std::function<void()> onPush;

protected:
    virtual void opened() = 0;
    virtual void heard(const QByteArray& text) = 0;
    double lastSent() const { return m_lastSent; }

private:
    bool takeFrame();

    Loopback m_connection;
    QByteArray m_received;
    QByteArray m_message;
    double m_lastSent = 0;
    bool m_isOpen = false;
    bool m_isCompressed = false;
};

/// Any number of callers, on one thread.
class Crowd {
public:
    /// Waits while too many others are still signing in: a server's backlog is short.
    template <typename Kind, typename... Arguments>
    Kind& add(const Arguments&... arguments) {
        awaitReady(32);
        auto caller = std::make_unique<Kind>(arguments...);
        Kind& added = *caller;
        m_poller.watch(added.connection(), m_callers.size());
        m_callers.push_back(std::move(caller));
        return added;
    }

    void awaitReady(size_t allBut = 0);
    /// Throws if that takes more than two minutes.
    void runUntil(const std::function<bool()>& isDone);
    void runFor(double milliseconds);

private:
    void serve(int patience);

    Poller m_poller;
    std::vector<std::unique_ptr<Caller>> m_callers;
    size_t m_ready = 0; ///< All before this one are.
    size_t m_ticked = 0;
    double m_lastTick = 0;
};

} // namespace belfry::bench

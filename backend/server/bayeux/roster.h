#pragma once

#include "backend/server/bayeux/mailbox.h"
#include "backend/server/tally.h"

#include <QSet>

#include <map>

namespace belfry::server::bayeux {

struct Client {
    QString id;
    QString address;
    qint64 arrival = 0; ///< Its place in the order of handshakes.
    Mailbox mailbox;
    QSet<QString> channels;
};

/// The clients, who listens to which channel, and how many of either there may be.
class Roster {
public:
    /// `deserted` is told of each channel that loses its last listener.
    Roster(bool limitsAddresses, std::function<void(const QString& channel)> deserted)
        : m_limitsAddresses(limitsAddresses), m_deserted(std::move(deserted)) {}

    // These three throw a Refusal.
    Client& admit(const QString& address, qint64 now);
    Client& find(const QString& id);
    void requireRoom(const Client& client, const QSet<QString>& channels) const;

    /// A connect that still waits is told to shake hands again.
    void dismiss(Client& client);
    void subscribe(Client& client, const QString& channel);
    void unsubscribe(Client& client, const QString& channel);
    QSet<Client*> listenersOf(const QString& channel) const { return m_listeners.value(channel); }

    /// Answers the connects that are due, and dismisses the silent.
    void check(qint64 now);
    bool isEmpty() const { return m_clients.empty(); }

private:
    void addStranger(Client& client);
    void removeStranger(const Client& client);

    bool m_limitsAddresses;
    std::function<void(const QString&)> m_deserted;
    std::map<QString, Client> m_clients;
    std::map<qint64, Client*> m_strangers; ///< By arrival.
    QHash<QString, QSet<Client*>> m_listeners;
    Tally m_clientsAt;
    Tally m_strangersAt;
    qint64 m_arrivals = 0;
};

} // namespace belfry::server::bayeux

#pragma once

#include "backend/core/failure.h"
#include "backend/store/postgresql_url.h"

#include <memory>

struct pg_conn;
struct pg_result;

namespace belfry::postgresql {

using Answer = std::unique_ptr<pg_result, void (*)(pg_result*)>;

/// Throws `invalid` unless libpq can read it. The message quotes none of it, since it may hold a password.
void requireUrl(const QString& text);

/// One live connection of libpq's, with its faults put into words.
class PgSession {
public:
    explicit PgSession(const QString& url);

    pg_conn* handle() const { return m_handle.get(); }
    bool isLost() const;

    /// Takes over a result, and throws if it tells of a fault.
    Answer checked(pg_result* result) const;
    Answer execute(const QByteArray& sql) const;
    /// How many have come since the last call. It does not wait.
    int takeNotifications() const;

private:
    std::unique_ptr<pg_conn, void (*)(pg_conn*)> m_handle;
};

} // namespace belfry::postgresql

#include "backend/postgresql/unix/session.h"

#include <libpq-fe.h>

#include <array>

namespace belfry::postgresql {
namespace {

PGconn* dial(const QString& url) {
    const QByteArray text = url.toUtf8();
    // Calls block the node, so a database that has gone silent must be given up on. The URL can change
    // what comes before it.
    constexpr std::array keys{"connect_timeout",
                              "tcp_user_timeout",
                              "keepalives_idle",
                              "keepalives_interval",
                              "application_name",
                              "target_session_attrs",
                              "dbname",
                              "client_encoding",
                              static_cast<const char*>(nullptr)};
    const std::array<const char*, keys.size()> values{"5",          "20000",          "10",  "5", "belfry",
                                                      "read-write", text.constData(), "UTF8"};
    return PQconnectdbParams(keys.data(), values.data(), 1);
}

Failure fault(const QString& what) {
    return {Error::Storage, QString("%1 %2").arg(shownName, what)};
}

} // namespace

void requireUrl(const QString& text) {
    PQconninfoOption* options = PQconninfoParse(text.toUtf8().constData(), nullptr);
    const bool isReadable = options != nullptr;
    PQconninfoFree(options);
    if (!isReadable || !(text.startsWith("postgresql://") || text.startsWith("postgres://"))) {
        throw Failure(Error::Invalid,
                      "A database is given as postgresql://USER@HOST:PORT/NAME?SETTING=VALUE. "
                      "Percent-encode any other sign in its parts.");
    }
}

PgSession::PgSession(const QString& url) : m_handle(dial(url), PQfinish) {
    if (isLost()) {
        throw fault("cannot be reached: " + QString::fromUtf8(PQerrorMessage(handle())).simplified());
    }
    if (qstrcmp(PQparameterStatus(handle(), "server_encoding"), "UTF8") != 0) {
        throw fault("must be made with the encoding UTF8.");
    }
    PQsetNoticeProcessor(handle(), [](void* /*context*/, const char* /*notice*/) {}, nullptr);
}

bool PgSession::isLost() const {
    return PQstatus(handle()) != CONNECTION_OK;
}

Answer PgSession::checked(PGresult* result) const {
    Answer answer(result, PQclear);
    if (const auto status = PQresultStatus(result); status == PGRES_COMMAND_OK || status == PGRES_TUPLES_OK) {
        return answer;
    }
    // https://www.postgresql.org/docs/current/errcodes-appendix.html
    const QByteArray code = PQresultErrorField(result, PG_DIAG_SQLSTATE);
    if (isLost() || code.isEmpty()) {
        throw fault("has closed the connection.");
    }
    if (code == "55P03") {
        throw fault("is busy with another program's writing. Try again when that has finished.").asBusy();
    }
    if (code == "53100") {
        throw fault("has a full disk. Free some space, then try again.");
    }
    // The first line alone: the detail may quote what a member wrote.
    const QString cause = QString::fromUtf8(PQresultErrorField(result, PG_DIAG_MESSAGE_PRIMARY));
    // Bad data, a constraint or a limit. Trying again would not help, so these refuse the one command.
    if (QByteArrayList{"22", "23", "54"}.contains(code.left(2))) {
        throw Failure(Error::Invalid, Reason::coded("cannot_store", "This cannot be stored: %1").arg(cause));
    }
    throw fault("could not be used: " + cause);
}

Answer PgSession::execute(const QByteArray& sql) const {
    return checked(PQexec(handle(), sql.constData()));
}

int PgSession::takeNotifications() const {
    PQconsumeInput(handle());
    int count = 0;
    for (; PGnotify* notification = PQnotifies(handle()); ++count) {
        PQfreemem(notification);
    }
    return count;
}

} // namespace belfry::postgresql

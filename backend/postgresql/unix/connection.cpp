#include "backend/postgresql/unix/connection.h"

#include "backend/postgresql/unix/session.h"

#include <QDeadlineTimer>
#include <QHash>
#include <QtEndian>

#include <libpq-fe.h>

namespace belfry::postgresql {
namespace {

// The built-in types' numbers, which never change.
enum TypeId : Oid { Boolean = 16, Bytea = 17, Bigint = 20, Integer = 23, Text = 25, Numeric = 1700 };

constexpr std::chrono::milliseconds redialAfter{500};

// A node that dies or freezes in a transaction is cut off, or it would keep every other from writing.
constexpr auto settings = R"(
    SET lock_timeout = '15s'; SET idle_in_transaction_session_timeout = '60s';
    SET client_connection_check_interval = '1s'; SET bytea_output = hex; SET jit = off;
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off';
    SELECT pg_advisory_lock_shared(%1))";

class AnswerRow : public Row {
public:
    AnswerRow(const PGresult* result, int row) : m_result(result), m_row(row) {}

private:
    Type typeAt(int column) const override {
        if (PQgetisnull(m_result, m_row, column) != 0) {
            return Type::Null;
        }
        switch (PQftype(m_result, column)) {
        case Boolean:
        case Bigint:
        case Integer:
        case Numeric: return Type::Number;
        case Bytea: return Type::Bytes;
        default: return Type::Text;
        }
    }
    qint64 numberAt(int column) const override {
        const char* text = PQgetvalue(m_result, m_row, column);
        return PQftype(m_result, column) == Boolean ? qint64{*text == 't'} : std::strtoll(text, nullptr, 10);
    }
    QString textAt(int column) const override { return QString::fromUtf8(sent(column)); }

    QByteArray bytesAt(int column) const override {
        const QByteArray text = sent(column).toByteArray();
        return typeAt(column) == Type::Bytes ? QByteArray::fromHex(text.sliced(2)) : text; // after “\x”
    }

    QByteArrayView sent(int column) const {
        return {PQgetvalue(m_result, m_row, column), PQgetlength(m_result, m_row, column)};
    }

    const PGresult* m_result;
    int m_row;
};

/// Values in the binary form of their types.
struct Parameters {
    explicit Parameters(const Values& values) {
        for (const Value& value : values) {
            std::visit([this](const auto& bound) { add(bound); }, value.bound);
        }
    }

    void add(const Value::Number& number) {
        const qint64 bigEndian = qToBigEndian(number.value_or(0));
        add(Bigint, QByteArray(reinterpret_cast<const char*>(&bigEndian), sizeof bigEndian));
        data.back() = number ? data.back() : nullptr;
    }
    /// PostgreSQL takes no NUL. Texts that are kept refuse it earlier; a name that is sought must just not
    /// match.
    void add(QString text) { add(Text, text.replace(QChar::Null, QChar::ReplacementCharacter).toUtf8()); }
    void add(const Blob& blob) { add(Bytea, blob.bytes); }
    void add(TypeId type, const QByteArray& bytes) {
        types.push_back(type);
        data.push_back(owned.emplaceBack(bytes).constData());
        sizes.push_back(int(bytes.size()));
        formats.push_back(1);
    }

    QByteArrayList owned;
    std::vector<Oid> types;
    std::vector<const char*> data;
    std::vector<int> sizes;
    std::vector<int> formats;
};

QByteArray withNumberedPlaces(const QString& sql) {
    QByteArray numbered;
    for (int place = 0; const char letter : sql.toUtf8()) {
        numbered += letter == '?' ? '$' + QByteArray::number(++place) : QByteArray(1, letter);
    }
    return numbered;
}

class PostgresqlConnection : public Connection {
public:
    explicit PostgresqlConnection(QString url) : m_url(std::move(url)), m_session(freshSession()) {}

    int run(const QString& sql, const Values& values, const Visit& visit) override {
        reviveIfLost();
        const Parameters given(values);
        const Answer answer = m_session.checked(
            PQexecPrepared(m_session.handle(), prepared(sql, given).constData(), int(values.size()),
                           given.data.data(), given.sizes.data(), given.formats.data(), 0));
        for (int index = 0; visit && index < PQntuples(answer.get()); ++index) {
            if (AnswerRow row(answer.get(), index); !visit(row)) {
                break;
            }
        }
        return QByteArray(PQcmdTuples(answer.get())).toInt();
    }

    RowId insert(const QString& sql, const Values& values) override {
        RowId id = 0;
        run(sql + " RETURNING id", values, [&](Row& row) {
            row.into(id);
            return true;
        });
        return id;
    }

    void runScript(const QString& sql) override {
        reviveIfLost();
        m_session.execute(sql.toUtf8());
    }

    QStringList statements() const override { return m_names.keys(); }

    void begin(Access access) override {
        // A writer reads what was committed while it waited for the lock, and so takes no snapshot before.
        const QString sql =
            access == Access::Read
                ? "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
                : QString("BEGIN ISOLATION LEVEL READ COMMITTED; %1SELECT pg_advisory_xact_lock(%2)")
                      .arg(m_lockTimeoutSetting)
                      .arg(writingLock);
        const bool seemedWell = !m_session.isLost();
        auto fault = failureOf([&] { runScript(sql); });
        if (fault && seemedWell && m_session.isLost()) { // it ended while it was idle
            fault = failureOf([&] { runScript(sql); });
        }
        if (fault) {
            abandon();
            throw Failure(*fault);
        }
        m_isInTransaction = true;
    }

    void setLockTimeout(int milliseconds) override {
        m_lockTimeoutSetting = QString("SET LOCAL lock_timeout = %1; ").arg(milliseconds);
    }

    void commit() override {
        m_isInTransaction = false;
        if (qstrcmp(PQcmdStatus(m_session.execute("COMMIT").get()), "COMMIT") != 0) {
            throw Failure(Error::Storage, QString(shownName) + " kept nothing, after an earlier fault.");
        }
    }

    void abandon() noexcept override {
        m_isInTransaction = false;
        if (!m_session.isLost() && PQtransactionStatus(m_session.handle()) != PQTRANS_IDLE) {
            failureOf([this] { m_session.execute("ROLLBACK"); });
        }
    }

    int reconnections() const override { return m_reconnections; }

private:
    PgSession freshSession() const {
        PgSession session(m_url);
        session.execute(QString(settings).arg(usingLock).toLatin1());
        return session;
    }

    /// Never within a transaction, whose later statements would then be committed without the earlier.
    void reviveIfLost() {
        if (!m_session.isLost() || m_isInTransaction) {
            return;
        }
        if (m_nextDial.hasExpired()) {
            m_dialFault = failureOf([this] { m_session = freshSession(); });
            m_nextDial.setRemainingTime(m_dialFault ? redialAfter : std::chrono::milliseconds(0));
        }
        if (m_dialFault) {
            throw Failure(*m_dialFault);
        }
        m_names.clear();
        ++m_reconnections;
    }

    QByteArray prepared(const QString& sql, const Parameters& given) {
        QByteArray name = m_names.value(sql);
        if (name.isEmpty()) {
            name = 's' + QByteArray::number(m_names.size());
            m_session.checked(PQprepare(m_session.handle(), name.constData(),
                                        withNumberedPlaces(sql).constData(), int(given.types.size()),
                                        given.types.data()));
            m_names.insert(sql, name);
        }
        return name;
    }

    QString m_url;
    PgSession m_session;
    QHash<QString, QByteArray> m_names;
    bool m_isInTransaction = false;
    QString m_lockTimeoutSetting;
    int m_reconnections = 0;
    QDeadlineTimer m_nextDial;
    std::optional<Failure> m_dialFault;
};

} // namespace

std::unique_ptr<Connection> connectTo(const QString& url) {
    return std::make_unique<PostgresqlConnection>(url);
}

} // namespace belfry::postgresql

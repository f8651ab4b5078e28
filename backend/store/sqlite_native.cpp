#include "backend/store/sqlite_native.h"

#include <QScopeGuard>
#include <QStringEncoder>
#include <QVarLengthArray>
#include <sqlite3.h>

namespace belfry {

namespace {

class SqliteRow : public Row {
public:
    explicit SqliteRow(sqlite3_stmt* statement) : m_statement(statement) {}

private:
    Type typeAt(int column) const override {
        switch (sqlite3_column_type(m_statement, column)) {
        case SQLITE_NULL: return Type::Null;
        case SQLITE_TEXT: return Type::Text;
        case SQLITE_BLOB: return Type::Bytes;
        default: return Type::Number;
        }
    }
    qint64 numberAt(int column) const override { return sqlite3_column_int64(m_statement, column); }
    QString textAt(int column) const override { return QString::fromUtf8(viewAt(column)); }
    QByteArray bytesAt(int column) const override { return viewAt(column).toByteArray(); }

    QByteArrayView viewAt(int column) const {
        const auto* bytes = static_cast<const char*>(sqlite3_column_blob(m_statement, column));
        return {bytes, sqlite3_column_bytes(m_statement, column)};
    }

    sqlite3_stmt* m_statement;
};

/// A text is written as UTF-8 at `room`, which must outlast the statement’s run.
int bindValue(sqlite3_stmt* statement, int place, const Value& value, char*& room) {
    return std::visit(Overloaded{
                          [&](const Value::Number& number) {
                              return number ? sqlite3_bind_int64(statement, place, *number)
                                            : sqlite3_bind_null(statement, place);
                          },
                          [&](const QString& text) {
                              QStringEncoder encoder(QStringEncoder::Utf8, QStringEncoder::Flag::Stateless);
                              const char* start = std::exchange(room, encoder.appendToBuffer(room, text));
                              return sqlite3_bind_text64(statement, place, start, size_t(room - start),
                                                         SQLITE_STATIC, SQLITE_UTF8);
                          },
                          [&](const Blob& blob) {
                              return sqlite3_bind_blob64(statement, place, blob.bytes.constData(),
                                                         size_t(blob.bytes.size()), SQLITE_STATIC);
                          },
                      },
                      value.bound);
}

QSqlError lastErrorOf(sqlite3_stmt* statement) {
    sqlite3* connection = sqlite3_db_handle(statement);
    return {{},
            sqlite3_errmsg(connection),
            QSqlError::StatementError,
            QString::number(sqlite3_extended_errcode(connection))};
}

} // namespace

std::optional<QSqlError> runNatively(sqlite3_stmt* statement, const Values& values,
                                     const Connection::Visit& visit) {
    qsizetype size = 1;
    for (const Value& value : values) {
        const auto* text = std::get_if<QString>(&value.bound);
        size += text != nullptr ? 3 * text->size() : 0;
    }
    QVarLengthArray<char, 1024> texts(size);
    char* room = texts.data();
    const auto reset = qScopeGuard([&] {
        sqlite3_reset(statement);
        sqlite3_clear_bindings(statement);
    });
    for (int place = 0; const Value& value : values) {
        if (bindValue(statement, ++place, value, room) != SQLITE_OK) {
            return lastErrorOf(statement);
        }
    }
    for (int code = sqlite3_step(statement); code != SQLITE_DONE; code = sqlite3_step(statement)) {
        if (code != SQLITE_ROW) {
            return lastErrorOf(statement);
        }
        if (SqliteRow row(statement); visit && !visit(row)) {
            break;
        }
    }
    return {};
}

} // namespace belfry

#pragma once

#include <QByteArray>
#include <QVarLengthArray>

namespace belfry {

/// Gives the very bytes that `compactJson` would for an object, without building one.
class JsonWriter {
public:
    /// A key needs no escapes, is added once, and outlives this.
    void addJson(const char* key, QByteArrayView json);
    void addNumber(const char* key, qint64 number);
    void addText(const char* key, const QString& text);

    /// It is then empty, and can be used again.
    QByteArray take();

private:
    struct Member {
        const char* key;
        qsizetype start;
        qsizetype size;
    };

    QVarLengthArray<Member, 24> m_members;
    QVarLengthArray<char, 2048> m_values;
};

} // namespace belfry

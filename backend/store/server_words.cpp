#include "backend/store/server_words.h"

#include "backend/store/failure.h"

#include <QRegularExpression>

namespace belfry {

QString inOwnLanguage(const QString& message) {
    // What varies in a message is a quoted name or a number.
    static const QRegularExpression variable(R"((?<=“).*(?=”)|\d+(,\d+)*)");
    const QRegularExpressionMatch value = variable.match(message);
    QString exact = Failure::tr(message.toUtf8());
    if (exact != message || !value.hasMatch()) {
        return exact;
    }
    const QString pattern = QString(message).replace(value.capturedStart(), value.capturedLength(), "%1");
    const QString translated = Failure::tr(pattern.toUtf8());
    return translated == pattern ? message : translated.arg(value.captured());
}

} // namespace belfry

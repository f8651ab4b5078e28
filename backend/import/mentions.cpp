#include "backend/import/mentions.h"
#include "backend/text/replace.h"

#include <QRegularExpression>

namespace belfry::importer {

namespace {

/// Private-use characters around hex digits, which Markdown leaves alone.
QString markFor(char sign, const QString& name) {
    return QChar(0xf8f0) + QString::fromLatin1((sign + name.toUtf8()).toHex()) + QChar(0xf8f1);
}

} // namespace

QString mentionOf(const QString& alias) {
    return markFor('@', alias);
}

QString mentionOfChannel(const QString& key) {
    return markFor('#', key);
}

QString withMentionsResolved(const QString& body,
                             const std::function<QString(QChar sign, const QString&)>& nameFor) {
    static const QRegularExpression marks(R"(\x{f8f0}((?:40|23)[0-9a-f]*)\x{f8f1})");
    return text::replaced(body, marks, [&](const QRegularExpressionMatch& mark) {
        const QString named = QString::fromUtf8(QByteArray::fromHex(mark.captured(1).toLatin1()));
        return named.front() + nameFor(named.front(), named.mid(1));
    });
}

} // namespace belfry::importer

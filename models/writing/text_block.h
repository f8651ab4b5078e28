#pragma once

#include "backend/files/attachment.h"
#include "backend/requests/request.h"
#include <QtQml/qqmlregistration.h>

namespace belfry {

/// The start of a body as plain text: more than any row has room for.
QString excerptOf(const QString& markdown);
/// The same, but the names of its files stand in for a body that is empty.
QString excerptOf(const QString& markdown, const Attachments& files);

/// A part of a body, as HTML that we wrote.
struct TextBlock {
    Q_GADGET
    QML_VALUE_TYPE(textBlock)
    Q_PROPERTY(QString content MEMBER content CONSTANT)
    Q_PROPERTY(bool isCode MEMBER isCode CONSTANT)
    Q_PROPERTY(bool isQuote MEMBER isQuote CONSTANT)
    Q_PROPERTY(QString whole MEMBER whole CONSTANT)
    Q_PROPERTY(QString code MEMBER code CONSTANT)
    Q_PROPERTY(QString language MEMBER language CONSTANT)

public:
    static QVariantList listFrom(Reader& reader, const QString& markdown);
    Q_INVOKABLE QStringList pieces() const;

    QString content;
    bool isCode = false;
    bool isQuote = false;
    QString whole; ///< In the last block of a body that is too much to draw at once: its Markdown.
    QString code;  ///< As plain text, if its fence names a language.
    QString language;
};

} // namespace belfry

#pragma once

#include <QRegularExpression>
#include <QString>

namespace belfry::text {

// Where CommonMark misreads what people type: mathematics, arithmetic, and marks or addresses beside Chinese
// or Japanese text. The source is adjusted with noncharacters before parsing, and they are taken out of
// whatever the parser gives back. So code, which holds them too, comes out as it was typed.

QString adjusted(const QString& markdown);
/// For a literal or an address of the parsed tree.
QString restored(QString text);

/// Matches `$…$` and `$$…$$` within a paragraph, but not prices.
const QRegularExpression& mathematics();

} // namespace belfry::text

#pragma once

#include <QRegularExpression>

namespace belfry::text {

/// The text with `replacement(match)` in place of each match.
template <typename Replacement>
QString replaced(const QString& text, const QRegularExpression& pattern, const Replacement& replacement) {
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        result += QStringView(text).sliced(done, match.capturedStart() - done);
        result += replacement(match);
        done = match.capturedEnd();
    }
    return done == 0 ? text : result.append(QStringView(text).sliced(done));
}

} // namespace belfry::text

#pragma once

#include <QLocale>
#include <QString>

namespace belfry {

/// While one of these lives, `tr` on its thread speaks its language. A server answers members who each have
/// their own.
class ReaderLanguage {
public:
    /// The best of an `Accept-Language` header: "en" or "zh".
    static QString bestOf(const QString& accepted);
    /// Null while the thread has none.
    static const ReaderLanguage* current();

    /// Any code but "zh" is English.
    explicit ReaderLanguage(const QString& code);
    ~ReaderLanguage();
    Q_DISABLE_COPY_MOVE(ReaderLanguage)

    QString code() const { return isChinese ? "zh" : "en"; }
    QLocale locale() const {
        return isChinese ? QLocale(QLocale::Chinese, QLocale::China)
                         : QLocale(QLocale::English, QLocale::UnitedKingdom);
    }

    const bool isChinese;

private:
    const ReaderLanguage* m_outer;
};

} // namespace belfry

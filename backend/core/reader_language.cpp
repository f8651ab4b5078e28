#include "backend/core/reader_language.h"

#include <QCoreApplication>
#include <QTranslator>

namespace belfry {

namespace {

thread_local const ReaderLanguage* innermostLanguage = nullptr;

/// It loads nothing itself, so installing it tells no window to translate itself again.
class ReadersCatalog : public QTranslator {
public:
    ReadersCatalog() {
        std::ignore = m_english.load(":/translations/belfry_en"); // the plural forms
        std::ignore = m_chinese.load(":/translations/belfry_zh_CN");
        QCoreApplication::installTranslator(this);
    }

    QString translate(const char* context, const char* text, const char* comment, int count) const override {
        if (innermostLanguage == nullptr) {
            return {};
        }
        return (innermostLanguage->isChinese ? m_chinese : m_english)
            .translate(context, text, comment, count);
    }

private:
    QTranslator m_english;
    QTranslator m_chinese;
};

} // namespace

QString ReaderLanguage::bestOf(const QString& accepted) {
    for (const QString& entry : accepted.split(',')) { // browsers list the most wanted first
        const QString language = entry.section(';', 0, 0).section('-', 0, 0).trimmed().toLower();
        if (language == "en" || language == "zh") {
            return language;
        }
    }
    return "en";
}

const ReaderLanguage* ReaderLanguage::current() {
    return innermostLanguage;
}

ReaderLanguage::ReaderLanguage(const QString& code)
    : isChinese(code == "zh"), m_outer(std::exchange(innermostLanguage, this)) {
    [[maybe_unused]] static const auto* const catalog =
        new ReadersCatalog; // other threads may use it to the end
}

ReaderLanguage::~ReaderLanguage() {
    innermostLanguage = m_outer;
}

} // namespace belfry

#include "models/settings/language.h"
#include "backend/core/reader_language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QQmlEngine>
#include <QThread>

namespace belfry {
namespace {

/// A community that is shared from this computer sends pushes to other people, so its thread keeps to
/// English.
class Catalog : public QTranslator {
public:
    Catalog() = default;
    /// The base would leave only after this part is gone, while other threads may be reading.
    ~Catalog() override { QCoreApplication::removeTranslator(this); }
    Q_DISABLE_COPY_MOVE(Catalog)

    QString translate(const char* context, const char* text, const char* comment, int count) const override {
        const bool answersOthers = language() != "en" && QThread::currentThread()->objectName() == "server";
        return answersOthers || ReaderLanguage::current() != nullptr
                   ? QString()
                   : QTranslator::translate(context, text, comment, count);
    }
};

/// The system's own where it fits, so that an English speaker in Ireland keeps Irish dates.
QLocale localeFor(Language::Choice choice) {
    const QLocale usual(choice == Language::Chinese ? "zh_CN" : "en_US");
    const QLocale system = QLocale::system();
    const bool fits = system.language() == usual.language() && system.script() == usual.script();
    return choice == Language::System || fits ? system : usual;
}

} // namespace

Language::Language(SettingsStore& settings) : m_settings(settings) {
    apply();
}

Language::~Language() {
    QLocale::setDefault(QLocale::system());
}

void Language::setChoice(Choice choice) {
    if (choice != this->choice()) {
        m_settings.setEnumValue("language", choice);
        apply();
        emit changed();
    }
}

Language::Choice Language::bestOf(const QStringList& wanted) {
    for (const QString& name : wanted) {
        const QLocale locale(name);
        if (locale.language() == QLocale::English) {
            break;
        }
        if (locale.language() == QLocale::Chinese && locale.script() == QLocale::SimplifiedHanScript) {
            return Chinese;
        }
    }
    return English;
}

void Language::retranslate(QObject* object) {
    QQmlEngine* engine = qmlEngine(object);
    engine->setUiLanguage(QLocale().name());
    engine->retranslate();
}

void Language::apply() {
    m_catalogs.clear();
    QLocale::setDefault(localeFor(choice()));
    install(":/translations/belfry_en"); // the plural forms; later catalogs go before it
    if ((choice() == System ? bestOf(QLocale::system().uiLanguages()) : choice()) == Chinese) {
        const QString qt = QLibraryInfo::path(QLibraryInfo::TranslationsPath);
        install(qt + "/qtbase_zh_CN");
        install(qt + "/qtdeclarative_zh_CN");
        install(":/translations/belfry_zh_CN");
    }
}

void Language::install(const QString& catalog) {
    if (auto translator = std::make_unique<Catalog>(); translator->load(catalog)) {
        QCoreApplication::installTranslator(translator.get());
        m_catalogs.push_back(std::move(translator));
    }
}

} // namespace belfry

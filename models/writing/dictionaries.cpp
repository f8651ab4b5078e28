#include "models/writing/dictionaries.h"

#include <QDir>
#include <QLocale>
#include <QStandardPaths>
#include <QStringConverter>

#include <hunspell.hxx>

namespace belfry {

namespace {

constexpr int mostSuggestions = 5;

/// The `.dic` file for a language, or else for the same language elsewhere. Empty if there is none.
QString dictionaryFor(const QString& language) {
    const QString name = QLocale(language).name();
    const QStringList folders =
        qEnvironmentVariable("DICPATH").split(QDir::listSeparator(), Qt::SkipEmptyParts) +
        QStandardPaths::locateAll(QStandardPaths::GenericDataLocation, "hunspell",
                                  QStandardPaths::LocateDirectory);
    for (const QString& pattern :
         {name + ".dic", name.section('_', 0, 0) + "_??.dic", name.section('_', 0, 0) + ".dic"}) {
        for (const QString& folder : folders) {
            if (const QFileInfoList files = QDir(folder).entryInfoList({pattern}, QDir::Files);
                !files.isEmpty()) {
                return files.first().filePath();
            }
        }
    }
    return {};
}

} // namespace

struct Dictionaries::Dictionary {
    explicit Dictionary(const QString& path)
        : hunspell(QFile::encodeName(path.chopped(3) + "aff").constData(),
                   QFile::encodeName(path).constData()),
          script(QLocale(QFileInfo(path).baseName()).nativeLanguageName().append('a').front().script()) {}

    std::string encoded(const QString& word) {
        return QByteArray(QStringEncoder(hunspell.get_dic_encoding())(word)).toStdString();
    }
    QString decoded(const std::string& word) {
        return QStringDecoder(hunspell.get_dic_encoding())(QByteArray::fromStdString(word));
    }

    Hunspell hunspell;
    QChar::Script script;
};

Dictionaries::Dictionaries(const QStringList& languages) {
    QStringList paths;
    std::ranges::transform(languages, std::back_inserter(paths), dictionaryFor);
    paths.removeAll(QString());
    paths.removeDuplicates();
    if (const QString english = paths.isEmpty() ? dictionaryFor("en") : QString(); !english.isEmpty()) {
        paths << english;
    }
    for (const QString& path : std::as_const(paths)) {
        if (auto dictionary = std::make_unique<Dictionary>(path);
            QStringEncoder(dictionary->hunspell.get_dic_encoding()).isValid()) {
            m_all.push_back(std::move(dictionary));
        }
    }
}

Dictionaries::~Dictionaries() = default;

bool Dictionaries::isMisspelt(const QString& word) const {
    const QString plain = QString(word).replace(u'’', '\'');
    return std::ranges::any_of(m_all,
                               [&](const auto& one) { return one->script == word.front().script(); }) &&
           std::ranges::none_of(m_all,
                                [&](const auto& one) { return one->hunspell.spell(one->encoded(plain)); });
}

QStringList Dictionaries::suggestionsFor(const QString& word) const {
    QStringList suggestions;
    for (const auto& one : m_all) {
        for (const std::string& suggestion : one->hunspell.suggest(one->encoded(word))) {
            suggestions << one->decoded(suggestion);
        }
    }
    suggestions.removeDuplicates();
    return suggestions.mid(0, mostSuggestions);
}

} // namespace belfry

#pragma once

#include <QStringList>

#include <memory>
#include <vector>

namespace belfry {

/// The system's Hunspell dictionaries for some languages. Loading one takes about a tenth of a second.
class Dictionaries {
public:
    /// Takes names such as `en-GB` or `de`. Where it finds none of them, it takes an English one.
    explicit Dictionaries(const QStringList& languages);
    ~Dictionaries();
    Q_DISABLE_COPY_MOVE(Dictionaries)

    /// Only a word in the script of a loaded dictionary can be.
    bool isMisspelt(const QString& word) const;
    QStringList suggestionsFor(const QString& word) const;

private:
    struct Dictionary;
    std::vector<std::unique_ptr<Dictionary>> m_all;
};

} // namespace belfry

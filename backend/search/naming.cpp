#include "backend/search/naming.h"

#include "backend/text/words.h"

namespace belfry::search {
namespace {

enum class Fit { None, Inside, StartOfWord, Whole };

Fit fitOf(const QString& name, const QString& part) {
    const QString whole = text::comparable(name);
    if (whole == part) {
        return Fit::Whole;
    }
    const qsizetype at = whole.indexOf(part);
    if (at < 0) {
        return Fit::None;
    }
    return at == 0 || !whole[at - 1].isLetterOrNumber() || whole.contains(' ' + part) ? Fit::StartOfWord
                                                                                      : Fit::Inside;
}

/// `rows` gives `handle`, `name` and `activity`.
std::vector<Person> bestNamed(Database& db, const QString& rows, const QString& typed, int most) {
    struct Candidate {
        Person person;
        std::pair<Fit, qint64> merit;
    };
    const QString part = text::comparable(typed);
    // SQLite can judge the names that are all ASCII, which spares us reading most.
    auto candidates = db.all<Candidate>(
        "SELECT handle, name, activity FROM (" + rows +
            ") WHERE instr(lower(handle || ' ' || name), ?) > 0 OR length(name) < length(CAST(name AS BLOB))",
        {part}, [&](Row& row, Candidate& it) {
            row.into(it.person.handle, it.person.name, it.merit.second);
            it.merit.first = std::max(fitOf(it.person.handle, part), fitOf(it.person.name, part));
        });
    std::erase_if(candidates, [](const Candidate& it) { return it.merit.first == Fit::None; });
    std::ranges::stable_sort(candidates, std::greater(), &Candidate::merit);
    candidates.resize(std::min(candidates.size(), size_t(most)));
    std::vector<Person> best;
    std::ranges::transform(candidates, std::back_inserter(best), &Candidate::person);
    return best;
}

} // namespace

std::vector<Person> membersNamed(Database& db, const QString& part, int most) {
    return bestNamed(db, "SELECT handle, name, posts + replies AS activity FROM members WHERE deleted = 0",
                     part, most);
}

QStringList channelsNamed(Database& db, const QString& part, int most) {
    QStringList names;
    for (const Person& channel :
         bestNamed(db, "SELECT name AS handle, name, posts AS activity FROM channels WHERE deleted = 0", part,
                   most)) {
        names << channel.name;
    }
    return names;
}

QStringList channelNames(Database& db) {
    const auto names = db.column<QString>("SELECT name FROM channels WHERE deleted = 0");
    return {names.begin(), names.end()};
}

} // namespace belfry::search

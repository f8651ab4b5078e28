#include "backend/search/expression.h"

#include "backend/search/document.h"
#include "backend/text/words.h"

namespace belfry::search {
namespace {

QString anyOf(const QStringList& choices) {
    return '(' + choices.join(" OR ") + ')';
}

enum class Where { Title, Anywhere };

/// One way for a text to have a phrase.
struct Spelling {
    QString words;
    bool isUnfinished = false;
    bool isTag = false;
};

std::vector<Spelling> spellingsOf(const Phrase& phrase, Where where) {
    std::vector<Spelling> spellings{{phrase.words.join(' '), phrase.isUnfinished}};
    if (phrase.stem.isEmpty()) {
        return spellings;
    }
    if (phrase.stem != phrase.words.first() && text::stemOf(phrase.stem) == phrase.stem) {
        spellings.push_back({phrase.stem});
    }
    spellings.push_back({.words = tag::titleStem(phrase.stem), .isTag = true});
    if (where == Where::Anywhere) {
        spellings.push_back({.words = tag::bodyStem(phrase.stem), .isTag = true});
    }
    return spellings;
}

QStringList authorTags(Reader& reader, const QStringList& authors) {
    QStringList tags;
    for (const QString& author : authors) {
        const bool hasSign = author.startsWith('@') || author.startsWith(u'＠');
        if (const auto member = lookUp(reader.db, Handle{author.sliced(hasSign ? 1 : 0)})) {
            tags << tag::author(*member);
        }
    }
    return tags;
}

/// Each of the reader's messages has one of these.
QStringList messageTags(Reader& reader) {
    QStringList tags{tag::party(reader.me.idOrZero())};
    for (const RowId group : reader.db.column<RowId>(
             "SELECT target FROM conversation_memberships WHERE member = ? AND deleted = 0",
             {reader.me.idOrZero()})) {
        tags << tag::group(group);
    }
    return tags;
}

QStringList placeTags(Reader& reader, const QStringList& places) {
    QStringList tags;
    for (const QString& place : places) {
        if (folded(place) == "messages") {
            tags << messageTags(reader);
        } else if (const auto channel = lookUp(reader.db, reader.me, ChannelName{place})) {
            tags << tag::channel(*channel);
        } else if (const auto signedOne = lookUp(reader.db, reader.me, ChannelName{place.sliced(1)});
                   signedOne && place.startsWith('#')) {
            tags << tag::channel(*signedOne);
        }
    }
    return tags;
}

/// A text must have every phrase, none that is excluded, and one tag of each filter.
struct Sought {
    std::vector<Phrase> phrases;
    std::vector<Phrase> excluded;
    QList<QStringList> filters;
    QStringList messageTags;
};

QStringList fts5Phrases(const std::vector<Phrase>& phrases, Where where) {
    QStringList all;
    for (const Phrase& phrase : phrases) {
        QStringList choices;
        for (const auto& [words, isUnfinished, isTag] : spellingsOf(phrase, where)) {
            choices << QString(R"(%1"%2"%3)")
                           .arg(where == Where::Title && !isTag ? "title : " : "", words,
                                isUnfinished ? "*" : "");
        }
        all << anyOf(choices);
    }
    return all;
}

Expression inFts5(const Sought& sought) {
    QStringList filters;
    std::ranges::transform(sought.filters, std::back_inserter(filters), anyOf);
    const auto matching = [&](const QStringList& wanted, QStringList unwanted) {
        unwanted += fts5Phrases(sought.excluded, Where::Anywhere);
        const QString query = '(' + (wanted + filters).join(" AND ") + ')';
        return Condition{"search_index MATCH ?",
                         {unwanted.isEmpty() ? query : query + " NOT " + anyOf(unwanted)}};
    };
    const QString othersMessages =
        QString("(%1 NOT %2)").arg(tag::of(Kind::Message), anyOf(sought.messageTags));
    if (sought.phrases.empty()) {
        return {.elsewhere = matching({}, {othersMessages})};
    }
    const QStringList titled = fts5Phrases(sought.phrases, Where::Title);
    return {matching(titled, {}), matching(fts5Phrases(sought.phrases, Where::Anywhere),
                                           {othersMessages, '(' + titled.join(" AND ") + ')'})};
}

/// As `search_words` in the schema spells a word, and as a `tsquery` quotes it.
QString lexemeFor(const QString& word) {
    constexpr qsizetype longestLexeme = 60;
    const QList<uint> characters = word.toUcs4().mid(0, longestLexeme);
    QString cut;
    for (const char32_t character : characters) {
        cut += QStringView(QChar::fromUcs4(character));
    }
    return '\'' + cut.replace('\\', "\\\\").replace('\'', "''") + '\'';
}

/// What a match cannot do without. The index knows no order of words, so it gives a few more than match.
QString tsqueryFor(const Sought& sought, Where where) {
    QStringList all;
    for (const QStringList& tags : sought.filters) {
        QStringList choices;
        std::ranges::transform(tags, std::back_inserter(choices), lexemeFor);
        all << '(' + choices.join(" | ") + ')';
    }
    for (const Phrase& phrase : sought.phrases) {
        QStringList choices;
        for (const auto& [words, isUnfinished, isTag] : spellingsOf(phrase, where)) {
            QStringList lexemes;
            for (const QString& word : words.split(' ')) {
                lexemes << lexemeFor(where == Where::Title && !isTag ? u'‹' + word : word);
            }
            choices << lexemes.join(" & ") + (isUnfinished ? ":*" : "");
        }
        all << '(' + choices.join(" | ") + ')';
    }
    return all.join(" & ");
}

/// The words are stored folded, with a space after each, so a phrase is a plain part of the text.
Expression inPostgresql(const Sought& sought) {
    Values values;
    const auto has = [&](const QString& text, const Spelling& spelling) -> QString {
        values.emplace_back(' ' + spelling.words + (spelling.isUnfinished ? "" : " "));
        return "strpos(' ' || " + (spelling.isTag ? "tags || ' '" : text) + ", ?) > 0";
    };
    const auto hasAnyTag = [&](const QStringList& tags) {
        QStringList choices;
        for (const QString& tag : tags) {
            choices << has({}, {.words = tag, .isTag = true});
        }
        return anyOf(choices);
    };
    const auto hasPhrases = [&](const std::vector<Phrase>& phrases, Where where) {
        QString all = "TRUE";
        for (const Phrase& phrase : phrases) {
            QStringList choices;
            for (const Spelling& spelling : spellingsOf(phrase, where)) {
                choices << has(where == Where::Title ? "title" : "title || '. ' || body", spelling);
            }
            all += " AND " + anyOf(choices);
        }
        return all;
    };

    // Each call adds to `values`, so each has a statement of its own.
    QString visible = "(NOT " + hasAnyTag({tag::of(Kind::Message)});
    visible += " OR " + hasAnyTag(sought.messageTags) + ')';
    for (const QStringList& tags : sought.filters) {
        visible += " AND " + hasAnyTag(tags);
    }
    for (const Phrase& phrase : sought.excluded) {
        visible += " AND NOT (" + hasPhrases({phrase}, Where::Anywhere) + ')';
    }
    const auto indexed = [&](const QString& sql, Where where) {
        Condition condition{sql + " AND search_words(title, body, tags) @@ CAST(? AS tsquery)", values};
        condition.values.emplace_back(tsqueryFor(sought, where));
        return condition;
    };
    if (sought.phrases.empty()) {
        return {.elsewhere = indexed(visible, Where::Anywhere)};
    }
    const QString titled = hasPhrases(sought.phrases, Where::Title);
    const Condition inTitles = indexed(visible + " AND " + titled, Where::Title);
    const QString anywhere = hasPhrases(sought.phrases, Where::Anywhere);
    return {inTitles, indexed(visible + " AND NOT (" + titled + ") AND " + anywhere, Where::Anywhere)};
}

} // namespace

std::optional<Expression> Expression::of(Reader& reader, const Terms& terms) {
    Sought sought{.phrases = terms.phrases, .excluded = terms.excluded, .messageTags = messageTags(reader)};
    for (const auto& [typed, tags] : {std::pair{terms.authors, authorTags(reader, terms.authors)},
                                      {terms.places, placeTags(reader, terms.places)}}) {
        if (!tags.isEmpty()) {
            sought.filters << tags;
        } else if (!typed.isEmpty()) {
            return {};
        }
    }
    if (terms.hasFile) {
        sought.filters << QStringList{tag::hasFile};
    }
    if (sought.phrases.empty() && sought.filters.isEmpty()) {
        if (!terms.from.isValid() && !terms.until.isValid()) {
            return {};
        }
        sought.filters << QStringList{tag::of(Kind::Post), tag::of(Kind::Reply), tag::of(Kind::Message)};
    }
    return reader.db.engine() == Engine::Sqlite ? inFts5(sought) : inPostgresql(sought);
}

} // namespace belfry::search

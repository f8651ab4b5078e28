#include "backend/search/expression.h"

#include "backend/search/document.h"

namespace belfry::search {
namespace {

QString anyOf(const QStringList& choices) {
    return '(' + choices.join(" OR ") + ')';
}

QString quoted(const Phrase& phrase) {
    return '"' + phrase.words.join(' ') + (phrase.isUnfinished ? "\"*" : "\"");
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

QStringList placeTags(Reader& reader, const QStringList& places) {
    QStringList tags;
    for (const QString& place : places) {
        if (folded(place) == "messages") {
            tags << tag::party(reader.me.idOrZero());
        } else if (const auto channel = lookUp(reader.db, ChannelName{place})) {
            tags << tag::channel(*channel);
        } else if (const auto signedOne = lookUp(reader.db, ChannelName{place.sliced(1)});
                   signedOne && place.startsWith('#')) {
            tags << tag::channel(*signedOne);
        }
    }
    return tags;
}

} // namespace

std::optional<Expression> Expression::of(Reader& reader, const Terms& terms) {
    QStringList phrases;
    std::ranges::transform(terms.phrases, std::back_inserter(phrases), quoted);
    QStringList filters;
    for (const auto& [typed, tags] : {std::pair{terms.authors, authorTags(reader, terms.authors)},
                                      {terms.places, placeTags(reader, terms.places)}}) {
        if (!tags.isEmpty()) {
            filters << anyOf(tags);
        } else if (!typed.isEmpty()) {
            return {};
        }
    }
    if (phrases.isEmpty() && filters.isEmpty()) {
        return {};
    }
    Expression expression{.elsewhere = QString("(%1) NOT (%2 NOT %3)")
                                           .arg((phrases + filters).join(" AND "), tag::of(Kind::Message),
                                                tag::party(reader.me.idOrZero()))};
    if (!phrases.isEmpty()) {
        const QString titled = "title : (" + phrases.join(" AND ") + ')';
        expression.inTitles = (QStringList{titled} + filters).join(" AND ");
        expression.elsewhere += " NOT (" + titled + ')';
    }
    return expression;
}

} // namespace belfry::search

#include "backend/search/search.h"

#include "backend/members/text_limits.h"
#include "backend/requests/namesakes.h"
#include "backend/search/document.h"
#include "backend/search/ranking.h"

namespace belfry {
namespace {

const Limit searchLimit{"search", 300};

constexpr auto hitQuery = R"(
    SELECT w.post, w.reply, w.message, a.handle, a.name, o.handle, o.name, c.name, w.created, w.title, w.body, w.files,
           c.private, (SELECT g.uuid FROM messages m JOIN conversations g ON g.id = m.conversation WHERE m.uuid = w.message)
    FROM (SELECT uuid AS post, '' AS reply, '' AS message, author, 0 AS other, channel, created, title, body, files
          FROM posts WHERE uuid = ?
          UNION ALL SELECT p.uuid, r.uuid, '', r.author, 0, p.channel, r.created, p.title, r.body, r.files
          FROM replies r JOIN posts p ON p.id = r.post WHERE r.uuid = ?
          UNION ALL SELECT '', '', uuid, author, CASE WHEN author = ? OR receiver IS NULL THEN receiver ELSE author END,
                           NULL, created, '', body, files
          FROM messages WHERE uuid = ?) AS w
    JOIN members a ON a.id = w.author
    LEFT JOIN members o ON o.id = w.other
    LEFT JOIN channels c ON c.id = w.channel)";

} // namespace

SearchResults Search::run(Reader& reader) const {
    const Page page = list(reader);
    SearchResults results;
    for (const Entry& entry : page.entries) {
        results.hits.push_back(hit(reader, entry));
    }
    if (page.hasMore) {
        results.next = page.entries.back().cursor;
    }
    return results;
}

Page Search::list(Reader& reader) const {
    return search::rankedMatches(reader, search::Terms::parse(checked(text, searchLimit)), paging);
}

SearchHit Search::hit(Reader& reader, const Entry& entry) const {
    SearchHit hit;
    QString title;
    QString body;
    QString files;
    reader.db.each(hitQuery, {entry.key, entry.key, reader.me.idOrZero(), entry.key}, [&](Row& row) {
        row.into(hit.post, hit.reply, hit.message, hit.author.handle, hit.author.name,
                 hit.correspondent.handle, hit.correspondent.name, hit.channel, hit.created, title, body,
                 files, hit.isPrivate, hit.group);
    });
    hit.author.name = distinctName(reader, hit.author);
    const auto terms = search::Terms::parse(text);
    hit.title = search::highlighted(title.normalized(QString::NormalizationForm_C), terms);
    hit.snippet = search::snippetOf(search::searchedText(body, files), terms);
    return hit;
}

} // namespace belfry

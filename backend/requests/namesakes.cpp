#include "backend/requests/namesakes.h"

#include "backend/text/names.h"

namespace belfry {

namespace {

bool hasNamesake(Database& db, const Person& member) {
    if (db.exists(
            "SELECT 1 FROM members WHERE lower(name) = lower(?) AND handle <> ? AND deleted + departed = 0",
            {member.name, member.handle})) {
        return true;
    }
    return std::ranges::any_of(
        db.column<QString>("SELECT name FROM members WHERE role <> 'member' AND handle <> ?",
                           {member.handle}),
        [&](const QString& name) { return text::lookAlike(name, member.name); });
}

} // namespace

QString distinctName(Reader& reader, const Person& member) {
    return reader.cache.get(0, member.handle, [&] {
        return !member.name.isEmpty() && hasNamesake(reader.db, member)
                   ? QString("%1 (@%2)").arg(member.name, member.handle)
                   : member.name;
    });
}

} // namespace belfry

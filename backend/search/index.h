#pragma once

#include "backend/store/database.h"

// Keeping the search index true. Triggers note each text that changes in a backlog, whoever changes it, and
// the transaction takes the backlog in as one batch before it commits. A server puts that off, and
// takes it in each second.

namespace belfry::search {

bool isBehind(Database& db);
void catchUp(Database& db);

/// How many texts the index lacks, holds wrongly, or holds although they are gone.
qint64 driftedDocuments(Database& db);

/// Makes the index anew from the facts. Until then it may hold words of deleted texts, though it finds none.
void rebuild(Database& db);

} // namespace belfry::search

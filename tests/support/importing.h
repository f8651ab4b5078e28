#pragma once

#include "backend/import/import.h"
#include "tests/support/test_community.h"

#include <QJsonValue>

namespace belfry::test {

/// Reads and loads a source. `onLoading` gets each percentage of the second step.
Result<importer::ImportReport> importInto(TestCommunity& community, const importer::Source& source,
                                          const std::function<void(int)>& onLoading = {});
/// The report's summary, or why there is none.
QString outcomeOf(const Result<importer::ImportReport>& report);
/// JSON that is written with single quotes.
QByteArray doubleQuoted(QByteArray json);
QJsonObject objectOf(const QByteArray& singleQuoted);

} // namespace belfry::test

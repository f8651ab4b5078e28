#include "tests/support/importing.h"

#include "backend/core/json.h"

namespace belfry::test {

Result<importer::ImportReport> importInto(TestCommunity& community, const importer::Source& source,
                                          const std::function<void(int)>& onLoading) {
    return attempt([&] {
        importer::Import import(community.folder(), source);
        import.read(importer::Progress());
        return import.load(community.community(), importer::Progress(onLoading));
    });
}

QString outcomeOf(const Result<importer::ImportReport>& report) {
    return report ? report->summary().join('\n') : report.failure().message();
}

QByteArray doubleQuoted(QByteArray json) {
    return json.replace('\'', '"');
}

QJsonObject objectOf(const QByteArray& singleQuoted) {
    return parseJsonObject(doubleQuoted(singleQuoted));
}

} // namespace belfry::test

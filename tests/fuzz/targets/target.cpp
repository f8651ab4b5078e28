#include "tests/fuzz/targets/target.h"

#include "tests/support/files.h"

#include <QDir>

namespace belfry::fuzz {
namespace {

const QMap<QString, std::unique_ptr<Target> (*)()> targetMakers{
    {"archive", archiveTarget},   {"bayeux", bayeuxTarget},   {"feed", feedTarget},
    {"markdown", markdownTarget}, {"replica", replicaTarget}, {"server", serverTarget}};

} // namespace

QStringList targetNames() {
    return targetMakers.keys();
}

std::unique_ptr<Target> targetNamed(const QString& name) {
    require(targetMakers.contains(name), "The targets are: " + targetNames().join(' '));
    return targetMakers[name]();
}

QMap<QString, QByteArray> seedsOf(const QString& target) {
    QMap<QString, QByteArray> seeds;
    for (const QFileInfo& file : QDir(BELFRY_FUZZ_SEEDS "/" + target).entryInfoList(QDir::Files)) {
        seeds[file.fileName()] = test::readFile(file.filePath());
    }
    return seeds;
}

} // namespace belfry::fuzz

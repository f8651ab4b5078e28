#include "app/ctl/data_commands.h"

#include "backend/archive/archive.h"
#include "backend/backup/backup_file.h"
#include "backend/engine/compaction.h"

#include "backend/recovery/credentials.h"
#include "backend/recovery/restore.h"
#include "backend/synthetic/sample.h"

#include "backend/files/contents.h"
#include <QDir>
#include <QLocale>

namespace belfry::ctl {
namespace {

QString sizeText(qint64 bytes) {
    return QLocale(QLocale::English).formattedDataSize(bytes);
}

/// Not even `--replace` may overwrite what is being copied.
QString destinationOf(Invocation& call) {
    const QFileInfo target(call.argument(0));
    const QFileInfo database(call.folder().database());
    const QStringList secrets{backup::certificateName, backup::tokenName};
    if (target.dir().canonicalPath() == database.dir().canonicalPath() &&
        (target.fileName().startsWith(database.fileName()) || secrets.contains(target.fileName()))) {
        throw Failure(Error::Invalid, target.filePath() + " is one of the community's own files.");
    }
    return call.argument(0);
}

backup::IfPresent ifPresent(const Invocation& call) {
    return call.has("replace") ? backup::IfPresent::Replace : backup::IfPresent::Refuse;
}

QJsonObject countsAnswer(const QString& verb, const archive::ArchiveCounts& counts,
                         const QString& whyMissing) {
    QString summary = QString("%1: facts %2 · files %3").arg(verb).arg(counts.facts).arg(counts.files);
    if (counts.missingFiles > 0) {
        summary += QString("\nFiles that %1: %2").arg(whyMissing).arg(counts.missingFiles);
    }
    return {{"facts", counts.facts},
            {"files", counts.files},
            {"missing_files", counts.missingFiles},
            {"summary", summary}};
}

} // namespace

QJsonObject backUp(Invocation& call) {
    call.community(); // which must be there, and keeps a restore away
    const QString path = destinationOf(call);
    Database db = call.folder().open();
    backup::write(db, call.folder().path, path, ifPresent(call));
    const qint64 bytes = QFileInfo(path).size();
    QJsonObject answer{{"bytes", bytes}};
    QString summary = QString("Backed up to %1 (%2).").arg(path, sizeText(bytes));
    if (const QStringList damaged = files::damagedFiles(db); !damaged.isEmpty()) {
        answer["damaged_files"] = QJsonArray::fromStringList(damaged);
        summary += QString("\nDamaged files: %1. Keep your older backups, and see “belfryctl check”.")
                       .arg(damaged.size());
    }
    answer["summary"] = summary;
    return answer;
}

QJsonObject restore(Invocation& call) {
    const auto [aside, accounts] = recovery::restore(call.folder(), call.argument(0));
    QJsonObject answer;
    QString summary = "Restored.";
    if (!aside.isEmpty()) {
        answer["replaced"] = aside;
        summary += " What was here is now in " + aside;
    }
    if (accounts == recovery::Restoration::CarriedForward) {
        answer["accounts"] = "carried_forward";
        summary += "\nMembers, passwords, devices and invitations are as they were before the restore.";
    } else if (accounts == recovery::Restoration::FromBackup) {
        answer["accounts"] = "from_backup";
        summary += QString("\nNo newer accounts could be read here. ") + recovery::whatMayBeUndone;
    }
    answer["summary"] = summary;
    return answer;
}

QJsonObject compact(Invocation& call) {
    const belfry::Compaction sizes = belfry::compact(call.community(), call.folder());
    QString summary = QString("Compacted from %1 to %2.").arg(sizeText(sizes.before), sizeText(sizes.after));
    QJsonArray copies;
    for (const QFileInfo& copy :
         QDir(call.folder().path).entryInfoList({"backups", "replaced-*"}, QDir::Dirs)) {
        copies << copy.filePath();
        summary += "\nDeleted text may remain in the older copies in " + copy.filePath();
    }
    return {{"before", sizes.before}, {"after", sizes.after}, {"older_copies", copies}, {"summary", summary}};
}

QJsonObject exportArchive(Invocation& call) {
    const archive::ArchiveCounts counts =
        call.community().read(call.option("as").toString(), [&](Reader& reader) {
            const auto member = call.has("as") ? std::optional(reader.me.id()) : std::nullopt;
            backup::AtomicFile file(destinationOf(call), ifPresent(call));
            return archive::exportArchive(reader.db, member, file);
        });
    return countsAnswer("Exported", counts,
                        "were left out, since they are not on this computer, or are damaged");
}

QJsonObject importArchive(Invocation& call) {
    return countsAnswer("Imported", archive::importArchive(call.folder(), call.argument(1)),
                        "the archive names but does not hold, or holds damaged");
}

QJsonObject sample(Invocation& call) {
    call.communityOrNew().write(synthetic::generateSample);
    return {};
}

QJsonObject check(Invocation& call) {
    return call.ask("check", {{"repair", call.has("repair")}});
}

} // namespace belfry::ctl

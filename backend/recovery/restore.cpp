#include "backend/recovery/restore.h"

#include "backend/backup/backup_file.h"
#include "backend/backup/copy.h"
#include "backend/backup/folder_lock.h"
#include "backend/engine/community.h"
#include "backend/facts/migration.h"
#include "backend/facts/runs.h"
#include "backend/recovery/carry_forward.h"
#include "backend/recovery/credentials.h"
#include "backend/store/schema.h"
#include "backend/system/files.h"

#include <QDir>
#include <QScopeGuard>
#include <QTemporaryDir>

#include <ranges>

namespace belfry::recovery {
namespace {

struct Move {
    QString from;
    QString to;
};

/// All of them, or none.
void moveFiles(const std::vector<Move>& moves) {
    std::vector<Move> made;
    for (const Move& move : moves) {
        if (!QDir().rename(move.from, move.to)) {
            for (const Move& back : made | std::views::reverse) {
                QDir().rename(back.to, back.from);
            }
            throw Failure(Error::Storage,
                          Reason::coded("cannot_move", "%1 cannot be moved to %2.").arg(move.from, move.to));
        }
        made.push_back(move);
    }
}

QString freeAsidePath(const DataFolder& folder) {
    const QString stem =
        folder.path + "/replaced-" + QDateTime::currentDateTimeUtc().toString("yyyyMMddTHHmmss") + 'Z';
    QString path = stem;
    for (int number = 2; QFileInfo::exists(path); ++number) {
        path = stem + '-' + QString::number(number);
    }
    return path;
}

QTemporaryDir scratchIn(const DataFolder& folder) {
    QTemporaryDir scratch(QDir(folder.path).absoluteFilePath("arriving-XXXXXX.partial"));
    if (!scratch.isValid()) {
        throw Failure(Error::Storage, Reason::coded("cannot_write", "%1 cannot be written: %2.")
                                          .arg(folder.path, scratch.errorString()));
    }
    return scratch;
}

/// SQLite's files that are in the folder, each with its place in `aside`.
std::vector<Move> sqliteMoves(const DataFolder& folder, const DataFolder& aside) {
    std::vector<Move> moves;
    for (const char* ending : {"", "-wal", "-shm", "-journal"}) {
        if (QFile::exists(folder.database() + ending)) {
            moves.push_back({folder.database() + ending, aside.database() + ending});
        }
    }
    return moves;
}

QString swapIn(const DataFolder& folder, const QDir& fresh) {
    const QDir home(folder.path);
    const QDir aside(freeAsidePath(folder));
    const QString database = QFileInfo(folder.database()).fileName();
    QStringList leaving{backup::tokenName};
    // A certificate that is newer than the backup stays, since devices have pinned it.
    if (fresh.exists(backup::certificateName)) {
        leaving << backup::certificateName;
    }
    std::vector<Move> moves = sqliteMoves(folder, {aside.path()});
    for (const QString& name : leaving) {
        if (home.exists(name)) {
            moves.push_back({home.filePath(name), aside.filePath(name)});
        }
    }
    const bool replaces = !moves.empty();
    for (const QString& name : QStringList{backup::certificateName, backup::tokenName, database}) {
        if (fresh.exists(name)) {
            moves.push_back({fresh.filePath(name), home.filePath(name)});
        }
    }
    if (replaces) {
        DataFolder{aside.path()}.create();
    }
    const auto dropIfEmpty = qScopeGuard([&] { QDir().rmdir(aside.path()); });
    moveFiles(moves);
    os::flushFolder(aside.path());
    os::flushFolder(home.path());
    return replaces ? aside.path() : QString();
}

void takeCertificate(const QDir& fresh, const QDir& home, const QDir& aside) {
    const QString name = backup::certificateName;
    if (!fresh.exists(name)) {
        return;
    }
    std::vector<Move> moves{{fresh.filePath(name), home.filePath(name)}};
    if (home.exists(name)) {
        moves.insert(moves.begin(), {home.filePath(name), aside.filePath(name)});
    }
    moveFiles(moves);
    os::flushFolder(aside.path());
    os::flushFolder(home.path());
}

/// `replaced` is a scratch copy, if there is one at all.
Restoration::Accounts settleAccounts(const DataFolder& fresh, const QString& replaced) {
    Community restored(fresh);
    if (!restored.read({}, [](Reader& reader) { return wasEverServed(reader.db); })) {
        return Restoration::NotServed;
    }
    const auto carry = [&] {
        Database former(replaced);
        prepareSchema(former);
        restored.write([&](Transaction& tx) { carryAccountsForward(former, tx); });
    };
    if (QFile::exists(replaced) && !failureOf(carry)) {
        return Restoration::CarriedForward;
    }
    restored.write([](Transaction& tx) { recovery::distrustAccounts(tx, tx.stamp); });
    return Restoration::FromBackup;
}

/// Whether `file` holds the community of `backup`, with all that the backup has.
bool isSourceOf(const QString& file, Database& backup) {
    const auto compare = [&] {
        Database db(file);
        prepareSchema(db);
        const QString stamp = "SELECT stamp FROM head";
        return isSameCommunity(db, backup) && db.number(stamp) >= backup.number(stamp);
    };
    const Result<bool> isSource = QFile::exists(file) ? attempt(compare) : false;
    return isSource && *isSource;
}

/// What the database held goes to a folder of its own, as a replaced file does.
Restoration restoreIntoPostgresql(const DataFolder& folder, const QString& backup) {
    folder.create();
    const QTemporaryDir scratch = scratchIn(folder);
    const DataFolder fresh{scratch.path()};
    backup::unpack(backup, fresh.database());
    Database source = fresh.open();
    if (source.exists("SELECT 1 FROM replica")) {
        throw Failure(Error::Invalid,
                      backup + " is of a member's copy, which cannot be served. Nothing was changed.");
    }
    Database target = folder.open();
    if (target.number("SELECT pg_try_advisory_lock(?)", {postgresql::usingLock}) == 0) {
        throw Failure(Error::Conflict,
                      "Another program has the database open. Stop every node, then try again.");
    }
    const bool replaces = storedVersion(target) > 0;
    // A node that was started before the move has made an empty community of its own.
    const bool holdsAccounts = replaces && isSameCommunity(target, source);
    // In a move from SQLite, the folder's own file has the accounts as they are now. It then goes aside, or
    // it would vouch for them again when they have changed.
    QString replaced = holdsAccounts ? QString() : copyOfDatabase(folder, fresh);
    std::optional<backup::FolderLock> moving;
    if (isSourceOf(replaced, source)) {
        moving.emplace(folder.path, backup::FolderLock::Replacing);
    } else {
        replaced.clear();
    }
    prepareSchema(target);
    const DataFolder aside{freeAsidePath(folder)};
    aside.create();
    const auto dropIfEmpty = qScopeGuard([&] { QDir().rmdir(aside.path); });
    if (replaces) {
        const QString former = scratch.filePath("former.sqlite");
        backup::copyToSqlite(target, former);
        moveFiles({{former, aside.database()}});
        os::flushFolder(aside.path);
    }
    if (holdsAccounts) {
        replaced = copyOfDatabase(aside, fresh);
    }
    const Restoration::Accounts accounts = settleAccounts(fresh, replaced);
    backup::copyBetweenEngines(source, target);
    if (moving) {
        const DataFolder moved{replaces ? freeAsidePath(folder) : aside.path};
        moved.create();
        moveFiles(sqliteMoves(folder, moved));
        os::flushFolder(moved.path);
        os::flushFolder(folder.path);
    }
    // Last, so that a community that could not be replaced keeps the certificate that its devices pinned.
    takeCertificate(fresh.path, folder.path, aside.path);
    return {QDir(aside.path).isEmpty() ? QString() : aside.path, accounts};
}

} // namespace

QString copyOfDatabase(const DataFolder& folder, const DataFolder& scratch) {
    QString copy = scratch.path + "/replaced.sqlite";
    for (const char* ending : {"", "-wal", "-journal"}) {
        if (QFile::exists(folder.database() + ending) &&
            !QFile::copy(folder.database() + ending, copy + ending)) {
            return {};
        }
        QFile::setPermissions(copy + ending, QFile::ReadOwner | QFile::WriteOwner);
    }
    return copy;
}

QString replaceCommunity(const DataFolder& folder, const std::function<void(const DataFolder&)>& fill) {
    const auto dropIfEmpty = qScopeGuard([&, isNew = !QFileInfo::exists(folder.path)] {
        if (isNew) {
            QDir().rmdir(folder.path);
        }
    });
    folder.create();
    const backup::FolderLock lock(folder.path, backup::FolderLock::Replacing);
    for (const QFileInfo& abandoned :
         QDir(folder.path).entryInfoList({"arriving-??????.partial"}, QDir::Dirs)) {
        QDir(abandoned.filePath()).removeRecursively();
    }
    const QTemporaryDir scratch = scratchIn(folder);
    const DataFolder fresh{scratch.path()};
    fill(fresh);
    if (QFileInfo(fresh.database() + "-wal").size() > 0) { // closing it found no room to empty this
        throw Failure(
            Error::Storage,
            Reason::coded("cannot_write_folder", "%1 cannot be written. Is its disk full?").arg(folder.path));
    }
    return swapIn(folder, fresh.path);
}

Restoration restore(const DataFolder& folder, const QString& backup) {
    if (folder.postgresql) {
        return restoreIntoPostgresql(folder, backup);
    }
    Restoration restoration;
    restoration.aside = replaceCommunity(folder, [&](const DataFolder& fresh) {
        backup::unpack(backup, fresh.database());
        restoration.accounts = settleAccounts(fresh, copyOfDatabase(folder, fresh));
    });
    return restoration;
}

} // namespace belfry::recovery

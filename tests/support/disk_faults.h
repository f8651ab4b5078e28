#pragma once

#include <QFile>

#include <QProcess>

namespace belfry::test {

/// While it lives, this process can write to no file.
class FullDisk {
public:
    FullDisk();
    ~FullDisk();
    Q_DISABLE_COPY_MOVE(FullDisk)

private:
    quint64 m_before = 0;
};

/// Makes a running process unable, or able again, to write to any file. It must have been started with
/// `outliveFullDisk`.
bool setDiskFull(const QProcess& process, bool isFull);
/// For a child process: a write beyond its limit then fails, as on a full disk, instead of killing it.
void outliveFullDisk();
/// For a child process: it can make no file larger.
void fillTheDiskAt100Kilobytes();

/// While it lives, the folder is read-only for this thread and those that it starts, even as root.
class ReadOnlyFolder {
public:
    explicit ReadOnlyFolder(const QString& path);
    ~ReadOnlyFolder();
    Q_DISABLE_COPY_MOVE(ReadOnlyFolder)

private:
    QFile m_folder;
    QFile::Permissions m_before;
};

} // namespace belfry::test

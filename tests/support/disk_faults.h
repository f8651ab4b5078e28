#pragma once

#include <QFile>

#include <sys/resource.h>

namespace belfry::test {

/// While it lives, this process can write to no file.
class FullDisk {
public:
    FullDisk();
    ~FullDisk();
    Q_DISABLE_COPY_MOVE(FullDisk)

private:
    rlimit m_before{};
};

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

#include "backend/import/file_tree.h"

#include <QDir>
#include <QDirIterator>

#include <zip.h>

namespace belfry::importer {

namespace {

constexpr qint64 readSize = 65'536;

class FolderTree : public FileTree {
public:
    explicit FolderTree(const QString& root) : FileTree(root) {
        for (QDirIterator files(root, QDir::Files | QDir::NoSymLinks, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString file = files.next();
            addPath(QDir(root).relativeFilePath(QFileInfo(file).absoluteFilePath()), file);
        }
    }

    void read(const QString& path, const std::function<bool(const QByteArray&)>& take) const override {
        QFile file(m_locators.value(path).toString());
        const bool isOpen = file.open(QFile::ReadOnly);
        while (isOpen && !file.atEnd() && file.error() == QFile::NoError && take(file.read(readSize))) {
        }
        if (file.error() != QFile::NoError) {
            throw unreadable(path, file.errorString());
        }
    }
};

class ZipTree : public FileTree {
public:
    explicit ZipTree(const QString& root)
        : FileTree(root), m_zip(zip_open(root.toUtf8().constData(), ZIP_RDONLY, nullptr), zip_discard) {
        if (!m_zip) {
            throw Failure(Error::Invalid,
                          Reason::coded("not_a_zip", "%1 is not a ZIP file, or it is cut off.")
                              .arg(QDir::toNativeSeparators(root)));
        }
        for (zip_int64_t index = 0; index < zip_get_num_entries(m_zip.get(), 0); ++index) {
            addPath(QString::fromUtf8(zip_get_name(m_zip.get(), zip_uint64_t(index), 0)).replace('\\', '/'),
                    qint64{index});
        }
    }

    void read(const QString& path, const std::function<bool(const QByteArray&)>& take) const override {
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
            zip_fopen_index(m_zip.get(), m_locators.value(path).toULongLong(), 0), zip_fclose);
        if (!file) {
            throw unreadable(path, zip_strerror(m_zip.get()));
        }
        QByteArray piece(readSize, Qt::Uninitialized);
        for (zip_int64_t size = 0; (size = zip_fread(file.get(), piece.data(), readSize)) != 0;) {
            if (size < 0) {
                throw unreadable(path, zip_file_strerror(file.get()));
            }
            if (!take(piece.first(size))) {
                return;
            }
        }
    }

private:
    std::unique_ptr<zip_t, decltype(&zip_discard)> m_zip;
};

} // namespace

std::unique_ptr<FileTree> FileTree::open(const QString& path) {
    const QFileInfo info(path);
    if (info.isDir()) {
        return std::make_unique<FolderTree>(path);
    }
    if (!info.isFile()) {
        throw Failure(
            Error::NotFound,
            Reason::coded("no_such_path", "There is no file %1.").arg(QDir::toNativeSeparators(path)));
    }
    return std::make_unique<ZipTree>(path);
}

void FileTree::addPath(const QString& path, const QVariant& locator) {
    // macOS keeps accents apart in names, and adds hidden twins of the files that it zips.
    if (!path.endsWith('/') && !path.section('/', -1).startsWith('.')) {
        m_locators.insert(path.normalized(QString::NormalizationForm_C), locator);
    }
}

QString FileTree::shownName(const QString& path) const {
    return QDir::toNativeSeparators(QDir(m_root).filePath(path));
}

Failure FileTree::unreadable(const QString& path, const QString& cause) const {
    return {Error::Invalid,
            Reason::coded("cannot_read", "%1 cannot be read: %2.").arg(shownName(path), cause)};
}

QByteArray FileTree::readUpTo(const QString& path, qint64 most) const {
    QByteArray bytes;
    read(path, [&](const QByteArray& piece) { return bytes.append(piece).size() <= most; });
    return bytes;
}

} // namespace belfry::importer

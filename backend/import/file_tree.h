#pragma once

#include "backend/core/failure.h"

#include <QMap>
#include <QStringList>
#include <QVariant>

#include <functional>
#include <memory>

namespace belfry::importer {

/// The files of a folder or of a ZIP archive. Their paths are relative, with slashes, and links are not
/// followed.
class FileTree {
public:
    /// Throws, naming the path, for anything else.
    static std::unique_ptr<FileTree> open(const QString& path);

    virtual ~FileTree() = default;
    Q_DISABLE_COPY_MOVE(FileTree)

    /// In order, less those that are hidden.
    QStringList paths() const { return m_locators.keys(); }
    bool contains(const QString& path) const { return m_locators.contains(path); }
    /// As a message names it.
    QString shownName(const QString& path) const;
    /// Calls `take` with one piece after another, until it returns false.
    virtual void read(const QString& path, const std::function<bool(const QByteArray&)>& take) const = 0;
    /// No more than one piece past `most`.
    QByteArray readUpTo(const QString& path, qint64 most) const;

protected:
    explicit FileTree(QString root) : m_root(std::move(root)) {}

    void addPath(const QString& path, const QVariant& locator);
    Failure unreadable(const QString& path, const QString& cause) const;

    QString m_root;
    QMap<QString, QVariant> m_locators;
};

} // namespace belfry::importer

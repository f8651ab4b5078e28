#pragma once

#include <QFile>

namespace belfry::backup {

enum class IfPresent { Refuse, Replace };

/// A file for its owner alone, which gets its name only once all of it is on disk.
/// Unlike QSaveFile, it can refuse to replace, and lets SQLite do the writing.
class AtomicFile {
public:
    static constexpr auto draftSuffix = ".partial";

    /// Throws `conflict` here already if the name is taken, to spare the work.
    AtomicFile(QString path, IfPresent ifPresent);
    ~AtomicFile();
    Q_DISABLE_COPY_MOVE(AtomicFile)

    /// Where it is until `commit`.
    QString draft() const { return m_draft.fileName(); }
    void append(const QByteArray& bytes);
    void commit();

private:
    void requireRoomForName() const;
    [[noreturn]] void fail(const QString& cause) const;

    QString m_path;
    IfPresent m_ifPresent;
    QFile m_draft; ///< Not a QTemporaryFile, which cannot be closed, as Windows requires before renaming.
    bool m_isCommitted = false;
};

} // namespace belfry::backup

#pragma once

#include <QString>
#include <system_error>

namespace belfry::os {

/// An advisory lock on a file or folder that exists. It ends with this object, or with its process however
/// that dies. QLockFile cannot be shared, and is a file's content, which a backup would copy.
class Lock {
public:
    explicit Lock(QString path) : m_path(std::move(path)) {}
    ~Lock() { release(); }
    Q_DISABLE_COPY_MOVE(Lock)

    /// Holds it with any number of others, after waiting for one who holds it alone.
    void share();
    /// Does not wait: gives `operation_would_block` if anyone else holds it.
    std::error_code takeAlone();
    void release();
    bool isHeld() const { return m_handle != none; }

private:
    static constexpr qintptr none = -1;

    QString m_path;
    qintptr m_handle = none;
};

} // namespace belfry::os

#pragma once

#include <QMap>
#include <QStringList>

#include <memory>
#include <stdexcept>

namespace belfry::fuzz {

/// A reader of untrusted input, with what must hold whatever it reads.
class Target {
public:
    virtual ~Target() = default;
    /// Throws if anything does not hold. No input leaves a trace for the next.
    virtual void play(const QByteArray& input) = 0;
};

std::unique_ptr<Target> archiveTarget();
std::unique_ptr<Target> bayeuxTarget();
std::unique_ptr<Target> feedTarget();
std::unique_ptr<Target> markdownTarget();
std::unique_ptr<Target> replicaTarget();
std::unique_ptr<Target> serverTarget();

QStringList targetNames();
std::unique_ptr<Target> targetNamed(const QString& name);
/// By their files' names.
QMap<QString, QByteArray> seedsOf(const QString& target);

inline void require(bool holds, const QString& otherwise) {
    if (!holds) {
        throw std::logic_error(otherwise.toStdString());
    }
}

inline void requireNone(const QStringList& faults) {
    require(faults.isEmpty(), faults.join('\n'));
}

} // namespace belfry::fuzz

#pragma once

#include "backend/core/failure.h"

#include <chrono>
#include <functional>
#include <stop_token>

namespace belfry::importer {

/// How far a step of an import has got, and whether it is still wanted.
class Progress {
public:
    /// `show` gets each new percentage.
    explicit Progress(std::function<void(int)> show = {}, std::stop_token stop = {})
        : m_show(std::move(show)), m_stop(std::move(stop)) {}

    // These throw once the import has been cancelled.
    void set(qint64 done, qint64 total);
    void requireWanted() const;
    void pause(std::chrono::milliseconds time) const;

    const std::stop_token& stop() const { return m_stop; }

private:
    std::function<void(int)> m_show;
    std::stop_token m_stop;
    int m_shown = -1;
};

} // namespace belfry::importer

#pragma once

#include <QJsonArray>

#include <functional>
#include <vector>

namespace belfry::bench {

/// Milliseconds from any start.
double instant();
double timeOf(const std::function<void()>& work);
double quantile(std::vector<double> samples, double share);

/// Does something once, and gives its figure.
using Trial = std::function<double()>;
Trial timed(const std::function<void()>& work);

/// The median of each. They take five turns, so that a busy moment of the machine falls on both, and a turn
/// is `trialsInTurn` trials, or as many as begin within a fifth of a second.
QJsonArray sideBySide(const Trial& belfry, const Trial& peer, int trialsInTurn);

/// Throws: a figure is worthless if the work was not done.
void insist(bool holds, const QString& otherwise);

} // namespace belfry::bench

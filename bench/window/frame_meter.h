#pragma once

#include <QJsonObject>
#include <QQuickWindow>

namespace belfry::bench {

/// The processor time that the GUI thread spends from each frame to the next, for as long as this exists.
/// It needs a render loop that paints on that thread, as the software renderer's does.
class FrameMeter {
public:
    explicit FrameMeter(const QQuickWindow& window);

    /// In milliseconds, with and without the painting, which a graphics card would take over.
    QJsonObject figures() const;

private:
    QObject m_context;
    double m_frameBegan;
    double m_paintingBegan = 0;
    std::vector<double> m_whole;
    std::vector<double> m_unpainted;
};

} // namespace belfry::bench

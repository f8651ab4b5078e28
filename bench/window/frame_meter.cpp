#include "bench/window/frame_meter.h"

#include <ctime>

namespace belfry::bench {
namespace {

double threadTime() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return double(time.tv_sec) * 1e3 + double(time.tv_nsec) / 1e6;
}

QJsonObject spreadOf(std::vector<double> times) {
    std::ranges::sort(times);
    return {{"median", times.at(times.size() / 2)}, {"p99", times.at(times.size() * 99 / 100)}};
}

} // namespace

FrameMeter::FrameMeter(const QQuickWindow& window) : m_frameBegan(threadTime()) {
    QObject::connect(&window, &QQuickWindow::beforeRendering, &m_context,
                     [this] { m_paintingBegan = threadTime(); });
    QObject::connect(&window, &QQuickWindow::frameSwapped, &m_context, [this] {
        const double now = threadTime();
        m_unpainted.push_back(m_paintingBegan - m_frameBegan);
        m_whole.push_back(now - std::exchange(m_frameBegan, now));
    });
}

QJsonObject FrameMeter::figures() const {
    return {
        {"frames", int(m_whole.size())}, {"whole", spreadOf(m_whole)}, {"unpainted", spreadOf(m_unpainted)}};
}

} // namespace belfry::bench

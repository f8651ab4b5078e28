#include "bench/window/hand.h"

#include "bench/window/frame_meter.h"

#include <QEventLoop>

using namespace std::chrono_literals;

namespace belfry::bench {
namespace {

constexpr auto flingTime = 5s;

QQuickItem* visibleItemNamed(QQuickItem* item, const QString& name) {
    if (item->objectName() == name) {
        return item;
    }
    for (QQuickItem* child : item->childItems()) {
        if (QQuickItem* named = child->isVisible() ? visibleItemNamed(child, name) : nullptr) {
            return named;
        }
    }
    return nullptr;
}

int rowAtBottomOf(QQuickItem& list) {
    int row = -1;
    QMetaObject::invokeMethod(&list, "indexAt", Q_RETURN_ARG(int, row), Q_ARG(qreal, 0),
                              Q_ARG(qreal, list.property("contentY").toReal() + list.height() - 1));
    return row;
}

void runToItsEnd(QEventLoop& loop, const QString& otherwise) {
    QTimer::singleShot(10min, &loop, [&] { loop.exit(1); });
    if (loop.exec() != 0) {
        throw Failure(Error::NotFound, otherwise);
    }
}

} // namespace

Hand::Hand(Desktop& desktop) : m_workspace(desktop.workspace()), m_window(*desktop.window()) {
    // As joining does for a member whose follows are on the way.
    QObject::connect(&m_workspace, &Workspace::stageChanged, [&workspace = m_workspace] {
        if (workspace.stage() == Workspace::Open && workspace.session()->offersChannels()) {
            workspace.session()->endChannelOffer();
        }
    });
}

QQuickItem& Hand::awaitFullList(const QString& name) {
    QEventLoop loop;
    QQuickItem* full = nullptr;
    // Items are laid out before `afterAnimating`, so what it finds is in the frame that is swapped next.
    QObject::connect(&m_window, &QQuickWindow::afterAnimating, &loop, [&] {
        QQuickItem* list = visibleItemNamed(m_window.contentItem(), name);
        if (list != nullptr && list->height() > 0 && list->property("settled").toBool() &&
            rowAtBottomOf(*list) >= 0) {
            full = list;
        }
    });
    QObject::connect(&m_window, &QQuickWindow::frameSwapped, &loop, [&] {
        if (full != nullptr) {
            loop.quit();
        }
    });
    m_window.update();
    runToItsEnd(loop, "The list never filled.");
    return *full;
}

void Hand::open(const QString& path) {
    m_workspace.session()->navigator()->open(path);
}

void Hand::scroll(const QString& name, int rows) {
    QQuickItem& list = awaitFullList(name);
    QEventLoop loop;
    const auto step = [&] {
        if (list.property("rows").value<QObject*>()->property("earlier").toInt() + rowAtBottomOf(list) >=
            rows) {
            loop.quit();
        }
        QMetaObject::invokeMethod(&list, "scrollBy", Q_ARG(double, list.height()));
        m_window.update();
    };
    QObject::connect(&m_window, &QQuickWindow::frameSwapped, &loop, step, Qt::QueuedConnection);
    m_window.update();
    runToItsEnd(loop, "The list did not scroll that far.");
}

QJsonObject Hand::fling(const QString& name) {
    QQuickItem& list = awaitFullList(name);
    const SyncConnection* connection = m_workspace.session()->connection();
    const FrameMeter meter(m_window);
    QEventLoop loop;
    QTimer::singleShot(flingTime, &loop, &QEventLoop::quit);
    qreal speed = -list.property("maximumFlickVelocity").toReal();
    int deepest = 0;
    const auto again = [&] {
        if (list.property(speed < 0 ? "atYEnd" : "atYBeginning").toBool()) {
            speed = -speed;
        }
        QMetaObject::invokeMethod(&list, "flick", Q_ARG(qreal, 0), Q_ARG(qreal, speed));
        deepest = std::max(deepest, rowAtBottomOf(list));
    };
    QTimer rhythm;
    rhythm.callOnTimeout(&loop, again);
    rhythm.start(250ms);
    again();
    loop.exec();
    QMetaObject::invokeMethod(&list, "cancelFlick");
    QJsonObject figures = meter.figures();
    figures["rows"] = deepest;
    figures["catching up"] = connection->state() == SyncConnection::CatchingUp;
    return figures;
}

} // namespace belfry::bench

#pragma once

#include "app/desktop/desktop.h"

#include <QJsonObject>
#include <QQuickItem>

namespace belfry::bench {

/// Does to the window what a reader would. Lists go by their `objectName`. Each call runs the event loop
/// until it is done, and throws if that never happens.
class Hand {
public:
    explicit Hand(Desktop& desktop);

    /// Until a frame is on screen in which the list has rows from top to bottom.
    QQuickItem& awaitFullList(const QString& name);
    void open(const QString& path);

    /// A screenful a frame, until that many rows have gone by.
    void scroll(const QString& name, int rows);
    /// Flings for a few seconds, and gives what the frames cost.
    QJsonObject fling(const QString& name);

private:
    Workspace& m_workspace;
    QQuickWindow& m_window;
};

} // namespace belfry::bench

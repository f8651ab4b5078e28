#pragma once

#include <QQuickAsyncImageProvider>
#include <QThreadPool>

namespace belfry {

/// Serves `image://picture/DATABASE/HASH/SIZE/CORNER` from other threads.
///
///     DATABASE   its path, in hex
///     SIZE       what the sender says it is, such as 640x480; or `avatar`
///     CORNER     crops to the size asked for, with this radius as a share of the width; or `whole`
///
/// A picture that cannot be shown comes back with no size and no error, since someone else's bad file is no
/// fault of this program.
class PictureProvider : public QQuickAsyncImageProvider {
public:
    PictureProvider();

    QQuickImageResponse* requestImageResponse(const QString& id, const QSize& requestedSize) override;

private:
    QThreadPool m_pool;
};

} // namespace belfry

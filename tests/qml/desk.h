#pragma once

#include "tests/support/files.h"

#include <QClipboard>
#include <QDropEvent>
#include <QGuiApplication>
#include <QMimeData>
#include <QQuickItem>
#include <QQuickWindow>
#include <QTemporaryDir>

namespace belfry::test {

/// The user's own files, and the clipboard.
class Desk : public QObject {
    Q_OBJECT
    QML_ELEMENT

public:
    using QObject::QObject;

    Q_INVOKABLE QString path(const QString& name) const { return m_folder.filePath(name); }
    Q_INVOKABLE QUrl url(const QString& name) const { return QUrl::fromLocalFile(path(name)); }
    Q_INVOKABLE void write(const QString& name, const QString& text) const {
        writeFile(path(name), text.toUtf8());
    }
    Q_INVOKABLE void writeBase64(const QString& name, const QString& bytes) const {
        writeFile(path(name), QByteArray::fromBase64(bytes.toLatin1()));
    }
    Q_INVOKABLE bool has(const QString& name) const { return QFile::exists(path(name)); }
    Q_INVOKABLE QString read(const QString& name) const { return readFile(path(name)); }
    Q_INVOKABLE void paint(const QString& name, int width, int height) const {
        picture(width, height).save(path(name));
    }

    Q_INVOKABLE static void copyPicture() { QGuiApplication::clipboard()->setImage(picture(300, 200)); }
    Q_INVOKABLE static QString copiedText() { return QGuiApplication::clipboard()->text(); }

    Q_INVOKABLE void drop(const QString& name, QQuickItem* target) const {
        QMimeData dragged;
        dragged.setUrls({url(name)});
        const QPoint place = target->mapToScene(target->boundingRect().center()).toPoint();
        QDragEnterEvent entering(place, Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QDropEvent dropping(place, Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QCoreApplication::sendEvent(target->window(), &entering);
        QCoreApplication::sendEvent(target->window(), &dropping);
    }

private:
    static QImage picture(int width, int height) {
        QImage image(width, height, QImage::Format_RGB32);
        image.fill(Qt::darkCyan);
        return image;
    }

    QTemporaryDir m_folder;
};

} // namespace belfry::test

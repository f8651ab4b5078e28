#pragma once

#include "backend/files/attachment.h"

#include <QVariant>
#include <QtQml/qqmlregistration.h>

namespace belfry {

/// What QML is shown of an attachment.
struct FileRow {
    Q_GADGET
    QML_VALUE_TYPE(fileRow)
    Q_PROPERTY(QString hash MEMBER hash CONSTANT)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QString size MEMBER size CONSTANT)
    Q_PROPERTY(QString alt MEMBER alt CONSTANT)
    Q_PROPERTY(int width MEMBER width CONSTANT)
    Q_PROPERTY(int height MEMBER height CONSTANT)
    Q_PROPERTY(bool isPicture MEMBER isPicture CONSTANT)

public:
    static QVariantList listFrom(const Attachments& attachments);

    QString hash;
    QString name;
    QString size; ///< As people say it.
    QString alt;
    int width = 0;
    int height = 0;
    bool isPicture = false;
};

/// For where there is room for words alone.
QString namesOf(const Attachments& attachments);

} // namespace belfry

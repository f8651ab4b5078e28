#include "models/files/file_row.h"

#include <QLocale>

namespace belfry {

QVariantList FileRow::listFrom(const Attachments& attachments) {
    QVariantList rows;
    for (const Attachment& file : attachments) {
        const QString size = QLocale().formattedDataSize(file.size, 1, QLocale::DataSizeSIFormat);
        rows << QVariant::fromValue(
            FileRow{file.hash, file.name, size, file.alt, file.width, file.height, file.isPicture()});
    }
    return rows;
}

QString namesOf(const Attachments& attachments) {
    QStringList names;
    std::ranges::transform(attachments, std::back_inserter(names), &Attachment::name);
    return names.join(" · ");
}

} // namespace belfry

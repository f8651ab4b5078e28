#include "backend/files/attachment.h"

#include "backend/core/failure.h"
#include "backend/core/json.h"
#include "backend/files/metadata.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace belfry::files {

QString hashOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

QString checkedHash(const QString& text) {
    static const QRegularExpression form(QRegularExpression::anchoredPattern("[0-9a-f]{64}"));
    if (!form.match(text).hasMatch()) {
        throw Failure(
            Error::Invalid,
            Reason::coded("not_a_hash", "A file goes by its SHA-256, as 64 lower-case hex digits."));
    }
    return text;
}

QString safeName(const QString& name) {
    // The last range turns text around, which makes “gpj.exe” read “exe.jpg”.
    static const QRegularExpression unsafe(
        R"([/\\<>:"|?*\p{Cc}\p{Zl}\p{Zp}\x{2066}-\x{2069}\x{202a}-\x{202e}])");
    static const QRegularExpression hiding(R"(^[.\s]+)");
    QList<uint> letters = name.toUcs4(); // which mends broken surrogates
    if (const qsizetype excess = letters.size() - longestName; excess > 0) {
        letters.remove(longestName / 2, excess); // from the middle, so that the ending stays
    }
    QString safe = QString::fromUcs4(reinterpret_cast<const char32_t*>(letters.constData()), letters.size());
    safe = safe.replace(unsafe, "_").remove(hiding).simplified();
    return safe.isEmpty() ? "file" : safe;
}

QString nameOnDisk(const QString& name) {
    static const QRegularExpression device(
        R"(^(?=(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9\x{b9}\x{b2}\x{b3}]) *(\.|$)))",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression dropped(R"([. ]+$)");
    return safeName(name).replace(dropped, "_").replace(device, "_");
}

Attachment attachmentOf(const QString& name, const QByteArray& bytes) {
    Attachment file{hashOf(bytes), safeName(name), bytes.size()};
    if (const QSize size = uprightSizeOf(bytes);
        !size.isEmpty() && qint64{size.width()} * size.height() <= mostPixels) {
        file.width = size.width();
        file.height = size.height();
    }
    return file;
}

QJsonArray toJson(const Attachments& attachments) {
    QJsonArray list;
    for (const Attachment& file : attachments) {
        QJsonObject json{{"hash", file.hash}, {"name", file.name}, {"size", file.size}};
        if (!file.alt.isEmpty()) {
            json["alt"] = file.alt;
        }
        if (file.width != 0 || file.height != 0) {
            json["width"] = file.width;
            json["height"] = file.height;
        }
        list << json;
    }
    return list;
}

Attachments fromJson(const QJsonArray& list) {
    if (list.size() > mostAttached) {
        throw Failure(Error::Invalid,
                      Reason::coded("too_many_files", "At most %1 files can be attached.").arg(mostAttached));
    }
    Attachments attachments;
    for (const auto& entry : list) {
        const QJsonObject json = entry.toObject();
        attachments << Attachment{checkedHash(json["hash"].toString()),
                                  safeName(json["name"].toString()),
                                  json["size"].toInteger(),
                                  json["alt"].toString(),
                                  json["width"].toInt(),
                                  json["height"].toInt()};
    }
    return attachments;
}

QString toText(const Attachments& attachments) {
    return attachments.isEmpty() ? QString()
                                 : QJsonDocument(toJson(attachments)).toJson(QJsonDocument::Compact);
}

Attachments fromText(const QString& text) {
    return text.isEmpty() ? Attachments() : fromJson(QJsonDocument::fromJson(text.toUtf8()).array());
}

FactField factField(const char* stamp) {
    return {.name = "files",
            .type = FactField::List,
            .role = FactField::Changing,
            .stamp = stamp,
            .normalized = [](const QJsonArray& list) { return toJson(fromJson(list)); }};
}

QJsonObject writingJson(QJsonObject fields, const Attachments& attachments, bool isUnsent) {
    if (!attachments.isEmpty()) {
        fields["files"] = toJson(attachments);
    }
    return withFlags(withoutEmptyTexts(fields), {{"pending", isUnsent}});
}

} // namespace belfry::files

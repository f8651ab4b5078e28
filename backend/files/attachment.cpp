#include "backend/files/attachment.h"

#include "backend/store/failure.h"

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
        throw Failure(Error::Invalid,
                      Failure::tr("A file goes by its SHA-256, as 64 lower-case hex digits."));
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
        throw Failure(Error::Invalid, Failure::tr("At most %1 files can be attached.").arg(mostAttached));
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

} // namespace belfry::files

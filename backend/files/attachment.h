#pragma once

#include "backend/facts/fact_kind.h"
#include <QJsonArray>
#include <QList>
#include <QString>

namespace belfry {

/// A file as a post, reply or message names it.
struct Attachment {
    bool operator==(const Attachment&) const = default;
    /// Only its sender says so. Whoever decodes it must be ready for anything.
    bool isPicture() const { return width > 0 && height > 0; }

    void fields(auto& field) {
        field("hash", hash);
        field("name", name);
        field.optional("size", size);
        field.optional("alt", alt);
        field.optional("width", width);
        field.optional("height", height);
    }

    QString hash; ///< SHA-256, in lower-case hex.
    QString name;
    qint64 size = 0;
    QString alt;
    int width = 0;
    int height = 0;
};

QJsonObject toJson(const Attachment& file);
using Attachments = QList<Attachment>;

namespace files {

inline constexpr qint64 mebibyte = qint64{1024} * 1024;
inline constexpr qint64 largestFile = 25 * mebibyte;
inline constexpr qint64 largestAvatar = mebibyte;
inline constexpr qint64 mostPixels = 50'000'000;
inline constexpr int mostAttached = 10;
inline constexpr int longestName = 120;
inline constexpr int longestAlt = 1500;

QString hashOf(const QByteArray& bytes);
/// Returns `text`, or throws `invalid`.
QString checkedHash(const QString& text);
/// A name that leads to no other folder, hides nothing and reads as it is spelt.
QString safeName(const QString& name);
/// The same, but never one that Windows takes for a device, as `CON.txt`, or shortens, as `a.exe.`.
QString nameOnDisk(const QString& name);

/// With its size in pixels, if it is a picture that can be shown.
Attachment attachmentOf(const QString& name, const QByteArray& bytes);

QJsonArray toJson(const Attachments& attachments);
/// For the answer about a post, reply or message: adds `files` and `pending` where they apply.
QJsonObject writingJson(QJsonObject fields, const Attachments& attachments, bool isUnsent);
/// Passes over fields that it does not know. Throws `invalid` for a bad hash, or too many files.
Attachments fromJson(const QJsonArray& list);
/// The field `files` of a kind of fact. With a `stamp` it can be set again, and without one only emptied.
FactField factField(const char* stamp = nullptr);

// As a column holds them: empty for none.
QString toText(const Attachments& attachments);
Attachments fromText(const QString& text);

} // namespace files
} // namespace belfry

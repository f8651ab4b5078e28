#pragma once

#include <QByteArray>
#include <QSize>

#include <optional>

// What pictures say of where, when and with what they were taken. Nothing here decodes a pixel.
namespace belfry::files {

/// "jpeg", "png", "gif" or "webp", by its first bytes. Empty for all else.
QByteArray pictureFormatOf(const QByteArray& bytes);

/// Exif's number for how a picture is to be turned, from 1 (not at all) to 8.
int orientationOf(const QByteArray& picture);

/// As its header says, once it is turned upright. Empty for anything but those four.
QSize uprightSizeOf(const QByteArray& picture);

/// One of those four with only its pixels, colours and orientation; any other file as it is. Nothing for a
/// picture that is damaged.
std::optional<QByteArray> withoutMetadata(const QByteArray& bytes);

/// Whether the file is of a kind that cameras write a place into, and that cannot be stripped here: HEIC,
/// AVIF, TIFF, raw photos and video. Its first 16 bytes are enough.
bool mayKeepLocation(const QByteArray& start);

} // namespace belfry::files

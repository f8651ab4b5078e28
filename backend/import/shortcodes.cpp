#include "backend/import/shortcodes.h"

#include "backend/text/replace.h"

#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>

#include <unicode/uchar.h>

namespace belfry::importer {

namespace {

QString baseEmojiNamed(const QString& name) {
    static const QJsonObject table = [] {
        QFile file(":/shortcodes.json");
        QJsonObject names =
            QJsonDocument::fromJson(file.open(QFile::ReadOnly) ? file.readAll() : QByteArray()).object();
        for (const auto& [alias, known] : {std::pair{"simple_smile", "slightly_smiling_face"},
                                           {"slight_smile", "slightly_smiling_face"},
                                           {"slight_frown", "slightly_frowning_face"},
                                           {"thinking", "thinking_face"},
                                           {"rofl", "rolling_on_the_floor_laughing"},
                                           {"hugs", "hugging_face"},
                                           {"roll_eyes", "face_with_rolling_eyes"},
                                           {"robot", "robot_face"},
                                           {"facepalm", "face_palm"}}) {
            names[alias] = names.value(known);
        }
        return names;
    }();
    if (table.contains(name)) {
        return table[name].toString();
    }
    // Those that are newer than the table go by their names in Unicode.
    UErrorCode status = U_ZERO_ERROR;
    const UChar32 character =
        u_charFromName(U_UNICODE_CHAR_NAME, name.toLatin1().replace('_', ' ').constData(), &status);
    const bool isEmoji =
        U_SUCCESS(status) != 0 && u_hasBinaryProperty(character, UCHAR_EMOJI_PRESENTATION) != 0;
    return isEmoji ? QString::fromStdU32String({char32_t(character)}) : QString();
}

} // namespace

QString emojiNamed(const QString& name) {
    static const QRegularExpression form("^([^:]{1,80})(?:(?:::skin-tone-|:t)([2-6]))?");
    const QRegularExpressionMatch match = form.match(name);
    std::u32string emoji = baseEmojiNamed(match.captured(1)).toStdU32String();
    if (!emoji.empty() && match.hasCaptured(2) &&
        u_hasBinaryProperty(UChar32(emoji.front()), UCHAR_EMOJI_MODIFIER_BASE) != 0) {
        constexpr char32_t secondTone = 0x1f3fb;
        emoji.replace(1, emoji.size() > 1 && emoji[1] == 0xfe0f ? 1 : 0, 1,
                      secondTone + match.captured(2).toUInt() - 2);
    }
    return QString::fromStdU32String(emoji);
}

QString withEmoji(const QString& text) {
    // Not within a time such as 1:100:5.
    static const QRegularExpression shortcodes(R"((?<!\d):([a-z0-9_+'-]+(?:::skin-tone-[2-6]|:t[2-6])?):)");
    return text::replaced(text, shortcodes, [](const QRegularExpressionMatch& match) {
        const QString emoji = emojiNamed(match.captured(1));
        return emoji.isEmpty() ? match.captured() : emoji;
    });
}

} // namespace belfry::importer

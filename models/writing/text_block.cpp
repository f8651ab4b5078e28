#include "models/writing/text_block.h"
#include "backend/search/naming.h"
#include "backend/text/markdown.h"
#include "models/files/file_row.h"

namespace belfry {

QString excerptOf(const QString& markdown) {
    return text::firstCharacters(text::plainText(markdown), 320);
}

QString excerptOf(const QString& markdown, const Attachments& files) {
    return markdown.trimmed().isEmpty() ? namesOf(files) : excerptOf(markdown);
}

QVariantList TextBlock::listFrom(Reader& reader, const QString& markdown) {
    const auto isMember = [&](const QString& handle) {
        return lookUp(reader.db, Handle{handle}).has_value();
    };
    const auto channelNames = [&] { return search::channelNames(reader.db, reader.me.idOrZero()); };
    QVariantList blocks;
    for (const text::Block& block : text::render(markdown, isMember, channelNames)) {
        if (block.kind == text::Block::Whole) {
            blocks << QVariant::fromValue(TextBlock{.content = "…", .whole = block.content});
            continue;
        }
        const bool isCode = block.kind == text::Block::Code;
        const QString html = isCode ? "<pre>" + block.content.toHtmlEscaped() + "</pre>" : block.content;
        blocks << QVariant::fromValue(TextBlock{html,
                                                isCode,
                                                block.kind == text::Block::Quote,
                                                {},
                                                block.language.isEmpty() ? QString() : block.content,
                                                block.language});
    }
    return blocks;
}

QStringList TextBlock::pieces() const {
    return text::inPieces(whole);
}

} // namespace belfry

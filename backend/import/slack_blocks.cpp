#include "backend/import/slack_blocks.h"

#include "backend/html/inline_markdown.h"
#include "backend/import/shortcodes.h"

#include <QJsonArray>

namespace belfry::importer {

namespace {

class BlockConverter {
public:
    explicit BlockConverter(const SlackNames& names) : m_names(names) {}

    QString message(const QJsonObject& json) const {
        const QString blocks = each(json["blocks"], &BlockConverter::block);
        const QString own = blocks.isEmpty() ? mrkdwn(json["text"]) : blocks;
        QStringList parts{own};
        for (const auto& value : json["attachments"].toArray()) {
            // A preview of a link says nothing that its author wrote.
            const QJsonObject it = value.toObject();
            const bool isPreview =
                (it.contains("from_url") || it.contains("original_url")) && !it["is_share"].toBool();
            if (!isPreview || own.isEmpty()) {
                parts << mrkdwn(it["pretext"]) << blockQuote(attachment(it));
            }
        }
        return joinBlocks(parts);
    }

private:
    QString mrkdwn(const QJsonValue& text) const { return markdownOfMrkdwn(text.toString(), m_names); }

    QString each(const QJsonValue& list, QString (BlockConverter::*convert)(const QJsonObject&) const) const {
        QStringList parts;
        for (const auto& item : list.toArray()) {
            parts << (this->*convert)(item.toObject());
        }
        return joinBlocks(parts);
    }

    QString attachment(const QJsonObject& it) const {
        const QString link = it["title_link"].toString();
        const QString picture = it["image_url"].toString();
        const QString content =
            joinBlocks({mrkdwn(it["author_name"]),
                        link.isEmpty() ? mrkdwn(it["title"])
                                       : markdownLink(it["title"].toString(), withoutSlackToken(link)),
                        mrkdwn(it["text"]), each(it["fields"], &BlockConverter::field),
                        each(it["blocks"], &BlockConverter::block),
                        picture.isEmpty() ? QString() : markdownLink({}, withoutSlackToken(picture))});
        return content.isEmpty() ? mrkdwn(it["fallback"]) : joinBlocks({content, mrkdwn(it["footer"])});
    }

    QString field(const QJsonObject& it) const {
        const QString title = it["title"].toString().trimmed();
        return mrkdwn((title.isEmpty() ? QString() : '*' + title + "*\n") +
                      it["value"].toVariant().toString());
    }

    /// Any block, element or text object of Block Kit.
    QString block(const QJsonObject& it) const {
        const QString type = it["type"].toString();
        if (type == "mrkdwn") {
            return mrkdwn(it["text"]);
        }
        if (type == "plain_text" || type == "raw_text") {
            return markdownOfText(withEmoji(it["text"].toString()));
        }
        if (type == "markdown") {
            return it["text"].toString();
        }
        if (type == "header") {
            return "### " + block(it["text"].toObject()).simplified();
        }
        if (type == "image" || type == "button") {
            const QString url = it[type == "image" ? "image_url" : "url"].toString();
            return url.isEmpty() ? QString()
                                 : markdownLink(it["alt_text"].toString(it["text"]["text"].toString()),
                                                withoutSlackToken(url));
        }
        if (type.startsWith("rich_text_")) {
            return richText(it);
        }
        if (type.isEmpty()) {
            return {};
        }
        return joinBlocks({block(it["text"].toObject()), each(it["fields"], &BlockConverter::block),
                           each(it["elements"], &BlockConverter::block)});
    }

    QString richText(const QJsonObject& it) const {
        if (it["type"] == "rich_text_preformatted") {
            QString code;
            for (const auto& element : it["elements"].toArray()) {
                code += wordsOf(element.toObject());
            }
            return fencedCode(code);
        }
        if (it["type"] == "rich_text_list") {
            QStringList items;
            for (int number = it["offset"].toInt(); const auto& item : it["elements"].toArray()) {
                const QString marker = it["style"] == "ordered" ? QString("%1. ").arg(++number) : "- ";
                items << prefixed(section(item.toObject()), marker, QString(marker.size(), ' '));
            }
            return items.join('\n');
        }
        return it["type"] == "rich_text_quote" ? blockQuote(section(it)) : section(it);
    }

    QString section(const QJsonObject& it) const {
        InlineMarkdown out;
        for (const auto& value : it["elements"].toArray()) {
            const QJsonObject element = value.toObject();
            InlineMarkdown span;
            if (element["style"]["code"].toBool()) {
                span.addCode(wordsOf(element));
            } else {
                span.addLines(wordsOf(element));
            }
            if (element["type"] == "link") {
                const InlineMarkdown label = std::exchange(span, {});
                span.addLink(withoutSlackToken(element["url"].toString()), label, false);
            }
            for (const auto& [style, mark] : {std::pair{"italic", "*"}, {"bold", "**"}, {"strike", "~~"}}) {
                if (element["style"][style].toBool()) {
                    const InlineMarkdown inner = std::exchange(span, {});
                    span.addStyled(mark, inner);
                }
            }
            out.add(span);
        }
        return out.paragraphs();
    }

    QString wordsOf(const QJsonObject& element) const {
        const QString type = element["type"].toString();
        if (type == "user") {
            return m_names.user(element["user_id"].toString(), {});
        }
        if (type == "channel") {
            return m_names.channel(element["channel_id"].toString(), {});
        }
        if (type == "broadcast" || type == "usergroup") {
            return '@' + element["range"].toString("group");
        }
        if (type == "emoji") {
            const QString tone = element.contains("skin_tone")
                                     ? QString(":skin-tone-%1:").arg(element["skin_tone"].toInt())
                                     : QString();
            return withEmoji(':' + element["name"].toString() + ':' + tone);
        }
        for (const char* key : {"text", "fallback", "value"}) {
            if (!element[key].toString().isEmpty()) {
                return element[key].toString();
            }
        }
        return withoutSlackToken(element["url"].toString());
    }

    const SlackNames& m_names;
};

} // namespace

QString markdownOfSlackMessage(const QJsonObject& message, const SlackNames& names) {
    return BlockConverter(names).message(message);
}

} // namespace belfry::importer

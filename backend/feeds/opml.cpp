#include "backend/feeds/opml.h"

#include "backend/feeds/xml.h"
#include "backend/files/disk.h"
#include "backend/members/settings.h"
#include "backend/members/text_limits.h"
#include "backend/outbox/outbox.h"
#include "backend/text/names.h"

#include <QXmlStreamWriter>

namespace belfry::feeds {

namespace {

struct Outline {
    QString url;
    QString title;
    QString folder;
};

QString titleOf(const Element& outline) {
    return outline.attribute("title").isEmpty() ? outline.attribute("text") : outline.attribute("title");
}

/// All of OPML is in attributes, and the XML parser gives up on an element's at the first that is broken.
std::vector<Outline> outlinesIn(const QByteArray& bytes) {
    const Markup document(bytes, Markup::Opml);
    const std::vector<Element> lists = document.root().descendants("opml");
    if (lists.empty()) {
        throw Failure(Error::Invalid, Reason::coded("not_opml", "This is not an OPML file."));
    }
    document.requireEndTag(lists.front());
    std::vector<Outline> outlines;
    for (const Element& outline : document.root().descendants("outline")) {
        Element folder = outline.parent();
        while (folder && (folder.name() != "outline" || !folder.attribute("xmlurl").isEmpty())) {
            folder = folder.parent();
        }
        if (!outline.attribute("xmlurl").isEmpty()) {
            outlines.push_back({outline.attribute("xmlurl"), titleOf(outline), titleOf(folder)});
        }
    }
    return outlines;
}

} // namespace

OpmlCounts ImportOpml::apply(Transaction& tx, const Actor& me) const {
    requirePermission(tx.db, me, Permission::Admin);
    const Result<std::vector<Outline>> outlines =
        attempt([&] { return outlinesIn(files::readFromDisk(path)); });
    if (!outlines) {
        throw Failure(outlines.failure().error,
                      Reason::coded("in_file", "%1: %2").arg(path, outlines.failure().reason));
    }
    OpmlCounts counts;
    for (const Outline& outline : *outlines) {
        const QString channel =
            text::visibleName(
                fittedLine(outline.folder.isEmpty() ? outline.title : outline.folder, limits::channel))
                .simplified();
        const auto refusal = tx.trySavepoint([&] {
            execute(tx, handleOf(tx.db, me.id()),
                    AddFeed{outline.url, unlessEmpty(channel), {}, outline.title});
        });
        if (!refusal) {
            ++counts.added;
        } else if (refusal->reason.code() == "feed_added_already") {
            ++counts.alreadyHere;
        } else {
            counts.refusals << Reason::coded("in_file", "%1: %2")
                                   .arg(outline.title.isEmpty() ? outline.url : outline.title,
                                        refusal->reason)
                                   .translated();
        }
    }
    return counts;
}

Opml ExportOpml::run(Reader& reader) {
    requireFeedKeeper(reader.db, reader.me);
    std::vector<Feed> all = ListFeeds().run(reader);
    std::ranges::sort(all, {}, [](const Feed& feed) { return std::pair(feed.channel, feed.title); });
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("opml");
    xml.writeAttribute("version", "2.0");
    xml.writeStartElement("head");
    xml.writeTextElement("title", communityName(reader.db));
    xml.writeEndElement();
    xml.writeStartElement("body");
    for (QString channel; const Feed& feed : all) {
        if (feed.channel != channel) {
            if (!std::exchange(channel, feed.channel).isEmpty()) {
                xml.writeEndElement();
            }
            xml.writeStartElement("outline");
            xml.writeAttribute("text", channel);
        }
        xml.writeEmptyElement("outline");
        xml.writeAttribute("type", "rss");
        xml.writeAttribute("text", feed.title);
        xml.writeAttribute("xmlUrl", feed.url);
    }
    xml.writeEndDocument();
    return {QString::fromUtf8(bytes)};
}

} // namespace belfry::feeds

#include "backend/channels/publishing.h"
#include "backend/core/json.h"
#include "backend/files/access.h"
#include "backend/files/contents.h"
#include "backend/files/metadata.h"
#include "backend/members/settings.h"
#include "backend/server/web/cards.h"
#include "backend/server/web/routes.h"
#include "backend/server/web/templates.h"

namespace belfry::server::web {

namespace {

/// Those of the app's icons that pages use, as one file.
QByteArray iconSprite() {
    QByteArray sprite = R"(<svg xmlns="http://www.w3.org/2000/svg">)";
    for (const QByteArray& name :
         QByteArrayList{"answer", "attach", "bell",  "event",  "file",    "hash",   "home",
                        "like",   "liked",  "lock",  "mail",   "members", "more",   "pen",
                        "pin",    "poll",   "reply", "repost", "search",  "solved", "topics"}) {
        sprite += resource("icons/" + name + ".svg")
                      .replace(R"(<svg xmlns="http://www.w3.org/2000/svg")", "<symbol id=\"" + name + '"')
                      .replace("</svg>", "</symbol>");
    }
    return sprite + "</svg>";
}

} // namespace

Response sendStatic(Visit& visit) {
    static const QHash<QString, QByteArray> types{{"css", "text/css; charset=utf-8"},
                                                  {"js", "text/javascript; charset=utf-8"},
                                                  {"png", "image/png"},
                                                  {"svg", "image/svg+xml"}};
    const QByteArray bytes =
        visit.subject == "icons.svg" ? iconSprite() : resource("web/static/" + visit.subject);
    if (bytes.isEmpty()) {
        return {.status = 404};
    }
    return {200,
            bytes,
            {{"Content-Type", types[visit.subject.section('.', -1)]}, {"Cache-Control", "max-age=3600"}}};
}

Response sendManifest(Visit& visit) {
    const QString name = visit.read([](Reader& reader) { return communityName(reader.db); });
    QJsonArray icons;
    for (const int size : {192, 512}) {
        icons << QJsonObject{{"src", QString("static/icon-%1.png").arg(size)},
                             {"sizes", QString("%1x%1").arg(size)},
                             {"type", "image/png"},
                             {"purpose", "any maskable"}};
    }
    const QJsonObject manifest{{"name", name},
                               {"start_url", "./"},
                               {"scope", "./"},
                               {"display", "standalone"},
                               {"theme_color", "#0b7269"},
                               {"background_color", "#ffffff"},
                               {"icons", icons}};
    return {200, compactJson(manifest), {{"Content-Type", "application/manifest+json"}}};
}

Response sendAttachment(Visit& visit) {
    const QByteArray bytes = visit.read([&](Reader& reader) {
        if (visit.who) {
            files::requireMaySee(reader.db, reader.me.id(), visit.subject);
        } else if (!isPublishedFile(reader.db, visit.subject)) {
            throw Failure(Error::NotFound, "There is no such file.");
        }
        const qint64 pieces = files::sizeOf(reader.db, visit.subject).value_or(0) / files::pieceSize;
        if (!visit.site.pages.take(visit.request.address, double(pieces))) {
            throw Failure(Error::RateLimited, "Too many requests from your network. Wait a moment.");
        }
        return files::read(reader.db, visit.subject);
    });
    // The type comes from the bytes, and only these four kinds of picture are shown. Nothing can run as a
    // page.
    const QByteArray format = files::pictureFormatOf(bytes);
    return {200,
            bytes,
            {{"Content-Type", format.isEmpty() ? "application/octet-stream" : "image/" + format},
             {"Content-Disposition", format.isEmpty() ? "attachment" : "inline"},
             {"Content-Security-Policy", "sandbox; default-src 'none'"},
             {"Cache-Control", "private, max-age=3600"},
             {"Vary", "Cookie"}}};
}

} // namespace belfry::server::web

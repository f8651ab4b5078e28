#include "backend/core/failure.h"
#include "backend/feeds/document.h"
#include "backend/import/slack_markup.h"
#include "tests/fuzz/targets/target.h"

namespace belfry::fuzz {
namespace {

void requireWebLink(const QUrl& link) {
    require(link.isEmpty() || link.scheme() == "http" || link.scheme() == "https",
            "This is no link to the web: " + link.toString());
}

class FeedTarget : public Target {
public:
    void play(const QByteArray& input) override {
        const QUrl base("https://example.org/feed");
        failureOf([&] {
            const feeds::FeedDocument feed = feeds::parseFeed(input, base).value_or(feeds::FeedDocument());
            requireWebLink(feed.site);
            for (const feeds::FeedEntry& entry : feed.entries) {
                requireWebLink(entry.link);
            }
        });
        failureOf([&] { requireWebLink(feeds::feedNamedBy(input, base).value_or(QUrl())); });
        const auto labelled = [](const QString& /*id*/, const QString& label) { return label; };
        importer::markdownOfMrkdwn(QString::fromUtf8(input), {labelled, labelled});
    }
};

} // namespace

std::unique_ptr<Target> feedTarget() {
    return std::make_unique<FeedTarget>();
}

} // namespace belfry::fuzz

#include "backend/exchange/import_report.h"

#include <QLocale>

#include <array>

namespace belfry::exchange {
namespace {

struct Wording {
    const char* key;
    const char* one;
    const char* many;
};

constexpr auto omissions = std::to_array<Wording>({
    {"anonymous_votes", "anonymous vote", "anonymous votes"},
    {"tag_wikis", "tag wiki", "tag wikis"},
    {"other_posts", "post that is no question or answer", "posts that are no question or answer"},
    {"orphans", "answer, comment or favourite whose post is gone",
     "answers, comments or favourites whose post is gone"},
    {"unfit_texts", "text that is empty or over the limits", "texts that are empty or over the limits"},
});

QString counted(int count, const QString& one, const QString& many) {
    return QLocale(QLocale::English).toString(count) + ' ' + (count == 1 ? one : many);
}

} // namespace

QString ImportReport::keyOf(Omission omission) {
    return omissions.at(omission).key;
}

QStringList ImportReport::summary() const {
    QStringList lines{QString("Added %1, %2, %3, %4 and %5 from %6.")
                          .arg(counted(posts, "topic", "topics"), counted(replies, "reply", "replies"),
                               counted(likes, "like", "likes"), counted(members, "member", "members"),
                               counted(channels, "channel", "channels"), site)};
    if (alreadyHere > 0) {
        lines << counted(alreadyHere, "thing was", "things were") + " imported before.";
    }
    for (const auto& [omission, count] : leftOut.asKeyValueRange()) {
        lines << "Left out " + counted(count, omissions.at(omission).one, omissions.at(omission).many) + '.';
    }
    return lines;
}

} // namespace belfry::exchange

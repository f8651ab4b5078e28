#include "backend/import/import_report.h"

#include <QLocale>

#include <array>

namespace belfry::importer {

namespace {

struct Wording {
    const char* key;
    QString one;
    QString many;
};

/// In the order of `Omission`. Both forms are spelt out, since belfryctl loads no catalog of plurals.
std::vector<Wording> omissionWordings() {
    return {
        {"anonymous_votes", ImportReport::tr("%1 anonymous vote"), ImportReport::tr("%1 anonymous votes")},
        {"tag_wikis", ImportReport::tr("%1 tag wiki"), ImportReport::tr("%1 tag wikis")},
        {"other_posts", ImportReport::tr("%1 post that is no question or answer"),
         ImportReport::tr("%1 posts that are no question or answer")},
        {"orphans", ImportReport::tr("%1 reply or like whose post is gone"),
         ImportReport::tr("%1 replies or likes whose post is gone")},
        {"unfit_texts", ImportReport::tr("%1 text that is empty or over the limits"),
         ImportReport::tr("%1 texts that are empty or over the limits")},
        {"deleted_posts", ImportReport::tr("%1 post that was deleted or never written"),
         ImportReport::tr("%1 posts that were deleted or never written")},
        {"joins_and_leaves", ImportReport::tr("%1 notice of joining or leaving"),
         ImportReport::tr("%1 notices of joining or leaving")},
        {"notices", ImportReport::tr("%1 other notice about a channel"),
         ImportReport::tr("%1 other notices about channels")},
        {"custom_reactions", ImportReport::tr("%1 reaction with a custom emoji"),
         ImportReport::tr("%1 reactions with custom emoji")},
        {"small_actions", ImportReport::tr("%1 notice of a small action"),
         ImportReport::tr("%1 notices of small actions")},
        {"whispers", ImportReport::tr("%1 whisper"), ImportReport::tr("%1 whispers")},
        {"private_messages", ImportReport::tr("%1 post in a personal message"),
         ImportReport::tr("%1 posts in personal messages")},
        {"unlisted_posts", ImportReport::tr("%1 post in an unlisted topic"),
         ImportReport::tr("%1 posts in unlisted topics")},
        {"missing_posts", ImportReport::tr("%1 post that a topic lists but the source does not hold"),
         ImportReport::tr("%1 posts that topics list but the source does not hold")},
        {"linked_files", ImportReport::tr("%1 file, which stays a link"),
         ImportReport::tr("%1 files, which stay links")},
        {"other_files", ImportReport::tr("%1 file that holds no history"),
         ImportReport::tr("%1 files that hold no history")},
    };
}

QString counted(int count, const QString& one, const QString& many) {
    return (count == 1 ? one : many).arg(QLocale(QLocale::English).toString(count));
}

} // namespace

QStringList ImportReport::summary() const {
    QStringList things{counted(posts, tr("%1 post"), tr("%1 posts")),
                       counted(replies, tr("%1 reply"), tr("%1 replies"))};
    const auto addIfAny = [&](int count, const QString& one, const QString& many) {
        if (count > 0) {
            things << counted(count, one, many);
        }
    };
    addIfAny(messages, tr("%1 message"), tr("%1 messages"));
    addIfAny(likes, tr("%1 like"), tr("%1 likes"));
    addIfAny(reactions, tr("%1 reaction"), tr("%1 reactions"));
    addIfAny(files, tr("%1 file"), tr("%1 files"));
    things << counted(members, tr("%1 member"), tr("%1 members"));
    QStringList lines{
        (isPreview ? tr("Found %1 and %2 from %3.") : tr("Added %1 and %2 from %3."))
            .arg(things.join(tr(", ")), counted(channels, tr("%1 channel"), tr("%1 channels")), site)};
    if (standIns > 0) {
        lines << counted(standIns, tr("%1 post stands in for one that is missing."),
                         tr("%1 posts stand in for ones that are missing."));
    }
    if (alreadyHere > 0) {
        lines << counted(alreadyHere, tr("%1 thing was imported before."),
                         tr("%1 things were imported before."));
    }
    const std::vector<Wording> wordings = omissionWordings();
    for (const auto& [omission, count] : leftOut.asKeyValueRange()) {
        lines
            << tr("Left out %1.").arg(counted(count, wordings.at(omission).one, wordings.at(omission).many));
    }
    return lines + notes;
}

QJsonObject toJson(const ImportReport& report) {
    QJsonObject leftOut;
    for (const auto& [omission, count] : report.leftOut.asKeyValueRange()) {
        leftOut[omissionWordings().at(omission).key] = count;
    }
    return {{"site", report.site},
            {"posts", report.posts},
            {"replies", report.replies},
            {"messages", report.messages},
            {"likes", report.likes},
            {"reactions", report.reactions},
            {"files", report.files},
            {"members", report.members},
            {"channels", report.channels},
            {"stand_ins", report.standIns},
            {"left_out", leftOut},
            {"already_here", report.alreadyHere},
            {"summary", report.summary().join('\n')}};
}

QString abridged(const QStringList& names) {
    constexpr qsizetype most = 25;
    return names.mid(0, most).join(", ") + (names.size() > most ? ", …" : "");
}

} // namespace belfry::importer

#pragma once

#include <QCoreApplication>
#include <QJsonObject>
#include <QMap>
#include <QStringList>

namespace belfry::importer {

/// What an import has added, or before that what its source holds.
struct ImportReport {
    Q_DECLARE_TR_FUNCTIONS(belfry::importer::ImportReport)

public:
    enum Omission {
        AnonymousVotes,
        TagWikis,
        OtherPosts,
        Orphans,
        UnfitTexts,
        DeletedPosts,
        JoinsAndLeaves,
        Notices,
        CustomReactions,
        SmallActions,
        Whispers,
        PrivateMessages,
        UnlistedTopics,
        MissingPosts,
        LinkedFiles,
        OtherFiles,
    };

    QString site;
    bool isPreview = false;
    int members = 0;
    int channels = 0;
    int posts = 0;
    int replies = 0;
    int messages = 0;
    int likes = 0;
    int reactions = 0;
    int files = 0;
    int standIns = 0; ///< They are among the posts.
    int alreadyHere = 0;
    QMap<Omission, int> leftOut;
    QStringList notes; ///< What the admin should know or do.

    /// For people: "Added 274 topics, …", then a line for each kind of thing left out.
    QStringList summary() const;
};

QJsonObject toJson(const ImportReport& report);

/// The first few, for a note.
QString abridged(const QStringList& names);

} // namespace belfry::importer

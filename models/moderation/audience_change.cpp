#include "models/moderation/audience_change.h"

#include "backend/channels/channels.h"
#include "backend/members/members.h"
#include <QLocale>

namespace belfry {

namespace {

constexpr int mostNamesShown = 12;

QMap<QString, QString> membersOf(Reader& reader, const QString& channel) {
    QMap<QString, QString> names;
    ListMembers query{.paging = {Paging::maxLimit}, .channel = channel};
    for (bool hasMore = true; hasMore;) {
        const Page page = query.run(reader);
        for (const Entry& entry : page.entries) {
            names[entry.key] = ListMembers::item(reader, entry).name;
            query.paging.after = entry.cursor;
        }
        hasMore = page.hasMore;
    }
    return names;
}

QStringList namesOnlyIn(QMap<QString, QString> these, const QMap<QString, QString>& others) {
    for (const QString& handle : others.keys()) {
        these.remove(handle);
    }
    return these.values();
}

} // namespace

void AudienceChange::findForMove(const QString& from, const QString& to) {
    find([=](Reader& reader) {
        const auto audienceOf = [&](const QString& channel) {
            return !channel.isEmpty() && GetChannel{{channel}}.run(reader).isPrivate
                       ? Audience(membersOf(reader, channel))
                       : std::nullopt;
        };
        return std::pair{audienceOf(from), audienceOf(to)};
    });
}

void AudienceChange::findForMakingPrivate(const QString& channel) {
    find([channel, me = m_session->client().handle](Reader& reader) {
        QMap<QString, QString> kept = membersOf(reader, channel);
        kept[me] = GetMember{{me}}.run(reader).name;
        return std::pair{Audience(), Audience(kept)};
    });
}

void AudienceChange::find(const std::function<std::pair<Audience, Audience>(Reader&)>& beforeAndAfter) {
    m_session->client().read(this, beforeAndAfter,
                             [this](const Result<std::pair<Audience, Audience>>& audiences) {
                                 if (!audiences) {
                                     m_session->actions()->showError(audiences.failure().message());
                                     return;
                                 }
                                 m_text = describe(audiences->first, audiences->second);
                                 m_readers = audiences->second.value_or(QMap<QString, QString>()).keys();
                                 emit found();
                             });
}

QString AudienceChange::describe(const Audience& before, const Audience& after) {
    if (!after) {
        return before ? tr("Every member will be able to read it, with all its replies and files.")
                      : QString();
    }
    if (!before) {
        return tr("Only these members will be able to read it: %1. Any reposts of it will be removed.")
            .arg(listOf(after->values()));
    }
    const QStringList gaining = namesOnlyIn(*after, *before);
    const QStringList losing = namesOnlyIn(*before, *after);
    QStringList sentences;
    if (!gaining.isEmpty()) {
        sentences << tr("These members will gain access: %1.").arg(listOf(gaining));
    }
    if (!losing.isEmpty()) {
        sentences << tr("These members will lose access: %1.").arg(listOf(losing));
    }
    return sentences.join(' ');
}

QString AudienceChange::listOf(const QStringList& names) {
    QStringList shown = names.mid(0, mostNamesShown);
    if (names.size() > shown.size()) {
        shown << tr("%Ln more", nullptr, int(names.size() - shown.size()));
    }
    return QLocale().createSeparatedList(shown);
}

} // namespace belfry

#include "models/memberships/draft_mentions.h"

#include "backend/channels/channels.h"
#include "backend/channels/privacy.h"
#include "backend/inbox/fan_out.h"
#include "backend/inbox/notify.h"
#include "backend/members/staff.h"

namespace belfry {

namespace {

RowId channelOfDraft(Reader& reader, Composer::Kind kind, const QString& subject, const QString& channel) {
    switch (kind) {
    case Composer::NewPost: return lookUp(reader.db, reader.me, ChannelName{channel}).value_or(0);
    case Composer::NewReply:
    case Composer::PostEdit: return find(reader.db, reader.me, PostId{subject}).scope;
    case Composer::ReplyEdit: return find(reader.db, reader.me, ReplyId{subject}).scope;
    default: return 0;
    }
}

QString effectOfEveryone(Reader& reader, RowId channel) {
    if (!staff::includes(reader.db, reader.me.id())) {
        return DraftMentions::tr("Only moderators can notify @everyone, so this will notify nobody.");
    }
    return DraftMentions::tr(
        "@everyone will notify %Ln member(s).", nullptr,
        inbox::countEveryone(reader.db, scopeOfChannel(reader.db, channel), reader.me.id()));
}

} // namespace

DraftMentions::DraftMentions(QObject* parent)
    : QObject(parent), m_query([this](const Changes& /*changes*/) { return plan(); }) {
    connect(this, &DraftMentions::composerChanged, this, &DraftMentions::attach);
    connect(&m_query, &LiveQuery::failed, this, [this] { show({}); });
}

void DraftMentions::attach() {
    if (m_composer) {
        connect(m_composer, &Composer::placeChanged, this, &DraftMentions::restart);
        connect(m_composer, &Composer::draftChanged, &m_query, &LiveQuery::refresh);
        restart();
    }
}

void DraftMentions::restart() {
    if (m_composer->session() != nullptr) {
        m_query.start(m_composer->session()->client());
    }
}

LiveQuery::Read DraftMentions::plan() {
    if (!m_composer || !(m_composer->body().contains('@') || m_composer->body().contains(u'＠'))) {
        show({});
        return {};
    }
    return [this, kind = m_composer->kind(), subject = m_composer->subject(), name = m_composer->channel(),
            body = m_composer->body()](Reader& reader) {
        const RowId channel = channelOfDraft(reader, kind, subject, name);
        const bool isToEveryone =
            kind != Composer::NewMessage && kind != Composer::MessageEdit && inbox::mentionsEveryone(body);
        const Findings findings{nameOfChannel(reader.db, channel),
                                outsidersMentioned(reader.db, channel, body),
                                isToEveryone ? effectOfEveryone(reader, channel) : QString()};
        return [this, findings] { show(findings); };
    };
}

void DraftMentions::show(const Findings& findings) {
    if (std::exchange(m_findings, findings) != findings) {
        emit changed();
    }
}

} // namespace belfry

#include "models/scheduling/scheduled_model.h"

#include "models/writing/composer.h"
#include "models/writing/text_block.h"

namespace belfry {

ScheduledRow ScheduledRow::from(Reader& /*reader*/, const ScheduledPost& scheduled) {
    const CreatePost& post = scheduled.post;
    const QString channel = post.channel.value_or("");
    // One that is still named by its id is a private channel that the member has left.
    return {post.id.value_or(""),
            post.title,
            excerptOf(post.body, post.files),
            QUuid(channel).isNull() ? channel : QString(),
            scheduled.at,
            scheduled.refusal.translated()};
}

void ScheduledModel::postNow(const QString& post) {
    // Long past, so that it does not wait for a server whose clock is behind this one.
    m_session->actions()->perform(Reschedule{{post}, QDateTime::currentDateTimeUtc().addSecs(-3600)});
}

void ScheduledModel::cancel(const QString& post) {
    m_session->actions()->perform(CancelScheduled{{post}}, tr("Scheduled post deleted"));
}

void ScheduledModel::edit(const QString& post) {
    Session* session = m_session;
    const auto reopen = [session, post](const Result<ScheduledPost>& scheduled) {
        if (!scheduled) {
            session->actions()->showError(scheduled.failure().message());
            return;
        }
        session->navigator()->close(); // an open composer would not see its draft change
        if (!Composer::keepAsDraft(*session, scheduled->post, scheduled->at)) {
            session->actions()->showError(tr("You have a draft already. Post or discard it first."));
            return;
        }
        session->actions()->perform(CancelScheduled{{post}},
                                    tr("It is a draft again. Schedule it when you have finished."));
        session->navigator()->open(scheduled->post.quotes ? "/quote/" + *scheduled->post.quotes : "/new");
    };
    session->client().read(
        session, [post](Reader& reader) { return ScheduledPost::get(reader, {post}); }, reopen);
}

ListSource ScheduledModel::source() const {
    return ListSource::of<ScheduledRow>(ListScheduled());
}

} // namespace belfry

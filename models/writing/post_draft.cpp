#include "models/writing/post_draft.h"

namespace belfry {

namespace {

std::optional<QDateTime> timeAt(double milliseconds) {
    return milliseconds == 0 ? std::nullopt
                             : std::optional(QDateTime::fromMSecsSinceEpoch(qint64(milliseconds)));
}

qint64 millisecondsOf(const std::optional<QDateTime>& time) {
    return time ? time->toMSecsSinceEpoch() : 0;
}

} // namespace

std::optional<QDateTime> PostDraft::postAt() const {
    return timeAt(m_postAt);
}

std::optional<NewPoll> PostDraft::poll() const {
    NewPoll made{m_options, m_multiple, m_anonymous, timeAt(m_closes)};
    made.options.removeIf([](const QString& option) { return option.trimmed().isEmpty(); });
    return m_options.isEmpty() ? std::nullopt : std::optional(made);
}

std::optional<EventPlan> PostDraft::eventPlan() const {
    const std::optional<QDateTime> starts = timeAt(m_starts);
    return starts ? std::optional(EventPlan{*starts, timeAt(m_ends), m_place}) : std::nullopt;
}

QString PostDraft::staleness() const {
    const auto now = double(QDateTime::currentMSecsSinceEpoch());
    if (m_postAt != 0 && m_postAt < now) {
        return tr("The time to post this has passed. Choose a later one, or post it now.");
    }
    if (!m_options.isEmpty() && m_closes != 0 && m_closes <= std::max(now, m_postAt)) {
        return tr("The poll would close before anyone could vote. Choose a later time.");
    }
    return {};
}

QVariantMap PostDraft::saved() const {
    if (!hasPollOrEvent() && m_postAt == 0) {
        return {};
    }
    return {{"options", m_options}, {"multiple", m_multiple}, {"anonymous", m_anonymous},
            {"closes", m_closes},   {"starts", m_starts},     {"ends", m_ends},
            {"place", m_place},     {"postAt", m_postAt}};
}

void PostDraft::load(const QVariantMap& saved) {
    m_options = saved["options"].toStringList();
    m_multiple = saved["multiple"].toBool();
    m_anonymous = saved["anonymous"].toBool();
    m_closes = saved["closes"].toDouble();
    m_starts = saved["starts"].toDouble();
    m_ends = saved["ends"].toDouble();
    m_place = saved["place"].toString();
    m_postAt = saved["postAt"].toDouble();
    emit changed();
}

QVariantMap PostDraft::savedFrom(const CreatePost& post, const QDateTime& at) {
    const NewPoll poll = post.poll.value_or(NewPoll());
    QVariantMap saved{{"options", poll.options},
                      {"multiple", poll.multiple},
                      {"anonymous", poll.anonymous},
                      {"closes", millisecondsOf(poll.closes)},
                      {"postAt", millisecondsOf(at)}};
    if (post.event) {
        saved.insert({{"starts", millisecondsOf(post.event->starts)},
                      {"ends", millisecondsOf(post.event->ends)},
                      {"place", post.event->place}});
    }
    return saved;
}

} // namespace belfry

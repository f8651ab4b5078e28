#include "models/writing/composer.h"

#include "backend/members/follows.h"
#include "backend/messages/messages.h"
#include "backend/posts/post_queries.h"
#include "backend/posts/posts.h"
#include "backend/posts/replies.h"
#include "backend/scheduling/scheduling.h"
#include "models/files/per_session.h"
#include "models/writing/text_block.h"

#include <QGuiApplication>
#include <QInputMethod>
#include <QInputMethodEvent>
#include <QMetaEnum>
#include <QScopedValueRollback>

namespace belfry {
namespace {

QString draftKeyOf(Composer::Kind kind, const QString& subject) {
    return QString("drafts/%1-%2/").arg(QMetaEnum::fromType<Composer::Kind>().valueToKey(kind), subject);
}

void forgetDraft(Session& session, const QString& key) {
    for (const char* field :
         {"title", "body", "channel", "replyTo", "replyToName", "version", "id", "unfollowed", "extras"}) {
        session.setValue(key + field, {});
    }
    perSession<DraftFiles>(session).set(key, {});
}

/// A syllable still being composed belongs to the text. Not every input method hands it over when asked.
void finishComposing() {
    QGuiApplication::inputMethod()->commit();
    QObject* field = QGuiApplication::focusObject();
    if (const QString rest = field != nullptr ? field->property("preeditText").toString() : QString();
        !rest.isEmpty()) {
        QGuiApplication::inputMethod()->reset();
        QInputMethodEvent confirmation;
        confirmation.setCommitString(rest);
        QCoreApplication::sendEvent(field, &confirmation);
    }
}

} // namespace

Composer::Composer(QObject* parent) : QObject(parent) {
    connect(this, &Composer::placeChanged, this, &Composer::loadDraft);
    connect(this, &Composer::draftChanged, this, &Composer::keepDraft);
    connect(&m_extras, &PostDraft::changed, this, &Composer::draftChanged);
    connect(&m_attaching, &AttachmentEditor::changed, this, &Composer::draftChanged);
    connect(&m_attaching, &AttachmentEditor::refused, this,
            [this](const QString& message) { setState(m_sending, message); });
}

bool Composer::sendable() const {
    // Whether the post being edited has a poll or an event is for the backend to say.
    const bool titleIsEnough =
        !m_title.trimmed().isEmpty() && (m_extras.hasPollOrEvent() || m_kind == PostEdit);
    return m_attaching.preparing() == 0 &&
           (titleIsEnough || !m_body.trimmed().isEmpty() || !m_attaching.list().isEmpty());
}

bool Composer::blank() const {
    return m_title.isEmpty() && m_body.isEmpty() && m_attaching.list().isEmpty() &&
           !m_extras.hasPollOrEvent();
}

bool Composer::keepAsDraft(Session& session, const CreatePost& post, const QDateTime& at) {
    const QString key = draftKeyOf(NewPost, post.quotes.value_or(""));
    auto& files = perSession<DraftFiles>(session);
    if (std::ranges::any_of(std::array{"title", "body", "extras"},
                            [&](const char* field) { return session.value(key + field).isValid(); }) ||
        !files.of(key).value_or(Attachments()).isEmpty()) {
        return false;
    }
    session.setValue(key + "title", post.title);
    session.setValue(key + "body", post.body);
    session.setValue(key + "channel", post.channel.value_or(""));
    session.setValue(key + "extras", PostDraft::savedFrom(post, at));
    files.set(key, post.files);
    session.saveNow();
    return true;
}

void Composer::beginEdit(const QString& title, const QString& body, const QString& version) {
    if (!m_session || !blank()) {
        return;
    }
    m_title = title;
    m_body = body;
    m_version = version;
    perSession<DraftFiles>(*m_session).copyFrom(draftKey(), [kind = m_kind, id = m_subject](Reader& reader) {
        switch (kind) {
        case PostEdit: return GetPost{{id}}.run(reader).files;
        case ReplyEdit: return GetReply{{id}}.run(reader).files;
        default: return GetMessage{{id}}.run(reader).files;
        }
    });
}

QString Composer::draftKey() const {
    return draftKeyOf(m_kind, m_subject);
}

void Composer::loadDraft() {
    const auto value = [this](const char* field) {
        return m_session ? m_session->value(draftKey() + field) : QVariant();
    };
    m_title = value("title").toString();
    m_body = value("body").toString();
    m_channel = value("channel").toString();
    m_replyTo = value("replyTo").toString();
    m_replyToName = value("replyToName").toString();
    m_version = value("version").toString();
    m_followsThread = !value("unfollowed").toBool();
    setState(false, {});
    m_id = value("id").toString();
    {
        const QScopedValueRollback loading(m_isLoading, true);
        m_extras.load(value("extras").toMap());
    }
    m_attaching.open(m_session, draftKey());
    if (!m_id.isEmpty()) {
        m_session->client().read(
            this,
            [id = m_id](Reader& reader) {
                if (attempt([&] { return ScheduledPost::get(reader, {id}); })) {
                    throw idTaken();
                }
                return claimId(reader.db, id);
            },
            [this, id = m_id](const Result<QString>& unused) {
                if (m_id == id && !unused && unused.failure().error == Error::Conflict) {
                    discard();
                }
            });
    }
}

void Composer::keepDraft() {
    if (!m_session || m_isLoading) {
        return;
    }
    const bool isBlank = blank();
    for (const auto& [field, text] : {std::pair{"title", m_title},
                                      {"body", m_body},
                                      {"channel", m_channel},
                                      {"replyTo", m_replyTo},
                                      {"replyToName", m_replyToName},
                                      {"version", m_version},
                                      {"id", m_id}}) {
        m_session->setValue(draftKey() + field, isBlank || text.isEmpty() ? QVariant() : text);
    }
    m_session->setValue(draftKey() + "unfollowed", isBlank || m_followsThread ? QVariant() : true);
    const QVariantMap extras = m_extras.saved();
    m_session->setValue(draftKey() + "extras", isBlank || extras.isEmpty() ? QVariant() : extras);
}

void Composer::discard() {
    for (QString* text : {&m_title, &m_body, &m_replyTo, &m_replyToName, &m_version, &m_id}) {
        text->clear();
    }
    m_extras.load({});
    if (m_session) {
        perSession<DraftFiles>(*m_session).set(draftKey(), {});
    }
    setState(false, {});
    emit draftChanged();
}

void Composer::setState(bool sending, const QString& error) {
    m_sending = sending;
    m_error = error;
    emit stateChanged();
}

Command Composer::postCommand() const {
    const CreatePost post{.body = m_body,
                          .title = m_title,
                          .channel = unlessEmpty(m_channel),
                          .id = m_id,
                          .quotes = unlessEmpty(m_subject),
                          .files = m_attaching.list(),
                          .poll = m_extras.poll(),
                          .event = m_extras.eventPlan()};
    const std::optional<QDateTime> at = m_extras.postAt();
    return at ? Command(SchedulePost{post, *at}) : Command(post);
}

std::vector<Command> Composer::commands() const {
    switch (m_kind) {
    case NewPost: return {postCommand()};
    case NewMessage:
        return {
            SendMessage{addresseeNamed(m_subject), m_body, m_id, m_attaching.list(), unlessEmpty(m_replyTo)}};
    case MessageEdit:
        return {EditMessage{{m_subject}, m_body, m_attaching.files(), {unlessEmpty(m_version)}}};
    case PostEdit:
        return {EditPost{{m_subject}, m_body, m_title, m_attaching.files(), {unlessEmpty(m_version)}}};
    case ReplyEdit: return {EditReply{{m_subject}, m_body, m_attaching.files(), {unlessEmpty(m_version)}}};
    case NewReply: break;
    }
    const CreateReply reply{.post = {m_subject},
                            .body = m_body,
                            .replyTo = unlessEmpty(m_replyTo),
                            .id = m_id,
                            .files = m_attaching.list()};
    return m_followsThread ? std::vector<Command>{SetFollow{PostId{m_subject}}, reply}
                           : std::vector<Command>{reply};
}

void Composer::send() {
    finishComposing();
    if (m_sending || !m_session || !sendable()) {
        return;
    }
    if (const QString staleness = m_extras.staleness(); !staleness.isEmpty()) {
        setState(false, staleness);
        return;
    }
    setState(true, {});
    m_id = newId();
    keepDraft();
    m_session->saveNow();
    // Addressed to the session: the draft must go even if the member has moved on by the answer.
    const auto done = [self = QPointer(this), session = m_session.data(),
                       key = draftKey()](const Result<CommandResult>& result) {
        if (!self || self->draftKey() != key) {
            if (result) {
                forgetDraft(*session, key);
            } else {
                session->actions()->showError(result.failure().message());
            }
        } else {
            self->finishSending(result);
        }
    };
    m_session->client().submit(m_session, commands(), done);
}

void Composer::finishSending(const Result<CommandResult>& result) {
    if (result) {
        const bool isScheduled = m_extras.postAt().has_value();
        discard();
        m_session->saveNow();
        if (isScheduled) {
            emit scheduled();
        } else {
            emit sent(result->id);
        }
    } else if (result.failure().error == Error::Conflict && !m_version.isEmpty()) {
        m_version.clear();
        setState(false, tr("This was edited on another device after you began. Save again to replace "
                           "that text, or cancel to read it."));
    } else {
        setState(false, result.failure().message());
    }
}

void Composer::renderPreview() {
    if (m_session) {
        m_session->client().read(
            this, [body = m_body](Reader& reader) { return TextBlock::listFrom(reader, body); },
            [this](const Result<QVariantList>& blocks) {
                m_preview = blocks ? *blocks : QVariantList();
                emit previewChanged();
            });
    }
}

} // namespace belfry

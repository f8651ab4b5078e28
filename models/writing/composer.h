#pragma once

#include "models/files/attachment_editor.h"
#include "models/writing/post_draft.h"

namespace belfry {

/// Something being written. It is kept as a draft for its place until the backend has it on disk.
class Composer : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(belfry::Session* session MEMBER m_session NOTIFY placeChanged REQUIRED)
    Q_PROPERTY(Kind kind MEMBER m_kind NOTIFY placeChanged)
    /// The post to answer or to quote, the conversation to write to, or the writing to edit.
    Q_PROPERTY(QString subject MEMBER m_subject NOTIFY placeChanged)

    Q_PROPERTY(QString title MEMBER m_title NOTIFY draftChanged)
    Q_PROPERTY(QString body MEMBER m_body NOTIFY draftChanged)
    Q_PROPERTY(QString channel MEMBER m_channel NOTIFY draftChanged)
    Q_PROPERTY(QString replyTo MEMBER m_replyTo NOTIFY draftChanged)
    Q_PROPERTY(QString replyToName MEMBER m_replyToName NOTIFY draftChanged)
    Q_PROPERTY(bool followsThread MEMBER m_followsThread NOTIFY draftChanged)

    Q_PROPERTY(belfry::AttachmentEditor* attaching READ attaching CONSTANT)
    Q_PROPERTY(belfry::PostDraft* extras READ extras CONSTANT)
    Q_PROPERTY(bool blank READ blank NOTIFY draftChanged)
    Q_PROPERTY(bool sendable READ sendable NOTIFY draftChanged)
    Q_PROPERTY(bool sending READ sending NOTIFY stateChanged)
    Q_PROPERTY(QString error READ error NOTIFY stateChanged)
    Q_PROPERTY(QVariantList preview READ preview NOTIFY previewChanged)

public:
    enum Kind { NewPost, NewReply, NewMessage, PostEdit, ReplyEdit, MessageEdit };
    Q_ENUM(Kind)

    explicit Composer(QObject* parent = nullptr);

    Session* session() const { return m_session; }
    Kind kind() const { return m_kind; }
    QString subject() const { return m_subject; }
    QString body() const { return m_body; }
    QString channel() const { return m_channel; }
    AttachmentEditor* attaching() { return &m_attaching; }
    bool sendable() const;
    PostDraft* extras() { return &m_extras; }
    bool blank() const;
    bool sending() const { return m_sending; }
    QString error() const { return m_error; }
    QVariantList preview() const { return m_preview; }

    /// Fills the draft of an edit, unless one that was left unfinished goes on.
    Q_INVOKABLE void beginEdit(const QString& title, const QString& body, const QString& version);
    Q_INVOKABLE void send();
    Q_INVOKABLE void discard();
    Q_INVOKABLE void renderPreview();
    /// Makes this the member's draft of a new post, and saves it. Returns false if they have one already.
    static bool keepAsDraft(Session& session, const CreatePost& post, const QDateTime& at);

signals:
    void placeChanged();
    void draftChanged();
    void stateChanged();
    void previewChanged();
    /// With the id of what was made; with none after an edit.
    void sent(const QString& id);
    /// In place of `sent`.
    void scheduled();

private:
    QString draftKey() const;
    Command postCommand() const;

    void loadDraft();
    void keepDraft();
    void finishSending(const Result<CommandResult>& result);
    void setState(bool sending, const QString& error);
    std::vector<Command> commands() const;

    QPointer<Session> m_session;
    Kind m_kind = NewPost;
    QString m_subject;
    QString m_title;
    QString m_body;
    QString m_channel;
    QString m_replyTo;
    QString m_replyToName;
    QString m_version; ///< That an edit began from.
    /// That it was last sent under. After a kill, this tells a draft that was sent from one that was not.
    QString m_id;
    bool m_followsThread = true;
    AttachmentEditor m_attaching{this};
    PostDraft m_extras{this};
    bool m_sending = false;
    bool m_isLoading = false;
    QString m_error;
    QVariantList m_preview;
};

} // namespace belfry

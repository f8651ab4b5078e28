#pragma once

#include "models/files/pictures.h"
#include "models/session/session.h"

#include <QThreadPool>

namespace belfry {

/// The files of all a session's drafts, each draft under its key. A file that is still being prepared finds
/// its draft although the member has moved on.
class DraftFiles : public QObject {
    Q_OBJECT

public:
    explicit DraftFiles(Session& session);
    ~DraftFiles() override;
    Q_DISABLE_COPY_MOVE(DraftFiles)

    /// Nothing if the draft has never had any, which leaves those of an edited post as they are.
    std::optional<Attachments> of(const QString& draft) const;
    void set(const QString& draft, const std::optional<Attachments>& attachments);
    int preparing(const QString& draft) const { return m_preparing.value(draft); }

    /// `prepare` runs on another thread, and may throw. `name` is for the complaint if it does.
    void attach(const QString& draft, const QString& name,
                const std::function<pictures::Prepared()>& prepare);
    /// Gives the draft of an edit the files that `read` finds.
    void copyFrom(const QString& draft, const std::function<Attachments(Reader&)>& read);

signals:
    void changed(const QString& draft);
    void refused(const QString& draft, const QString& message);

private:
    void store(const QString& draft, const QString& name, const Result<pictures::Prepared>& prepared);
    void finish(const QString& draft, const QString& name, const Result<Attachment>& stored);
    QString holderOf(const QString& draft) const { return m_session.client().handle + '/' + draft; }

    Session& m_session;
    QHash<QString, int> m_preparing;
    QThreadPool m_pool;
};

} // namespace belfry

#pragma once

#include "backend/backup/automatic_backups.h"
#include "models/session/session.h"
#include "models/sync/joiner.h"
#include "models/sync/sharing.h"
#include "models/workspace/feed_watch.h"

#include <QThreadPool>
#include <QTimer>

namespace belfry {

/// One of the window's communities. It counts, pops up, syncs and serves whether or not it is in front.
class OpenCommunity : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace opens it.")
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(int unread READ unread NOTIFY changed)
    /// Null until it has opened with a member.
    Q_PROPERTY(belfry::Session* session READ session NOTIFY sessionChanged)
    Q_PROPERTY(belfry::Sharing* sharing READ sharing CONSTANT)
    /// Whether it is this computer's own, and so one that posts can be brought from.
    Q_PROPERTY(bool isLocal READ isLocal NOTIFY sessionChanged)

public:
    enum class Found { Nobody, ImportedMembers, Member };

    static constexpr auto sampleKey = "sample";

    /// `key` is its folder within the data folder, and empty for the one that is there itself.
    OpenCommunity(const DataFolder& root, QString key, SettingsStore& settings,
                  const Preferences& preferences);
    ~OpenCommunity() override;
    Q_DISABLE_COPY_MOVE(OpenCommunity)

    const QString& key() const { return m_key; }
    const DataFolder& folder() const { return m_folder; }
    bool isSample() const { return m_key == sampleKey; }
    bool isLocal() const { return m_session && !isSample() && !m_session->connection()->joined(); }
    bool isOpening() const { return m_openings > 0; }
    QString name() const;
    int unread() const { return m_session ? m_session->status()->unread() : 0; }
    Session* session() const { return m_session.get(); }
    Sharing* sharing() { return &m_sharing; }
    Backend& backend() { return *m_backend; }

    /// Begins a session as `handle`; if that is empty, as whoever was here last. A failure leaves the old
    /// one.
    void
    open(const QString& handle, const std::function<void(const Result<Found>&)>& done = [](const auto&) {});
    /// Becomes a replica with a session, or signs in again if it is one.
    void adopt(const Joiner::SignedInDevice& entry,
               const std::function<void(const std::optional<Failure>&)>& done);
    void closeSession();
    /// Closes the community and empties its folder. A copy with nothing unsent is erased. Any other is set
    /// aside
    /// below `shelf`, and `done` gets its new folder. No page may be showing its session.
    void remove(const QString& shelf, const std::function<void(const Result<QString>&)>& done);

    /// Damage has shown, and no repair has been tried yet.
    bool needsSalvage() const { return m_isDamaged && !m_hasTriedSalvage; }
    /// Closes the community and makes it anew from what can be read. No page may be showing its session.
    void salvage(const std::function<void()>& done);

    /// The newest daily backup that is not known to be bad, if the file was found damaged.
    std::optional<backup::Daily> offeredBackup() const;
    /// Closes the community and puts that backup in its place. No page may be showing its session.
    void restoreOfferedBackup(const std::function<void(const std::optional<Failure>&)>& done);
    /// Uploads the posts of the member who is at `source`.
    Q_INVOKABLE void bringPostsFrom(belfry::OpenCommunity* source);

signals:
    void changed();
    void sessionChanged();
    void raised(const belfry::Push& push, belfry::Sound sound);
    void withdrawn(const QString& item);

private:
    QString settingsPrefix() const { return m_key.isEmpty() ? QString() : m_key + '/'; }
    void begin(const Session::Opening& opening);
    void backUpIfDue();
    void letGoOfFile();
    void foundOnceSynced();

    QString m_key;
    SettingsStore& m_settings;
    const Preferences& m_preferences;
    DataFolder m_folder;
    std::unique_ptr<Backend> m_backend; ///< Never null. A new one lets go of the file.
    Sharing m_sharing;
    std::unique_ptr<Session> m_session;
    std::optional<FeedWatch> m_feeds;
    int m_openings = 0;
    bool m_isDamaged = false;
    bool m_hasTriedSalvage = false;
    QString m_news;    ///< For the next session to show.
    QObject m_retired; ///< The parent of sessions whose pages have yet to be deleted.
    QList<backup::Daily> m_offeredBackups;
    QTimer m_backupTimer;
    QString m_lastBackupError;
    QThreadPool m_copying; ///< Keeps backups from holding up the window or the backend.
};

} // namespace belfry

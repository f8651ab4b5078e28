#pragma once

#include "models/sync/joiner.h"
#include "models/workspace/communities.h"
#include "models/workspace/damage_recovery.h"
#include "models/workspace/import_job.h"
#include "models/workspace/join_flow.h"
#include "models/workspace/link_opener.h"
#include "models/workspace/member_setup.h"

namespace belfry {

/// A data folder in a window: which of its communities is in front, and the way from the first screen into
/// it.
class Workspace : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The application makes it.")
    Q_PROPERTY(Stage stage READ stage NOTIFY stageChanged)
    Q_PROPERTY(belfry::OpenCommunity* current READ current NOTIFY stageChanged)
    Q_PROPERTY(belfry::Session* session READ session NOTIFY stageChanged)
    Q_PROPERTY(QVariantList communities READ communityList NOTIFY stageChanged)
    Q_PROPERTY(bool hasOthers READ hasOthers NOTIFY stageChanged)
    Q_PROPERTY(bool hasLocalCommunity READ hasLocalCommunity NOTIFY unreadChanged)
    Q_PROPERTY(belfry::Preferences* preferences READ preferences CONSTANT)
    Q_PROPERTY(belfry::ImportJob* importJob READ importJob CONSTANT)
    Q_PROPERTY(belfry::JoinFlow* joinFlow READ joinFlow CONSTANT)
    Q_PROPERTY(belfry::MemberSetup* memberSetup READ memberSetup CONSTANT)
    Q_PROPERTY(belfry::DamageRecovery* recovery READ recovery CONSTANT)
    Q_PROPERTY(QString title READ title NOTIFY unreadChanged)
    Q_PROPERTY(int unreadElsewhere READ unreadElsewhere NOTIFY unreadChanged)
    Q_PROPERTY(QString fault READ fault NOTIFY stageChanged)
    /// How far a long migration has got, and 100 when there is none.
    Q_PROPERTY(int upgradePercent MEMBER m_upgradePercent NOTIFY upgradeAdvanced)
    Q_PROPERTY(bool inSample READ inSample NOTIFY stageChanged)

public:
    enum Stage {
        Opening,
        Welcome,      ///< There is no community yet.
        Importing,    ///< From choosing a source to reading its report.
        Introduction, ///< There is a community, but only of imported members.
        Open,
        Broken,
        Joining,
    };
    Q_ENUM(Stage)

    /// Opens the folder's own community as `handle`; if that is empty, whatever was open last.
    Workspace(DataFolder folder, QString handle, const Clock& clock = Clock::system());
    ~Workspace() override;
    Q_DISABLE_COPY_MOVE(Workspace)

    Stage stage() const { return m_stage; }
    OpenCommunity* current() const { return m_current; }
    /// Never null while the stage is Open.
    Session* session() const { return m_current->session(); }
    Communities& communities() { return m_communities; }
    QVariantList communityList() const;
    bool hasOthers() const { return other() != nullptr; }
    bool hasLocalCommunity() const;
    Preferences* preferences() { return &m_preferences; }
    ImportJob* importJob() { return &m_importJob; }
    JoinFlow* joinFlow() { return &m_joinFlow; }
    MemberSetup* memberSetup() { return &m_memberSetup; }
    DamageRecovery* recovery() { return &m_recovery; }
    /// Of the community in front.
    int unread() const { return m_stage == Open ? m_current->unread() : 0; }
    int unreadElsewhere() const { return m_communities.unread() - m_current->unread(); }
    QString title() const;
    QString fault() const { return m_fault; }
    bool inSample() const { return m_current->isSample(); }

    /// Goes to the stage that fits the community in front.
    Q_INVOKABLE void open();
    void setStage(Stage stage, const QString& fault = {});
    /// The next `open` is as whoever was here last.
    void forgetWantedMember() { m_wantedHandle.clear(); }
    /// Brings a community to the front: at once, if it has a session.
    Q_INVOKABLE void show(belfry::OpenCommunity* community);
    /// Back to the one that was in front before.
    Q_INVOKABLE void leave();
    /// Takes the community in front off this computer, and answers `noticed` if there is something to say.
    Q_INVOKABLE void removeCurrent(const QString& notice = {});
    /// Ends the program; or, while members are syncing with it, answers `quitDoubted`.
    Q_INVOKABLE void quit();
    /// The first screen, for one more.
    Q_INVOKABLE void addCommunity() { show(&m_communities.vacant()); }
    /// The sample has a folder of its own, so it never mixes with a real community.
    Q_INVOKABLE void setInSample(bool inSample);

    Q_INVOKABLE void switchMember(const QString& handle);
    Q_INVOKABLE void beginImport();

    /// Goes where a `belfry://` link leads, or answers `linkRefused`.
    Q_INVOKABLE void openLink(const QString& link) { m_linkOpener.open(link); }
    Q_INVOKABLE void showSettings() { emit settingsWanted(); }

signals:
    void stageChanged();
    void upgradeAdvanced();
    void unreadChanged();
    void linkRefused(const QString& reason);
    void settingsWanted();
    void noticed(const QString& title, const QString& text);
    void quitDoubted(int connected);

private:
    OpenCommunity* other() const;

    DataFolder m_folder;
    QString m_wantedHandle;
    SettingsStore m_settings;
    Preferences m_preferences;
    ImportJob m_importJob;
    Communities m_communities{m_folder, m_settings, m_preferences};
    OpenCommunity* m_current = &m_communities.at({});
    OpenCommunity* m_previous = nullptr;
    Stage m_stage = Opening;
    QString m_fault;
    int m_upgradePercent = 100;
    JoinFlow m_joinFlow{*this};
    MemberSetup m_memberSetup{*this};
    DamageRecovery m_recovery{*this};
    LinkOpener m_linkOpener{*this};
};

} // namespace belfry

#pragma once

#include "models/session/import_job.h"
#include "models/session/session.h"

namespace belfry {

/// A data folder in a window: from the first screen to a session, and from one member to the next.
class Workspace : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The application makes it.")
    Q_PROPERTY(Stage stage READ stage NOTIFY stageChanged)
    Q_PROPERTY(belfry::Session* session READ session NOTIFY sessionChanged)
    Q_PROPERTY(belfry::Preferences* preferences READ preferences CONSTANT)
    Q_PROPERTY(belfry::ImportJob* importJob READ importJob CONSTANT)
    Q_PROPERTY(QString title READ title NOTIFY unreadChanged)
    Q_PROPERTY(QString fault READ fault NOTIFY stageChanged)
    Q_PROPERTY(bool inSample READ inSample NOTIFY stageChanged)

public:
    enum Stage {
        Opening,
        Welcome,      ///< There is no community yet.
        Importing,    ///< From choosing a dump to reading its report.
        Introduction, ///< There is a community, but only of imported members.
        Open,
        Broken,
    };
    Q_ENUM(Stage)

    /// Opens as `handle`; if that is empty, as whoever was here last.
    Workspace(DataFolder folder, QString handle);
    ~Workspace() override;
    Q_DISABLE_COPY_MOVE(Workspace)

    Stage stage() const { return m_stage; }
    /// Set before the stage becomes Open, and kept until the next session replaces it.
    Session* session() const { return m_session.get(); }
    Preferences* preferences() { return &m_preferences; }
    ImportJob* importJob() { return &m_importJob; }
    int unread() const;
    QString title() const;
    QString fault() const { return m_fault; }
    bool inSample() const { return m_memory.recall("inSample").toBool(); }

    /// Looks at the folder again, and goes to the stage that fits it.
    Q_INVOKABLE void open();
    Q_INVOKABLE void switchMember(const QString& handle);
    // These two come from a form, and may be answered by `refused`.
    Q_INVOKABLE void startCommunity(const QString& community, const QString& handle, const QString& name);
    Q_INVOKABLE void addMember(const QString& handle, const QString& name);
    Q_INVOKABLE static QString suggestHandle(const QString& name);

    /// The sample has a folder of its own, so it never mixes with a real community.
    Q_INVOKABLE void setInSample(bool inSample);
    Q_INVOKABLE void beginImport();
    Q_INVOKABLE void importDump(const QString& folder, const QString& site);

signals:
    void stageChanged();
    void sessionChanged();
    void unreadChanged();
    void refused(const QString& message);

private:
    Backend& backend();
    void setStage(Stage stage, const QString& fault = {});
    void begin(const Session::Opening& opening);
    void join(const QString& handle, const QString& name, std::vector<Command> firstSteps);

    DataFolder m_folder;
    QString m_wantedHandle;
    Memory m_memory;
    Preferences m_preferences{m_memory};
    ImportJob m_importJob;
    std::map<bool, Backend> m_backends; ///< By whether it is the sample's.
    std::unique_ptr<Session> m_session;
    Stage m_stage = Opening;
    QString m_fault;
};

} // namespace belfry

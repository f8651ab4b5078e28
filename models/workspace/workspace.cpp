#include "models/workspace/workspace.h"
#include "backend/facts/migration.h"

#include <QLocale>

namespace belfry {

Workspace::Workspace(DataFolder folder, QString handle, const Clock& clock)
    : m_folder(std::move(folder)),
      m_wantedHandle(std::move(handle)),
      m_settings(m_folder),
      m_preferences(m_settings, clock) {
    const QString last = m_settings.value("community").toString();
    const QList<OpenCommunity*> real = m_communities.real();
    if (m_wantedHandle.isEmpty() || !m_folder.holdsCommunity()) {
        const auto remembered = std::ranges::find(real, last, &OpenCommunity::key);
        m_current = last == OpenCommunity::sampleKey
                        ? &m_communities.at(last)
                        : real.value(remembered - real.begin(), real.value(0, m_current));
    }
    connect(this, &Workspace::stageChanged, this, &Workspace::unreadChanged);
    connect(&m_communities, &Communities::changed, this, &Workspace::unreadChanged);
    connect(&m_communities, &Communities::handleChanged, this, [this](OpenCommunity* community) {
        const QString renamed = community->session()->connection()->replica().handle;
        if (community == m_current) {
            switchMember(renamed);
        } else {
            community->open(renamed);
        }
    });
    connect(&MigrationProgress::instance(), &MigrationProgress::advanced, this, [this](int percent) {
        m_upgradePercent = percent;
        emit upgradeAdvanced();
    });
    connect(&m_linkOpener, &LinkOpener::refused, this, &Workspace::linkRefused);
    connect(m_preferences.language(), &Language::changed, this, [this] {
        for (OpenCommunity* community : m_communities.inSession()) {
            community->backend().refreshAll(); // rows hold sentences
        }
    });
    open();
    for (OpenCommunity* community : real) {
        if (community != m_current) {
            community->open({}); // a fault shows when it is brought to the front
        }
    }
}

Workspace::~Workspace() {
    m_communities.disconnect(this);
}

QVariantList Workspace::communityList() const {
    QVariantList list;
    for (OpenCommunity* community : m_communities.real()) {
        list << QVariant::fromValue(community);
    }
    return list;
}

OpenCommunity* Workspace::other() const {
    QList<OpenCommunity*> others = m_communities.real();
    others.removeOne(m_current);
    return others.contains(m_previous) ? m_previous : others.value(0);
}

bool Workspace::hasLocalCommunity() const {
    return std::ranges::any_of(m_communities.inSession(), &OpenCommunity::isLocal);
}

QString Workspace::title() const {
    if (m_stage != Open) {
        return "Belfry";
    }
    return (unread() > 0 ? QString("(%1) ").arg(unread()) : QString()) + m_current->name() + " — Belfry";
}

void Workspace::setStage(Stage stage, const QString& fault) {
    const Stage before = std::exchange(m_stage, stage);
    if (before == Open) {
        session()->setAttentive(false);
    } else if (before == Joining) {
        m_joinFlow.cancel();
    }
    m_fault = fault;
    m_upgradePercent = 100; // even if one has failed
    emit stageChanged();
}

void Workspace::open() {
    const bool wasOpen = m_stage == Open;
    setStage(Opening);
    if (session() != nullptr && m_wantedHandle.isEmpty()) {
        setStage(Open);
        return;
    }
    using Found = OpenCommunity::Found;
    m_current->open(m_wantedHandle, [this, wasOpen, opened = m_current](const Result<Found>& found) {
        if (opened != m_current) {
            return;
        }
        const bool isStorageFault = !found && found.failure().error == Error::Storage;
        if (!isStorageFault) { // after one, trying again is for the same member
            m_wantedHandle.clear();
        }
        if (!found && !isStorageFault && wasOpen) {
            setStage(Open);
            session()->actions()->showError(found.failure().message());
        } else if (!found) {
            setStage(Broken, found.failure().message());
        } else {
            setStage(*found == Found::Member ? Open
                                             : (*found == Found::ImportedMembers ? Introduction : Welcome));
        }
    });
}

void Workspace::show(OpenCommunity* community) {
    if (community == m_current && m_stage == Open) {
        return;
    }
    setStage(Opening); // so that no page sees the change
    if (community != m_current) {
        if (inSample()) {
            m_current->closeSession(); // made-up news does not count
        }
        m_previous = std::exchange(m_current, community);
        m_settings.setValue("community", community->key());
    }
    m_wantedHandle.clear();
    open();
}

void Workspace::leave() {
    show(hasOthers() ? other() : &m_communities.at({}));
}

void Workspace::removeCurrent(const QString& notice) {
    OpenCommunity* leaving = m_current;
    const QString name = leaving->name();
    const auto finish = [=, this](const Result<QString>& kept) {
        if (!kept) {
            open();
            emit noticed(notice.isEmpty() ? tr("“%1” could not be removed").arg(name) : notice,
                         kept.failure().message());
            return;
        }
        leave();
        if (!kept->isEmpty()) {
            emit noticed(notice.isEmpty() ? tr("“%1” was removed").arg(name) : notice,
                         tr("Its files are in %1. Delete that folder if you no longer need them.")
                             .arg(QDir::toNativeSeparators(*kept)));
        } else if (!notice.isEmpty()) {
            emit noticed(notice, tr("This computer’s copy of “%1” is gone too.").arg(name));
        }
    };
    // Not under the call of a page that this deletes.
    QTimer::singleShot(0, this, [=, this] {
        setStage(Opening);
        QTimer::singleShot(0, this, [=, this] { leaving->remove(m_folder.path + "/removed", finish); });
    });
}

void Workspace::quit() {
    int connected = 0;
    for (OpenCommunity* community : m_communities.inSession()) {
        connected += community->sharing()->connected();
    }
    if (connected > 0) {
        emit quitDoubted(connected);
    } else {
        QCoreApplication::exit();
    }
}

void Workspace::setInSample(bool inSample) {
    if (const auto failure = failureOf([this] { m_folder.create(); })) {
        setStage(Broken, failure->message());
    } else if (inSample) {
        show(&m_communities.at(OpenCommunity::sampleKey));
    } else {
        leave();
    }
}

void Workspace::switchMember(const QString& handle) {
    m_wantedHandle = handle;
    open();
}

void Workspace::beginImport() {
    if (inSample()) {
        addCommunity();
    }
    if (session() != nullptr) {
        session()->withdrawPopups(); // a click on one could not lead away from an import
    }
    m_wantedHandle.clear();
    m_importJob.reset(m_current->folder());
    setStage(Importing);
}

} // namespace belfry

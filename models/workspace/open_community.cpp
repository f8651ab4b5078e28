#include "models/workspace/open_community.h"

#include "backend/backup/backup_file.h"
#include "backend/import/bring.h"
#include "backend/recovery/restore.h"
#include "backend/replica/joining.h"
#include "backend/synthetic/sample.h"
#include "models/sync/keychain.h"

#include "backend/engine/setting_aside.h"
#include "backend/posts/post_queries.h"
#include "backend/recovery/salvage.h"
#include "backend/timeline/home.h"
#include "models/workspace/member_setup.h"
#include <QDir>

using namespace std::chrono_literals;

namespace belfry {
namespace {

/// Leaves the disk to the first pages.
constexpr auto firstBackupDelay = 30s;

struct Findings {
    std::optional<Session::Opening> opening;
    bool hasMembers = false;
};

Findings look(Community& community, const QString& wanted, const QString& last) {
    const auto first = [&](bool localOnly) {
        const Page page = community.ask({}, ListMembers{.localOnly = localOnly, .paging = {.limit = 1}});
        return page.entries.empty() ? QString() : page.entries.front().key;
    };
    const auto usual = [&] {
        if (const auto replica =
                community.read({}, [](Reader& reader) { return ReplicaState::read(reader.db); })) {
            return replica->handle;
        }
        return attempt([&] { return community.ask({}, GetMember{{last}}); }) ? last : first(true);
    };
    const QString handle = wanted.isEmpty() ? usual() : wanted;
    if (handle.isEmpty()) {
        return {.hasMembers = !first(false).isEmpty()};
    }
    return {community.read(handle, [&](Reader& reader) { return Session::Opening::read(reader, handle); }),
            true};
}

/// While the window is being made, so that Home then finds its statements prepared and its posts kept.
void readAhead(Reader& reader) {
    for (const Entry& entry : ListTimeline{{.limit = 40}}.run(reader).entries) {
        ListPosts::item(reader, entry);
    }
}

} // namespace

OpenCommunity::OpenCommunity(const DataFolder& root, QString key, SettingsStore& settings,
                             const Preferences& preferences)
    : m_key(std::move(key)),
      m_settings(settings),
      m_preferences(preferences),
      m_folder{.path = m_key.isEmpty() ? root.path : root.path + '/' + m_key, .pageSize = PageSize::Large},
      m_backend(std::make_unique<Backend>(m_folder)),
      m_sharing(m_folder, settings, settingsPrefix()) {
    m_copying.setMaxThreadCount(1);
    connect(&m_backupTimer, &QTimer::timeout, this, &OpenCommunity::backUpIfDue);
    connect(&preferences.clock(), &Clock::jumped, this, &OpenCommunity::backUpIfDue);
}

OpenCommunity::~OpenCommunity() {
    if (m_session) {
        m_session->client().awaitAnswers(); // or what was just sent would come back as a draft
    }
}

QString OpenCommunity::name() const {
    return m_session ? m_session->status()->communityName() : QDir(folder().path).dirName();
}

void OpenCommunity::open(const QString& handle, const std::function<void(const Result<Found>&)>& done) {
    if (!isSample() && !folder().holdsCommunity()) {
        done(Found::Nobody);
        return;
    }
    const auto work = [handle, isSample = isSample(),
                       last =
                           m_settings.value(settingsPrefix() + "member").toString()](Community& community) {
        if (isSample && !look(community, {}, {}).hasMembers) {
            community.write(synthetic::generateSample);
        }
        return look(community, handle, last);
    };
    ++m_openings;
    m_backend->run(this, work, [this, handle, done](const Result<Findings>& findings) {
        --m_openings;
        const bool isDamaged = !findings && findings.failure().isDamage;
        if (isDamaged && !m_hasTriedSalvage && !m_session) {
            salvage([=, this] { open(handle, done); });
            return;
        }
        m_offeredBackups = isDamaged ? backup::dailiesOf(m_folder.database()) : QList<backup::Daily>();
        if (!findings) {
            done(findings.failure());
        } else if (const auto& opening = findings->opening) {
            begin(*opening);
            done(Found::Member);
        } else {
            done(findings->hasMembers ? Found::ImportedMembers : Found::Nobody);
        }
        emit changed();
    });
}

void OpenCommunity::adopt(const Joiner::SignedInDevice& entry,
                          const std::function<void(const std::optional<Failure>&)>& done) {
    const auto goOn = [=, this](const std::optional<Failure>& failure) {
        if (failure) {
            done(failure);
        } else if (m_session) {
            m_session->connection()->useToken(entry.admission.token);
            done({});
        } else {
            open({}, [=, this](const Result<Found>& found) {
                if (m_session && !entry.credentials.registers) {
                    m_session->endChannelOffer(); // their follows are on the way
                } else if (m_session && m_session->status()->me().isAdmin) {
                    foundOnceSynced();
                }
                done(found ? std::nullopt : std::optional(found.failure()));
            });
        }
    };
    m_backend->write(
        this, [entry](Transaction& tx) { sync::adopt(tx, entry.address, entry.admission); },
        [=, this](const VoidResult& adopted) {
            if (adopted) {
                keychain::keep(folder(), entry.admission.token, this, goOn);
            } else {
                done(adopted.failure());
            }
        });
}

/// The first member of an empty server gets what starting a community here gives.
void OpenCommunity::foundOnceSynced() {
    SyncConnection* connection = m_session->connection();
    auto* waiting = new QObject(connection);
    connect(connection, &SyncConnection::changed, waiting, [=, client = m_session->client()] {
        if (connection->state() != SyncConnection::UpToDate) {
            return;
        }
        connection->disconnect(waiting);
        client.backend.write(
            waiting,
            [as = client.handle, steps = MemberSetup::firstChannel()](Transaction& tx) {
                if (!tx.db.exists("SELECT 1 FROM channels UNION ALL SELECT 1 FROM posts")) {
                    for (const Command& step : steps) {
                        execute(tx, as, step);
                    }
                }
            },
            [](const VoidResult& /*made*/) {});
    });
}

void OpenCommunity::begin(const Session::Opening& opening) {
    closeSession();
    m_settings.setValue(settingsPrefix() + "member", opening.status.me.handle);
    m_session = std::make_unique<Session>(*m_backend, m_settings, m_preferences, opening);
    connect(m_session->status(), &Status::changed, this, &OpenCommunity::changed);
    const QString me = m_session->client().handle;
    m_backend->read(me, this, readAhead, [](const auto& /*done*/) {});
    connect(m_session.get(), &Session::typingSent, &m_sharing,
            [this, me](const QString& conversation) { m_sharing.sendTyping(me, conversation); });
    connect(&m_sharing, &Sharing::typed, m_session.get(),
            [me, session = m_session.get()](const QString& handle, const QString& conversation,
                                            const QStringList& audience) {
                if (audience.contains(me)) {
                    session->hearTyping(handle, conversation);
                }
            });
    for (const PopupSource* source : m_session->popupSources()) {
        connect(source, &PopupSource::raised, this, &OpenCommunity::raised);
        connect(source, &PopupSource::withdrawn, this, &OpenCommunity::withdrawn);
    }
    if (isLocal() && m_sharing.wanted() && m_sharing.address().isEmpty()) {
        m_sharing.start();
    }
    connect(m_backend.get(), &Backend::foundDamage, m_session.get(), [this] {
        if (!std::exchange(m_isDamaged, true)) {
            emit changed();
        }
    });
    if (!m_news.isEmpty()) { // once its pages are there
        QTimer::singleShot(
            0, m_session->actions(),
            [actions = m_session->actions(), news = std::exchange(m_news, {})] { actions->showError(news); });
    }
    if (!m_session->connection()->joined()) {
        m_feeds.emplace(*m_backend);
    }
    m_backupTimer.start(firstBackupDelay);
    emit sessionChanged();
    emit changed();
}

void OpenCommunity::backUpIfDue() {
    if (!isLocal()) {
        m_backupTimer.stop();
        return;
    }
    m_backupTimer.start(1h);
    const auto report = [this](const QString& trouble) {
        if (std::exchange(m_lastBackupError, trouble) != trouble && !trouble.isEmpty() && m_session) {
            m_session->actions()->showError(tr("The daily backup was not made. %1").arg(trouble));
        }
    };
    m_copying.start([this, report, file = m_folder.database(), now = m_preferences.clock().now()] {
        const auto failure = failureOf([&] { backup::keepDaily(file, now); });
        QMetaObject::invokeMethod(this, [=] { report(failure ? failure->message() : QString()); });
    });
}

std::optional<backup::Daily> OpenCommunity::offeredBackup() const {
    return m_offeredBackups.isEmpty() ? std::nullopt : std::optional(m_offeredBackups.first());
}

void OpenCommunity::letGoOfFile() {
    if (m_sharing.wanted()) {
        m_sharing.stop();
        m_settings.setValue(settingsPrefix() + "shared", true); // so that the next session shares again
    }
    closeSession();
    qDeleteAll(QObjectList(m_retired.children())); // they use the backend
    m_backend = std::make_unique<Backend>(m_folder);
}

void OpenCommunity::remove(const QString& shelf, const std::function<void(const Result<QString>&)>& done) {
    const bool wasJoined = m_session && m_session->connection()->joined();
    const QString ownSettings =
        m_session ? m_session->status()->communityId() + '/' + m_session->client().handle : QString();
    m_backupTimer.stop();
    letGoOfFile();
    m_copying.waitForDone();

    // Read from the file, since the window's count may be a moment behind.
    const Result<bool> isSpare = attempt([&] {
        Database db = m_folder.open();
        const std::optional<ReplicaState> replica = ReplicaState::read(db);
        return replica && replica->waiting + replica->refused == 0 && !replica->isHandingBack;
    });
    const Result<QString> aside = attempt([&] { return setAside(m_folder, shelf); });
    if (!aside) {
        done(aside);
        return;
    }
    if (wasJoined && !QFile::exists(DataFolder{*aside}.token())) {
        keychain::forget(m_folder);
    }
    for (const char* key : {"member", "shared", "sharePort"}) {
        m_settings.setValue(settingsPrefix() + key, {});
    }
    const bool isErased = isSpare && *isSpare && QDir(*aside).removeRecursively();
    if (isErased && !ownSettings.isEmpty()) {
        m_settings.forgetGroup(ownSettings);
    }
    m_isDamaged = false;
    m_hasTriedSalvage = false;
    emit changed();
    done(isErased ? QString() : *aside);
}

void OpenCommunity::salvage(const std::function<void()>& done) {
    m_hasTriedSalvage = true;
    ++m_openings;
    const auto finish = [this, done](const Result<recovery::Salvage>& result) {
        --m_openings;
        m_news = result ? result->summary() : QString();
        done();
    };
    QTimer::singleShot(0, this, [this, finish] { // not under the backend's own call
        letGoOfFile();
        m_copying.start([this, finish, folder = m_folder] {
            const auto result = attempt([&] { return recovery::salvage(folder); });
            QMetaObject::invokeMethod(this, [=] { finish(result); });
        });
    });
}

void OpenCommunity::restoreOfferedBackup(const std::function<void(const std::optional<Failure>&)>& done) {
    letGoOfFile();
    ++m_openings;
    const auto finish = [this, done](const std::optional<Failure>& failure) {
        --m_openings;
        if (failure && (failure->error == Error::Invalid || failure->error == Error::NotFound)) {
            m_offeredBackups = m_offeredBackups.mid(1);
        }
        done(failure);
        emit changed();
    };
    m_copying.start([this, finish, folder = m_folder, backup = m_offeredBackups.value(0).path] {
        const auto failure = failureOf([&] { recovery::restore(folder, backup); });
        QMetaObject::invokeMethod(this, [=] { finish(failure); });
    });
}

void OpenCommunity::closeSession() {
    m_feeds.reset();
    if (m_session) {
        m_session->withdrawPopups();
        // Its pages are deleted when the event loop is next reached, and it must outlast them.
        m_session->setParent(&m_retired);
        m_session.release()->deleteLater();
    }
}

void OpenCommunity::bringPostsFrom(OpenCommunity* source) {
    Actions* actions = m_session->actions();
    const auto report = [actions](const Result<int>& brought) {
        if (!brought) {
            actions->showError(brought.failure().message());
        } else {
            actions->showMessage(*brought == 0 ? tr("All your posts are here already")
                                               : tr("Posts brought: %1").arg(*brought));
        }
    };
    source->session()->client().read(
        actions, importer::ownPosts, [=, this](const Result<std::vector<BringPost>>& posts) {
            if (!posts) {
                report(posts.failure());
                return;
            }
            m_backend->write(
                actions, [posts = *posts](Transaction& tx) { return importer::bringPosts(tx, {}, posts); },
                report);
        });
}

} // namespace belfry

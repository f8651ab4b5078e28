#include "backend/synthetic/seeded_random.h"
#include "tests/sync/rig/history.h"
#include "tests/sync/rig/holdings.h"
#include "tests/sync/rig/workload.h"
#include "tests/sync/rig/world.h"

#include <QTest>

using namespace belfry;
using namespace belfry::test;

namespace {

constexpr int steps = 120;
constexpr auto quickSeeds = "1-30";

/// All that the faults made here may give rise to. Any other complaint is the product's own doing.
const QRegularExpression expectedTrouble(
    QString("^The line was|^Frame \\d+ came|^This is not JSON|gone silent|took more than|slowing down|"
            "no longer signed in|cannot use its storage|%1")
        .arg(diskFault));

/// Members act while the network, the computers and their disks misbehave. Then all is mended, and settles.
/// With an odd seed the server loses its disk now and then, and a member may never return.
class Simulation {
public:
    Simulation(quint32 seed, bool usesScopes) : m_random(seed), m_losesDisks(seed % 2 == 1) {
        m_workload.usesScopes = usesScopes;
        if (usesScopes) {
            addScopes(m_world.host);
            m_backups << m_world.host.backup();
        }
        for (const char* handle : {"ada", "kit", "kit", "max"}) {
            Device& device = m_world.addDevice(handle);
            device.watch = [this, &device] {
                m_ledger.watch(device);
                if (m_losesDisks) {
                    m_holdings.watch(device);
                }
            };
        }
        if (m_random.percent(30)) {
            m_world.host.policy.commands = {.burst = 4, .perSecond = 1};
            m_world.host.crash();
        }
        m_world.host.watch = [this] {
            if (m_losesDisks) {
                m_holdings.watch(m_world.host);
            }
        };
        m_world.network.tamper = [this](Way /*way*/, const QByteArray& frame) { return spoil(frame); };
    }

    QString run() {
        for (int step = 0; step < steps && m_found.isEmpty(); ++step) {
            takeStep();
        }
        mend();
        if (!m_world.settle()) {
            m_found << "It does not settle.";
        }
        m_found += m_world.missingFiles(m_losesDisks);
        noteTroubles(m_world.host);
        for (Device& device : m_world.devices) {
            noteTroubles(device);
            m_found += m_losesDisks ? m_ledger.lostWritings(m_world.host, device, m_holdings.oncePrivate()) +
                                          m_holdings.losses(m_world.host, device, m_ledger.askedToDelete())
                                    : m_ledger.brokenPromises(m_world.host, device,
                                                              m_world.eavesdropper.refusedCommands);
        }
        if (m_workload.usesScopes) {
            joinAfresh();
        } else if (!m_losesDisks) { // its model of the rules has no scopes
            m_found += m_ledger.wrongEffects(m_world.host);
        }
        return (m_found.mid(0, 5) << m_world.faults()).join('\n').trimmed();
    }

    const QHash<QString, int>& heard() const { return m_world.eavesdropper.heard; }

private:
    struct Profile {
        Backup files;
        QString token;
        QStringList owed;
        Holding held;
    };

    Device& anyDevice() {
        return *std::next(m_world.devices.begin(), m_random.below(std::ssize(m_world.devices)));
    }

    void takeStep() {
        if (Device& device = anyDevice(); device.hasJoined()) {
            for (int count = m_random.percent(10) ? 5 : m_random.below(2); count > 0; --count) {
                m_workload.act(device);
            }
            if (m_random.percent(15)) {
                upset(device);
            }
        }
        if (m_random.percent(15)) {
            upsetServer();
        }
        if (m_random.percent(25)) {
            recover(anyDevice());
        }
        carrySome();
        m_world.skip(m_random.percent(1) ? 40 * second : m_random.below(500));
    }

    /// Some of what could happen does, so frames are delayed and overtake those of other lines.
    void carrySome() {
        for (Device& device : m_world.devices) {
            if (m_random.percent(70)) {
                device.work();
            }
        }
        for (Line& line : m_world.network.lines) {
            for (int count = m_random.below(8); count > 0; --count) {
                m_world.network.carry(line, m_random.percent(50) ? Way::Up : Way::Down);
            }
            if (m_random.below(400) < m_faultiness) {
                m_random.percent(80) ? line.cut() : void(line.isSilent = true);
            }
        }
        for (int count = m_random.below(3); count > 0; --count) {
            const auto loss = m_random.percent(50) ? Transfer::RequestLost : Transfer::AnswerLost;
            m_world.network.carryTransfer(m_random.percent(m_faultiness) ? loss : Transfer::Arrives);
        }
        if (m_random.percent(70)) {
            m_world.host.work();
        }
    }

    QByteArrayList spoil(const QByteArray& frame) {
        if (!m_random.percent(m_faultiness)) {
            return {frame};
        }
        switch (m_random.below(4)) {
        case 0: return {};
        case 1: return {frame.first(frame.size() * m_random.below(100) / 100)};
        default: return {frame, frame};
        }
    }

    void upset(Device& device) {
        switch (m_random.below(12)) {
        case 0: device.crash(); break;
        case 1: device.act("sync.pause"); break;
        case 2: device.skew = (m_random.below(5) - 2) * day; break;
        case 3: device.setDiskFull(true); break;
        case 8: sendDuringHiccup(device); break;
        case 4:
        case 5:
            m_profiles[&device] = {device.backup(), device.token, m_ledger.owedBy(device),
                                   m_holdings.of(device)};
            break;
        case 6:
        case 7:
            if (const auto profile = m_profiles.constFind(&device); profile != m_profiles.cend()) {
                device.token = profile->token;
                device.restore(profile->files);
                m_ledger.owedBy(device) = profile->owed;
                m_holdings.of(device) = profile->held;
            }
            break;
        default: m_found += ailmentsOf(device, device.handle);
        }
    }

    /// The server's disk fails for one commit, while more commands are on their way.
    void sendDuringHiccup(Device& device) {
        for (const bool isFull : {true, false}) {
            m_world.host.setDiskFull(isFull);
            m_workload.act(device);
            device.work();
            for (Line& line : m_world.network.lines) {
                while (m_world.network.carry(line, Way::Up)) {
                }
            }
            m_world.host.work();
        }
    }

    void upsetServer() {
        Host& host = m_world.host;
        switch (m_random.below(16)) {
        case 0: host.crash(); break;
        case 1: host.setDiskFull(true); break;
        case 2:
        case 3: m_backups << host.backup(); break;
        case 4:
        case 5:
        case 6: m_losesDisks ? loseDisk() : host.crash(); break;
        default: m_workload.writeLocally(host);
        }
    }

    void loseDisk() {
        Host& host = m_world.host;
        // Any copy will do, even one from a history that an earlier restore has abandoned.
        host.restore(m_backups.at(m_random.below(m_backups.size())));
        if (m_random.percent(40)) {
            m_workload.writeLocally(host);
            host.crash();
        }
        if (m_world.devices.size() > 3 && m_random.percent(40)) {
            m_world.devices.erase(std::next(m_world.devices.begin(), m_random.below(4)));
        }
    }

    void recover(Device& device) {
        if (!m_world.host.isServing()) {
            m_world.host.serve();
        }
        m_world.host.setDiskFull(false);
        if (!device.hasJoined() || device.status().state == sync::ConnectionStatus::SignInNeeded) {
            if (const auto refusal = m_world.admit(device)) {
                m_found << refusal->message();
                return;
            }
        }
        device.setDiskFull(false);
        device.act("sync.resume");
        device.act("timeline.counts");
        device.community().settle(); // which builds the queue that sync must then keep true
    }

    void mend() {
        m_world.network.tamper = {};
        for (Device& device : m_world.devices) {
            recover(device);
        }
    }

    /// These are then held to the same as the devices that lived through it all.
    void joinAfresh() {
        QSet<QString> handles;
        for (const Device& device : m_world.devices) {
            handles << device.handle;
        }
        for (const QString& handle : handles) {
            m_world.skip(60 * second); // for the limit on passwords
            if (const auto refusal = m_world.admit(m_world.addDevice(handle))) {
                m_found << refusal->message();
                m_world.devices.pop_back();
            }
        }
        if (!m_world.settle()) {
            m_found << "A fresh join does not settle.";
        }
    }

    void noteTroubles(const Node& node) {
        for (const QString& trouble : node.troubles) {
            if (!trouble.contains(expectedTrouble)) {
                m_found << trouble;
            }
        }
    }

    SeededRandom m_random;
    bool m_losesDisks;
    int m_faultiness = m_random.below(7);
    World m_world{communityWithHistory()};
    Holdings m_holdings;
    Ledger m_ledger{m_world.host};
    Workload m_workload{m_random, m_ledger};
    QList<Backup> m_backups{communityWithHistory()};
    QHash<const Device*, Profile> m_profiles;
    QStringList m_found;
};

} // namespace

/// BELFRY_SEEDS picks the seeds, as "17" or "1-1000". The files go to TMPDIR.
class SimulationTest : public QObject {
    Q_OBJECT

private slots:
    void keepsThePromises_data() {
        QHashSeed::setDeterministicGlobalSeed();
        QTest::addColumn<quint32>("seed");
        QTest::addColumn<bool>("usesScopes");
        const QStringList range = qEnvironmentVariable("BELFRY_SEEDS", quickSeeds).split('-');
        for (quint32 seed = range.first().toUInt(); seed <= range.last().toUInt(); ++seed) {
            QTest::addRow("seed %u", seed) << seed << false;
            QTest::addRow("seed %u with scopes", seed) << seed << true;
        }
    }

    void keepsThePromises() {
        QFETCH(quint32, seed);
        QFETCH(bool, usesScopes);
        Simulation simulation(seed, usesScopes);
        const QString faults = simulation.run();
        QVERIFY2(faults.isEmpty(), qPrintable(QString("BELFRY_SEEDS=%1\n%2").arg(seed).arg(faults)));
        for (const auto& [what, count] : simulation.heard().asKeyValueRange()) {
            m_heard[what] += count;
        }
    }

    void cleanupTestCase() { qInfo() << "Frames and facts sent:" << m_heard; }

private:
    QMap<QString, int> m_heard;
};

QTEST_GUILESS_MAIN(SimulationTest)
#include "simulation_test.moc"

#include "models/session/workspace.h"

#include "backend/exchange/sample.h"

namespace belfry {
namespace {

struct Findings {
    std::optional<Session::Opening> opening;
    bool hasMembers = false;
};

Findings look(Community& community, const QString& wanted, const QString& last) {
    const auto first = [&](bool localOnly) {
        const Page page = community.ask({}, ListMembers{.localOnly = localOnly, .paging = {.limit = 1}});
        return page.entries.empty() ? QString() : page.entries.front().key;
    };
    const bool lastIsHere = bool(attempt([&] { return community.ask({}, GetMember{{last}}); }));
    const QString handle = !wanted.isEmpty() ? wanted : (lastIsHere ? last : first(true));
    if (handle.isEmpty()) {
        return {.hasMembers = !first(false).isEmpty()};
    }
    return {community.read(handle, [&](Reader& reader) { return Session::Opening::read(reader, handle); }),
            true};
}

} // namespace

Workspace::Workspace(DataFolder folder, QString handle)
    : m_folder(std::move(folder)), m_wantedHandle(std::move(handle)), m_memory(m_folder) {
    if (!m_wantedHandle.isEmpty() && m_folder.holdsCommunity()) {
        m_memory.keep("inSample", {});
    }
    connect(this, &Workspace::stageChanged, this, &Workspace::unreadChanged);
    open();
}

Workspace::~Workspace() {
    m_importJob.cancel();
    if (m_stage == Open) {
        m_session->client().awaitAnswers(); // or what was just sent would come back as a draft
    }
}

int Workspace::unread() const {
    return m_stage == Open ? m_session->status()->unread() : 0;
}

QString Workspace::title() const {
    if (m_stage != Open) {
        return "Belfry";
    }
    return (unread() > 0 ? QString("(%1) ").arg(unread()) : QString()) +
           m_session->status()->communityName() + " — Belfry";
}

Backend& Workspace::backend() {
    return m_backends.try_emplace(inSample(), inSample() ? DataFolder{m_folder.path + "/sample"} : m_folder)
        .first->second;
}

void Workspace::setStage(Stage stage, const QString& fault) {
    if (std::exchange(m_stage, stage) == Open) {
        m_session->announcer()->withdrawAll();
    }
    m_fault = fault;
    emit stageChanged();
}

void Workspace::open() {
    const bool wasOpen = m_stage == Open;
    setStage(Opening);
    if (!inSample() && !m_folder.holdsCommunity()) {
        setStage(Welcome);
        return;
    }
    const auto work =
        [isSample = inSample(), wanted = m_wantedHandle,
         last = m_memory.recall(inSample() ? "sampleMember" : "member").toString()](Community& community) {
            if (isSample && !look(community, {}, {}).hasMembers) {
                community.write(exchange::generateSample);
            }
            return look(community, wanted, last);
        };
    backend().run(this, work, [this, wasOpen](const Result<Findings>& findings) {
        const bool isStorageFault = !findings && findings.failure().error == Error::Storage;
        if (!isStorageFault) { // after one, trying again is for the same member
            m_wantedHandle.clear();
        }
        if (!findings && !isStorageFault && wasOpen) {
            setStage(Open);
            emit m_session->actions()->failed(findings.failure().message);
        } else if (!findings) {
            setStage(Broken, findings.failure().message);
        } else if (const auto& opening = findings->opening) {
            begin(*opening);
        } else {
            setStage(findings->hasMembers ? Introduction : Welcome);
        }
    });
}

void Workspace::begin(const Session::Opening& opening) {
    setStage(Opening);
    m_memory.keep(inSample() ? "sampleMember" : "member", opening.status.me.handle);
    if (m_session) {
        m_session->announcer()->withdrawAll();
        // Its pages are deleted when the event loop is next reached, and it must outlast them.
        m_session->setParent(&m_backends.begin()->second);
        m_session.release()->deleteLater();
    }
    m_session = std::make_unique<Session>(backend(), m_memory, m_preferences, opening);
    connect(m_session->status(), &Status::changed, this, &Workspace::unreadChanged);
    emit sessionChanged();
    setStage(Open);
}

void Workspace::switchMember(const QString& handle) {
    m_wantedHandle = handle;
    open();
}

void Workspace::startCommunity(const QString& community, const QString& handle, const QString& name) {
    const QString channel = tr("general");
    join(handle, name,
         {SetSettings{.communityName = community}, CreateChannel{channel}, SetFollow{ChannelName{channel}}});
}

void Workspace::addMember(const QString& handle, const QString& name) {
    join(handle, name, {});
}

void Workspace::join(const QString& handle, const QString& name, std::vector<Command> firstSteps) {
    const auto work = [=, steps = std::move(firstSteps)](Transaction& tx) {
        execute(tx, {}, CreateMember{handle, name});
        for (const Command& step : steps) {
            execute(tx, handle, step);
        }
        return handle;
    };
    backend().write(this, work, [this](const Result<QString>& joined) {
        joined ? switchMember(*joined) : emit refused(joined.failure().message);
    });
}

QString Workspace::suggestHandle(const QString& name) {
    return handleFrom(name);
}

void Workspace::setInSample(bool inSample) {
    if (const auto made = attempt([this] { return m_folder.create(), true; }); !made) {
        setStage(Broken, made.failure().message);
        return;
    }
    m_memory.keep("inSample", inSample ? QVariant(true) : QVariant());
    m_wantedHandle.clear();
    setStage(Opening); // there is no going back to the other community's session
    open();
}

void Workspace::beginImport() {
    m_memory.keep("inSample", {});
    m_wantedHandle.clear();
    m_importJob.clear();
    setStage(Importing);
}

void Workspace::importDump(const QString& folder, const QString& site) {
    m_importJob.start(backend(), folder, site);
}

} // namespace belfry

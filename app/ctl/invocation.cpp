#include "app/ctl/invocation.h"

#include "app/ctl/console.h"
#include "backend/api/call.h"
#include "backend/members/members.h"
#include "backend/outbox/outbox.h"
#include "backend/postgresql/url.h"

#include <QDir>

namespace belfry::ctl {

DataFolder Invocation::folder() const {
    if (has("data") && m_parser.value("data").isEmpty()) {
        throw Failure(Error::Invalid, "--data needs a folder.");
    }
    DataFolder folder = has("database") ? DataFolder::standardForServer() : DataFolder::standard();
    if (has("data")) {
        folder.path = m_parser.value("data");
    }
    if (has("database")) {
        folder.postgresql = postgresql::parseUrl(m_parser.value("database"));
    }
    return folder;
}

Community& Invocation::community() {
    if (!m_community && !folder().holdsCommunity()) {
        throw Failure(Error::NotFound,
                      QString("There is no community in %1. Start one with “belfryctl add-member HANDLE”.")
                          .arg(has("database") ? "the database" : QDir::toNativeSeparators(folder().path)));
    }
    return communityOrNew();
}

Community& Invocation::communityOrNew(PageSize pageSize) {
    if (m_community) {
        return *m_community;
    }
    DataFolder chosen = folder();
    chosen.pageSize = pageSize;
    Community& opened = m_community.emplace(chosen);
    m_lastQueued = lastQueued();
    return opened;
}

std::optional<ReplicaState> Invocation::replica() {
    return community().read({}, [](Reader& reader) { return ReplicaState::read(reader.db); });
}

Remote& Invocation::remote() {
    community().ask({}, GetSyncStatus());
    return m_remote ? *m_remote : m_remote.emplace(folder());
}

RowId Invocation::lastQueued() {
    return community().read({},
                            [](Reader& reader) { return reader.db.number("SELECT max(id) FROM outbox"); });
}

void Invocation::settle() {
    if (!m_community) {
        return;
    }
    const RowId before = m_lastQueued;
    if (const auto failure = failureOf([this] {
            m_community->settle();
            if (lastQueued() > m_lastQueued) {
                send();
            }
        })) { // the command itself is on disk, and the next run takes up the rest
        printError(failure->message());
    }
    if (m_lastQueued > before) {
        community().read({}, [&](Reader& reader) {
            outbox::requireNoneRefused(reader.db, before, m_lastQueued);
            return true;
        });
    }
}

void Invocation::send() {
    m_lastQueued = lastQueued();
    if (const auto failure = remote().sendIfReachable()) {
        printError("Saved here. It will be sent by the app, or by “belfryctl sync”. " + failure->message());
    }
}

QJsonObject Invocation::ask(const QString& request, QJsonObject fields) {
    fields["do"] = request;
    if (has("as")) {
        fields["as"] = option("as");
    }
    const api::Call call = api::parse(fields);
    if (call.need == Need::Fetching && replica()) {
        remote().fetch(fields.value("hash").toString());
    }
    const auto state = call.need == Need::Server || call.need == Need::Refreshing ? replica() : std::nullopt;
    if (!state) {
        return call.on(community());
    }
    return call.need == Need::Server ? remote().ask(*state, call.request) : remote().refreshFeeds(*state);
}

QJsonObject Invocation::act(const QString& request, QJsonObject fields) {
    if (!has("as") && !replica()) {
        const Page locals = community().ask({}, ListMembers{.localOnly = true, .paging = {.limit = 1}});
        if (locals.entries.empty() || locals.hasMore) {
            throw Failure(Error::Invalid, "Say which member you are, with --as HANDLE.");
        }
        fields["as"] = locals.entries.front().key;
    }
    return ask(request, fields);
}

QString Invocation::standardInput() const {
    return readStandardInput();
}

} // namespace belfry::ctl

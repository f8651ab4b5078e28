#include "app/ctl/sync_commands.h"

#include "app/ctl/console.h"
#include "backend/import/bring.h"
#include "backend/replica/client_web_socket.h"
#include "backend/replica/joining.h"
#include "backend/replica/token_file.h"

namespace belfry::ctl {
namespace {

void catchUp(Invocation& call) {
    sync::Syncer& syncer = call.remote().syncer();
    QObject::connect(&syncer, &sync::Syncer::statusChanged, [&syncer, wasBehind = false]() mutable {
        const sync::ConnectionStatus status = syncer.status();
        const bool isBehind = status.state == sync::ConnectionStatus::CatchingUp;
        if (isBehind || (wasBehind && status.state == sync::ConnectionStatus::UpToDate)) {
            printProgress("Catching up", isBehind ? status.percent : 100);
        }
        wasBehind = isBehind;
    });
    call.remote().settle();
}

/// Registering again is for a member whom a restored server has forgotten. Otherwise it would leave the
/// copy with the token of a member whose copy it is not.
void requireForgotten(const Invocation& call, const Address& address, const ReplicaState& replica) {
    const auto failure = failureOf([&] {
        await<QJsonObject>([&](QObject* context, const auto& done) {
            sync::askServer(sync::dial(address), replica.community, sync::readTokenFile(call.folder()),
                            {{"do", "device.list"}}, context, done);
        });
    });
    if (!failure) {
        throw Failure(
            Error::Conflict,
            QString("This copy is @%1's, who is signed in. Join into another folder.").arg(replica.handle));
    }
    if (failure->error != Error::Unauthorized) {
        throw Failure(*failure);
    }
}

} // namespace

QJsonObject join(Invocation& call) {
    if (call.has("database")) {
        throw Failure(Error::Invalid, "A member's copy is kept in a folder. Leave out --database.");
    }
    const Address address = Address::parse(call.argument(0));
    if (address.isUnprotected() && !call.has("allow-plain")) {
        throw Failure(Error::Invalid,
                      "This address has no TLS: others on the network could read your password and "
                      "all that you sync. To accept that, add --allow-plain.");
    }
    const auto replica = call.folder().holdsCommunity() ? call.replica() : std::nullopt;
    const QString knownHandle = address.claims.isEmpty() && replica ? replica->handle : address.claims;
    sync::Credentials credentials{.handle = call.option("handle").toString(knownHandle),
                                  .registers = call.has("register") || !address.invitation.isEmpty(),
                                  .name = call.option("name").toString(),
                                  .invitation = address.invitation};
    if (credentials.handle.isEmpty()) {
        throw Failure(Error::Invalid, "Say who you are there, with --handle HANDLE.");
    }
    QString community;
    if (call.folder().holdsCommunity()) {
        community = call.community().read(
            {}, [&](Reader& reader) { return sync::communityToExpect(reader.db, credentials); });
    }
    if (replica && credentials.registers && folded(address.claims) != folded(replica->handle)) {
        requireForgotten(call, address, *replica);
    }
    credentials.password =
        call.has("password-stdin") ? readStandardInput().section('\n', 0, 0) : askForPassword();

    const auto admission = await<sync::SignInReply>([&](QObject* context, const auto& done) {
        sync::signIn(sync::dial(address), community, credentials, context, done);
    });
    sync::writeTokenFile(call.folder(), admission.token);
    call.communityOrNew(PageSize::Large).write([&](Transaction& tx) { sync::adopt(tx, address, admission); });
    if (const auto failure = failureOf([&] { catchUp(call); })) { // joined all the same
        printError(failure->message() + " “belfryctl sync” fetches the rest.");
    }
    return call.ask("sync.status", {});
}

QJsonObject syncNow(Invocation& call) {
    if (call.has("pause") || call.has("resume")) {
        call.ask(call.has("pause") ? "sync.pause" : "sync.resume", {});
    }
    if (!call.has("pause")) {
        catchUp(call);
    }
    return call.ask("sync.status", {});
}

QJsonObject outbox(Invocation& call) {
    for (const char* verb : {"retry", "discard"}) {
        if (call.has(verb)) {
            call.ask(QString("outbox.") + verb, {{"item", call.option(verb)}});
        }
    }
    if (call.has("retry")) {
        call.send(); // so that the list shows what came of it
    }
    return call.ask("outbox.list", call.paged());
}

QJsonObject changePassword(Invocation& call) {
    const ReplicaState replica = call.community().ask({}, GetSyncStatus());
    const QStringList given = call.has("password-stdin")
                                  ? readStandardInput().split('\n')
                                  : QStringList{askForPassword(), askForPassword("New password: ")};
    if (given.value(1).isEmpty()) {
        throw Failure(Error::Invalid, "Give the old password, and then the new one.");
    }
    if (!call.has("password-stdin") && askForPassword("New password again: ") != given[1]) {
        throw Failure(Error::Invalid, "The two differ. The password is as it was.");
    }
    const auto admission = await<sync::SignInReply>([&](QObject* context, const auto& done) {
        sync::signIn(sync::dial(Address::parse(replica.link)), replica.community,
                     {.handle = replica.handle, .password = given[0], .newPassword = given[1]}, context,
                     done);
    });
    sync::writeTokenFile(call.folder(), admission.token);
    call.community().write(
        [](Transaction& tx) { tx.touch(); }); // which has a running sync take the new token
    return {};
}

QJsonObject bring(Invocation& call) {
    const DataFolder source{call.argument(0)};
    if (!source.holdsCommunity()) {
        throw Failure(Error::NotFound, QString("There is no community in %1.").arg(source.path));
    }
    const auto posts = Community(source).read(call.argument(1), importer::ownPosts);
    if (!call.has("yes")) {
        throw Failure(Error::Invalid,
                      QString("Every member here could then read the posts of @%1 (%2 in all). "
                              "To bring them, add --yes.")
                          .arg(call.argument(1))
                          .arg(posts.size()));
    }
    int brought = 0;
    call.community().write(
        [&](Transaction& tx) { brought = importer::bringPosts(tx, call.option("as").toString(), posts); });
    return {{"posts", brought}, {"already_here", int(posts.size()) - brought}};
}

} // namespace belfry::ctl

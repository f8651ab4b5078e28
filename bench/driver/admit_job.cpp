#include "backend/accounts/admission.h"
#include "backend/accounts/invitations.h"
#include "backend/replica/client_web_socket.h"
#include "backend/replica/joining.h"
#include "backend/replica/token_file.h"
#include "bench/driver/jobs.h"
#include "bench/driver/subjects.h"

#include <QEventLoop>

namespace belfry::bench {

QJsonObject admitJob(const QStringList& arguments) {
    Address address;
    Community({arguments.value(0)}).write([&](Transaction& tx) {
        const Actor reader(tx.db, known::reader);
        address =
            accounts::CreateInvitation{.claims = known::reader,
                                       .resets = accounts::passwordHashOf(tx.db, reader.id()).has_value()}
                .apply(tx, Actor(tx.db, {}))
                .address;
    });
    const sync::Credentials credentials{
        .handle = known::reader, .password = newId(), .registers = true, .invitation = address.invitation};
    QEventLoop loop;
    Result<sync::SignInReply> admission = Failure(Error::Offline, "The server did not answer.");
    sync::signIn(sync::dial(address), {}, credentials, &loop, [&](const Result<sync::SignInReply>& answer) {
        admission = answer;
        loop.quit();
    });
    loop.exec();
    if (!admission) {
        throw Failure(admission.failure());
    }
    const DataFolder folder{.path = arguments.value(1),
                            .pageSize = PageSize::Large}; // as `belfryctl join` has it
    Community(folder).write([&](Transaction& tx) { sync::adopt(tx, address, *admission); });
    sync::writeTokenFile(folder, admission->token);
    return {};
}

} // namespace belfry::bench

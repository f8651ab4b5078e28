#include "models/sync/keychain.h"

#include "backend/replica/token_file.h"

#include <QFileInfo>

#include <qt6keychain/keychain.h>

namespace belfry::keychain {
namespace {

/// It deletes itself when it has finished.
template <typename Job>
Job* jobFor(const DataFolder& folder) {
    auto* job = new Job("Belfry");
    job->setKey(QFileInfo(folder.path).canonicalFilePath());
    return job;
}

} // namespace

void keep(const DataFolder& folder, const QString& token, QObject* context,
          const std::function<void(const std::optional<Failure>&)>& done) {
    auto* job = jobFor<QKeychain::WritePasswordJob>(folder);
    job->setTextData(token);
    QObject::connect(job, &QKeychain::Job::finished, context, [=] {
        done(failureOf([&] {
            if (job->error() == QKeychain::NoError) {
                QFile::remove(folder.token());
            } else {
                sync::writeTokenFile(folder, token);
            }
        }));
    });
    job->start();
}

void fetch(const DataFolder& folder, QObject* context,
           const std::function<void(const Result<QString>&)>& done) {
    if (QFile::exists(folder.token())) {
        done(QString());
        return;
    }
    auto* job = jobFor<QKeychain::ReadPasswordJob>(folder);
    QObject::connect(job, &QKeychain::Job::finished, context, [=] {
        using namespace QKeychain;
        if (QList{NoError, EntryNotFound, NoBackendAvailable, NotImplemented}.contains(job->error())) {
            done(job->textData());
        } else {
            done(Failure(belfry::Error::Offline,
                         Reason::coded("keychain_unreadable",
                                       "The keychain that holds your sign-in cannot be read: %1")
                             .arg(job->errorString())));
        }
    });
    job->start();
}

void forget(const DataFolder& folder) {
    if (!QFile::exists(folder.token())) {
        jobFor<QKeychain::DeletePasswordJob>(folder)->start();
    }
}

} // namespace belfry::keychain

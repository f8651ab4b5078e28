#pragma once

#include "backend/core/failure.h"
#include "backend/engine/data_folder.h"

#include <QObject>

// A replica's token is kept in the system's keychain, or where there is none, in the folder's token file.
namespace belfry::keychain {

void keep(const DataFolder& folder, const QString& token, QObject* context,
          const std::function<void(const std::optional<Failure>&)>& done);
/// Empty if the keychain has none, or is not there; a failure if it is locked or does not answer. It is not
/// asked while there is a token file.
void fetch(const DataFolder& folder, QObject* context,
           const std::function<void(const Result<QString>&)>& done);

/// If it is in the keychain.
void forget(const DataFolder& folder);

} // namespace belfry::keychain

#pragma once

#include "backend/community/data_folder.h"

#include <QDeadlineTimer>
#include <QLocalServer>
#include <QLockFile>

namespace belfry {

/// Keeps to one window for each data folder.
class SingleInstance : public QObject {
    Q_OBJECT

public:
    enum Outcome { Claimed, Summoned, Unanswered };

    explicit SingleInstance(const DataFolder& folder);

    /// Takes the folder, or else asks the process that has it to come up, as `handle` if one is given.
    Outcome claimOrSummon(const QString& handle);

signals:
    void summoned(const QString& handle);

private:
    bool claim();
    bool summonFirst(const QString& handle, QDeadlineTimer deadline) const;

    QString m_address;
    QLockFile m_lock;
    QLocalServer m_server;
};

} // namespace belfry

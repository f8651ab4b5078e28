#pragma once

#include "backend/facts/transaction.h"
#include "backend/import/staging.h"

#include <QCache>
#include <QSet>
#include <QUuid>

namespace belfry::importer {

/// The members, channels and groups that an import's keys stand for. Each is made when it is first asked for.
class Directory {
public:
    struct Target {
        Place::Kind kind = Place::Public;
        RowId row = 0;              ///< Zero for a conversation between two.
        std::vector<RowId> members; ///< Of a conversation between two.
        bool isDeleted = false;
    };

    Directory(Staging& staging, const QUuid& idNamespace, ImportReport& report)
        : m_staging(staging), m_namespace(idNamespace), m_report(report) {}

    QString idFor(const QString& key) const {
        return QUuid::createUuidV5(m_namespace, key).toString(QUuid::WithoutBraces);
    }
    RowId member(Transaction& tx, const QString& key);
    Target place(Transaction& tx, const QString& key);
    /// The body with the handles and channel names that its marks stand for.
    QString resolved(Transaction& tx, const QString& body);

private:
    RowId addMember(Transaction& tx, const QString& key);
    RowId channelFor(Transaction& tx, const Place& place);
    RowId groupFor(Transaction& tx, const Place& place);
    void admit(Transaction& tx, const Place& place, RowId row);

    Staging& m_staging;
    QUuid m_namespace;
    ImportReport& m_report;
    QCache<QString, RowId> m_members{100'000};
    QCache<QString, Target> m_places{10'000};
    QSet<RowId> m_channels; ///< Those that a place of this import has taken.
};

} // namespace belfry::importer

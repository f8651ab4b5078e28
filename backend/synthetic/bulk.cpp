#include "backend/synthetic/bulk.h"

namespace belfry::synthetic {
namespace {

constexpr size_t rowsAtOnce = 512;

} // namespace

void BulkRows::add(std::vector<Column> columns) {
    const Moment moment = m_tx.nextMoment();
    columns.insert(columns.end(), {{"position", moment.position}, {"created", moment.created}});
    m_waiting.push_back(std::move(columns));
    if (m_waiting.size() == rowsAtOnce) {
        finish();
    }
}

void BulkRows::finish() {
    m_tx.insertAll(m_table, std::exchange(m_waiting, {}));
}

bool BulkLinks::add(RowId member, RowId target) {
    if (m_added.contains({member, target})) {
        return false;
    }
    m_added.insert({member, target});
    m_rows.add({{"member", member}, {"target", target}});
    return true;
}

} // namespace belfry::synthetic

#include "models/lists/paged_model.h"

namespace belfry {
namespace {

constexpr int rowsInPart = 200;
constexpr int mostRowsKept = 3 * rowsInPart;

QSet<QString> keysOf(const QList<LoadedRow>& rows) {
    QSet<QString> keys;
    for (const LoadedRow& row : rows) {
        keys << row.entry.key;
    }
    return keys;
}

} // namespace

PagedModel::PagedModel(QObject* parent)
    : QAbstractListModel(parent), m_query(std::bind_front(&PagedModel::plan, this)) {
    connect(this, &PagedModel::sourceChanged, this, &PagedModel::restart);
    connect(&m_query, &LiveQuery::failed, this, [this](const Failure& failure) {
        // A list whose subject is gone is just empty. Its page says why.
        m_error = failure.error == Error::Storage ? failure.message() : QString();
        const bool keepsRows = !m_error.isEmpty() && m_loaded;
        m_wantsEarlier = m_wantsEarlier && keepsRows;
        show(keepsRows ? ListWindow{m_rows} : ListWindow(), keepsRows ? m_starts : QList<Cursor>());
    });
    m_lettingGo.setSingleShot(true); // not while the view is moving its rows
    m_lettingGo.callOnTimeout(this, [this] { letGoBefore(m_rowInView); });
}

int PagedModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : int(m_rows.size());
}

QVariant PagedModel::data(const QModelIndex& index, int role) const {
    return index.isValid() && role == RowRole ? m_rows.value(index.row()).value : QVariant();
}

bool PagedModel::canFetchMore(const QModelIndex& parent) const {
    return !parent.isValid() && m_loaded && m_hasMore && !m_wantsMore;
}

void PagedModel::fetchMore(const QModelIndex& parent) {
    if (canFetchMore(parent)) {
        m_wantsMore = true;
        m_query.refresh();
    }
}

int PagedModel::earlier() const {
    return int(m_starts.size()) * rowsInPart;
}

void PagedModel::keepAround(int row) {
    if (!m_loaded || (row < 0 && rowCount() >= rowsInPart)) {
        return;
    }
    m_rowInView = row;
    if (rowCount() > mostRowsKept && row >= 2 * rowsInPart) {
        m_lettingGo.start();
    } else if (row < rowsInPart / 2 && !m_starts.isEmpty() && !std::exchange(m_wantsEarlier, true)) {
        m_query.refresh();
    }
}

void PagedModel::letGoBefore(int row) {
    const int count = (row / rowsInPart - 1) * rowsInPart;
    if (!m_loaded || count <= 0) {
        return;
    }
    QList<Cursor> starts = m_starts;
    for (int end = rowsInPart; end <= count; end += rowsInPart) {
        starts << m_rows[end - 1].entry.cursor;
    }
    const QString revealing = std::exchange(m_revealing, {}); // which is for the read that is under way
    show({.rows = m_rows.sliced(count), .hasMore = m_hasMore}, starts);
    m_revealing = revealing;
}

void PagedModel::returnToStart() {
    if (m_loaded && !m_starts.isEmpty()) {
        restart();
    }
}

QString PagedModel::keyAt(int row) const {
    return m_rows.value(row).entry.key;
}

int PagedModel::indexOf(const QString& key) const {
    if (key == lastRowKey) {
        return rowCount() - 1;
    }
    const auto row = std::ranges::find(m_rows, key, [](const LoadedRow& loaded) { return loaded.entry.key; });
    return row == m_rows.end() ? -1 : int(row - m_rows.begin());
}

void PagedModel::reveal(const QString& key) {
    m_toReveal = key;
    m_query.refresh();
}

QString PagedModel::lastKey() {
    return lastRowKey;
}

void PagedModel::restart() {
    m_loaded = false; // the old rows stay until the new ones come, so nothing flickers
    m_wantsMore = false;
    m_wantsEarlier = false;
    if (m_session) {
        m_query.start(m_session->client());
    }
}

LiveQuery::Read PagedModel::plan(const Changes& changes) {
    if (!m_toReveal.isEmpty()) { // otherwise one that a fresh start cut short still stands
        m_revealing = std::exchange(m_toReveal, {});
    }
    QList<Cursor> starts = m_loaded ? m_starts : QList<Cursor>();
    QList<LoadedRow> loaded = m_loaded ? m_rows : QList<LoadedRow>();
    const bool goesBack = m_wantsEarlier && !starts.isEmpty();
    if (goesBack) {
        starts.removeLast();
        loaded = loaded.mid(0, mostRowsKept - rowsInPart);
    }
    // A list that was complete grows too, to take in what is added at its end.
    const WindowRequest request{.after = starts.isEmpty() ? std::nullopt : std::optional(starts.last()),
                                .loaded = loaded,
                                .changes = changes,
                                .grows = m_wantsMore || !m_hasMore,
                                .reveals = m_revealing};
    return [this, request, starts, wentBack = m_wantsEarlier, from = source()](Reader& reader) {
        return [this, window = readWindow(reader, from, request), grew = request.grows, starts, wentBack] {
            m_error.clear();
            m_wantsMore = m_wantsMore && !grew;
            m_wantsEarlier = m_wantsEarlier && !wentBack;
            show(window, window.returnedToStart ? QList<Cursor>() : starts);
        };
    };
}

void PagedModel::show(const ListWindow& window, const QList<Cursor>& starts) {
    const QString revealing = std::exchange(m_revealing, {});
    m_lettingGo.stop();
    m_starts = starts;
    m_hasMore = window.hasMore;
    if (m_loaded) {
        emit aboutToUpdate();
        removeMissing(window.rows);
        arrange(window);
        emit updated();
    } else {
        beginResetModel();
        m_rows = window.rows;
        m_loaded = true;
        endResetModel();
        emit started();
        emit updated();
    }
    if (!revealing.isEmpty()) {
        emit revealed(revealing, indexOf(revealing));
    }
}

void PagedModel::removeMissing(const QList<LoadedRow>& next) {
    const QSet<QString> staying = keysOf(next);
    for (int last = rowCount() - 1; last >= 0; --last) {
        int first = last + 1;
        while (first > 0 && !staying.contains(keyAt(first - 1))) {
            --first;
        }
        if (first <= last) {
            beginRemoveRows({}, first, last);
            m_rows.remove(first, last - first + 1);
            endRemoveRows();
            last = first;
        }
    }
}

void PagedModel::arrange(const ListWindow& window) {
    const QList<LoadedRow>& next = window.rows;
    const QSet<QString> present = keysOf(m_rows);
    for (int row = 0; row < next.size(); ++row) {
        const QString& key = next[row].entry.key;
        if (!present.contains(key)) {
            int last = row;
            while (last + 1 < next.size() && !present.contains(next[last + 1].entry.key)) {
                ++last;
            }
            beginInsertRows({}, row, last);
            m_rows.insert(row, last - row + 1, {});
            std::copy(next.begin() + row, next.begin() + last + 1, m_rows.begin() + row);
            endInsertRows();
            row = last;
            continue;
        }
        if (keyAt(row) != key) {
            const int from = indexOf(key);
            beginMoveRows({}, from, from, {}, row);
            m_rows.move(from, row);
            endMoveRows();
        }
        m_rows[row] = next[row];
        if (window.reloaded.contains(key)) {
            emit dataChanged(index(row), index(row));
        }
    }
}

} // namespace belfry

#pragma once

#include "models/lists/list_window.h"
#include "models/session/session.h"

#include <QAbstractListModel>
#include <QTimer>

namespace belfry {

/// A list that loads as it is scrolled, lets go of rows far from the view, and follows the community row by
/// row. Each kind supplies only its source. It has one role, `row`, which holds a value type such as PostRow.
/// Kinds name this base with its namespace, or qmllint cannot find it.
class PagedModel : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use one of its kinds.")
    Q_PROPERTY(belfry::Session* session MEMBER m_session NOTIFY sourceChanged REQUIRED)
    Q_PROPERTY(bool loaded READ loaded NOTIFY updated)
    Q_PROPERTY(int count READ rowCount NOTIFY updated)
    /// How many rows it has let go of, before its first.
    Q_PROPERTY(int earlier READ earlier NOTIFY updated)
    Q_PROPERTY(QString error READ error NOTIFY updated)

public:
    static constexpr int RowRole = Qt::UserRole;

    explicit PagedModel(QObject* parent = nullptr);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override { return {{RowRole, "row"}}; }
    bool canFetchMore(const QModelIndex& parent) const override;
    void fetchMore(const QModelIndex& parent) override;

    bool loaded() const { return m_loaded; }
    int earlier() const;
    QString error() const { return m_error; }

    Q_INVOKABLE void loadMore() { fetchMore({}); }
    /// A view says which row it shows.
    Q_INVOKABLE void keepAround(int row);
    Q_INVOKABLE void returnToStart();
    Q_INVOKABLE QString keyAt(int row) const;
    Q_INVOKABLE int indexOf(const QString& key) const;
    /// Loads as far as this row, then emits `revealed`.
    Q_INVOKABLE void reveal(const QString& key);
    /// Stands for the key of the last row, loaded or not.
    Q_INVOKABLE static QString lastKey();

signals:
    void sourceChanged();
    /// Around each batch of row changes, so that a view can keep its place.
    void aboutToUpdate();
    void updated();
    /// The first rows of a new source are in.
    void started();
    /// `row` is -1 if the list does not hold the key.
    void revealed(const QString& key, int row);

protected:
    virtual ListSource source() const = 0;
    const QList<LoadedRow>& rows() const { return m_rows; }

    QPointer<Session> m_session;

private:
    void restart();
    void letGoBefore(int row);
    LiveQuery::Read plan(const Changes& changes);
    void show(const ListWindow& window, const QList<Cursor>& starts);
    void removeMissing(const QList<LoadedRow>& next);
    void arrange(const ListWindow& window);

    LiveQuery m_query;
    QList<LoadedRow> m_rows;
    QList<Cursor>
        m_starts; ///< The last row of each part that was let go. The rows come after the last of these.
    QTimer m_lettingGo;
    int m_rowInView = 0;
    QString m_error;
    QString m_toReveal;
    QString m_revealing; ///< By the read that is under way.
    bool m_loaded = false;
    bool m_hasMore = false;
    bool m_wantsMore = false;
    bool m_wantsEarlier = false;
};

} // namespace belfry

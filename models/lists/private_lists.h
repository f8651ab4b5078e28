#pragma once

#include "models/lists/inbox_row.h"
#include "models/lists/paged_model.h"

namespace belfry {

class InboxModel : public belfry::PagedModel {
    Q_OBJECT
    QML_ELEMENT
    /// A type's name, or empty for all.
    Q_PROPERTY(QString type MEMBER m_type NOTIFY typeChanged)

public:
    explicit InboxModel(QObject* parent = nullptr);

signals:
    void typeChanged();

private:
    ListSource source() const override;

    QString m_type;
};

class ConversationModel : public belfry::PagedModel {
    Q_OBJECT
    QML_ELEMENT

public:
    using PagedModel::PagedModel;

private:
    ListSource source() const override;
};

/// The newest first.
class MessageModel : public belfry::PagedModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString member MEMBER m_member NOTIFY memberChanged)

public:
    explicit MessageModel(QObject* parent = nullptr);

signals:
    void memberChanged();

private:
    ListSource source() const override;

    QString m_member;
};

} // namespace belfry

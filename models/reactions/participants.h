#pragma once

#include "models/lists/record_model.h"

namespace belfry {

/// A heading, or a member under one.
struct ParticipantRow {
    Q_GADGET
    QML_VALUE_TYPE(participantRow)
    Q_PROPERTY(QString heading MEMBER heading CONSTANT)
    Q_PROPERTY(QString handle MEMBER handle CONSTANT)
    Q_PROPERTY(QString name MEMBER name CONSTANT)

public:
    QString heading;
    QString handle;
    QString name;

    bool operator==(const ParticipantRow&) const = default;
};

/// Who has responded to the post, reply or message whose id is the key, and how.
class Participants : public belfry::RecordModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(Topic topic MEMBER m_topic NOTIFY topicChanged)
    Q_PROPERTY(QVariantList rows READ rows NOTIFY rowsChanged)

public:
    /// The first three cover likes, reposts and reactions.
    enum Topic { OfPost, OfReply, OfMessage, Voters, Guests };
    Q_ENUM(Topic)

    explicit Participants(QObject* parent = nullptr);

    QVariantList rows() const { return m_rows; }

signals:
    void topicChanged();
    void rowsChanged();

private:
    LiveQuery::Read read(const QString& key, bool isFirst) override;

    Topic m_topic = OfPost;
    QVariantList m_rows;
};

} // namespace belfry

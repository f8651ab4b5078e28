#pragma once

#include "models/session/session.h"
#include "models/writing/emoji.h"

#include <QAbstractListModel>

namespace belfry {

/// What the picker shows: the emoji that `match` names, or without one, those of a group.
class EmojiModel : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(belfry::Session* session MEMBER m_session NOTIFY choiceChanged REQUIRED)
    Q_PROPERTY(QString match MEMBER m_match NOTIFY choiceChanged)
    Q_PROPERTY(int group MEMBER m_group NOTIFY choiceChanged)

public:
    /// The other groups count from zero.
    enum Group { Recent = -1 };
    Q_ENUM(Group)

    explicit EmojiModel(QObject* parent = nullptr);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override { return {{GlyphRole, "glyph"}, {NameRole, "name"}}; }

    Q_INVOKABLE QString glyphAt(int row) const { return m_shown.value(row).glyph; }
    /// Goes to the recently used, or where there are none, to the first group.
    Q_INVOKABLE void start();
    Q_INVOKABLE void noteUse(const QString& glyph);

signals:
    void choiceChanged();

private:
    enum Role { GlyphRole = Qt::UserRole, NameRole };

    QStringList recent() const;
    QList<Emoji> chosen() const;

    QPointer<Session> m_session;
    QString m_match;
    int m_group = Recent;
    QList<Emoji> m_shown;
};

} // namespace belfry

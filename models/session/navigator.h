#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace belfry {

/// Where the window is: a place, whose list is in the middle pane, and the thing that is open beside it.
class Navigator : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A session has one.")
    Q_PROPERTY(Place place READ place NOTIFY placeChanged)
    Q_PROPERTY(QString channel READ channel NOTIFY placeChanged)
    Q_PROPERTY(Detail detail READ detail NOTIFY detailChanged)
    Q_PROPERTY(QString subject READ subject NOTIFY detailChanged)
    Q_PROPERTY(QString reply READ reply NOTIFY detailChanged)
    Q_PROPERTY(bool canGoBack READ canGoBack NOTIFY detailChanged)
    Q_PROPERTY(bool detailInFront READ detailInFront NOTIFY frontChanged)

public:
    enum Place { Home, Topics, Inbox, Messages, Members, Channels, Outbox, Channel };
    Q_ENUM(Place)
    enum Detail { Nothing, Thread, Conversation, Profile, NewPost };
    Q_ENUM(Detail)

    Place place() const { return m_place; }
    QString channel() const { return m_channel; }
    Detail detail() const { return m_open.detail; }
    /// A post's id or a member's handle.
    QString subject() const { return m_open.subject; }
    QString reply() const { return m_open.reply; }
    bool canGoBack() const { return !m_trail.isEmpty(); }
    /// Which of the two a narrow window shows.
    bool detailInFront() const { return m_detailInFront; }

    /// Takes the paths of pushes and mentions, `/new`, `/channels/NAME`, and a place's name such as `/inbox`.
    /// From the list, a thing replaces what was open.
    Q_INVOKABLE void open(const QString& path);
    /// From within the open thing, it leaves a way back.
    Q_INVOKABLE void follow(const QString& path);
    Q_INVOKABLE void back();
    /// Opens a link in someone's text: a mention here, a web or mail address outside, anything else not at
    /// all.
    Q_INVOKABLE void openLink(const QString& link);

    QString placePath() const;
    QString detailPath() const;

signals:
    void placeChanged();
    void detailChanged();
    void frontChanged();
    /// A `belfry://` link, which may lead to another community.
    void linkFollowed(const QString& link);

private:
    struct Open {
        Detail detail = Nothing;
        QString subject;
        QString reply;
    };

    bool goToPlace(const QString& path);
    void show(const Open& open);
    void setDetailInFront(bool inFront);
    static Open parse(const QString& path);

    Place m_place = Home;
    QString m_channel;
    Open m_open;
    QList<Open> m_trail;
    bool m_detailInFront = false;
};

} // namespace belfry

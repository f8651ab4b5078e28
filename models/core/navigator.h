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
    Q_PROPERTY(bool returning READ returning NOTIFY detailChanged)
    Q_PROPERTY(bool detailInFront READ detailInFront NOTIFY frontChanged)
    Q_PROPERTY(bool canGoBack READ canGoBack NOTIFY moved)
    Q_PROPERTY(bool canGoForward READ canGoForward NOTIFY moved)

public:
    enum Place {
        Home,
        Topics,
        Inbox,
        Messages,
        Members,
        Channels,
        Outbox,
        Saved,
        Moderation,
        Upcoming,
        Scheduled,
        Channel
    };
    Q_ENUM(Place)
    enum Detail { Nothing, Thread, Conversation, Profile, NewPost, Quote };
    Q_ENUM(Detail)

    Place place() const { return m_now.place; }
    QString channel() const { return m_now.channel; }
    Detail detail() const { return m_now.detail; }
    /// A post's id or a member's handle.
    QString subject() const { return m_now.subject; }
    QString reply() const { return m_reply; }
    /// Whether the open thing was come back to, and so should be as it was left.
    bool returning() const { return m_returning; }
    /// Which of the two a narrow window shows.
    bool detailInFront() const { return m_now.detailInFront; }
    bool canGoBack() const { return !m_earlier.isEmpty(); }
    bool canGoForward() const { return !m_later.isEmpty(); }

    /// Takes the paths of pushes and mentions, `/new`, `/quote/ID`, `/channels/NAME`, and a place's name such
    /// as `/inbox`.
    Q_INVOKABLE void open(const QString& path);
    /// As `open`, when there is no sense in coming back to what was open.
    Q_INVOKABLE void replace(const QString& path) { show(after(m_now, path), {}, false); }
    /// Opens a link in someone's text: a member, channel or post here, a web or mail address outside,
    /// anything else not at all.
    Q_INVOKABLE void openLink(const QString& link);
    /// Leaves the list alone on screen.
    Q_INVOKABLE void close();
    /// With nowhere to go back to, it closes what is open.
    Q_INVOKABLE void back();
    Q_INVOKABLE void forward();
    /// Begins where the last run ended.
    void restore(const QString& placePath, const QString& detailPath);

    QString placePath() const;
    QString detailPath() const;

signals:
    void placeChanged();
    void detailChanged();
    void frontChanged();
    void moved();
    /// A `belfry://` link, which may lead to another community.
    void linkFollowed(const QString& link);

private:
    struct Stop {
        Place place = Home;
        QString channel;
        Detail detail = Nothing;
        QString subject;
        bool detailInFront = false;

        bool operator==(const Stop&) const = default;
    };

    static Stop after(Stop stop, const QString& path);
    void visit(const Stop& stop, const QString& reply);
    void show(const Stop& stop, const QString& reply, bool returning);

    Stop m_now;
    QString m_reply;
    bool m_returning = false;
    QList<Stop> m_earlier;
    QList<Stop> m_later;
};

} // namespace belfry

#pragma once

#include "backend/inbox/inbox_type.h"
#include "models/settings/alert.h"
#include "models/settings/language.h"
#include "models/settings/login_item.h"
#include "models/settings/quiet.h"

namespace belfry {

/// How the app looks and behaves on this computer, whichever community and member are at the window.
class Preferences : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace has them.")
    Q_PROPERTY(Scheme theme READ theme WRITE setTheme NOTIFY changed)
    /// What `theme` comes to.
    Q_PROPERTY(bool dark READ dark NOTIFY changed)
    Q_PROPERTY(int textPercent READ textPercent WRITE setTextPercent NOTIFY changed)
    Q_PROPERTY(QList<int> textPercents READ textPercents CONSTANT)
    Q_PROPERTY(bool closeToTray READ closeToTray WRITE setCloseToTray NOTIFY changed)
    Q_PROPERTY(bool popups READ popups WRITE setPopups NOTIFY changed)
    Q_PROPERTY(bool hidesText READ hidesText WRITE setHidesText NOTIFY changed)
    Q_PROPERTY(bool checksSpelling READ checksSpelling WRITE setChecksSpelling NOTIFY changed)
    Q_PROPERTY(belfry::Language* language READ language CONSTANT)
    Q_PROPERTY(belfry::Quiet* quiet READ quiet CONSTANT)
    /// Null where the system has none.
    Q_PROPERTY(belfry::LoginItem* loginItem READ loginItem CONSTANT)

public:
    enum Scheme { System, Light, Dark };
    Q_ENUM(Scheme)

    Preferences(SettingsStore& settings, const Clock& clock);

    Scheme theme() const { return m_settings.enumValue("theme", System); }
    void setTheme(Scheme theme);
    bool dark() const;
    /// It is kept, so that the next start has the right colours before the system has answered.
    void setSystemDark(bool dark) { set("systemIsDark", dark ? QVariant(true) : QVariant()); }

    static QList<int> textPercents() { return {85, 100, 115, 130, 150}; }
    int textPercent() const;
    void setTextPercent(int percent) { set("textPercent", percent); }
    /// Moves along `textPercents`, and stops at either end.
    Q_INVOKABLE void stepTextSize(int steps);

    bool closeToTray() const { return m_settings.value("closeToTray", true).toBool(); }
    bool popups() const { return m_settings.value("popups", true).toBool(); }
    bool hidesText() const { return m_settings.value("hidesText").toBool(); }
    void setCloseToTray(bool on) { set("closeToTray", on); }
    void setPopups(bool on) { set("popups", on); }
    void setHidesText(bool on) { set("hidesText", on); }

    bool checksSpelling() const { return m_settings.value("checksSpelling", true).toBool(); }
    void setChecksSpelling(bool on) { set("checksSpelling", on); }
    /// Those that the user has added to the dictionary.
    QStringList ownWords() const { return m_settings.value("ownWords").toStringList(); }
    void addOwnWord(const QString& word) { set("ownWords", ownWords() << word); }

    /// `kind` is the name of an inbox type, or `reminder`.
    Q_INVOKABLE belfry::Alert* alert(const QString& kind) const { return m_alerts.value(kind); }
    const Alert& alertFor(InboxType type) const { return *alert(nameOf(type)); }
    const Alert& reminderAlert() const { return *alert("reminder"); }

    Language* language() { return &m_language; }
    Quiet* quiet() { return &m_quiet; }
    const Quiet* quiet() const { return &m_quiet; }
    const Clock& clock() const { return m_clock; }
    LoginItem* loginItem() const { return m_loginItem; }
    /// Before the window is made.
    void setLoginItem(LoginItem* item) { m_loginItem = item; }

signals:
    void changed();

private:
    void set(const QString& key, const QVariant& value);

    SettingsStore& m_settings;
    const Clock& m_clock;
    Language m_language{m_settings};
    Quiet m_quiet{m_settings, m_clock};
    QHash<QString, Alert*> m_alerts;
    LoginItem* m_loginItem = nullptr;
};

} // namespace belfry

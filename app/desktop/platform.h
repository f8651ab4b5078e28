#pragma once

#include "backend/community/data_folder.h"
#include "models/session/popup_source.h"
#include "models/settings/login_item.h"

// What each system does in its own way. `linux/` has the makers for freedesktop.org's desktops.
namespace belfry {

/// The count on the app's icon in a dock or task bar.
class LauncherBadge : public QObject {
    Q_OBJECT

public:
    virtual void show(int unread) = 0;
};

/// Plays a sound and returns at once. Where there is nothing to play it on, nothing happens.
class Speaker : public QObject {
    Q_OBJECT

public:
    virtual void play(Sound sound) = 0;
};

/// Tells, soon after it is made and at each change, whether the system is set to dark colours.
class SystemScheme : public QObject {
    Q_OBJECT

signals:
    void told(bool dark);
};

/// Tells when the tray may have gone away, which Qt does not.
class TrayWatch : public QObject {
    Q_OBJECT

signals:
    void doubted();
};

std::unique_ptr<LauncherBadge> makeLauncherBadge();
std::unique_ptr<Speaker> makeSpeaker();
std::unique_ptr<SystemScheme> makeSystemScheme();
std::unique_ptr<TrayWatch> makeTrayWatch();
/// One that starts `program` hidden, on this folder.
std::unique_ptr<LoginItem> makeLoginItem(const QString& program, const DataFolder& folder);

} // namespace belfry

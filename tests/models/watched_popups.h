#pragma once

#include "tests/models/hand_clock.h"
#include "tests/models/open_workspace.h"
#include "tests/support/test_community.h"

namespace belfry::test {

/// ada's workspace on a test's clock, with all that it asks the desktop to show and play.
class WatchedPopups : public Workspace {
public:
    WatchedPopups(const TestCommunity& c, const Clock& clock) : Workspace(c.folder(), "ada", clock) {
        connect(&communities(), &Communities::raised, this, [this](const Push& push, Sound sound) {
            up[push.item] = push;
            raised << push.title;
            if (sound != Sound::None) {
                sounds << sound;
            }
        });
        connect(&communities(), &Communities::withdrawn, this,
                [this](const QString& item) { up.remove(item); });
        VERIFY_SOON(stage() == Open);
    }

    void settle() { test::settle(*session()); }
    Quiet& quiet() { return *preferences()->quiet(); }

    QMap<QString, Push> up;
    QStringList raised;
    QList<Sound> sounds;
};

} // namespace belfry::test

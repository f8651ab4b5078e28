#include "app/desktop/interface.h"

#include <QQmlEngine>
#include <QtQuickTest/quicktest.h>

namespace {

class Setup : public QObject {
    Q_OBJECT

public:
    // Quick Test calls these by name.
    Q_SLOT void applicationAvailable() { belfry::prepareApplication(); }

    Q_SLOT void qmlEngineAvailable(QQmlEngine* engine) {
        belfry::prepareEngine(*engine);
        // The app's ban on the network would hide a text that tries to fetch.
        engine->setNetworkAccessManagerFactory(nullptr);
    }
};

} // namespace

QUICK_TEST_MAIN_WITH_SETUP(qml_test, Setup)

#include "main.moc"

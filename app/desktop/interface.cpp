#include "app/desktop/interface.h"

#include "app/desktop/badge_icon.h"
#include "app/desktop/icon_provider.h"
#include "app/desktop/picture_provider.h"
#include "app/desktop/window_system.h"

#include <QDirIterator>
#include <QFont>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QNetworkAccessManager>
#include <QQmlComponent>
#include <QQmlExtensionPlugin>
#include <QQmlNetworkAccessManagerFactory>

Q_IMPORT_QML_PLUGIN(Belfry_ModelsPlugin)
Q_IMPORT_QML_PLUGIN(BelfryPlugin)

namespace belfry {
namespace {

/// Nothing on screen has any business fetching. This stands behind the care taken with each piece of text.
class NoNetwork : public QQmlNetworkAccessManagerFactory {
    class Manager : public QNetworkAccessManager {
    public:
        using QNetworkAccessManager::QNetworkAccessManager;

    protected:
        QNetworkReply* createRequest(Operation operation, const QNetworkRequest& /*request*/,
                                     QIODevice* /*data*/) override {
            return QNetworkAccessManager::createRequest(operation, QNetworkRequest());
        }
    };

public:
    QNetworkAccessManager* create(QObject* parent) override { return new Manager(parent); }
};

} // namespace

void prepareApplication() {
    chooseRenderer();
    // The packages that cannot ask the system for fonts bring their own.
    for (QDirIterator fonts(QCoreApplication::applicationDirPath() + "/fonts", QDir::Files);
         fonts.hasNext();) {
        QFontDatabase::addApplicationFont(fonts.next());
    }
    QFont font;
    font.setFamilies({"Inter", "Segoe UI Emoji", "Noto Color Emoji"}); // or emoji come out in one colour
    QGuiApplication::setFont(font);
    QGuiApplication::setWindowIcon(badgeIcon(0));
}

void prepareEngine(QQmlEngine& engine) {
    static NoNetwork noNetwork;
    engine.setNetworkAccessManagerFactory(&noNetwork);
    engine.addImportPath(":/qt/qml");
    engine.addImageProvider("icon", new IconProvider);
    engine.addImageProvider("picture", new PictureProvider);
}

AppEngine::AppEngine() {
    prepareEngine(*this);
    for (const char* name : {"Main", "shell/Shell", "posts/HomePage"}) {
        new QQmlComponent(this, urlOf(name), QQmlComponent::Asynchronous, this);
    }
}

QUrl AppEngine::urlOf(const QString& name) {
    return "qrc:/qt/qml/Belfry/" + name + ".qml";
}

} // namespace belfry

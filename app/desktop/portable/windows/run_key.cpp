#include "app/desktop/platform.h"
#include "app/desktop/single_instance.h"

#include <QDir>
#include <QSettings>

namespace belfry {
namespace {

constexpr auto runKey = R"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Run)";

/// No path holds a quotation mark, but a drive's own ends in a backslash, which would escape the last one.
QString quotedPath(const QString& path) {
    const QString native = QDir::toNativeSeparators(QDir(path).absolutePath());
    return '"' + native + (native.endsWith('\\') ? ".\"" : "\"");
}

/// A value in the registry's list of what runs at login. Each data folder has its own.
class RunKey : public LoginItem {
    Q_DECLARE_TR_FUNCTIONS(belfry::RunKey)
public:
    RunKey(const QString& program, const DataFolder& folder)
        : m_command(quotedPath(program) + " --hidden --data " + quotedPath(folder.path)),
          m_name(instanceName(folder)) {}

    bool isOn() const override { return QSettings(runKey, QSettings::NativeFormat).contains(m_name); }

    void setOn(bool on) override {
        QSettings key(runKey, QSettings::NativeFormat);
        if (on) {
            key.setValue(m_name, m_command);
        } else {
            key.remove(m_name);
        }
        if (isOn() != on) {
            emit failed(tr("Windows does not allow this change to what starts at login."));
        }
        emit changed();
    }

private:
    QString m_command;
    QString m_name;
};

} // namespace

std::unique_ptr<LoginItem> makeLoginItem(const QString& program, const DataFolder& folder) {
    return std::make_unique<RunKey>(program, folder);
}

} // namespace belfry

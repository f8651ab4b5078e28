#include "app/desktop/platform.h"
#include "app/desktop/single_instance.h"

#include <QDir>
#include <QRegularExpression>
#include <QSaveFile>
#include <QStandardPaths>

namespace belfry {
namespace {

/// One word of `Exec`. The Desktop Entry Specification quotes it, and then escapes the line as any string.
QString execWord(QString word) {
    static const QRegularExpression special(R"((["`$\\]))");
    word.replace(special, R"(\\1)").replace('%', "%%");
    return '"' + word.replace('\\', R"(\\)").replace('\n', R"(\n)").replace('\r', R"(\r)") + '"';
}

/// A file in XDG's autostart folder. Each data folder has its own.
class AutostartEntry : public LoginItem {
    Q_DECLARE_TR_FUNCTIONS(belfry::AutostartEntry)

public:
    AutostartEntry(const QString& program, const DataFolder& folder)
        : m_command(execWord(program) + " --hidden --data " + execWord(QDir(folder.path).absolutePath())),
          m_file(QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/autostart/" +
                 instanceName(folder) + ".desktop") {}

    bool isOn() const override {
        // A desktop's own settings switch an entry off with one of these.
        static const QRegularExpression off("^(Hidden=true|X-GNOME-Autostart-enabled=false)",
                                            QRegularExpression::MultilineOption);
        QFile file(m_file);
        return file.open(QFile::ReadOnly) && !QString(file.readAll()).contains(off);
    }

    void setOn(bool on) override {
        if (!(on ? write() : !QFile::exists(m_file) || QFile::remove(m_file))) {
            emit failed(tr("%1 cannot be changed. Is the disk full or read-only?").arg(m_file));
        }
        emit changed();
    }

private:
    bool write() const {
        const QString entry =
            "[Desktop Entry]\nType=Application\nName=Belfry\nIcon=belfry\nExec=" + m_command + '\n';
        QSaveFile file(m_file);
        return QDir().mkpath(QFileInfo(m_file).path()) && file.open(QFile::WriteOnly) &&
               file.write(entry.toUtf8()) > 0 && file.commit();
    }

    QString m_command;
    QString m_file;
};

} // namespace

std::unique_ptr<LoginItem> makeLoginItem(const QString& program, const DataFolder& folder) {
    return std::make_unique<AutostartEntry>(program, folder);
}

} // namespace belfry

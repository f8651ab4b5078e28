#include "models/core/settings_store.h"

#include "backend/core/failure.h"

using namespace std::chrono_literals;

namespace belfry {

SettingsStore::SettingsStore(DataFolder folder)
    : m_folder(std::move(folder)), m_stored(file(), QSettings::IniFormat) {
    m_saveTimer.setSingleShot(true);
    m_saveTimer.setInterval(400ms);
    connect(&m_saveTimer, &QTimer::timeout, this, &SettingsStore::save);
}

SettingsStore::~SettingsStore() {
    save();
}

QVariant SettingsStore::value(const QString& key, const QVariant& otherwise) const {
    const QVariant stored = m_unsaved.value(key, m_stored.value(key));
    return stored.isValid() ? stored : otherwise;
}

void SettingsStore::setValue(const QString& key, const QVariant& value) {
    if (value == this->value(key)) {
        return;
    }
    m_unsaved[key] = value;
    if (!m_saveTimer.isActive()) {
        m_saveTimer.start();
    }
}

void SettingsStore::save() {
    if (m_unsaved.isEmpty()) {
        return;
    }
    const Result<bool> saved = attempt([this] {
        m_folder.create();
        makePrivate(file());                              // it holds drafts
        QSettings settings(file(), QSettings::IniFormat); // a fresh one, since each keeps its first error
        for (const auto& [key, value] : m_unsaved.asKeyValueRange()) {
            if (value.isValid()) {
                settings.setValue(key, value);
            } else {
                settings.remove(key);
            }
        }
        settings.sync();
        return settings.status() != QSettings::AccessError;
    });
    if (saved && *saved) {
        m_unsaved.clear();
        m_hasReportedError = false;
    } else if (!std::exchange(m_hasReportedError, true)) { // tried again with the next change, and at exit
        emit errorOccurred(
            tr("Drafts cannot be saved in %1. Is the disk full or read-only?").arg(m_folder.path));
    }
}

void SettingsStore::forgetGroup(const QString& group) {
    for (const QString& key : m_stored.allKeys() + m_unsaved.keys()) {
        if (key.startsWith(group + '/')) {
            setValue(key, {});
        }
    }
}

} // namespace belfry

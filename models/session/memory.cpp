#include "models/session/memory.h"

#include "backend/store/failure.h"

using namespace std::chrono_literals;

namespace belfry {

Memory::Memory(DataFolder folder)
    : m_folder(std::move(folder)), m_settings(m_folder.path + "/desktop.ini", QSettings::IniFormat) {
    m_saveTimer.setSingleShot(true);
    m_saveTimer.setInterval(400ms);
    connect(&m_saveTimer, &QTimer::timeout, this, &Memory::save);
}

Memory::~Memory() {
    save();
}

QVariant Memory::recall(const QString& key, const QVariant& otherwise) const {
    const QVariant value = m_unsaved.value(key, m_settings.value(key));
    return value.isValid() ? value : otherwise;
}

void Memory::keep(const QString& key, const QVariant& value) {
    if (value == recall(key)) {
        return;
    }
    m_unsaved[key] = value;
    if (!m_saveTimer.isActive()) {
        m_saveTimer.start();
    }
}

void Memory::save() {
    if (m_unsaved.isEmpty()) {
        return;
    }
    const Result<bool> saved = attempt([this] {
        m_folder.create();
        for (const auto& [key, value] : m_unsaved.asKeyValueRange()) {
            value.isValid() ? m_settings.setValue(key, value) : m_settings.remove(key);
        }
        m_unsaved.clear();
        m_settings.sync();
        return m_settings.status() != QSettings::AccessError;
    });
    if (!(saved && *saved) && !std::exchange(m_wasTroubled, true)) {
        emit troubled(tr("Drafts cannot be saved in %1. Is the disk full or read-only?").arg(m_folder.path));
    }
}

} // namespace belfry

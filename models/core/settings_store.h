#pragma once

#include "backend/engine/data_folder.h"

#include <QMetaEnum>
#include <QSettings>
#include <QTimer>

namespace belfry {

/// What the window remembers between runs: drafts, reading places and preferences. None of it is a fact.
class SettingsStore : public QObject {
    Q_OBJECT

public:
    explicit SettingsStore(DataFolder folder);
    ~SettingsStore() override;
    Q_DISABLE_COPY_MOVE(SettingsStore)

    QVariant value(const QString& key, const QVariant& otherwise = {}) const;
    /// An invalid value forgets the key. It is on disk within half a second.
    void setValue(const QString& key, const QVariant& value);
    void save();
    /// All keys that begin with this and a slash.
    void forgetGroup(const QString& group);

    // A Q_ENUM is kept by its name.
    template <typename Enum>
    Enum enumValue(const QString& key, Enum otherwise) const {
        bool isKnown = false;
        const int choice = QMetaEnum::fromType<Enum>().keyToValue(value(key).toByteArray(), &isKnown);
        return isKnown ? Enum(choice) : otherwise;
    }
    template <typename Enum>
    void setEnumValue(const QString& key, Enum value) {
        setValue(key, QString(QMetaEnum::fromType<Enum>().valueToKey(value)));
    }

signals:
    void errorOccurred(const QString& message);

private:
    QString file() const { return m_folder.path + "/desktop.ini"; }

    DataFolder m_folder;
    QSettings m_stored;
    QVariantMap m_unsaved;
    QTimer m_saveTimer;
    bool m_hasReportedError = false;
};

} // namespace belfry

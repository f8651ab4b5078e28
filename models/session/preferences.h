#pragma once

#include "models/session/memory.h"

#include <QtQml/qqmlregistration.h>

namespace belfry {

class Preferences : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace has them.")
    Q_PROPERTY(bool popups READ popups WRITE setPopups NOTIFY changed)
    Q_PROPERTY(bool closeToTray READ closeToTray WRITE setCloseToTray NOTIFY changed)
    Q_PROPERTY(bool dark READ dark WRITE setDark NOTIFY changed)

public:
    explicit Preferences(Memory& memory) : m_memory(memory) {}

    bool popups() const { return m_memory.recall("popups", true).toBool(); }
    bool closeToTray() const { return m_memory.recall("closeToTray", true).toBool(); }
    bool dark() const { return m_memory.recall("theme").toString() == "dark"; }

    void setPopups(bool on) { set("popups", on); }
    void setCloseToTray(bool on) { set("closeToTray", on); }
    void setDark(bool on) { set("theme", on ? "dark" : "light"); }

signals:
    void changed();

private:
    void set(const QString& key, const QVariant& value) {
        m_memory.keep(key, value);
        emit changed();
    }

    Memory& m_memory;
};

} // namespace belfry

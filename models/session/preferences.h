#pragma once

#include "models/settings/language.h"

namespace belfry {

class Preferences : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace has them.")
    Q_PROPERTY(bool popups READ popups WRITE setPopups NOTIFY changed)
    Q_PROPERTY(bool closeToTray READ closeToTray WRITE setCloseToTray NOTIFY changed)
    Q_PROPERTY(bool dark READ dark WRITE setDark NOTIFY changed)
    Q_PROPERTY(belfry::Language* language READ language CONSTANT)

public:
    explicit Preferences(Memory& memory) : m_memory(memory) {}

    Language* language() { return &m_language; }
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
    Language m_language{m_memory};
};

} // namespace belfry

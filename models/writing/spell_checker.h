#pragma once

#include "models/settings/preferences.h"

#include <QColor>
#include <QQuickTextDocument>
#include <QSyntaxHighlighter>

namespace belfry {

/// Underlines the misspelt words of a text area, outside code, addresses and mentions.
class SpellChecker : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QQuickTextDocument* document MEMBER m_document NOTIFY settingsChanged)
    /// With none, nothing is checked.
    Q_PROPERTY(belfry::Preferences* preferences MEMBER m_preferences NOTIFY settingsChanged)
    Q_PROPERTY(QColor color MEMBER m_color NOTIFY settingsChanged)

public:
    explicit SpellChecker(QObject* parent = nullptr);

    /// The `word` that is underlined at this position, with its `start` and `suggestions`. The word is empty
    /// if none is.
    Q_INVOKABLE QVariantMap mistakeAt(int position) const;
    /// From now on it is spelt rightly, on this computer.
    Q_INVOKABLE void learn(const QString& word);

signals:
    void settingsChanged();

private:
    void restart();

    QPointer<QQuickTextDocument> m_document;
    QPointer<Preferences> m_preferences;
    QColor m_color;
    QPointer<QSyntaxHighlighter> m_underliner;
};

} // namespace belfry

#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace belfry {

/// Colours a block of code on another thread, so that showing it never waits.
class CodeHighlighter : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString code MEMBER m_code NOTIFY sourceChanged)
    Q_PROPERTY(QString language MEMBER m_language NOTIFY sourceChanged)
    /// Empty until it is ready, and where there is nothing to colour.
    Q_PROPERTY(QString html READ html NOTIFY htmlChanged)

public:
    explicit CodeHighlighter(QObject* parent = nullptr);

    QString html() const { return m_html; }

signals:
    void sourceChanged();
    void htmlChanged();

private:
    void restart();
    void show(const QString& html);

    QString m_code;
    QString m_language;
    QString m_html;
};

} // namespace belfry

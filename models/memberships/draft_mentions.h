#pragma once

#include "models/core/live_query.h"
#include "models/writing/composer.h"

namespace belfry {

/// What a draft's mentions will do that its writer might not expect.
class DraftMentions : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(belfry::Composer* composer MEMBER m_composer NOTIFY composerChanged REQUIRED)
    Q_PROPERTY(QString channel READ channel NOTIFY changed)
    /// Those who are not in the private channel that it is for.
    Q_PROPERTY(QStringList outsiders READ outsiders NOTIFY changed)
    /// What `@everyone` will do, as a sentence. Empty if the draft does not have it.
    Q_PROPERTY(QString everyone READ everyone NOTIFY changed)

public:
    explicit DraftMentions(QObject* parent = nullptr);

    QString channel() const { return m_findings.channel; }
    QStringList outsiders() const { return m_findings.outsiders; }
    QString everyone() const { return m_findings.everyone; }

signals:
    void composerChanged();
    void changed();

private:
    struct Findings {
        QString channel;
        QStringList outsiders;
        QString everyone;

        bool operator==(const Findings&) const = default;
    };

    void attach();
    void restart();
    LiveQuery::Read plan();
    void show(const Findings& findings);

    QPointer<Composer> m_composer;
    LiveQuery m_query;
    Findings m_findings;
};

} // namespace belfry

#pragma once

#include "tests/support/ctl_process.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace belfry::test {

/// What page.js has heard.
class FayePage {
public:
    FayePage(const QString& url, const QString& token, const QString& transport) {
        QObject::connect(&m_process, &QProcess::readyReadStandardOutput, [this] { read(); });
        m_process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        m_process.start("node", {QFileInfo(__FILE__).dir().filePath("page.js"), url,
                                 "/notifications_count/" + token, transport});
    }
    ~FayePage() {
        m_process.kill();
        m_process.waitForFinished(patience);
    }
    Q_DISABLE_COPY_MOVE(FayePage)

    int count = -1;
    QStringList contents;
    QSet<QString> transports;

private:
    void read() {
        while (m_process.canReadLine()) {
            const QJsonObject heard = QJsonDocument::fromJson(m_process.readLine()).object();
            count = heard["count"].toInt();
            transports << heard["transport"].toString();
            if (heard.contains("content")) {
                contents << heard["content"].toString();
            }
        }
    }

    QProcess m_process;
};

} // namespace belfry::test

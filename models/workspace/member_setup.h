#pragma once

#include "backend/requests/command.h"
#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace belfry {

class Workspace;

/// Makes a community's first member, or one more, and opens the window as them.
class MemberSetup : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace has one.")

public:
    explicit MemberSetup(Workspace& workspace) : m_workspace(workspace) {}

    Q_INVOKABLE void startCommunity(const QString& community, const QString& handle, const QString& name);
    Q_INVOKABLE void startWithFeed(const QString& url, const QString& handle, const QString& name);
    Q_INVOKABLE void addMember(const QString& handle, const QString& name);
    Q_INVOKABLE static QString suggestHandle(const QString& name);

    /// Makes `#general`, which its maker and all newcomers follow.
    static std::vector<Command> firstChannel();

signals:
    void refused(const QString& message);

private:
    void createMember(const QString& handle, const QString& name, std::vector<Command> firstSteps);

    Workspace& m_workspace;
};

} // namespace belfry

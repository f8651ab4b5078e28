#include "models/workspace/link_opener.h"

#include "models/core/link_target.h"
#include "models/workspace/workspace.h"

namespace belfry {

LinkOpener::LinkOpener(Workspace& workspace) : m_workspace(workspace) {
    const Communities* communities = &workspace.communities();
    // Queued, so that neither a page that was clicked nor a stage is changed under the code that tells of it.
    connect(communities, &Communities::linkFollowed, this, &LinkOpener::open, Qt::QueuedConnection);
    connect(communities, &Communities::changed, this, &LinkOpener::openWaiting, Qt::QueuedConnection);
}

void LinkOpener::open(const QString& link) {
    m_waiting = link;
    openWaiting();
}

void LinkOpener::openWaiting() {
    if (!m_waiting || m_workspace.communities().areOpening()) {
        return;
    }
    const QString link = m_waiting->trimmed();
    m_waiting.reset();
    if (const auto failure = failureOf([&] { goTo(LinkTarget::parse(link)); })) {
        emit refused(failure->message());
    }
}

void LinkOpener::goTo(const LinkTarget& target) {
    if (m_workspace.importJob()->running()) {
        throw Failure(Error::Conflict, tr("An import is under way. Try again when it is done."));
    }
    if (!target.invitation.isEmpty()) {
        m_workspace.joinFlow()->offerInvitation(target.invitation);
        return;
    }
    QList<OpenCommunity*> fitting = m_workspace.communities().inSession();
    fitting.removeIf([&](const OpenCommunity* one) {
        return one->session()->status()->communityId() != target.community;
    });
    if (fitting.isEmpty()) {
        throw Failure(
            Error::NotFound,
            tr("It belongs to a community that you have not joined on this computer. Ask whoever sent it for an invitation."));
    }
    OpenCommunity* community =
        fitting.contains(m_workspace.current()) ? m_workspace.current() : fitting.first();
    if (!target.path.isEmpty()) {
        community->session()->navigator()->open(target.path);
    }
    m_workspace.show(community);
}

} // namespace belfry

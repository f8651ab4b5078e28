#include "models/workspace/member_setup.h"
#include "backend/channels/channels.h"
#include "backend/feeds/feeds.h"
#include "backend/members/follows.h"
#include "backend/members/settings.h"
#include "backend/moderation/arranging.h"
#include "models/workspace/workspace.h"

namespace belfry {

void MemberSetup::startCommunity(const QString& community, const QString& handle, const QString& name) {
    std::vector<Command> steps = firstChannel();
    steps.emplace_back(SetSettings{.communityName = community});
    createMember(handle, name, steps);
}

void MemberSetup::startWithFeed(const QString& url, const QString& handle, const QString& name) {
    std::vector<Command> steps = firstChannel();
    steps.insert(steps.end(), {SetSettings{.communityName = tr("My feeds")}, feeds::AddFeed{url}});
    createMember(handle, name, steps);
}

std::vector<Command> MemberSetup::firstChannel() {
    const QString channel = tr("general");
    return {CreateChannel{channel}, SetFollow{ChannelName{channel}},
            EditChannel{.channel = {channel}, .forNewcomers = true}};
}

void MemberSetup::addMember(const QString& handle, const QString& name) {
    createMember(handle, name, {});
}

void MemberSetup::createMember(const QString& handle, const QString& name, std::vector<Command> firstSteps) {
    const auto work = [=, steps = std::move(firstSteps)](Transaction& tx) {
        execute(tx, {}, CreateMember{handle, name});
        for (const Command& step : steps) {
            execute(tx, handle, step);
        }
        return handle;
    };
    m_workspace.current()->backend().write(this, work, [this](const Result<QString>& created) {
        if (created) {
            m_workspace.switchMember(*created);
        } else {
            emit refused(created.failure().message());
        }
    });
}

QString MemberSetup::suggestHandle(const QString& name) {
    return handleFrom(name);
}

} // namespace belfry

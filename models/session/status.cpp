#include "models/session/status.h"
#include "backend/channels/channels.h"
#include "backend/members/settings.h"
#include "backend/timeline/home.h"

namespace belfry {

Status::Snapshot Status::Snapshot::read(Reader& reader, const QString& handle) {
    return {.me = MemberRow::from(reader, GetMember{{handle}}.run(reader)),
            .community = GetSettings::run(reader),
            .unread = CountUnread::run(reader),
            .newPosts = CountTimeline::run(reader).fresh,
            .hasChannelsToChoose = belfry::hasChannelsToChoose(reader.db, reader.me.id()),
            .defaultChannel = belfry::defaultChannel(reader.db),
            .scheduled = scheduling::countsOf(reader.db, reader.me.id())};
}

Status::Status(const BackendClient& client, Snapshot first)
    : m_now(std::move(first)), m_query([this, handle = client.handle](const Changes& /*changes*/) {
          return [this, handle](Reader& reader) {
              return [this, now = Snapshot::read(reader, handle)] {
                  m_now = now;
                  emit changed();
              };
          };
      }) {
    m_query.start(client);
}

} // namespace belfry

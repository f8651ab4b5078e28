#include "models/feeds/feed_actions.h"

#include "backend/feeds/opml.h"

#include <QDir>
#include <QRegularExpression>

namespace belfry {

void FeedActions::add(const QString& url, const QString& channel) {
    const feeds::AddFeed command{url, unlessEmpty(channel.simplified().remove(QRegularExpression("^#")))};
    const auto work = [command, as = m_session->client().handle](Transaction& tx) {
        QString name = command.channelName(tx.db);
        execute(tx, as, command);
        return name;
    };
    m_session->client().backend.write(this, work, [this](const Result<QString>& name) {
        if (name) {
            emit added(*name);
        } else {
            emit refused(name.failure().message());
        }
    });
}

void FeedActions::importOpml(const QUrl& file) {
    const auto work = [request = feeds::ImportOpml{file.toLocalFile()}, as = m_session->client().handle](
                          Transaction& tx) { return request.apply(tx, Actor(tx.db, as)); };
    m_session->client().backend.write(this, work, [this](const Result<feeds::OpmlCounts>& counts) {
        if (!counts) {
            emit refused(counts.failure().message());
            return;
        }
        const QString total = tr("Feeds added: %1.").arg(counts->added);
        if (counts->refusals.isEmpty()) {
            m_session->actions()->showMessage(total);
            emit added({});
        } else {
            emit refused(total + '\n' + tr("Left out: %1").arg(counts->refusals.size()) + '\n' +
                         counts->refusals.mid(0, 3).join('\n'));
        }
    });
}

void FeedActions::remove(const QString& feed) {
    m_session->actions()->perform(feeds::RemoveFeed{feeds::RemoveFeed::Id{feed}},
                                  tr("The feed is removed, and its posts stay"));
}

void FeedActions::saveOpml(const QString& text, const QUrl& file) {
    if (const auto failure = failureOf([&] { writePrivateFile(file.toLocalFile(), text.toUtf8()); })) {
        emit refused(failure->message());
    } else {
        m_session->actions()->showMessage(
            tr("Saved as %1").arg(QDir::toNativeSeparators(file.toLocalFile())));
    }
}

} // namespace belfry

#include "backend/mail/notices.h"

#include "backend/accounts/invitations.h"
#include "backend/core/reader_language.h"
#include "backend/facts/changes.h"
#include "backend/inbox/push.h"
#include "backend/inbox/silence.h"
#include "backend/mail/settings.h"
#include "backend/members/members.h"
#include "backend/members/settings.h"
#include "backend/posts/post_queries.h"
#include "backend/requests/namesakes.h"
#include "backend/text/markdown.h"

namespace belfry::mail {

namespace {

constexpr int mostInNotice = 20;
constexpr int noticeExcerpt = 200;
constexpr qint64 microsecondsInDay = qint64{24} * 60 * 60 * 1000 * 1000;

/// The items, as `i`, that are to be mailed by the settings `s`.
const QString unmailedItems =
    "i.member = s.member AND i.deleted = 0 AND i.is_read = 0 AND i.position > s.mailed_up_to "
    "AND ',' || s.types || ',' LIKE '%,' || i.type || ',%'";

QString columnFor(Notice notice) {
    return notice == Notice::Unread ? "mailed_up_to" : "digested_up_to";
}

QString paragraph(const QString& heading, const QString& markdown, const QString& link) {
    const QString excerpt = text::shortened(text::plainText(markdown), noticeExcerpt);
    return heading.simplified() + '\n' + (excerpt.isEmpty() ? QString() : "> " + excerpt + '\n') + link +
           "\n\n";
}

Mail unreadMail(Reader& reader, const Address& site) {
    const Listing unmailed{.key = "i.uuid",
                           .from = "mail_settings s CROSS JOIN inbox_items i",
                           .condition = "s.member = ? AND " + unmailedItems,
                           .values = {reader.me.id()},
                           .rank = "i.position",
                           .row = "i.id",
                           .order = Order::Ascending};
    const Page page = unmailed.fetch(reader.db, {.limit = mostInNotice});
    Mail mail;
    for (const Entry& entry : page.entries) {
        const InboxItem item = ListInbox::item(reader, entry);
        mail.subject = headlineFor(item, distinctName(reader, item.actor));
        mail.body += paragraph(mail.subject + (item.title.isEmpty() ? QString() : ": " + item.title),
                               item.body, site.page(pagePathOf(item)));
    }
    if (page.entries.size() > 1) {
        const qint64 count = reader.db.number(
            "SELECT count(*) FROM " + unmailed.from + " WHERE " + unmailed.condition, unmailed.values);
        mail.subject = Mail::tr("%n unread notification(s)", nullptr, int(count));
    }
    if (page.hasMore) {
        mail.body += paragraph(Mail::tr("There is more in your inbox."), {}, site.page("/inbox"));
    }
    return mail;
}

Mail digestMail(Reader& reader, const Address& site, qint64 after) {
    Mail mail{.subject = Mail::tr("What is new")};
    int listed = 0;
    for (const Entry& entry : ListPosts{.paging = {.limit = Paging::maxLimit}}.run(reader).entries) {
        if (entry.cursor.rank <= after) {
            break;
        }
        const Post post = ListPosts::item(reader, entry);
        if (post.emptied || find(reader.db, Handle{post.author.handle}) == reader.me.id() ||
            GetMember{{post.author.handle}}.run(reader).blockedByMe ||
            !inbox::mutedWordIn(reader.db, reader.me.id(), post.title, post.body).isEmpty()) {
            continue;
        }
        if (++listed > mostInNotice) {
            mail.body += paragraph(Mail::tr("There are more new posts."), {}, site.page("/topics"));
            break;
        }
        const QString author =
            distinctName(reader, post.author) + (post.channel.isEmpty() ? QString() : " · #" + post.channel);
        mail.body += paragraph(post.title.isEmpty() ? author : post.title + " · " + author, post.body,
                               site.page("/topics/" + post.id));
    }
    return mail;
}

} // namespace

std::vector<DueNotice> dueNotices(Database& db, qint64 now, std::chrono::milliseconds delay) {
    std::vector<DueNotice> all;
    const auto add = [&](Notice notice, const QString& condition, const Values& values) {
        db.each(
            "SELECT s.member, m.handle, s." + columnFor(notice) +
                " FROM mail_settings s CROSS JOIN members m WHERE m.id = s.member AND s.address <> '' AND " +
                condition,
            values, [&](Row& row) {
                DueNotice& due = all.emplace_back(DueNotice{notice});
                row.into(due.member, due.handle, due.after);
            });
    };
    add(Notice::Unread,
        "EXISTS (SELECT 1 FROM inbox_items i WHERE " + unmailedItems + " AND i.position <= ?)",
        {(now - delay.count()) * 1000});
    add(Notice::Digest,
        "((s.digest = 'daily' AND s.digested_up_to <= ?) OR (s.digest = 'weekly' AND s.digested_up_to <= ?))",
        {now * 1000 - microsecondsInDay, now * 1000 - 7 * microsecondsInDay});
    return all;
}

WrittenNotice writeNotice(Reader& reader, const DueNotice& due) {
    const MailSettings settings = MailSettings::of(reader.db, due.member);
    const ReaderLanguage inTheirs(settings.language);
    const Address site = accounts::servedAddress(reader.db);
    const qint64 newest = headPosition(reader.db);
    // A digest's period begins anew even where nothing has been written.
    const qint64 upTo = due.notice == Notice::Unread
                            ? newest
                            : std::max(newest, (reader.now.toMSecsSinceEpoch() - 1000) * 1000);
    Mail mail = due.notice == Notice::Unread ? unreadMail(reader, site) : digestMail(reader, site, due.after);
    if (mail.body.isEmpty()) {
        return {due, upTo};
    }
    mail.recipient = settings.address;
    mail.subject = '[' + communityName(reader.db) + "] " + mail.subject;
    mail.unsubscribe = site.page("/mail/unsubscribe?code=" + settings.unsubscribe);
    mail.body += "-- \n" + Mail::tr("Choose what is sent to you: %1").arg(site.page("/settings")) + '\n' +
                 Mail::tr("Unsubscribe: %1").arg(mail.unsubscribe) + '\n';
    return {due, upTo, mail};
}

void queueNotice(Transaction& tx, const WrittenNotice& notice) {
    const DueNotice& due = notice.due;
    const bool isFirst =
        tx.db.execute(QString("UPDATE mail_settings SET %1 = ? WHERE member = ? AND %1 = ? AND address <> ''")
                          .arg(columnFor(due.notice)),
                      {notice.upTo, due.member, due.after}) > 0;
    if (isFirst && notice.mail) {
        enqueue(tx, *notice.mail, due.member);
    }
}

} // namespace belfry::mail

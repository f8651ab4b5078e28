#include "backend/moderation/audit_wording.h"

#include <QRegularExpression>

namespace belfry {

namespace {

/// In each sentence `%1` is who acted, `%2` the subject and `%3` a further name. Each is listed under the
/// request's name, and the words that begin its detail.
QHash<QString, QString> auditSentences() {
    return {
        {"role.set member", AuditWording::tr("%1 made @%2 an ordinary member.")},
        {"role.set moderator", AuditWording::tr("%1 made @%2 a moderator.")},
        {"role.set admin", AuditWording::tr("%1 made @%2 the admin.")},
        {"suspension.set on", AuditWording::tr("%1 suspended @%2.")},
        {"suspension.set off", AuditWording::tr("%1 ended the suspension of @%2.")},
        {"member.remove", AuditWording::tr("%1 removed @%2.")},
        {"member.remove purge", AuditWording::tr("%1 removed @%2 and deleted everything they wrote.")},
        {"membership.set out of #", AuditWording::tr("%1 took @%2 out of #%3.")},
        {"account.delete", AuditWording::tr("%1 deleted their account.")},
        {"invitation.create", AuditWording::tr("%1 made an invitation.")},
        {"invitation.create uses", AuditWording::tr("%1 made an invitation for %3 people.")},
        {"invitation.create named", AuditWording::tr("%1 made a sign-in link for @%2.")},
        {"invitation.create reset", AuditWording::tr("%1 made a link that resets the password of @%2.")},
        {"invitation.create_for_imported",
         AuditWording::tr("%1 made sign-in links for all imported members.")},
        {"feed.add", AuditWording::tr("%1 added a feed to #%2.")},
        {"feed.remove", AuditWording::tr("%1 removed a feed from #%2.")},
        {"invitation.revoke", AuditWording::tr("%1 revoked an invitation.")},
        {"invitation.revoke named", AuditWording::tr("%1 revoked the sign-in link for @%2.")},
        {"settings.set", AuditWording::tr("%1 changed the community’s settings.")},
        {"settings.set named", AuditWording::tr("%1 renamed the community “%2”.")},
        {"channel.edit private on", AuditWording::tr("%1 made #%2 private.")},
        {"channel.edit name #", AuditWording::tr("%1 renamed #%2 to #%3.")},
        {"channel.edit description", AuditWording::tr("%1 changed the description of #%2.")},
        {"channel.edit archived on", AuditWording::tr("%1 archived #%2.")},
        {"channel.edit archived off", AuditWording::tr("%1 reopened #%2.")},
        {"channel.edit staff_only on", AuditWording::tr("%1 let only moderators post in #%2.")},
        {"channel.edit staff_only off", AuditWording::tr("%1 let everyone post in #%2.")},
        {"channel.edit for_newcomers on", AuditWording::tr("%1 made new members follow #%2.")},
        {"channel.edit for_newcomers off",
         AuditWording::tr("%1 stopped new members from following #%2 automatically.")},
        {"channel.publish on", AuditWording::tr("%1 let anyone on the web read #%2.")},
        {"channel.publish off", AuditWording::tr("%1 closed #%2 to everyone but members.")},
        {"channel.delete", AuditWording::tr("%1 deleted #%2.")},
        {"channel.delete with its posts", AuditWording::tr("%1 deleted #%2 and all its posts.")},
        {"post.arrange pinned on", AuditWording::tr("%1 pinned a thread.")},
        {"post.arrange pinned off", AuditWording::tr("%1 unpinned a thread.")},
        {"post.arrange locked on", AuditWording::tr("%1 locked a thread.")},
        {"post.arrange locked off", AuditWording::tr("%1 unlocked a thread.")},
        {"post.arrange channel #", AuditWording::tr("%1 moved a thread to #%3.")},
        {"post.arrange channel none", AuditWording::tr("%1 took a thread out of its channel.")},
        {"post.delete by @", AuditWording::tr("%1 deleted a post by @%3.")},
        {"reply.delete by @", AuditWording::tr("%1 deleted a reply by @%3.")},
        {"poll.close", AuditWording::tr("%1 closed another member’s poll.")},
        {"answer.set on", AuditWording::tr("%1 marked the answer to another member’s question.")},
        {"answer.set off", AuditWording::tr("%1 unmarked the answer to another member’s question.")},
        {"report.dismiss", AuditWording::tr("%1 dismissed a report.")},
        {"report.dismiss delete", AuditWording::tr("%1 deleted a reported text.")},
        {"restore",
         AuditWording::tr(
             "The community was restored from a backup. Recent changes to passwords, devices and members may have been undone.")},
    };
}

/// The key of one change's sentence, and the further name in it.
std::pair<QString, QString> keyOfChange(const staff::AuditAction& action, const QString& change) {
    static const QRegularExpression named(R"(^(?|(.*?[#@])(.*)|()(\d+) uses)$)");
    if (const QRegularExpressionMatch match = named.match(change); match.hasMatch()) {
        return {match.captured(1).isEmpty() ? "uses" : match.captured(1), match.captured(2)};
    }
    return {change.isEmpty() && !action.subject.isEmpty() ? "named" : change, {}};
}

} // namespace

QString AuditWording::of(const QString& actor, const staff::AuditAction& action) {
    static const QRegularExpression betweenChanges(
        R"(, (?=\w+ (?:on|off)(?:,|$)|description(?:,|$)|(?:name|channel) #|channel none$))");
    static const QRegularExpression marks("%([123])");
    const QHash<QString, QString> known = auditSentences();
    QStringList sentences;
    for (const QString& change : action.detail.split(betweenChanges)) {
        const auto [key, further] = keyOfChange(action, change);
        QString sentence =
            known.value(action.name + ' ' + key, known.value(action.name, "%1: " + action.name + " %2"));
        const QStringList names{actor.isEmpty() ? tr("Someone at the server") : '@' + actor, action.subject,
                                further};
        // From the end, so that a name is never read as a mark. Not every sentence has all three.
        QRegularExpressionMatch mark;
        for (qsizetype at = sentence.size();
             at > 0 && (at = sentence.lastIndexOf(marks, at - 1, &mark)) >= 0;) {
            sentence.replace(at, 2, names[mark.captured(1).toInt() - 1]);
        }
        sentences << sentence;
    }
    return sentences.join(' ');
}

} // namespace belfry

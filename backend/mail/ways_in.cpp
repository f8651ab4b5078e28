#include "backend/mail/ways_in.h"

#include "backend/core/reader_language.h"
#include "backend/mail/queue.h"
#include "backend/mail/settings.h"
#include "backend/members/settings.h"

namespace belfry::mail {

void mailReset(Transaction& tx, const QString& handleOrAddress) {
    constexpr qint64 betweenResets = qint64{5} * 60 * 1000;
    requireMail(tx.db);
    const QString wanted = handleOrAddress.trimmed();
    const std::optional<RowId> named =
        lookUp(tx.db, Handle{wanted.startsWith('@') ? wanted.sliced(1) : wanted});
    for (
        const RowId member : tx.db.column<RowId>(
            "SELECT member FROM mail_settings WHERE address <> '' AND (member = ? OR lower(address) = lower(?)) AND reset_asked <= ?",
            {named.value_or(0), wanted, tx.now - betweenResets})) {
        tx.db.execute("UPDATE mail_settings SET reset_asked = ? WHERE member = ?", {tx.now, member});
        const MailSettings settings = MailSettings::of(tx.db, member);
        const ReaderLanguage inTheirs(settings.language);
        const Address invitation = accounts::inviteToReset(tx, member);
        const QString community = communityName(tx.db);
        enqueue(tx,
                {settings.address, Mail::tr("Reset your password for %1").arg(community),
                 Mail::tr("To choose a new password for @%1 in %2, open this link within an hour:")
                         .arg(invitation.claims, community) +
                     "\n\n" + invitation.webLink() + "\n\n" +
                     Mail::tr("If you did not ask for this, you can ignore it.") + '\n'},
                member);
    }
}

accounts::NewInvitation MailInvitation::apply(Transaction& tx, const Actor& me) const {
    accounts::NewInvitation invitation = accounts::CreateInvitation{.claims = claims}.apply(tx, me);
    requireMail(tx.db);
    const ReaderLanguage inTheirs(ReaderLanguage::bestOf(language));
    const QString community = communityName(tx.db);
    enqueue(
        tx,
        {checkedAddress(address), Mail::tr("You are invited to %1").arg(community),
         Mail::tr("To join %1, open this link within a week. It works in a browser, and in the Belfry app.")
                 .arg(community) +
             "\n\n" + invitation.address.webLink() + '\n'},
        {});
    return invitation;
}

} // namespace belfry::mail

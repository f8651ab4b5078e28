#include "backend/mail/settings.h"

#include "backend/accounts/devices.h"
#include "backend/accounts/invitations.h"
#include "backend/core/json.h"
#include "backend/core/reader_language.h"
#include "backend/facts/changes.h"
#include "backend/mail/queue.h"
#include "backend/members/settings.h"

namespace belfry::mail {

namespace {

const QStringList digestNames{"never", "daily", "weekly"};
const QStringList usualMailTypes{"reply", "mention", "message", "post", "report", "event", "answer"};
// Milliseconds.
constexpr qint64 betweenConfirmations = 60'000;
constexpr qint64 confirmationLife = qint64{24} * 60 * 60 * 1000;

Failure spentLink() {
    return {Error::NotFound, Reason::coded("mail_link_spent", "This link has been used, or is too old.")};
}

void askToConfirm(Transaction& tx, RowId member, const QString& address, const QString& language) {
    if (tx.db.exists("SELECT 1 FROM mail_settings WHERE member = ? AND asked > ?",
                     {member, tx.now - betweenConfirmations})) {
        throw Failure(Error::RateLimited,
                      Reason::coded("mail_rate_limited", "An e-mail has just been sent. Wait a minute."));
    }
    const QString code = accounts::newSecret();
    tx.db.execute("UPDATE mail_settings SET unconfirmed = ?, code_hash = ?, asked = ? WHERE member = ?",
                  {address, accounts::digestOf(code), tx.now, member});
    const ReaderLanguage inTheirs(language);
    const QString community = communityName(tx.db);
    const QString handle = handleOf(tx.db, member);
    enqueue(
        tx,
        {address, Mail::tr("Confirm your address for %1").arg(community),
         Mail::tr("To use this address for @%1 in %2, open this link within a day:").arg(handle, community) +
             "\n\n" + accounts::servedAddress(tx.db).page("/mail/confirm?code=" + code) + "\n\n" +
             Mail::tr("If you did not ask for this, you can ignore it.") + '\n'},
        member);
}

} // namespace

qint64 presentPosition(Transaction& tx) {
    return std::max(headPosition(tx.db), tx.now * 1000 - 1);
}

QString nameOf(Digest digest) {
    return digestNames.at(int(digest));
}

void fromName(const QString& name, Digest& digest) {
    if (!digestNames.contains(name)) {
        throw Failure(Error::Invalid, "The digest is one of: " + digestNames.join(", ") + '.');
    }
    digest = Digest(digestNames.indexOf(name));
}

MailSettings MailSettings::of(Database& db, RowId member) {
    MailSettings it{.isAvailable = accounts::servicesOf(db).mail, .types = usualMailTypes, .language = "en"};
    db.each(
        "SELECT address, unconfirmed, types, digest, language, unsubscribe FROM mail_settings WHERE member = ?",
        {member}, [&](Row& row) {
            QString list;
            QString period;
            row.into(it.address, it.unconfirmed, list, period, it.language, it.unsubscribe);
            it.types = list.split(',', Qt::SkipEmptyParts);
            fromName(period, it.digest);
        });
    return it;
}

MailSettings SetMail::apply(Transaction& tx, const Actor& me) const {
    requireMail(tx.db);
    const MailSettings was = MailSettings::of(tx.db, me.id());
    QStringList wanted = types.value_or(was.types);
    std::ranges::for_each(wanted, inboxTypeNamed);
    wanted.removeDuplicates();
    const QString spoken = ReaderLanguage::bestOf(language.value_or(was.language));
    tx.db.execute(
        "INSERT INTO mail_settings (member, types, unsubscribe) VALUES (?, '', ?) ON CONFLICT (member) DO NOTHING",
        {me.id(), accounts::newSecret()});
    tx.db.execute("UPDATE mail_settings SET types = ?, digest = ?, language = ? WHERE member = ?",
                  {wanted.join(','), nameOf(digest.value_or(was.digest)), spoken, me.id()});
    // What is switched on begins with what comes next.
    if (wanted != was.types) {
        tx.db.execute("UPDATE mail_settings SET mailed_up_to = ? WHERE member = ?",
                      {presentPosition(tx), me.id()});
    }
    if (was.digest == Digest::Never) {
        tx.db.execute("UPDATE mail_settings SET digested_up_to = ? WHERE member = ?",
                      {presentPosition(tx), me.id()});
    }
    if (address && address->trimmed().isEmpty()) {
        tx.db.execute(
            "UPDATE mail_settings SET address = '', unconfirmed = '', code_hash = '' WHERE member = ?",
            {me.id()});
        tx.db.execute("DELETE FROM mail_jobs WHERE member = ?", {me.id()});
    } else if (address && checkedAddress(*address) != was.address) {
        // An address can reset the password, so a device's token alone must not be enough to set one.
        if (asker != 0 && !accounts::signedInJustNow(tx.db, asker, tx.now)) {
            throw Failure(Error::Forbidden,
                          Reason::coded("sign_in_for_address",
                                        "To set an e-mail address, first sign in again with your password."));
        }
        askToConfirm(tx, me.id(), checkedAddress(*address), spoken);
    }
    return MailSettings::of(tx.db, me.id());
}

void confirmAddress(Transaction& tx, const QString& code) {
    const auto member =
        tx.db.value<RowId>("SELECT member FROM mail_settings WHERE code_hash = ? AND asked > ?",
                           {accounts::digestOf(code), tx.now - confirmationLife});
    if (!member) {
        throw spentLink();
    }
    const qint64 position = presentPosition(tx);
    tx.db.execute(
        "UPDATE mail_settings SET address = unconfirmed, unconfirmed = '', unsubscribe = ?, mailed_up_to = ?, digested_up_to = ? "
        "WHERE member = ? AND unconfirmed <> ''",
        {accounts::newSecret(), position, position, member});
}

void unsubscribe(Transaction& tx, const QString& code) {
    const auto member = tx.db.value<RowId>("SELECT member FROM mail_settings WHERE unsubscribe = ?", {code});
    if (!member) {
        throw spentLink();
    }
    tx.db.execute("UPDATE mail_settings SET types = '', digest = 'never' WHERE member = ?", {member});
    tx.db.execute("DELETE FROM mail_jobs WHERE member = ? AND unsubscribe <> ''", {member});
}

} // namespace belfry::mail

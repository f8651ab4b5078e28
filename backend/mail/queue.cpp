#include "backend/mail/queue.h"

#include "backend/accounts/invitations.h"

#include <QRegularExpression>

namespace belfry::mail {

namespace {

using namespace std::chrono_literals;

constexpr std::chrono::milliseconds jobLease = 5min;
constexpr std::chrono::milliseconds jobLife = 48h;

} // namespace

QString checkedAddress(const QString& address) {
    static const QRegularExpression form(QRegularExpression::anchoredPattern(
        R"([\w!#$%&'*+/=?^`{|}~-]+(?:\.[\w!#$%&'*+/=?^`{|}~-]+)*@[A-Za-z0-9-]+(?:\.[A-Za-z0-9-]+)*)"));
    constexpr qsizetype longest = 254;
    const QString domain = address.section('@', -1).trimmed();
    QString plain = address.section('@', 0, -2).trimmed() + '@' + QUrl::toAce(domain);
    if (address.size() > longest || !form.match(plain).hasMatch()) {
        throw Failure(Error::Invalid, Reason::coded("not_a_mail_address", "That is not an e-mail address."));
    }
    return plain;
}

void requireMail(Database& db) {
    if (!accounts::servicesOf(db).mail) {
        throw Failure(Error::Invalid,
                      Reason::coded("no_mail", "This community’s server does not send e-mail."));
    }
}

void enqueue(Transaction& tx, const Mail& mail, std::optional<RowId> member) {
    tx.db.execute(
        "INSERT INTO mail_jobs (uuid, member, recipient, subject, body, unsubscribe, created, due) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        {newId(), member, mail.recipient, mail.subject, mail.body, mail.unsubscribe, tx.now, tx.now});
}

bool hasDueJob(Database& db, qint64 now) {
    return db.exists("SELECT 1 FROM mail_jobs WHERE due <= ?", {now});
}

std::optional<Job> claimJob(Transaction& tx) {
    tx.db.execute("DELETE FROM mail_jobs WHERE due <= ? AND created < ?", {tx.now, tx.now - jobLife.count()});
    auto job = tx.db.one<Job>(
        "SELECT recipient, subject, body, unsubscribe, uuid, created, attempts FROM mail_jobs WHERE due <= ? ORDER BY due, id LIMIT 1",
        {tx.now}, [](Row& row, Job& it) {
            row.into(it.mail.recipient, it.mail.subject, it.mail.body, it.mail.unsubscribe, it.id, it.created,
                     it.attempts);
        });
    if (job) {
        tx.db.execute("UPDATE mail_jobs SET due = ? WHERE uuid = ?", {tx.now + jobLease.count(), job->id});
    }
    return job;
}

void finishJob(Transaction& tx, const Job& job) {
    tx.db.execute("DELETE FROM mail_jobs WHERE uuid = ?", {job.id});
}

void retryJob(Transaction& tx, const Job& job) {
    const auto wait = std::min<std::chrono::milliseconds>(2s * (1 << std::min(job.attempts, 12)), 1h);
    tx.db.execute("UPDATE mail_jobs SET due = ?, attempts = attempts + 1 WHERE uuid = ?",
                  {tx.now + wait.count(), job.id});
}

} // namespace belfry::mail

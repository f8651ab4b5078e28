#pragma once

#include "backend/facts/transaction.h"

#include <QCoreApplication>

namespace belfry::mail {

// Mail waits here until a server has handed it to the operator's SMTP server.

struct Mail {
    Q_DECLARE_TR_FUNCTIONS(belfry::mail::Mail)

public:
    QString recipient;
    QString subject;
    QString body;
    QString unsubscribe; ///< The address that stops such mail, if any does.
};

struct Job {
    Mail mail;
    QString id;
    QDateTime created;
    int attempts = 0;
};

/// Returns it without spare spaces. Throws `invalid` for anything that could not stand in a header as it is.
QString checkedAddress(const QString& address);

/// Throws `invalid` unless the server sends mail.
void requireMail(Database& db);

/// What is queued for a member goes if they lose their access first.
void enqueue(Transaction& tx, const Mail& mail, std::optional<RowId> member);

bool hasDueJob(Database& db, qint64 now);
/// Keeps the job from other nodes for longer than sending can take.
std::optional<Job> claimJob(Transaction& tx);
void finishJob(Transaction& tx, const Job& job);
/// Each wait is twice the last, up to an hour. After two days the mail is dropped.
void retryJob(Transaction& tx, const Job& job);

} // namespace belfry::mail

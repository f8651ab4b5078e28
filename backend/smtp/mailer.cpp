#include "backend/smtp/mailer.h"

#include "backend/mail/mime.h"
#include "backend/mail/notices.h"
#include "backend/members/settings.h"

#include <QDeadlineTimer>

namespace belfry::smtp {

using namespace std::chrono_literals;

Mailer::Mailer(DataFolder folder, Relay relay, std::chrono::seconds delay)
    : m_folder(std::move(folder)), m_relay(std::move(relay)), m_delay(delay) {}

Mailer::~Mailer() {
    m_isStopping = true;
    m_stop.release();
    wait();
}

void Mailer::run() {
    std::optional<Community> community;
    QDeadlineTimer nextNotices(0s);
    const auto work = [&] {
        if (!community) {
            community.emplace(m_folder).putOffIndexing();
        }
        if (nextNotices.hasExpired()) {
            nextNotices.setRemainingTime(std::min<std::chrono::seconds>(m_delay / 10, 30s));
            queueNotices(*community);
        }
        while (!m_isStopping && sendNext(*community)) {
        }
    };
    for (int pause = 0; !m_stop.tryAcquire(1, pause);) {
        const auto fault = failureOf(work);
        pause = fault ? 10'000 : 1000;
        if (fault && !fault->isBusy) {
            emit errorOccurred(fault->message());
        }
    }
}

void Mailer::queueNotices(Community& community) {
    const auto all = community.read(
        {}, [&](Reader& reader) { return mail::dueNotices(reader.db, community.now(), m_delay); });
    for (const mail::DueNotice& due : all) {
        if (m_isStopping) {
            return;
        }
        const mail::WrittenNotice notice =
            community.read(due.handle, [&](Reader& reader) { return mail::writeNotice(reader, due); });
        community.write([&](Transaction& tx) { mail::queueNotice(tx, notice); });
    }
}

bool Mailer::sendNext(Community& community) {
    std::optional<mail::Job> job;
    QString senderName;
    if (community.read({}, [&](Reader& reader) { return mail::hasDueJob(reader.db, community.now()); })) {
        community.write([&](Transaction& tx) {
            job = mail::claimJob(tx);
            senderName = communityName(tx.db);
        });
    }
    if (!job) {
        return false;
    }
    const auto refusal =
        m_relay.send(job->mail.recipient, mail::mimeOf(*job, senderName, m_relay.sender), m_isStopping);
    const bool isOver = !refusal || refusal->isFinal;
    community.write([&](Transaction& tx) { (isOver ? mail::finishJob : mail::retryJob)(tx, *job); });
    if (refusal) {
        emit errorOccurred(refusal->cause +
                           (isOver ? ". The mail is dropped." : ". It will be tried again."));
    }
    return isOver;
}

} // namespace belfry::smtp

#include "tests/crash/rig/writer.h"

#include "tests/support/disk_faults.h"
#include "tests/support/server_process.h"
#include "tests/support/waiting.h"

#include <QJsonDocument>

namespace belfry::test {

Writer::Writer(DataFolder folder, QString handle, QString partner, Ledger& ledger, quint32 seed)
    : m_folder(std::move(folder)),
      m_handle(std::move(handle)),
      m_partner(std::move(partner)),
      m_ledger(ledger),
      m_random(seed) {
    start();
}

Writer::~Writer() {
    m_process->disconnect();
}

void Writer::start() {
    m_process = std::make_unique<CtlProcess>(QStringList{"--data", m_folder.path, "batch"}, outliveFullDisk);
    QObject::connect(m_process.get(), &QProcess::readyReadStandardOutput, [this] { readAnswers(); });
}

/// None brings an id of its own, which would hide a second application behind a conflict.
Writer::Request Writer::nextCommand() {
    const QString body = QString("%1 %2").arg(m_handle).arg(++m_written);
    const int kind = m_random.bounded(7);
    if (kind == 0) {
        return {body, {{"do", "message.send"}, {"to", m_partner}, {"body", body}}};
    }
    if (kind > 3 || m_untouchedPosts.isEmpty()) {
        return {body, {{"do", "post.create"}, {"body", body}}};
    }
    const Post post = m_untouchedPosts.takeLast();
    if (kind == 1) {
        return {body, {{"do", "reply.create"}, {"post", post.id}, {"body", body}}};
    }
    if (kind == 2) {
        return {"like of " + post.body, {{"do", "like.set"}, {"post", post.id}, {"on", true}}};
    }
    return {"view of " + post.body, {{"do", "views.add"}, {"views", QJsonObject{{post.id, 1}}}}};
}

void Writer::write(int commands) {
    for (int sent = 0; sent < commands; ++sent) {
        const Request request = nextCommand();
        m_ledger.note(request.mark, Ledger::Unanswered);
        send(request);
    }
}

void Writer::reconnect() {
    send({.json = {{"do", "settle"}}});
}

void Writer::send(const Request& request) {
    m_waiting.push_back(request);
    m_process->write(jsonLine(request.json));
}

void Writer::readAnswers() {
    while (m_process->canReadLine() && !m_waiting.empty()) {
        const QJsonObject answer = QJsonDocument::fromJson(m_process->readLine()).object();
        const Request request = m_waiting.front();
        m_waiting.pop_front();
        if (request.mark.isEmpty()) {
            continue;
        }
        const bool isOk = answer["ok"].toBool();
        m_ledger.note(request.mark, isOk ? Ledger::Acknowledged : Ledger::Refused);
        if (isOk && request.json["do"] == "post.create") {
            m_untouchedPosts.append({answer["id"].toString(), request.mark});
        } else if (!isOk && answer["error"] != "storage") {
            m_surprises << request.mark + ": " + verdict(answer);
        }
    }
}

void Writer::killAndRestart() {
    if (m_process->state() == QProcess::NotRunning) {
        m_surprises << m_handle + " ended by itself: " + m_process->readAllStandardError();
    }
    m_process->kill();
    m_process->waitForFinished(patience);
    readAnswers();
    m_waiting.clear();
    start();
}

void Writer::drain() {
    VERIFY_SOON(isIdle());
    QCOMPARE(m_surprises, QStringList());
    QCOMPARE(verdict(m_process->finish()), "ok");
    QCOMPARE(verdict(askOnce(m_folder, {{"do", "settle"}})), "ok");
    QCOMPARE(askOnce(m_folder, {{"do", "outbox.list"}}).value("items"), QJsonArray());
}

} // namespace belfry::test

#include "backend/server/command_receiver.h"

#include "backend/core/json.h"
#include "backend/facts/registry.h"
#include "backend/members/members.h"

namespace belfry::server {
namespace {

constexpr qsizetype mostCommandsInFrame = 1000;
constexpr int retryAfter = 5000;
// One commit, which is as long as another member waits for their turn.
constexpr size_t mostCommandsInCommit = 2000;
constexpr qsizetype mostBytesInCommit = qsizetype{512} * 1024;

void putOff(Peer& peer, const Failure& why) {
    QJsonObject fields = sync::failureFields(why);
    fields["after"] = retryAfter;
    peer.isPutOff = true;
    peer.stream->send("retry", fields);
}

Command commandBy(const accounts::SignedIn& who, QJsonObject json) {
    requireOwnName(who, json.take("as"));
    Command command = Command::fromJson(json);
    if (command.as<CreateMember>() != nullptr) {
        throw Failure(Error::Forbidden, Reason::coded("members_register_themselves",
                                                      "Members of a served community register themselves."));
    }
    return command;
}

Columns outcomeOf(RowId member, const QString& command, const std::optional<Failure>& refusal) {
    return {{"member", member},
            {"command", command},
            {"error", refusal ? errorName(refusal->error) : QString()},
            {"message", refusal ? refusal->reason.english() : QString()},
            {"reason", refusal ? refusal->reason.encoded() : QString()}};
}

/// A restore loses a command's outcome, while a copy may bring back what the command made.
bool hasMadeAlready(Database& db, RowId member, const QJsonObject& command) {
    // Where the first command's outcome is here, this is a second with the same id.
    return std::ranges::any_of(factKinds(), [&](const FactKind& kind) {
        return kind.isWriting &&
               db.exists(
                   QString("SELECT 1 FROM %1 w WHERE uuid = ? AND author = ? AND body = ? AND NOT EXISTS "
                           "(SELECT 1 FROM outcomes o WHERE o.stamp = w.stamp AND o.member = w.author)")
                       .arg(kind.table),
                   {command["id"].toString().toLower(), member, command["body"].toString()});
    });
}

} // namespace

CommandReceiver::CommandReceiver(Community& community, Policy policy, sync::Stopwatch stopwatch)
    : m_community(community),
      m_largestCost(policy.commands.burst),
      m_rateLimiter(policy.commands, policy.limitsRates, std::move(stopwatch)) {}

void CommandReceiver::take(Peer& peer, FieldReader& frame) {
    const auto commands = frame.take<QJsonArray>("commands");
    if (commands.size() > mostCommandsInFrame) {
        throw Failure(Error::TooLarge,
                      Reason::coded("too_many_commands", "A frame holds at most 1,000 commands."));
    }
    peer.isPutOff = peer.isPutOff && !frame.take("again", false);
    if (peer.isPutOff || commands.isEmpty()) {
        m_counts.putOff += commands.size();
        return;
    }
    peer.frames.giveBack(); // its commands are counted instead
    for (qsizetype index = 0; index < commands.size(); ++index) {
        FieldReader fields(commands[index].toObject());
        Submission submission{peer.shared_from_this(), canonicalId(fields.take<QString>("id")),
                              fields.take<QJsonObject>("command")};
        submission.size = compactJson(submission.command).size();
        const qsizetype cost = 1 + submission.size / limits::bytesPerCommand;
        if (!m_rateLimiter.take(peer.who.member, std::min(double(cost), m_largestCost))) {
            putOff(peer, {Error::RateLimited,
                          Reason::coded(
                              "commands_rate_limited",
                              "You are sending a lot at once, so the server is slowing down for a moment.")});
            m_counts.putOff += commands.size() - index;
            return;
        }
        m_queues[peer.who.member].push_back(std::move(submission));
    }
}

std::vector<CommandReceiver::Submission> CommandReceiver::takeTurns() {
    std::vector<Submission> taken;
    for (qsizetype size = 0; hasWork() && taken.size() < mostCommandsInCommit && size < mostBytesInCommit;) {
        const auto after = m_queues.upper_bound(m_lastServed);
        const auto next = after == m_queues.end() ? m_queues.begin() : after;
        m_lastServed = next->first;
        size += taken.emplace_back(std::move(next->second.front())).size;
        next->second.pop_front();
        if (next->second.empty()) {
            m_queues.erase(next);
        }
    }
    return taken;
}

void CommandReceiver::putOffAll(const Failure& why) {
    for (const auto& [member, queue] : std::exchange(m_queues, {})) {
        m_counts.putOff += std::ssize(queue);
        for (const Submission& submission : queue) {
            if (!submission.peer->isPutOff) {
                putOff(*submission.peer, why);
            }
        }
    }
}

std::optional<Failure> CommandReceiver::commit() {
    if (!hasWork()) {
        return {};
    }
    std::vector<Submission> taken;
    std::optional<Failure> fault = failureOf([&] {
        m_community.write([&](Transaction& tx) {
            taken = takeTurns();
            acceptAll(tx, taken);
        });
    });
    CommandCounts counts = m_counts; // kept only if the commit is
    if (fault && fault->error != Error::Storage) {
        fault = failureOf([&] {
            m_community.write([&](Transaction& tx) {
                for (const Submission& submission : taken) {
                    decide(tx, submission, counts);
                }
            });
        });
    } else {
        counts.accepted += std::ssize(taken);
    }
    if (!fault) {
        m_counts = counts;
    } else if (!fault->isBusy || !taken.empty()) { // otherwise they keep their turn
        for (Submission& submission : taken) {
            m_queues[submission.peer->who.member].push_back(std::move(submission));
        }
        putOffAll(*fault);
    }
    return fault;
}

void CommandReceiver::forgetOldOutcomes(Transaction& tx) {
    using namespace std::chrono;
    const auto ago = [&](days time) { return tx.now - milliseconds(time).count(); };
    // A device that has not been seen since may have missed the outcome, and would send its command again.
    tx.db.execute(
        "DELETE FROM outcomes WHERE stamp < ? AND NOT EXISTS (SELECT 1 FROM devices d "
        "WHERE d.member = outcomes.member AND d.last_seen > ? AND d.last_seen * 1000 < outcomes.stamp "
        "AND d.created * 1000 <= outcomes.stamp)",
        {ago(days(90)) * 1000, ago(days(365))});
}

void CommandReceiver::acceptAll(Transaction& tx, const std::vector<Submission>& taken) {
    std::vector<MemberCommand> commands;
    std::vector<Columns> outcomes;
    for (const Submission& submission : taken) {
        const accounts::SignedIn& who = submission.peer->who;
        commands.push_back({who.handle, commandBy(who, submission.command)});
        outcomes.push_back(outcomeOf(who.member, submission.id, {}));
    }
    executeAll(tx, commands);
    tx.insertAll("outcomes", std::move(outcomes)); // whose key refuses a repeat
}

void CommandReceiver::decide(Transaction& tx, const Submission& submission, CommandCounts& counts) {
    const accounts::SignedIn& who = submission.peer->who;
    // A repeat gets the outcome that it had: a new `seq` sends that again.
    if (const auto outcome = tx.db.value<RowId>("SELECT id FROM outcomes WHERE member = ? AND command = ?",
                                                {who.member, submission.id})) {
        tx.update("outcomes", "stamp = ?", "id = ?", {tx.stamp, outcome});
        ++counts.repeated;
        return;
    }
    auto refusal = tx.trySavepoint([&] { execute(tx, who.handle, commandBy(who, submission.command)); });
    if (refusal && refusal->error == Error::Conflict &&
        hasMadeAlready(tx.db, who.member, submission.command)) {
        refusal.reset();
    }
    ++(refusal ? counts.refused[refusal->error] : counts.accepted);
    tx.insert("outcomes", outcomeOf(who.member, submission.id, refusal));
}

} // namespace belfry::server

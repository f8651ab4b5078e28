#include "backend/server/intake.h"

#include "backend/community/command_json.h"

namespace belfry::server {
namespace {

constexpr qsizetype mostCommandsInFrame = 1000;
constexpr int retryAfter = 5000;

void putOff(Peer& peer, const Failure& why) {
    QJsonObject fields = sync::failureFields(why);
    fields["after"] = retryAfter;
    peer.isPutOff = true;
    peer.wire->send("retry", fields);
}

Command commandBy(const accounts::SignedIn& who, QJsonObject json) {
    requireOwnName(who, json.take("as"));
    Command command = commandFromJson(json);
    if (std::holds_alternative<CreateMember>(command)) {
        throw Failure(Error::Forbidden, Failure::tr("Members of a served community register themselves."));
    }
    return command;
}

} // namespace

Intake::Intake(Community& community, Policy policy, sync::Stopwatch stopwatch)
    : m_community(community), m_allowances(policy.commands, policy.limitsRates, std::move(stopwatch)) {}

void Intake::take(Peer& peer, FieldReader& frame) {
    const auto commands = frame.take<QJsonArray>("commands");
    if (commands.size() > mostCommandsInFrame) {
        throw Failure(Error::TooLarge, Failure::tr("A frame holds at most 1,000 commands."));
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
        if (!m_allowances.take(peer.who.member)) {
            putOff(peer, {Error::RateLimited,
                          Failure::tr("The server is taking your commands more slowly for a while.")});
            m_counts.putOff += commands.size() - index;
            return;
        }
        m_taken.push_back(std::move(submission));
    }
}

std::optional<Failure> Intake::commit() {
    if (m_taken.empty()) {
        return {};
    }
    const std::vector<Submission> taken = std::exchange(m_taken, {});
    CommandCounts counts = m_counts; // kept only if the commit is
    std::optional<Failure> fault = failureOf([&] {
        m_community.write([&](Transaction& tx) {
            for (const Submission& submission : taken) {
                decide(tx, submission, counts);
            }
        });
    });
    if (fault) {
        m_counts.putOff += std::ssize(taken);
    } else {
        m_counts = counts;
    }
    for (const Submission& submission : taken) {
        if (fault && !submission.peer->isPutOff) {
            putOff(*submission.peer, *fault);
        }
    }
    return fault;
}

void Intake::decide(Transaction& tx, const Submission& submission, CommandCounts& counts) {
    const accounts::SignedIn& who = submission.peer->who;
    // A repeat gets the outcome that it had: a new `seq` sends that again.
    if (const auto outcome = tx.db.value<RowId>("SELECT id FROM outcomes WHERE member = ? AND command = ?",
                                                {who.member, submission.id})) {
        tx.update("outcomes", "error = error", "id = ?", {outcome});
        ++counts.repeated;
        return;
    }
    const auto refusal = tx.tentatively([&] { execute(tx, who.handle, commandBy(who, submission.command)); });
    ++(refusal ? counts.refused[refusal->error] : counts.accepted);
    tx.insert("outcomes", {{"member", who.member},
                           {"command", submission.id},
                           {"error", refusal ? errorName(refusal->error) : QString()},
                           {"message", refusal ? refusal->message : QString()}});
}

} // namespace belfry::server

#include "app/ctl/batch.h"

#include "app/ctl/console.h"
#include "app/ctl/remote.h"
#include "backend/api/call.h"
#include "backend/engine/backend.h"

#include <QEventLoop>
#include <QSemaphore>

#include "app/process/terminal.h"
#include "backend/recovery/salvage.h"
#include <iostream>
#include <thread>

namespace belfry::ctl {
namespace {

/// Enough to fill a commit, and a bound on memory however long the input.
constexpr int mostLinesInFlight = 256;

/// Keeps only enough of an oversize line for it to be refused.
std::optional<QByteArray> readLine(std::streambuf& input) {
    QByteArray line;
    for (int byte = input.sbumpc(); byte != '\n'; byte = input.sbumpc()) {
        if (byte == std::streambuf::traits_type::eof()) {
            return line.isEmpty() ? std::nullopt : std::optional(line);
        }
        if (line.size() <= longestRequest + 1) {
            line += char(byte);
        }
    }
    return line.endsWith('\r') ? line.chopped(1) : line;
}

/// A refusal takes its turn like any other request, so that answers stay in order.
api::Call callFor(const QByteArray& line) {
    const Result<api::Call> call = attempt([&] { return api::parse(line); });
    return call ? *call
                : api::Call{.run = [call](Community&) -> QJsonObject { throw Failure(call.failure()); }};
}

/// The requests of one run, answered in order on the thread that makes it.
class BatchRunner : public QObject {
public:
    explicit BatchRunner(const DataFolder& folder) : m_backend(folder) {
        connect(&m_backend, &Backend::errorOccurred, this, printError);
        // A folder that does not open is reported in answer to each line.
        if (const auto found = attempt([this] { return replica(); }); found && *found) {
            m_remote = std::make_unique<Remote>(folder);
        }
    }

    /// From the reading thread. It waits while too much is in flight.
    void submit(const api::Call& call) {
        if (m_remote && call.need != Need::Nothing) {
            m_room.acquire(mostLinesInFlight); // it takes its time, and nothing may overtake it
            QMetaObject::invokeMethod(
                this, [this, call] { answer(attempt([&] { return withServer(call); }), mostLinesInFlight); });
            return;
        }
        m_room.acquire();
        const auto done = [this](const Result<QJsonObject>& result) { answer(result, 1); };
        if (call.command) {
            m_backend.execute(this, *call.command, [done](const Result<CommandResult>& result) {
                done(result ? Result<QJsonObject>(toJson(*result)) : result.failure());
            });
        } else if (call.write) {
            m_backend.write(this, call.write, done);
        } else {
            m_backend.run(this, call.run, done);
        }
    }

    void waitForAnswers() { m_room.acquire(mostLinesInFlight); }

    void finish() {
        here(api::parse(QJsonObject{{"do", "settle"}}).run);
        if (m_remote && replica().value_or(ReplicaState()).pending > 0) {
            m_remote->sendIfReachable();
        }
    }

private:
    template <typename Work, typename Answer = std::invoke_result_t<Work, Community&>>
    Answer here(const Work& work) {
        return await<Answer>([&](QObject* context, const auto& done) { m_backend.run(context, work, done); });
    }

    std::optional<ReplicaState> replica() {
        return here([](Community& community) {
            return community.read({}, [](Reader& reader) { return ReplicaState::read(reader.db); });
        });
    }

    QJsonObject withServer(const api::Call& call) {
        if (call.need == Need::Server) {
            return m_remote->ask(replica().value_or(ReplicaState()), call.request);
        }
        if (call.need == Need::Refreshing) {
            return m_remote->refreshFeeds(replica().value_or(ReplicaState()));
        }
        if (call.need == Need::Fetching) {
            m_remote->fetch(call.request["hash"].toString());
            return here(call.run);
        }
        here(call.run);
        m_remote->settle();
        return {};
    }

    void answer(const Result<QJsonObject>& result, int room) {
        printJson(api::envelope(result));
        m_room.release(room);
    }

    Backend m_backend;
    std::unique_ptr<Remote> m_remote;
    QSemaphore m_room{mostLinesInFlight};
};

} // namespace

void runBatch(const DataFolder& folder) {
    std::ios::sync_with_stdio(false);
    prepareStandardStreams(); // again, since that gave them new buffers
    if (const auto fault = failureOf([&] { const Community trial(folder); }); fault && fault->isDamage) {
        failureOf([&] { printError(recovery::salvage(folder).summary()); });
    }
    BatchRunner batch(folder);
    QEventLoop loop;
    // Reading blocks, so it has a thread of its own; answers are printed here as they come.
    const std::jthread reader([&] {
        while (const auto line = readLine(*std::cin.rdbuf())) {
            batch.submit(callFor(*line));
        }
        batch.waitForAnswers();
        QMetaObject::invokeMethod(&loop, &QEventLoop::quit, Qt::QueuedConnection);
    });
    loop.exec();
    batch.finish();
}

} // namespace belfry::ctl

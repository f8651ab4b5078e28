#include "app/ctl/batch.h"

#include "app/ctl/console.h"
#include "backend/api/answers.h"
#include "backend/api/call.h"
#include "backend/community/backend.h"

#include <QEventLoop>
#include <QSemaphore>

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
        if (line.size() <= api::longestRequest + 1) {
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

} // namespace

void runBatch(const DataFolder& folder) {
    std::ios::sync_with_stdio(false);
    Backend backend(folder);
    QEventLoop loop;
    QSemaphore room(mostLinesInFlight);
    std::optional<Failure> fault;
    QObject::connect(&backend, &Backend::troubled, &loop, printError);

    const auto answer = [&](const Result<QJsonObject>& result) {
        printJson(api::envelope(result));
        room.release();
    };
    const auto finish = [&](const Result<QJsonObject>& result) {
        fault = result ? std::nullopt : std::optional(result.failure());
        loop.quit();
    };
    // Reading blocks, so it has a thread of its own; answers are printed here as they come.
    const std::jthread reader([&] {
        while (const auto line = readLine(*std::cin.rdbuf())) {
            room.acquire();
            const api::Call call = callFor(*line);
            call.write ? backend.write(&loop, call.write, answer) : backend.run(&loop, call.run, answer);
        }
        backend.run(&loop, api::parse(QJsonObject{{"do", "settle"}}).run, finish);
    });
    loop.exec();
    if (fault) {
        throw Failure(*fault);
    }
}

} // namespace belfry::ctl

#include "tests/sync/rig/network.h"

namespace belfry::test {

void FakeSocket::send(const QByteArray& frame) {
    tap(frame);
    sent.push_back(frame);
}

void Line::cut() {
    for (FakeSocket* end : {&client, &server}) {
        end->sent.clear();
        emit end->closed("The line was cut.");
    }
}

sync::SocketPointer Network::dial(const QString& handle) {
    Line& line = lines.emplace_back();
    line.handle = handle;
    line.client.tap = [this, &line](const QByteArray& frame) { tap(line, Way::Up, frame); };
    line.server.tap = [this, &line](const QByteArray& frame) { tap(line, Way::Down, frame); };
    return sync::SocketPointer(&line.client);
}

sync::AskForFile Network::fileClient(const QString& handle) {
    return [this, handle](const sync::FileRequest& request, QObject* context, const auto& done) {
        transfers.push_back({handle, request, context, done});
    };
}

bool Network::carryTransfer(Transfer::Fate fate) {
    if (transfers.empty()) {
        return false;
    }
    const Transfer transfer = std::move(transfers.front());
    transfers.pop_front();
    const sync::FileAnswer lost = Failure(Error::Offline, "The line was cut.");
    const sync::FileAnswer answer = fate == Transfer::RequestLost ? lost : serveFile(transfer);
    if (transfer.context != nullptr) {
        transfer.done(fate == Transfer::Arrives ? answer : lost);
    }
    return true;
}

void Network::open(Line& line) const {
    line.isOpen = true;
    if (accept(sync::SocketPointer(&line.server))) {
        emit line.client.opened();
    }
}

bool Network::carry(Line& line, Way way) {
    FakeSocket& from = way == Way::Up ? line.client : line.server;
    FakeSocket& to = way == Way::Up ? line.server : line.client;
    if (line.isSilent || to.isReleased) {
        return false;
    }
    if (!line.isOpen) {
        open(line);
    } else if (!from.sent.empty()) {
        const QByteArray frame = std::move(from.sent.front());
        from.sent.pop_front();
        for (const QByteArray& arriving : tamper ? tamper(way, frame) : QByteArrayList{frame}) {
            emit to.received(arriving);
        }
    } else if (from.isReleased) {
        emit to.closed("The line was closed.");
    } else {
        return false;
    }
    return true;
}

bool Network::carryAll(Line& line) {
    bool hasCarried = false;
    while (carry(line, Way::Up) || carry(line, Way::Down)) {
        hasCarried = true;
    }
    return hasCarried;
}

bool Network::carryAll() {
    bool hasCarried = !holdsTransfers && carryTransfer();
    for (Line& line : lines) {
        hasCarried |= carryAll(line);
    }
    return hasCarried;
}

void Network::forgetEndedLines() {
    lines.remove_if(
        [](const Line& line) { return line.client.isReleased && (line.server.isReleased || !line.isOpen); });
}

} // namespace belfry::test

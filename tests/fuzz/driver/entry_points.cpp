// What libFuzzer calls. It passes over `--target=NAME`, as it does all that begins with two hyphens.
#include "backend/core/failure.h"
#include "tests/fuzz/driver/json_mutator.h"
#include "tests/fuzz/targets/target.h"

#include <QCoreApplication>

extern "C" size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t room);

using namespace belfry;

namespace {

constexpr qsizetype roomToGrow = 32;

fuzz::Target* chosenTarget = nullptr;
fuzz::JsonMutator* chosenMutator = nullptr;

QByteArray bytesAt(const uint8_t* data, size_t size) {
    return {reinterpret_cast<const char*>(data), qsizetype(size)};
}

QByteArray mutatedByLibFuzzer(QByteArray bytes) {
    const auto size = size_t(bytes.size());
    bytes.append(roomToGrow, 0);
    return bytes.left(
        qsizetype(LLVMFuzzerMutate(reinterpret_cast<uint8_t*>(bytes.data()), size, size_t(bytes.size()))));
}

} // namespace

extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
    QHashSeed::setDeterministicGlobalSeed();
    static const QCoreApplication application(*count, *arguments);
    const QString name = QCoreApplication::arguments().filter("--target=").value(0).section('=', 1);
    static const auto target = fuzz::targetNamed(name);
    chosenTarget = target.get();
    if (name != "markdown" && name != "feed") {
        static fuzz::JsonMutator mutator(fuzz::seedsOf(name).values(), mutatedByLibFuzzer);
        chosenMutator = &mutator;
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    const auto escaped = failureOf([&] { chosenTarget->play(bytesAt(data, size)); });
    fuzz::require(!escaped, escaped ? escaped->message() : QString());
    return 0;
}

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t room, unsigned seed) {
    if (chosenMutator == nullptr) {
        return LLVMFuzzerMutate(data, size, room);
    }
    const QByteArray result = chosenMutator->mutated(bytesAt(data, size), seed).left(qsizetype(room));
    std::ranges::copy(result, data);
    return size_t(result.size());
}

#include "backend/core/ids.h"

#include "backend/core/failure.h"
#include "backend/core/sodium.h"

#include <QDateTime>
#include <QUuid>
#include <QtEndian>

#include <sodium.h>

namespace belfry {
namespace {

/// From the system, many at a time: a reply to thousands needs an id for each.
quint64 randomNumber() {
    thread_local std::array<quint64, 32> numbers{};
    thread_local size_t left = 0;
    if (left == 0) {
        requireSodium(); // Qt asks the processor, which is many times as slow
        randombytes_buf(numbers.data(), sizeof numbers);
        left = numbers.size();
    }
    return numbers.at(--left);
}

} // namespace

QString newId() {
    // Version 7 of RFC 9562, which Qt makes only from 6.9 on.
    std::array halves{randomNumber(), randomNumber()};
    const auto time = quint64(QDateTime::currentMSecsSinceEpoch());
    halves[0] = qToBigEndian<quint64>(time << 16 | 0x7000 | (halves[0] & 0xfff));
    halves[1] = qToBigEndian<quint64>(quint64{1} << 63 | halves[1] >> 2);
    const QByteArrayView bytes(reinterpret_cast<const char*>(halves.data()), sizeof halves);
    return QUuid::fromRfc4122(bytes).toString(QUuid::WithoutBraces);
}

QString canonicalId(const QString& text) {
    QString id = QUuid::fromString(text).toString(QUuid::WithoutBraces);
    if (id.compare(text, Qt::CaseInsensitive) != 0) {
        throw Failure(Error::Invalid, Reason::coded("not_a_uuid", "“%1” is not a UUID.").arg(text.left(60)));
    }
    return id;
}

QString folded(const QString& name) {
    constexpr qsizetype longerThanAnyName = 1000; // normalising can take quadratic time
    return name.left(longerThanAnyName).normalized(QString::NormalizationForm_C).toCaseFolded();
}

} // namespace belfry

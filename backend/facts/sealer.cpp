#include "backend/facts/sealer.h"
#include "backend/core/json.h"
#include "backend/core/sodium.h"

#include <sodium.h>

namespace belfry {
namespace {

constexpr auto base64Url = QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals;
constexpr int stampBase = 36;

const uchar* input(const QByteArray& bytes) {
    return reinterpret_cast<const uchar*>(bytes.constData());
}

uchar* output(QByteArray& bytes) {
    return reinterpret_cast<uchar*>(bytes.data());
}

/// Keyed BLAKE2b.
QByteArray macOf(const QByteArray& message, const QByteArray& key, size_t size) {
    QByteArray mac(qsizetype(size), Qt::Uninitialized);
    crypto_generichash(output(mac), size, input(message), size_t(message.size()), input(key),
                       size_t(key.size()));
    return mac;
}

} // namespace

Sealer::Sealer(Database& db) {
    requireSodium();
    QByteArray secret;
    db.each("SELECT secret, first_stamp FROM sealing", {}, [&](Row& row) { row.into(secret, m_firstStamp); });
    m_sealingKey = macOf("seals", QByteArray::fromHex(secret), crypto_generichash_KEYBYTES);
    m_encryptionKey = macOf("tokens", QByteArray::fromHex(secret), crypto_secretbox_KEYBYTES);
}

QByteArray Sealer::sealOver(const QByteArray& json, const QByteArray& stamps) const {
    return macOf(json + stamps, m_sealingKey, crypto_generichash_BYTES_MIN).toBase64(base64Url) + stamps;
}

QByteArray Sealer::seal(const QByteArray& json, const std::vector<qint64>& stamps) const {
    QByteArray text;
    for (const qint64 stamp : stamps) {
        text += '.' + QByteArray::number(stamp == 0 ? m_firstStamp : stamp, stampBase);
    }
    return sealOver(json, text);
}

std::optional<Version> Sealer::unseal(QJsonObject fact) const {
    const QByteArray given = fact.take("seal").toString().toLatin1();
    const QByteArray stamps = given.mid(given.indexOf('.'));
    const QByteArray expected = sealOver(compactJson(fact), stamps);
    if (given.size() != expected.size() ||
        sodium_memcmp(given.constData(), expected.constData(), size_t(given.size())) != 0) {
        return {};
    }
    Version version{fact};
    for (const QByteArray& stamp : stamps.mid(1).split('.')) {
        version.stamps.push_back(stamp.toLongLong(nullptr, stampBase));
    }
    return version;
}

QString Sealer::encrypt(const QByteArray& secret) const {
    QByteArray nonce(crypto_secretbox_NONCEBYTES, Qt::Uninitialized);
    randombytes_buf(nonce.data(), size_t(nonce.size()));
    QByteArray box(secret.size() + crypto_secretbox_MACBYTES, Qt::Uninitialized);
    crypto_secretbox_easy(output(box), input(secret), size_t(secret.size()), input(nonce),
                          input(m_encryptionKey));
    return (nonce + box).toBase64(base64Url);
}

std::optional<QByteArray> Sealer::decrypt(const QString& text) const {
    const QByteArray bytes = QByteArray::fromBase64(text.toLatin1(), base64Url);
    const QByteArray box = bytes.mid(crypto_secretbox_NONCEBYTES);
    // Base64 is read leniently, and a second spelling of a revoked token must not pass for a new one.
    if (box.size() < crypto_secretbox_MACBYTES || bytes.toBase64(base64Url) != text) {
        return {};
    }
    QByteArray secret(box.size() - crypto_secretbox_MACBYTES, Qt::Uninitialized);
    const bool opens = crypto_secretbox_open_easy(output(secret), input(box), size_t(box.size()),
                                                  input(bytes), input(m_encryptionKey)) == 0;
    return opens ? std::optional(secret) : std::nullopt;
}

} // namespace belfry

#include "backend/accounts/secrets.h"

#include "backend/core/failure.h"
#include "backend/core/sodium.h"
#include "backend/members/members.h"

#include <QCryptographicHash>

#include <sodium.h>
#include <zxcvbn.h>

#include <array>
#include <vector>

namespace belfry::accounts {
namespace {

constexpr int shortestPassword = 8;
constexpr int longestPassword = 256;
/// zxcvbn's estimate, in bits. This refuses about the 65,000 likeliest passwords, and lets a few plain words
/// pass.
constexpr double leastPasswordEntropy = 16;
/// The estimate takes more than linear time, and a stranger can ask for it.
constexpr qsizetype passwordBytesJudged = 64;
/// zxcvbn knows English words, and the rows of a US keyboard. These are as common, but are neither.
constexpr std::array otherCommonWords{
    "belfry",       "qweasdzxc",  "qazwsxedcrfv", "1qaz2wsx3edc", "1q2w3e4r5t6y", "q1w2e3r4t5",
    "q1w2e3r4t5y6", "azertyuiop", "qwertzuiop",   "йцукен",       "йцукенгшщз",   "woaini",
    "1314",         "520",        "пароль",       "motdepasse",   "contraseña",   "senha"};

/// The same password may be composed differently by another keyboard.
QByteArray bytesOf(const QString& password) {
    // No longer one can be right, and normalising can take quadratic time.
    return password.left(qsizetype{4} * longestPassword).normalized(QString::NormalizationForm_KC).toUtf8();
}

} // namespace

QString newSecret() {
    requireSodium();
    QByteArray bytes(20, Qt::Uninitialized);
    randombytes_buf(bytes.data(), size_t(bytes.size()));
    return bytes.toHex();
}

QString digestOf(const QString& secret) {
    return QCryptographicHash::hash(secret.toUtf8(), QCryptographicHash::Sha256).toHex();
}

void requireUsablePassword(const QString& password, const QString& handle) {
    if (password.size() < shortestPassword || password.size() > longestPassword) {
        throw Failure(Error::Invalid,
                      Reason::coded("password_length", "A password has from 8 to 256 characters."));
    }
    const QByteArray ownWord = handle.left(longestHandle).toLower().toUtf8();
    std::vector<const char*> obviousWords(otherCommonWords.begin(), otherCommonWords.end());
    if (!ownWord.isEmpty()) {
        obviousWords.insert(obviousWords.begin(), ownWord.constData());
    }
    obviousWords.push_back(nullptr);
    const QByteArray judged = bytesOf(password).left(passwordBytesJudged);
    if (ZxcvbnMatch(judged.constData(), obviousWords.data(), nullptr) < leastPasswordEntropy) {
        throw Failure(
            Error::Invalid,
            Reason::coded("password_too_common",
                          "This password is too common, or too easy to guess. Try a few unrelated words."));
    }
}

QString hashPassword(const QString& password, PasswordCost cost) {
    requireSodium();
    const bool isUsual = cost == PasswordCost::Usual;
    const QByteArray bytes = bytesOf(password);
    std::array<char, crypto_pwhash_argon2id_STRBYTES> hash{};
    if (crypto_pwhash_argon2id_str(hash.data(), bytes.constData(), size_t(bytes.size()),
                                   isUsual ? crypto_pwhash_argon2id_OPSLIMIT_INTERACTIVE
                                           : crypto_pwhash_argon2id_OPSLIMIT_MIN,
                                   isUsual ? crypto_pwhash_argon2id_MEMLIMIT_INTERACTIVE
                                           : crypto_pwhash_argon2id_MEMLIMIT_MIN) != 0) {
        throw Failure(Error::Storage,
                      Reason::coded("out_of_memory", "The server is out of memory. Try again later."));
    }
    return hash.data();
}

bool passwordMatches(const QString& password, const QString& hash) {
    requireSodium();
    const QByteArray bytes = bytesOf(password);
    return crypto_pwhash_argon2id_str_verify(hash.toLatin1().constData(), bytes.constData(),
                                             size_t(bytes.size())) == 0;
}

} // namespace belfry::accounts

#include "backend/mail/mime.h"

namespace belfry::mail {

namespace {

/// RFC 2047, in words that keep a line within 76 characters and cut no character in two.
QByteArray encodedWords(const QString& text) {
    constexpr qsizetype bytesInWord = 39;
    const QByteArray bytes = text.simplified().toUtf8();
    QByteArrayList words;
    for (qsizetype at = 0, end = 0; at < bytes.size(); at = end) {
        end = std::min(bytes.size(), at + bytesInWord);
        while (end < bytes.size() && (bytes[end] & 0xc0) == 0x80) {
            --end;
        }
        words << "=?UTF-8?B?" + bytes.sliced(at, end - at).toBase64() + "?=";
    }
    return words.join("\r\n ");
}

} // namespace

QByteArray mimeOf(const Job& job, const QString& senderName, const QString& senderAddress) {
    const Mail& mail = job.mail;
    QByteArrayList lines{"From: " + encodedWords(senderName) + "\r\n <" + senderAddress.toLatin1() + '>',
                         "To: <" + mail.recipient.toLatin1() + '>',
                         "Subject: " + encodedWords(mail.subject),
                         "Date: " + job.created.toUTC().toString(Qt::RFC2822Date).toLatin1(),
                         "Message-ID: <" + job.id.toLatin1() + '@' +
                             senderAddress.section('@', -1).toLatin1() + '>',
                         "Auto-Submitted: auto-generated",
                         "MIME-Version: 1.0",
                         "Content-Type: text/plain; charset=utf-8",
                         "Content-Transfer-Encoding: base64"};
    if (!mail.unsubscribe.isEmpty()) { // RFC 8058
        lines << "List-Unsubscribe: <" + mail.unsubscribe.toLatin1() + '>'
              << "List-Unsubscribe-Post: List-Unsubscribe=One-Click";
    }
    lines << QByteArray();
    constexpr qsizetype lineLength = 76;
    const QByteArray body = mail.body.toUtf8().replace("\n", "\r\n").toBase64();
    for (qsizetype at = 0; at < body.size(); at += lineLength) {
        lines << body.mid(at, lineLength);
    }
    return lines.join("\r\n") + "\r\n";
}

} // namespace belfry::mail

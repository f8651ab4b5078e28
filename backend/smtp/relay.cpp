#include "backend/smtp/relay.h"

#include <QBuffer>
#include <QHostAddress>
#include <curl/curl.h>

namespace belfry::smtp {

namespace {

constexpr long sendingSeconds = 60;

size_t readMessage(char* into, size_t size, size_t count, void* buffer) {
    return size_t(static_cast<QBuffer*>(buffer)->read(into, qint64(size) * qint64(count)));
}

int stopIfAsked(void* isStopping, curl_off_t /*toGet*/, curl_off_t /*got*/, curl_off_t /*toSend*/,
                curl_off_t /*sent*/) {
    return static_cast<const std::atomic<bool>*>(isStopping)->load() ? 1 : 0;
}

} // namespace

QUrl Relay::parseUrl(const QString& text) {
    QUrl parsed(text, QUrl::StrictMode);
    if (!parsed.isValid() || parsed.host().isEmpty() ||
        (parsed.scheme() != "smtp" && parsed.scheme() != "smtps")) {
        throw Failure(
            Error::Invalid,
            "Give smtp://USER:PASSWORD@HOST:587 or smtps://USER:PASSWORD@HOST, with any sign in the password percent-encoded.");
    }
    return parsed;
}

std::optional<Relay::Refusal> Relay::send(const QString& recipient, const QByteArray& message,
                                          const std::atomic<bool>& isStopping) const {
    const std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> curl(curl_easy_init(), curl_easy_cleanup);
    const std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)> recipients(
        curl_slist_append(nullptr, ('<' + recipient + '>').toLatin1().constData()), curl_slist_free_all);
    QBuffer buffer;
    buffer.setData(message);
    buffer.open(QBuffer::ReadOnly);
    const auto set = [&](CURLoption option, auto value) { curl_easy_setopt(curl.get(), option, value); };
    const bool isLocal = url.host() == "localhost" || QHostAddress(url.host()).isLoopback();
    set(CURLOPT_URL, url.toEncoded().constData());
    set(CURLOPT_PROXY, "");
    set(CURLOPT_USE_SSL, long{isLocal ? CURLUSESSL_NONE : CURLUSESSL_ALL});
    set(CURLOPT_MAIL_FROM, ('<' + sender + '>').toLatin1().constData());
    set(CURLOPT_MAIL_RCPT, recipients.get());
    set(CURLOPT_UPLOAD, 1L);
    set(CURLOPT_READFUNCTION, readMessage);
    set(CURLOPT_READDATA, &buffer);
    set(CURLOPT_TIMEOUT, sendingSeconds);
    set(CURLOPT_NOSIGNAL, 1L);
    set(CURLOPT_NOPROGRESS, 0L);
    set(CURLOPT_XFERINFOFUNCTION, stopIfAsked);
    set(CURLOPT_XFERINFODATA, &isStopping);
    const CURLcode result = curl_easy_perform(curl.get());
    if (result == CURLE_OK) {
        return {};
    }
    long reply = 0;
    curl_easy_getinfo(curl.get(), CURLINFO_RESPONSE_CODE, &reply);
    // RFC 5321's replies about one mailbox or one message. A wrong password or certificate can still be
    // mended.
    return Refusal{QString("%1 (SMTP reply %2)").arg(curl_easy_strerror(result)).arg(reply),
                   reply >= 550 && reply <= 553};
}

} // namespace belfry::smtp

#pragma once

#include "backend/http/limits.h"
#include <QMap>
#include <QUrl>
#include <memory>
#include <optional>

namespace belfry::server {

using HttpHeaders = QMap<QByteArray, QByteArray>;

/// A PUT under this path may carry a piece of a file, which is larger and slower than any other body.
inline constexpr QLatin1String filesPath("/files/");

struct HttpRequest {
    QByteArray method;
    QUrl url;
    HttpHeaders headers; ///< Their names are in lower case.
    QByteArray body;
};

/// Given a head, says how long a body it may have, where that is more than usual.
using BodyLimit = std::function<qsizetype(const HttpRequest&)>;

/// Reads one request with Boost.Beast, within the limits.
class RequestParser {
public:
    struct Refusal {
        int status;
        QString cause;
    };

    explicit RequestParser(BodyLimit bodyLimit = {});
    ~RequestParser();
    Q_DISABLE_COPY_MOVE(RequestParser)

    /// Give it all that has come so far, each time.
    std::optional<Refusal> parse(const QByteArray& bytes);

    bool isComplete() const;
    /// Known once the head has come.
    bool isUpload() const { return m_longestBody > limits::httpBody; }
    /// How many of the bytes belong to the request.
    qsizetype length() const { return m_length; }
    /// Empty until its head has come.
    const HttpRequest& request() const { return m_request; }

private:
    struct Beast;

    void takeHead();

    std::unique_ptr<Beast> m_beast;
    HttpRequest m_request;
    qsizetype m_length = 0;
    BodyLimit m_bodyLimit;
    qsizetype m_longestBody = limits::httpBody;
};

/// "Not Found" for 404.
QByteArray reasonPhrase(int status);

} // namespace belfry::server

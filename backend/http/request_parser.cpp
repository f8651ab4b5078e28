#include "backend/http/request_parser.h"
#include "backend/http/limits.h"
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/string_body.hpp>

namespace belfry::server {

namespace http = boost::beast::http;

namespace {

QByteArray toBytes(boost::beast::string_view text) {
    return {text.data(), qsizetype(text.size())};
}

} // namespace

struct RequestParser::Beast : http::request_parser<http::string_body> {};

RequestParser::RequestParser(BodyLimit bodyLimit)
    : m_beast(std::make_unique<Beast>()), m_bodyLimit(std::move(bodyLimit)) {
    m_beast->header_limit(limits::httpHead);
    m_beast->body_limit(
        std::numeric_limits<quint64>::max()); // `parse` has several limits, and names the one that holds
}

RequestParser::~RequestParser() = default;

bool RequestParser::isComplete() const {
    return m_beast->is_done();
}

void RequestParser::takeHead() {
    const auto& head = m_beast->get();
    m_request.method = toBytes(head.method_string());
    m_request.url = QUrl::fromEncoded(toBytes(head.target()));
    for (const auto& field : head) {
        QByteArray& value = m_request.headers[toBytes(field.name_string()).toLower()];
        value += (value.isEmpty() ? "" : ", ") + toBytes(field.value());
    }
    if (m_request.method == "PUT" && m_request.url.path().startsWith(filesPath)) {
        m_longestBody = limits::pieceBody;
    } else if (m_bodyLimit) {
        m_longestBody = std::max(m_longestBody, m_bodyLimit(m_request));
    }
}

std::optional<RequestParser::Refusal> RequestParser::parse(const QByteArray& bytes) {
    boost::beast::error_code error;

    const auto isTooLarge = [&] {
        return m_beast->is_header_done() && (m_beast->content_length().value_or(0) > quint64(m_longestBody) ||
                                             std::ssize(m_beast->get().body()) > m_longestBody ||
                                             bytes.size() > limits::httpHead + m_longestBody);
    };
    while (!error && !isComplete() && m_length < bytes.size() && !isTooLarge()) {
        const bool hadHead = m_beast->is_header_done();
        const qsizetype end = hadHead ? bytes.size() : std::min(bytes.size(), limits::httpHead);
        m_length += qsizetype(
            m_beast->put(boost::asio::buffer(bytes.constData() + m_length, size_t(end - m_length)), error));
        if (!hadHead && m_beast->is_header_done()) {
            takeHead();
        }
    }
    if (error && error != http::error::need_more && error != http::error::header_limit) {
        return Refusal{400, QString("This is not HTTP: %1.").arg(error.message().c_str())};
    }
    if (!m_beast->is_header_done() && bytes.size() >= limits::httpHead) {
        return Refusal{431, "A request's head is at most 16 KiB."};
    }
    if (isTooLarge()) {
        return Refusal{413, QString("A request's body is at most %1 KiB.").arg(m_longestBody / 1024)};
    }
    if (isComplete()) {
        m_request.body = QByteArray::fromStdString(m_beast->get().body());
    }
    return {};
}

QByteArray reasonPhrase(int status) {
    return toBytes(http::obsolete_reason(http::int_to_status(unsigned(status))));
}

} // namespace belfry::server

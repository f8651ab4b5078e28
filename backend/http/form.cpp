#include "backend/http/form.h"

#include "backend/core/failure.h"

#include <QRegularExpression>

namespace belfry::server {

namespace {

constexpr qsizetype mostFormFields = 200;

void addField(Form& form, const QByteArray& name, const QByteArray& value) {
    if (form.fields.size() + form.uploads.size() >= mostFormFields) {
        throw Failure(Error::TooLarge, "A form has at most 200 fields.");
    }
    form.fields.insert(QString::fromUtf8(name), QString::fromUtf8(value).replace("\r\n", "\n"));
}

void readUrlEncoded(Form& form, QByteArray bytes) {
    bytes.replace('+', ' ');
    for (qsizetype at = 0; at < bytes.size();) {
        const qsizetype end = bytes.indexOf('&', at);
        const QByteArray pair = bytes.mid(at, end < 0 ? -1 : end - at);
        const qsizetype equals = pair.indexOf('=');
        addField(form, QByteArray::fromPercentEncoding(equals < 0 ? pair : pair.first(equals)),
                 QByteArray::fromPercentEncoding(equals < 0 ? QByteArray() : pair.sliced(equals + 1)));
        at += pair.size() + 1;
    }
}

/// RFC 7578. Browsers write a quotation mark in a name as `%22`.
void readMultipart(Form& form, const QByteArray& body, const QByteArray& boundary) {
    static const QRegularExpression disposition(R"re(; *name="([^"]*)"(?:; *filename="([^"]*)")?)re");
    const QByteArray delimiter = "\r\n--" + boundary;
    qsizetype at = body.indexOf(delimiter.sliced(2)) + delimiter.size() - 2;
    for (qsizetype parts = 0; body.mid(at, 2) != "--"; ++parts) {
        const qsizetype headEnd = body.indexOf("\r\n\r\n", at);
        const qsizetype end = headEnd < 0 ? -1 : body.indexOf(delimiter, headEnd + 4);
        if (end < 0 || headEnd - at > limits::httpHead || parts >= mostFormFields) {
            throw Failure(Error::Invalid, "The form is cut short, or has too many parts.");
        }
        const QRegularExpressionMatch names =
            disposition.match(QString::fromUtf8(body.sliced(at, headEnd - at)));
        const QByteArray content = body.sliced(headEnd + 4, end - headEnd - 4);
        if (!names.hasCaptured(2)) {
            addField(form, names.captured(1).toUtf8(), content);
        } else if (!names.captured(2).isEmpty()) { // or else no file was chosen
            form.uploads << Upload{names.captured(2).replace("%22", "\""), content};
        }
        at = end + delimiter.size();
    }
}

} // namespace

Form Form::of(const HttpRequest& request) {
    static const QRegularExpression multipart(R"re(^multipart/form-data;.*\bboundary="?([^";]{1,70}))re");
    Form form;
    readUrlEncoded(form, request.url.query(QUrl::FullyEncoded).toLatin1());
    if (const auto type = multipart.match(request.headers["content-type"]); type.hasMatch()) {
        readMultipart(form, request.body, type.captured(1).toUtf8());
    } else {
        readUrlEncoded(form, request.body);
    }
    return form;
}

QByteArray cookieOf(const HttpRequest& request, const QByteArray& name) {
    for (const QByteArray& cookie : request.headers["cookie"].split(';')) {
        if (cookie.trimmed().startsWith(name + '=')) {
            return cookie.trimmed().sliced(name.size() + 1);
        }
    }
    return {};
}

} // namespace belfry::server

#include "app/server/options.h"

#include "backend/server/certificate.h"

#include <QRegularExpression>

namespace belfry::server {
namespace {

void require(bool isSo, const QString& otherwise) {
    if (!isSo) {
        throw Failure(Error::Invalid, otherwise);
    }
}

/// Names the flag in a complaint that comes from elsewhere.
auto parsed(const QCommandLineParser& parser, const QString& flag, const auto& parse) {
    const auto value = attempt([&] { return parse(parser.value(flag)); });
    if (!value) {
        throw Failure(Error::Invalid, "--" + flag + ": " + value.failure().message);
    }
    return *value;
}

std::pair<QHostAddress, quint16> readListen(const QString& text) {
    // Spelled out, because URLs take a bare number, such as a port, for an address.
    static const QRegularExpression form(R"(^(localhost|\d+(\.\d+){3}|\[.+\])(:\d+)?$)");
    const QUrl url("//" + text, QUrl::StrictMode);
    const QHostAddress host = url.host() == "localhost" ? QHostAddress::LocalHost : QHostAddress(url.host());
    require(form.match(text).hasMatch() && url.isValid() && !host.isNull(),
            "--listen takes an IP address and a port, such as 127.0.0.1:7340 or [::]:7340.");
    return {host, quint16(url.port(usualPort))};
}

std::optional<QSslConfiguration> readTls(const QCommandLineParser& parser, const DataFolder& folder) {
    const bool hasFiles = parser.isSet("tls-cert");
    require(hasFiles == parser.isSet("tls-key"), "--tls-cert and --tls-key go together.");
    require(!hasFiles || !parser.isSet("tls"), "Give --tls or certificate files, not both.");
    require(parser.value("tls") == "auto" || parser.value("tls") == "off", "--tls is auto or off.");
    if (hasFiles) {
        return tlsFromFiles(parser.value("tls-cert"), parser.value("tls-key"));
    }
    return parser.value("tls") == "auto" ? std::optional(selfMadeTls(folder)) : std::nullopt;
}

} // namespace

void describeOptions(QCommandLineParser& parser) {
    parser.setApplicationDescription(
        "Serves a Belfry community, so that members on other computers can join it.");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOptions({
        {"data", "The community's folder. A new one is started if it holds none.", "DIR",
         DataFolder::standard().path + "-server"},
        {"listen",
         "Where to listen. 0.0.0.0 is every address, port 0 any that is free (default: 127.0.0.1:7340).",
         "ADDRESS:PORT", "127.0.0.1"},
        {"signup", "Who may register: invite (default), open or closed.", "POLICY", "invite"},
        {"tls", "auto makes a certificate, whose fingerprint invitations carry (default: off).", "auto|off",
         "off"},
        {"tls-cert", "Your own certificate chain, in PEM form.", "FILE"},
        {"tls-key", "Its private key.", "FILE"},
        {"public-url", "The address for invitations, if it is not the one listened on.", "URL"},
        {"behind-proxy", "Take each client's address from X-Forwarded-For."},
        {"file-quota", "How much in files each member may keep here (default: 1024).", "MIB",
         QString::number(limits::fileQuota / files::mebibyte)},
        {"rate-limit", "on (default), or off for load tests.", "on|off", "on"},
    });
}

Options readOptions(const QCommandLineParser& parser, const DataFolder& folder) {
    require(parser.positionalArguments().isEmpty(), "belfry-server takes options only. See --help.");
    require(!folder.path.isEmpty(), "--data needs a folder.");
    const auto [host, port] = readListen(parser.value("listen"));
    const QString limit = parser.value("rate-limit");
    require(limit == "on" || limit == "off", "--rate-limit is on or off.");
    Options options{.host = host,
                    .port = port,
                    .policy = {parsed(parser, "signup", accounts::signupNamed), limit == "on"},
                    .isBehindProxy = parser.isSet("behind-proxy")};
    bool isNumber = false;
    options.policy.fileQuota = parser.value("file-quota").toUInt(&isNumber) * files::mebibyte;
    require(isNumber, "--file-quota takes a whole number of MiB.");
    if (parser.isSet("public-url")) {
        options.publicAddress = parsed(parser, "public-url", Address::parse).withoutInvitation();
    }
    options.tls = readTls(parser, folder); // last, since it may write to the folder
    return options;
}

} // namespace belfry::server

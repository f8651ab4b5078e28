#include "app/server/options.h"

#include "app/server/flags.h"
#include "backend/postgresql/url.h"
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
auto parsed(const Flags& flags, const QString& flag, const auto& parse) {
    const auto value = attempt([&] { return parse(flags.value(flag)); });
    if (!value) {
        throw Failure(Error::Invalid, flags.nameOf(flag) + ": " + value.failure().message());
    }
    return *value;
}

QString eitherOf(const Flags& flags, const QString& flag, const QString& one, const QString& other) {
    QString value = flags.value(flag);
    require(value == one || value == other, QString("%1 is %2 or %3.").arg(flags.nameOf(flag), one, other));
    return value;
}

Endpoint readEndpoint(const Flags& flags, const QString& flag, std::optional<quint16> defaultPort) {
    // Spelled out, because URLs take a bare number, such as a port, for an address.
    static const QRegularExpression form(R"(^(localhost|\d+(\.\d+){3}|\[.+\])(:\d+)?$)");
    const QString text = flags.value(flag);
    const QUrl url("//" + text, QUrl::StrictMode);
    const QHostAddress host = url.host() == "localhost" ? QHostAddress::LocalHost : QHostAddress(url.host());
    require(form.match(text).hasMatch() && url.isValid() && !host.isNull() &&
                (defaultPort || url.port() >= 0),
            flags.nameOf(flag) + " takes an IP address and a port, such as 127.0.0.1:7340 or [::]:7340.");
    return {host, quint16(url.port(defaultPort.value_or(0)))};
}

std::optional<QSslConfiguration> readTls(const Flags& flags, const DataFolder& folder) {
    // One way chosen on the command line overrides the other way in the environment.
    const bool hasModeFlag = flags.isOnCommandLine("tls");
    const bool hasFileFlag = flags.isOnCommandLine("tls-cert") || flags.isOnCommandLine("tls-key");
    const bool hasFiles =
        hasFileFlag || (!hasModeFlag && (flags.isSet("tls-cert") || flags.isSet("tls-key")));
    if (!hasFiles) {
        const bool isExposed =
            !readEndpoint(flags, "listen", usualPort).host.isLoopback() && !flags.isOn("behind-proxy");
        const bool isAuto = flags.isSet("tls") ? eitherOf(flags, "tls", "auto", "off") == "auto" : isExposed;
        return isAuto ? std::optional(selfMadeTls(folder)) : std::nullopt;
    }
    const QString files = flags.nameOf("tls-cert") + " and " + flags.nameOf("tls-key");
    require(flags.isSet("tls-cert") && flags.isSet("tls-key"), files + " go together.");
    require(hasFileFlag ? !hasModeFlag : !flags.isSet("tls"),
            "Give " + flags.nameOf("tls") + " or certificate files, not both.");
    const auto tls = attempt([&] { return tlsFromFiles(flags.value("tls-cert"), flags.value("tls-key")); });
    if (!tls) {
        throw Failure(Error::Invalid, tls.failure().message() + " Check " + files + '.');
    }
    return *tls;
}

} // namespace

void describeOptions(QCommandLineParser& parser) {
    parser.setApplicationDescription(
        "Serves a Belfry community, so that members on other computers can join it.\n"
        "Each option can also be set in the environment: --public-url as BELFRY_PUBLIC_URL, and so on.");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOptions({
        {"data", "The community's folder. A new one is started if it holds none.", "DIR",
         DataFolder::standardForServer().path},
        {"database", "Keep the community in PostgreSQL, which several servers can share.", "URL"},
        {"listen",
         "Where to listen. 0.0.0.0 is every address, port 0 any that is free (default: 127.0.0.1:7340).",
         "ADDRESS:PORT", "127.0.0.1"},
        {"signup", "Who may register: invite (default), open or closed.", "POLICY", "invite"},
        {"tls",
         "auto makes a certificate, whose fingerprint invitations carry (default: auto, but off on loopback or behind a proxy).",
         "auto|off"},
        {"tls-cert", "Your own certificate chain, in PEM form.", "FILE"},
        {"tls-key", "Its private key.", "FILE"},
        {"public-url", "The address for invitations, if it is not the one listened on.", "URL"},
        {"behind-proxy", "Take each client's address from X-Forwarded-For."},
        {"web", "on (default) lets members take part from a browser.", "on|off", "on"},
        {"smtp", "Send e-mail through this server: smtp://USER:PASSWORD@HOST:587, or smtps://.", "URL"},
        {"mail-from", "The address that e-mail comes from.", "ADDRESS"},
        {"mail-delay", "How long something stays unread before it is mailed (default: 600).", "SECONDS",
         "600"},
        {"private-feeds", "on lets feeds be fetched from this computer and private networks (default: off).",
         "on|off", "off"},
        {"file-quota", "How much in files each member may keep here (default: 1024).", "MIB",
         QString::number(limits::fileQuota / files::mebibyte)},
        {"daily-backup", "on (default) keeps three in the folder.", "on|off", "on"},
        {"rate-limit", "on (default), or off for load tests.", "on|off", "on"},
        {"metrics", "Serve /metrics here, to anyone who can reach it (default: nowhere).", "ADDRESS:PORT"},
        {"log-level", "warning (default), or info for connections and refusals too.", "LEVEL", "warning"},
    });
}

DataFolder readFolder(const QCommandLineParser& parser) {
    const Flags flags(parser);
    DataFolder folder{flags.value("data")};
    require(!folder.path.isEmpty(), "--data needs a folder.");
    if (flags.isSet("database")) {
        folder.postgresql = parsed(flags, "database", postgresql::parseUrl);
        require(!QFile::exists(folder.database()) || folder.holdsCommunity(),
                folder.path + " holds a community, and the database none. Move it there with belfryctl's "
                              "backup and restore, or give another --data.");
    }
    return folder;
}

Monitoring readMonitoring(const QCommandLineParser& parser) {
    const Flags flags(parser);
    return {flags.isSet("metrics") ? std::optional(readEndpoint(flags, "metrics", {})) : std::nullopt,
            eitherOf(flags, "log-level", "warning", "info") == "info" ? LogLevel::Info : LogLevel::Warning};
}

bool wantsDailyBackup(const QCommandLineParser& parser) {
    return eitherOf(Flags(parser), "daily-backup", "on", "off") == "on";
}

std::optional<Mailing> readMailing(const QCommandLineParser& parser) {
    const Flags flags(parser);
    require(flags.isSet("smtp") == flags.isSet("mail-from"),
            flags.nameOf("smtp") + " and " + flags.nameOf("mail-from") + " go together.");
    if (!flags.isSet("smtp")) {
        return {};
    }
    require(flags.value("web") == "on",
            "The links in e-mail lead to web pages, so " + flags.nameOf("smtp") + " needs --web on.");
    bool isNumber = false;
    const std::chrono::seconds delay(flags.value("mail-delay").toUInt(&isNumber));
    require(isNumber, flags.nameOf("mail-delay") + " takes a whole number of seconds.");
    return Mailing{
        {parsed(flags, "smtp", smtp::Relay::parseUrl), parsed(flags, "mail-from", mail::checkedAddress)},
        delay};
}

Options readOptions(const QCommandLineParser& parser, const DataFolder& folder) {
    require(parser.positionalArguments().isEmpty(), "belfry-server takes options only. See --help.");
    const Flags flags(parser);
    const auto [host, port] = readEndpoint(flags, "listen", usualPort);
    Options options{.host = host,
                    .port = port,
                    .policy = {parsed(flags, "signup", accounts::signupNamed),
                               eitherOf(flags, "rate-limit", "on", "off") == "on"},
                    .isBehindProxy = flags.isOn("behind-proxy"),
                    .services = {.web = eitherOf(flags, "web", "on", "off") == "on",
                                 .mail = flags.isSet("smtp"),
                                 .privateFeeds = eitherOf(flags, "private-feeds", "on", "off") == "on"}};
    bool isNumber = false;
    options.policy.fileQuota = flags.value("file-quota").toUInt(&isNumber) * files::mebibyte;
    require(isNumber, flags.nameOf("file-quota") + " takes a whole number of MiB.");
    if (flags.isSet("public-url")) {
        options.publicAddress = parsed(flags, "public-url", Address::parse).withoutInvitation();
    }
    options.tls = readTls(flags, folder); // last, since it may write to the folder
    return options;
}

} // namespace belfry::server

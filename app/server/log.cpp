#include "app/server/log.h"
#include "backend/core/logging.h"

#include <QDateTime>
#include <QDeadlineTimer>
#include <QRegularExpression>

#include <iostream>
#include <map>
#include <mutex>

namespace belfry::server {
namespace {

constexpr qsizetype longestValue = 500;
constexpr std::chrono::minutes repeatAfter{1};

QByteArray escaped(const QString& value) {
    static const QRegularExpression bare(R"(\A[A-Za-z0-9_.:/-]+\z)");
    if (bare.match(value).hasMatch()) {
        return value.toLatin1();
    }
    QByteArray text;
    for (const QChar character : value) {
        const char16_t code = character.unicode();
        const bool isPlain = code >= ' ' && code <= '~' && code != '"' && code != '\\';
        text +=
            isPlain ? QByteArray(1, char(code)) : "\\u" + QByteArray::number(code, 16).rightJustified(4, '0');
    }
    return '"' + text + '"';
}

QByteArray wording(const LogEvent& event) {
    QByteArray text = event.name;
    for (const auto& [key, value] : event.details) {
        text += ' ' + QByteArray(key) + '=' + escaped(value.left(longestValue));
    }
    return text;
}

/// Straight to the buffer of std::cerr, which itself would stay silent for good after one write to a full
/// disk.
void writeLine(const QByteArray& line) {
    std::cerr.rdbuf()->sputn((line + '\n').constData(), line.size() + 1);
}

bool isRepeat(const LogEvent& event) {
    static std::mutex mutex;
    static std::map<QByteArray, QDeadlineTimer> recent;
    const std::scoped_lock lock(mutex);
    std::erase_if(recent, [](const auto& entry) { return entry.second.hasExpired(); });
    return !recent.try_emplace(wording(event), repeatAfter).second;
}

} // namespace

QByteArray logLine(LogLevel level, const LogEvent& event) {
    return QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs).toLatin1() +
           (level == LogLevel::Info ? " info " : " warning ") + wording(event);
}

void logInfo(const LogEvent& event) {
    qCInfo(serverLog, "%s", logLine(LogLevel::Info, event).constData());
}

void logWarning(const LogEvent& event) {
    if (!isRepeat(event)) {
        qCWarning(serverLog, "%s", logLine(LogLevel::Warning, event).constData());
    }
}

void printError(const QString& line) {
    writeLine(line.toUtf8());
}

void startLogging() {
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& message) {
        static const QRegularExpression quotation(R"(["'(]|: )");
        if (qstrcmp(context.category, serverLog().categoryName()) == 0) {
            writeLine(message.toLatin1());
        } else if (QByteArrayView(context.category).startsWith("belfry.")) {
            writeLine(logLine(LogLevel::Info, {"debug", {{"part", context.category}, {"message", message}}}));
        } else if (const LogEvent event{
                       "qt",
                       {{"message",
                         type == QtFatalMsg ? message : message.section(quotation, 0, 0).trimmed()}}};
                   !isRepeat(event)) {
            writeLine(logLine(LogLevel::Warning, event));
        }
    });
}

void setLogLevel(LogLevel level) {
    QLoggingCategory::setFilterRules(level == LogLevel::Info ? "belfry.server.info=true" : "");
}

} // namespace belfry::server

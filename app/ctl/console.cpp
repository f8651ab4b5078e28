#include "app/ctl/console.h"

#include "app/process/terminal.h"
#include "backend/core/json.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QStringDecoder>

#include <iostream>

namespace belfry::ctl {
namespace {

std::string harmless(QString text) {
    static const QRegularExpression controls(R"([^\P{Cc}\n\t])");
    return text.replace("\r\n", "\n").replace(controls, "\ufffd").toStdString();
}

} // namespace

int exitCodeFor(Error error) {
    return FirstErrorCode + int(error);
}

void print(const QString& text) {
    std::cout << harmless(text) << '\n';
}

void printError(const QString& text) {
    std::cerr << "belfryctl: " << harmless(text) << '\n';
}

void printJson(const QJsonObject& object) {
    // Qt escapes only the controls below the space, and terminals obey the later ones too.
    QString json = QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact));
    for (char16_t control = 0x7f; control <= 0x9f; ++control) {
        json.replace(QChar(control), "\\u00" + QString::number(control, 16));
    }
    std::cout << json.toStdString() << '\n' << std::flush;
}

void requireOutputWritten() {
    if (!std::cout.flush()) {
        throw Failure(Error::Storage,
                      "Standard output could not be written. Any changes were made all the same.");
    }
}

void printProgress(const QString& activity, int percent) {
    static int lastTenth = -1;
    const std::string line = QString("%1… %2%").arg(activity).arg(percent).toStdString();
    if (isTerminal(stderr)) {
        std::cerr << line << (percent < 100 ? '\r' : '\n');
    } else if (std::exchange(lastTenth, percent / 10) != percent / 10) {
        std::cerr << line << '\n';
    }
}

QString askForPassword(const char* prompt) {
    if (!isTerminal(stdin)) {
        throw Failure(Error::Invalid, "There is no terminal to ask for the password. Add --password-stdin.");
    }
    return readUnseen(prompt);
}

QString readStandardInput() {
    // Not QFile, whose read gives only what has reached a pipe so far.
    static const QByteArray bytes = [] { // kept, since a command runs again after a repair
        QByteArray all(longestRequest + 1, Qt::Uninitialized);
        all.truncate(std::cin.read(all.data(), all.size()).gcount());
        return all;
    }();
    if (bytes.size() > longestRequest) {
        throw Failure(Error::TooLarge, "Standard input holds more than 1 MiB.");
    }
    QStringDecoder decode(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless);
    QString text = decode(bytes);
    if (decode.hasError()) {
        throw Failure(Error::Invalid, "Standard input is not UTF-8.");
    }
    return text.replace("\r\n", "\n");
}

} // namespace belfry::ctl

#include "app/process/terminal.h"

#include <unistd.h>

namespace belfry {

void prepareStandardStreams() {}

bool isTerminal(FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

QString readUnseen(const char* prompt) {
    return QString::fromUtf8(getpass(prompt));
}

} // namespace belfry

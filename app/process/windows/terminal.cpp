#include "app/process/terminal.h"

#include <QStringConverter>

#include <array>
#include <fcntl.h>
#include <io.h>
#include <iostream>
#include <qt_windows.h>

namespace belfry {
namespace {

HANDLE handleOf(FILE* stream) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the C library gives the handle as a number
    return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
}

/// What is typed, as UTF-8. A console that is read as bytes gives a zero for each letter beyond ASCII.
class ConsoleInput : public std::streambuf {
protected:
    int_type underflow() override {
        constexpr wchar_t controlZ = 0x1a;
        std::array<wchar_t, 4096> typed{};
        DWORD length = 0;
        if (ReadConsoleW(handleOf(stdin), typed.data(), DWORD(typed.size()), &length, nullptr) == FALSE ||
            length == 0 || typed[0] == controlZ) {
            return traits_type::eof();
        }
        m_bytes = m_encoder(QStringView(typed.data(), length));
        setg(m_bytes.begin(), m_bytes.begin(), m_bytes.end());
        return m_bytes.isEmpty() ? underflow() : traits_type::to_int_type(m_bytes.front());
    }

private:
    QStringEncoder m_encoder{QStringEncoder::Utf8};
    QByteArray m_bytes;
};

/// Shows UTF-8, whatever the console's code page.
class ConsoleOutput : public std::streambuf {
public:
    explicit ConsoleOutput(FILE* stream) : m_console(handleOf(stream)) {}

protected:
    std::streamsize xsputn(const char* bytes, std::streamsize size) override {
        const QString text = m_decoder(QByteArrayView(bytes, size));
        DWORD written = 0;
        return WriteConsoleW(m_console, text.utf16(), DWORD(text.size()), &written, nullptr) != FALSE ? size
                                                                                                      : 0;
    }

    int_type overflow(int_type letter) override {
        const char byte = traits_type::to_char_type(letter);
        return xsputn(&byte, 1) == 1 ? letter : traits_type::eof();
    }

private:
    HANDLE m_console;
    QStringDecoder m_decoder{QStringDecoder::Utf8};
};

} // namespace

void prepareStandardStreams() {
    for (FILE* stream : {stdin, stdout, stderr}) {
        _setmode(_fileno(stream), _O_BINARY);
    }
    std::ignore = std::setvbuf(stderr, nullptr, _IONBF, 0); // into a pipe or a file it would be buffered
    // These are never deleted, since the streams are used to the very end.
    if (isTerminal(stdin)) {
        std::cin.rdbuf(new ConsoleInput);
    }
    if (isTerminal(stdout)) {
        std::cout.rdbuf(new ConsoleOutput(stdout));
    }
    if (isTerminal(stderr)) {
        std::cerr.rdbuf(new ConsoleOutput(stderr));
    }
}

/// `_isatty` would take NUL for one.
bool isTerminal(FILE* stream) {
    DWORD mode = 0;
    return GetConsoleMode(handleOf(stream), &mode) != FALSE;
}

QString readUnseen(const char* prompt) {
    std::cerr << prompt;
    DWORD mode = 0;
    GetConsoleMode(handleOf(stdin), &mode);
    SetConsoleMode(handleOf(stdin), mode & ~DWORD(ENABLE_ECHO_INPUT));
    std::string line;
    std::getline(std::cin, line);
    SetConsoleMode(handleOf(stdin), mode);
    std::cerr << '\n';
    return QString::fromStdString(line).remove('\r');
}

} // namespace belfry

#pragma once

#include <QString>
#include <cstdio>

namespace belfry {

/// Makes the standard streams carry UTF-8 unchanged, through pipes and on a console. Call it first.
void prepareStandardStreams();

bool isTerminal(FILE* stream);

/// Asks on the terminal for a line, which is not shown as it is typed.
QString readUnseen(const char* prompt);

} // namespace belfry

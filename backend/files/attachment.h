#pragma once

#include <QString>

namespace belfry {

/// A file as a post, reply or message names it.
struct Attachment {
    QString hash;
};

} // namespace belfry

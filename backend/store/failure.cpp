#include "backend/store/failure.h"

namespace belfry {

QString errorName(Error error) {
    switch (error) {
    case Error::Invalid: return "invalid";
    case Error::NotFound: return "not_found";
    case Error::Forbidden: return "forbidden";
    case Error::Conflict: return "conflict";
    case Error::TooLarge: return "too_large";
    case Error::RateLimited: return "rate_limited";
    case Error::Storage: return "storage";
    }
    Q_UNREACHABLE();
}

} // namespace belfry

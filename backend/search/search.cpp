#include "backend/search/search.h"

namespace belfry {

Page Search::run(Reader& /*reader*/) const {
    throw Failure(Error::Invalid, Failure::tr("This build has no search."));
}

SearchHit Search::item(Reader& /*reader*/, const Entry& entry) {
    return {entry.key};
}

} // namespace belfry

#pragma once

#include "backend/requests/request.h"

namespace belfry {

/// The member's name. Their handle follows if another member has that name too, or if it could pass for the
/// name of one of the staff.
QString distinctName(Reader& reader, const Person& member);

} // namespace belfry

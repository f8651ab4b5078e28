#pragma once

#include <QString>

namespace belfry {

/// Escaped HTML, with a `<span>` around each token that has a colour. Its class is `comment`, `keyword`,
/// `string`, `number` or `name`. Empty for a language that Prism does not know, and for code that is too
/// long. Each thread loads Prism when it first calls this, so it is not for the GUI thread.
QString colouredCode(const QString& code, const QString& language);

} // namespace belfry

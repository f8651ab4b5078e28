#include "app/ctl/generate_command.h"

#include "app/ctl/console.h"
#include "backend/exchange/generator/generator.h"

namespace belfry::ctl {
namespace {

qint64 wholeNumberOr(const Invocation& call, const QString& option, qint64 otherwise) {
    if (call.number(option).isString()) {
        throw Failure(Error::Invalid, QString("--%1 takes a whole number.").arg(option));
    }
    return call.number(option).toInteger(otherwise);
}

} // namespace

QJsonObject generateCommunity(Invocation& call) {
    const generator::Recipe usual;
    const generator::Recipe recipe{.members = wholeNumberOr(call, "members", usual.members),
                                   .writings = wholeNumberOr(call, "posts", usual.writings),
                                   .seed = wholeNumberOr(call, "seed", usual.seed)};
    generator::requireSensible(recipe); // before a folder is made
    const generator::Tally tally =
        generator::generate(call.communityOrNew(), recipe, std::bind_front(printProgress, "Generating"));
    return {{"members", recipe.members},
            {"follows", tally.follows},
            {"posts", tally.posts},
            {"replies", tally.replies},
            {"likes", tally.likes},
            {"summary", QString("Generated: members %1 · follows %2 · posts %3 · replies %4 · likes %5")
                            .arg(recipe.members)
                            .arg(tally.follows)
                            .arg(tally.posts)
                            .arg(tally.replies)
                            .arg(tally.likes)}};
}

} // namespace belfry::ctl

#include "app/desktop/platform.h"

namespace belfry {
namespace {

/// Windows plays a sound with each notification itself, or holds it back, as its own settings say.
class SilentSpeaker : public Speaker {
public:
    void play(Sound /*sound*/) override {}
};

} // namespace

std::unique_ptr<Speaker> makeSpeaker() {
    return std::make_unique<SilentSpeaker>();
}

} // namespace belfry

#include "app/desktop/platform.h"

#include <QApplication>

namespace belfry {
namespace {

class Beeper : public Speaker {
public:
    void play(Sound /*sound*/) override { QApplication::beep(); }
};

} // namespace

std::unique_ptr<Speaker> makeSpeaker() {
    return std::make_unique<Beeper>();
}

std::unique_ptr<LoginItem> makeLoginItem(const QString& /*program*/, const DataFolder& /*folder*/) {
    return nullptr;
}

} // namespace belfry

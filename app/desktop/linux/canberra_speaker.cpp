#include "app/desktop/linux/sound_theme.h"
#include "app/desktop/platform.h"

#include <QThreadPool>

#include <canberra.h>

namespace belfry {
namespace {

class CanberraSpeaker : public Speaker {
public:
    CanberraSpeaker() { m_thread.setMaxThreadCount(1); }

    void play(Sound sound) override {
        m_thread.start([this, name = soundName(sound).toUtf8()] {
            ca_context* made = nullptr;
            if (!m_context && ca_context_create(&made) == CA_SUCCESS) {
                m_context.reset(made);
            }
            if (m_context) {
                ca_context_play(m_context.get(), 0, CA_PROP_APPLICATION_NAME, "Belfry", CA_PROP_EVENT_ID,
                                name.constData(), nullptr);
            }
        });
    }

private:
    std::unique_ptr<ca_context, decltype(&ca_context_destroy)> m_context{nullptr, ca_context_destroy};
    QThreadPool m_thread; ///< Reaching a sound server can take seconds.
};

} // namespace

std::unique_ptr<Speaker> makeSpeaker() {
    return std::make_unique<CanberraSpeaker>();
}

} // namespace belfry

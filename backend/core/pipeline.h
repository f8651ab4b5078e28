#pragma once

#include <functional>
#include <future>
#include <optional>

namespace belfry {

/// Two stages over parts of a large job. One part is converted on another thread, while the one before it is
/// stored on this one. Parts are stored in their order.
template <typename Part, typename Converted = Part>
class Pipeline {
public:
    Pipeline(std::function<Converted(Part)> convert, std::function<void(const Converted&)> store)
        : m_convert(std::move(convert)), m_store(std::move(store)) {}

    void add(Part part) {
        const std::optional<Converted> earlier = take();
        m_converting = std::async(std::launch::async, m_convert, std::move(part));
        if (earlier) {
            m_store(*earlier);
        }
    }

    /// The last part is often the only one, and is not worth a thread.
    void finish(Part last) {
        if (const std::optional<Converted> earlier = take()) {
            m_store(*earlier);
        }
        m_store(m_convert(std::move(last)));
    }

private:
    std::optional<Converted> take() {
        return m_converting.valid() ? std::optional(m_converting.get()) : std::nullopt;
    }

    std::function<Converted(Part)> m_convert;
    std::function<void(const Converted&)> m_store;
    std::future<Converted> m_converting;
};

} // namespace belfry

#include "models/details/subject.h"

namespace belfry {

Subject::Subject(QObject* parent) : QObject(parent), m_query(std::bind_front(&Subject::plan, this)) {
    connect(this, &Subject::keyChanged, this, &Subject::restart);
    connect(this, &Subject::changed, this, &Subject::readIfLookedAt);
    connect(this, &Subject::inViewChanged, this, &Subject::readIfLookedAt);
    connect(&m_query, &LiveQuery::failed, this, [this](const Failure& failure) {
        m_present = false;
        m_error = failure.message;
        emit changed();
    });
}

void Subject::restart() {
    m_isFirst = true;
    m_present = false;
    m_error.clear();
    emit changed();
    if (m_session) {
        connect(m_session, &Session::attentiveChanged, this, &Subject::readIfLookedAt, Qt::UniqueConnection);
        m_query.start(m_session->client());
    }
}

LiveQuery::Read Subject::plan(const Changes& /*changes*/) {
    if (m_key.isEmpty()) {
        return {};
    }
    // One row is cheap to read, so any change will do; and a key may be spelled in another case than the
    // changes'.
    return [this, work = read(m_key, std::exchange(m_isFirst, false))](Reader& reader) {
        return [this, show = work(reader)] {
            show();
            m_present = true;
            m_error.clear();
            emit changed();
        };
    };
}

void Subject::readIfLookedAt() {
    if (m_present && m_inView && m_session && m_session->attentive()) {
        if (const auto items = unreadItems(m_key)) {
            m_session->actions()->perform(*items);
        }
    }
}

} // namespace belfry

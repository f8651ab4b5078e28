#pragma once

#include "backend/store/values.h"

#include <QHash>

#include <any>
#include <typeindex>

namespace belfry {

/// Answers that are kept until the next commit, whoever makes it. So none can be stale.
class Memo {
public:
    /// At the start of each snapshot.
    void moveTo(qint64 seq) {
        if (std::exchange(m_seq, seq) != seq || m_answers.size() >= mostAnswers) {
            forget();
        }
    }
    void forget() { m_answers.clear(); }
    qint64 seq() const { return m_seq; }

    /// What `read` gives. Each lambda has answers of its own, for each member and subject.
    template <typename Read, typename Answer = std::invoke_result_t<Read>>
    Answer recall(RowId member, const QString& subject, const Read& read) {
        const Key key{typeid(Read), member, subject};
        if (const auto known = m_answers.constFind(key); known != m_answers.cend()) {
            return std::any_cast<const Answer&>(*known);
        }
        Answer answer = read();
        if (m_answers.size() < mostAnswers) {
            m_answers.insert(key, answer);
        }
        return answer;
    }

private:
    static constexpr qsizetype mostAnswers = 500;

    struct Key {
        std::type_index question;
        RowId member;
        QString subject;

        bool operator==(const Key&) const = default;
        friend size_t qHash(const Key& key, size_t seed) { return qHashMulti(seed, key.member, key.subject); }
    };

    QHash<Key, std::any> m_answers;
    qint64 m_seq = 0;
};

} // namespace belfry

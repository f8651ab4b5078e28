#pragma once

#include "backend/store/database.h"

#include <QHash>

#include <any>
#include <typeindex>

namespace belfry {

/// Answers that are kept for as long as they are right, whoever commits meanwhile.
class QueryCache {
public:
    /// What ends an answer's life.
    enum Until {
        AnyCommit,
        SubjectChanges,  ///< As windows are told of it: the subject is a key of `Changes`.
        TimelinesChange, ///< A post, a repost or a follow.
    };

    /// At the start of each snapshot.
    void moveTo(Database& db);
    void forget() { m_answers.clear(); }
    qint64 seq() const { return m_seq; }

    /// What `read` gives. Each lambda has answers of its own, for each member and subject.
    template <typename Read, typename Answer = std::invoke_result_t<Read>>
    Answer get(RowId member, const QString& subject, const Read& read, Until until = AnyCommit) {
        const Question key{typeid(Read), member, subject, until};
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

    struct Question {
        std::type_index type;
        RowId member;
        QString subject;
        Until until;

        bool operator==(const Question&) const = default;
        friend size_t qHash(const Question& key, size_t seed) {
            return qHashMulti(seed, key.member, key.subject);
        }
    };

    QHash<Question, std::any> m_answers;
    qint64 m_seq = 0;
    int m_reconnections = 0; ///< A database that comes back may have been restored.
};

} // namespace belfry

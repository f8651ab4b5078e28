#pragma once

#include "backend/engine/worker.h"

#include <QThread>

namespace belfry {

/// A community on a thread of its own. No call waits: work is done in the order given, and each `done` is
/// called back on this object's thread with a Result, unless its `context` is gone by then.
/// The file is opened by the first call, which reports any fault in opening it.
class Backend : public QObject {
    Q_OBJECT

public:
    explicit Backend(const DataFolder& folder, QObject* parent = nullptr);
    /// Waits until all that was submitted is on disk.
    ~Backend() override;
    Q_DISABLE_COPY_MOVE(Backend)

    const DataFolder& folder() const { return m_folder; }

    /// `work(Transaction&)` happens whole or not at all. Writes that wait together share one commit, and may
    /// be run a second time if one of them is refused.
    template <typename Work, typename Done>
    void write(QObject* context, Work work, Done done) {
        post<Transaction>(context, std::move(work), std::move(done));
    }

    /// A write of one command.
    void execute(QObject* context, MemberCommand given,
                 std::function<void(const Result<CommandResult>&)> done);

    /// `work(Community&)` has the community to itself.
    template <typename Work, typename Done>
    void run(QObject* context, Work work, Done done) {
        post<Community>(context, std::move(work), std::move(done));
    }

    /// `work(Reader&)` sees one snapshot.
    template <typename Work, typename Done>
    void read(const QString& as, QObject* context, Work work, Done done) {
        run(
            context, [as, work = std::move(work)](Community& community) { return community.read(as, work); },
            std::move(done));
    }

    /// Has everything that shows this community read it again.
    void refreshAll() { emit changed({.sweeping = true}); }
    /// For damage that another connection to the file has met.
    void reportDamage() { emit foundDamage(); }

signals:
    void changed(const belfry::Changes& changes);
    void errorOccurred(const QString& message);
    void foundDamage();

protected:
    void connectNotify(const QMetaMethod& signal) override;

private:
    template <typename Argument, typename Work, typename Done>
    void post(QObject* context, Work work, Done done) {
        using Returned = std::invoke_result_t<Work, Argument&>;
        using Answer = std::conditional_t<std::is_void_v<Returned>, std::monostate, Returned>;
        const auto answer = std::make_shared<Answer>();
        std::function<void(Argument&)> keepAnswer = [answer, work = std::move(work)](Argument& argument) {
            if constexpr (std::is_void_v<Returned>) {
                work(argument);
            } else {
                *answer = work(argument);
            }
        };
        m_worker.enqueue({std::move(keepAnswer), context,
                          [answer, done = std::move(done)](const Result<CommandResult>& outcome) {
                              done(outcome ? Result<Answer>(std::move(*answer))
                                           : Result<Answer>(outcome.failure()));
                          }});
    }

    DataFolder m_folder;
    QThread m_thread;
    Worker m_worker;
};

} // namespace belfry

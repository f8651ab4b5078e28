#pragma once

#include "tests/fuzz/targets/script.h"
#include "tests/fuzz/targets/snapshot.h"
#include "tests/sync/rig/world.h"

namespace belfry::fuzz {

/// A small served community with facts of every kind. Ada is its admin, and kit has a replica.
class Scene : public test::World {
public:
    Scene();

    /// Makes the present state the one that `rewind` goes back to.
    void mark();
    /// It also ends every connection.
    void rewind();
    bool hasHostChanged() { return m_hostSnapshot->hasChanged(); }
    bool hasReplicaChanged() { return m_replicaSnapshot->hasChanged(); }

    test::Device& kit = addDevice("kit");
    /// Members and channels; `post`, `reply`, `item1`…; `ada_token`, `ada_device`, `ada_push`…; and more.
    Names names;

private:
    void addMembers();
    void addWritings();
    void nameTheRest();

    const qint64 m_start = now;
    std::unique_ptr<Snapshot> m_hostSnapshot;
    std::unique_ptr<Snapshot> m_replicaSnapshot;
};

/// Drift, a list that the member cannot read, or a post that cannot be shown.
QStringList harmTo(test::Node& node, const QString& handle);

} // namespace belfry::fuzz

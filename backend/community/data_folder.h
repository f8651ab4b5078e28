#pragma once

#include <QString>

namespace belfry {

/// The folder that holds one community.
struct DataFolder {
    /// The platform's place for Belfry's data.
    static DataFolder standard();

    QString database() const { return path + "/community.sqlite"; }
    /// Touched after every commit, to wake the other processes that have the community open.
    QString doorbell() const { return path + "/changed"; }

    bool holdsCommunity() const;
    /// A new folder is its owner's alone, since it will hold private messages.
    void create() const;

    QString path;
};

} // namespace belfry

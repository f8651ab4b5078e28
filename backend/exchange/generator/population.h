#pragma once

#include "backend/exchange/generator/dice.h"
#include "backend/store/transaction.h"

namespace belfry::generator {

/// The members and channels of a generated community, and who follows which.
class Population {
public:
    /// Writes them.
    Population(Transaction& tx, Dice& dice, qint64 members);

    RowId star() const { return m_star; }
    RowId reader() const { return m_reader; }

    /// The popular write the most. The known members have a fixed share, so their pages grow with the rest.
    RowId anAuthor(Dice& dice) const;
    RowId aChannel(Dice& dice) const;

private:
    RowId aPopularMember(Dice& dice) const;
    void followMembers(Transaction& tx, Dice& dice) const;
    void followChannels(Transaction& tx, Dice& dice) const;

    RowId m_admin = 0;
    RowId m_star = 0;
    RowId m_reader = 0;
    RowId m_ordinary = 0;
    QList<RowId> m_others; ///< The most popular first.
    QList<RowId> m_channels;
};

} // namespace belfry::generator

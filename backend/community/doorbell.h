#pragma once

#include "backend/community/data_folder.h"

#include <QObject>

namespace belfry {

/// Rings after any process has committed a change to the community, which must have been opened already.
class Doorbell : public QObject {
    Q_OBJECT

public:
    explicit Doorbell(const DataFolder& folder);

signals:
    void rang();

private:
    std::unique_ptr<QObject> m_source;
};

} // namespace belfry

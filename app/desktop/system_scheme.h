#pragma once

#include <QObject>

#include <optional>

namespace belfry {

/// Tells, soon after it is made and at each change, whether the system is set to dark colours.
class SystemScheme : public QObject {
    Q_OBJECT

public:
    /// Takes what the system says. Where it says nothing, the application's palette decides from then on.
    void tell(std::optional<bool> dark);

signals:
    void told(bool dark);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace belfry

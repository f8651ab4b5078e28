#include "backend/import/source.h"

#include <QRegularExpression>

namespace belfry::importer {

bool isHost(const QString& name) {
    static const QRegularExpression host(QRegularExpression::anchoredPattern(R"([a-z0-9-]+(\.[a-z0-9-]+)+)"));
    return host.match(name).hasMatch();
}

QString checkedSite(const Source& source) {
    QString site = source.site.trimmed().toLower();
    if (!site.isEmpty() && !isHost(site)) {
        throw Failure(Error::Invalid,
                      Reason::coded("not_a_host", "“%1” is not a site’s name, such as forum.example.org.")
                          .arg(site.left(60)));
    }
    return site;
}

} // namespace belfry::importer

#include "models/core/link_target.h"

#include "backend/accounts/address.h"
#include "backend/core/failure.h"
#include "models/core/navigator.h"

#include <QUuid>

namespace belfry {
namespace {

bool leadsSomewhere(const QString& path) {
    Navigator trial;
    trial.open(path);
    return trial.detail() == Navigator::Nothing ? trial.placePath() == path : !trial.subject().isEmpty();
}

} // namespace

LinkTarget LinkTarget::parse(const QString& link) {
    if (link.size() > longest) {
        throw Failure(Error::TooLarge, tr("It is too long to be a Belfry link."));
    }
    if (!link.startsWith(prefix, Qt::CaseInsensitive)) {
        throw Failure(Error::Invalid, tr("It does not begin with %1.").arg(prefix));
    }
    const QString rest = link.mid(QLatin1String(prefix).size());
    const QString host = rest.section('/', 0, 0);
    if (QUuid(host).isNull()) {
        return {.invitation = Address::parse(link).link()};
    }
    const QString path = QUrl::fromPercentEncoding(rest.mid(host.size()).toUtf8());
    if (path.size() <= 1) {
        return {.community = host.toLower()};
    }
    if (!leadsSomewhere(path)) {
        throw Failure(Error::Invalid, tr("It does not lead anywhere in Belfry. Was the whole link copied?"));
    }
    return {host.toLower(), path};
}

QString LinkTarget::linkTo(const QString& community, const QString& path) {
    return prefix + community + QUrl::toPercentEncoding(path, "/#");
}

} // namespace belfry

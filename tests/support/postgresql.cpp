#include "tests/support/postgresql.h"

#include "backend/facts/migration.h"
#include "backend/postgresql/url.h"
#include "backend/store/schema.h"

#include <QUuid>

namespace belfry::test {
namespace {

constexpr auto urlVariable = "BELFRY_TEST_POSTGRESQL";

PostgresqlUrl newDatabaseBeside(const PostgresqlUrl& url, const QString& model = "template1") {
    const QString name = "test_" + QUuid::createUuid().toString(QUuid::Id128);
    Database(url).executeScript("CREATE DATABASE " + name + " STRATEGY file_copy TEMPLATE " + model);
    return postgresql::parseUrl(url.text + "&dbname=" + name);
}

} // namespace

PostgresqlUrl PostgresqlServer::newDatabase() {
    return newDatabaseBeside(url());
}

PostgresqlUrl PostgresqlServer::url() const {
    return postgresql::parseUrl("postgresql://belfry@/postgres?host=" + m_folder.path());
}

std::optional<PostgresqlUrl> databaseUnderTest() {
    if (!isTestingPostgresql()) {
        return {};
    }
    // Copying the tables is several times quicker than making them.
    static const PostgresqlUrl server = postgresql::parseUrl(qEnvironmentVariable(urlVariable));
    static const QString model = [] {
        const PostgresqlUrl url = newDatabaseBeside(server);
        Database db(url);
        prepareSchema(db);
        return url.text.section('=', -1);
    }();
    return newDatabaseBeside(server, model);
}

bool isTestingPostgresql() {
    return !qEnvironmentVariableIsEmpty(urlVariable);
}

} // namespace belfry::test

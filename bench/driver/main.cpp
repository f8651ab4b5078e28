#include "backend/core/failure.h"
#include "backend/core/json.h"
#include "bench/driver/jobs.h"

#include <iostream>

int main(int argc, char** argv) {
    using namespace belfry;
    const QCoreApplication application(argc, argv);
    const QHash<QString, QJsonObject (*)(const QStringList&)> jobs{
        {"timeline", bench::timelineJob}, {"views", bench::viewsJob}, {"likes", bench::likesJob},
        {"search", bench::searchJob},     {"pages", bench::pagesJob}, {"commands", bench::commandsJob},
        {"star", bench::starJob},         {"push", bench::pushJob},   {"throughput", bench::throughputJob},
        {"admit", bench::admitJob},       {"floor", bench::floorJob}};
    const QStringList arguments = QCoreApplication::arguments();
    const auto job = jobs.value(arguments.value(1));
    if (job == nullptr || arguments.size() < 3) {
        std::cerr << "Usage: belfry-bench JOB ARGUMENTS, as in bench/driver/jobs.h. ./dev bench runs it.\n";
        return 2;
    }
    const Result<QJsonObject> figures = attempt([&] { return job(arguments.mid(2)); });
    if (!figures) {
        std::cerr << figures.failure().message().toStdString() << '\n';
        return 1;
    }
    std::cout << compactJson(*figures).toStdString() << '\n';
    return 0;
}

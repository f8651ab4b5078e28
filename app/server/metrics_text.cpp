#include "app/server/metrics_text.h"

#include "app/process/memory.h"

namespace belfry::server {
namespace {

/// By the value of their label.
using Samples = std::map<QString, qint64>;

QString heading(const QString& name, const QString& help) {
    return QString("# HELP %1 %2\n# TYPE %1 %3\n")
        .arg(name, help, name.endsWith("_total") ? "counter" : "gauge");
}

QString series(const QString& name, const QString& help, qint64 value) {
    return heading(name, help) + QString("%1 %2\n").arg(name).arg(value);
}

QString series(const QString& name, const QString& help, const QString& label, const Samples& samples) {
    QString text = heading(name, help);
    for (const auto& [key, value] : samples) {
        text += QString("%1{%2=\"%3\"} %4\n").arg(name, label, key, QString::number(value));
    }
    return text;
}

/// With the zeros, because a rate misses the first rise of a series that did not exist before.
Samples byError(const std::map<Error, qint64>& counts) {
    Samples samples;
    for (int code = 0; code <= int(Error::Unauthorized); ++code) {
        samples[errorName(Error(code))] = counts.contains(Error(code)) ? counts.at(Error(code)) : 0;
    }
    return samples;
}

Samples byOutcome(const CommandCounts& commands) {
    Samples samples{{"accepted", commands.accepted},
                    {"repeated", commands.repeated},
                    {"put_off", commands.putOff},
                    {"refused", 0}};
    for (const auto& [error, count] : commands.refused) {
        samples["refused"] += count;
    }
    return samples;
}

Samples byStatus(const std::map<int, qint64>& counts) {
    Samples samples;
    for (const auto& [status, count] : counts) {
        samples[QString::number(status)] = count;
    }
    return samples;
}

} // namespace

QByteArray metricsText(const Metrics& metrics) {
    const SyncMetrics& sync = metrics.sync;
    QString text =
        series("belfry_connections", "Open WebSockets.", "state",
               {{"signing_in", sync.signingIn},
                {"signed_in", sync.signedIn},
                {"stalled", sync.stalled},
                {"bayeux", metrics.bayeuxSockets}}) +
        series("belfry_connections_ended_total", "Ended sync connections. All but offline are refusals.",
               "cause", byError(sync.endings)) +
        series("belfry_commands_total", "Commands from replicas.", "outcome", byOutcome(sync.commands)) +
        series("belfry_command_refusals_total", "Refused commands.", "error",
               byError(sync.commands.refused)) +
        series("belfry_http_responses_total", "Responses on the members' port, upgrades aside.", "status",
               byStatus(metrics.httpStatuses)) +
        series("belfry_storage_faults_total", "Faults in commits, background work and health checks.",
               metrics.faults);
    if (metrics.store) {
        text += series("belfry_head_seq", "The newest change.", metrics.store->headSeq) +
                series("belfry_jobs", "Large audiences that have yet to be told.", metrics.store->jobs) +
                series("belfry_database_bytes", "Sizes of the database's files.", "file",
                       {{"main", metrics.store->disk.data}, {"wal", metrics.store->disk.log}});
    }
    if (const auto bytes = residentBytes()) {
        text += series("process_resident_memory_bytes", "Resident memory.", *bytes);
    }
    // A leak shows here. Resident memory also rises as buffers that were allocated long ago are first used.
    if (const auto bytes = heapBytes()) {
        text += series("belfry_heap_bytes", "Memory allocated and not yet freed.", *bytes);
    }
    return text.toUtf8();
}

} // namespace belfry::server

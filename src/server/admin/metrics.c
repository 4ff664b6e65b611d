#include "server/admin/admin.h"

#include <inttypes.h>

#include "base/memory.h"
#include "base/text.h"
#include "bus/nats.h"

// A name that ends in _total is a counter, and any other a gauge.
typedef struct Metric {
    const char *name;
    double value;
    const char *help;
} Metric;

static void write_heading(Buffer *out, const char *name, const char *type, const char *help)
{
    buffer_printf(out, "# HELP felucca_%s %s.\n# TYPE felucca_%s %s\n", name, help, name, type);
}

static void write_metrics(Buffer *out, const Metric *metrics, size_t count)
{
    for (const Metric *metric = metrics; metric < metrics + count; metric++) {
        const char *type = text_ends_with(metric->name, "_total") ? "counter" : "gauge";
        write_heading(out, metric->name, type, metric->help);
        buffer_printf(out, "felucca_%s %.15g\n", metric->name, metric->value);
    }
}

static void write_histogram(Buffer *out, const char *name, const Histogram *histogram,
                            const char *help)
{
    write_heading(out, name, "histogram", help);
    uint64_t so_far = 0;
    for (int bucket = 0; bucket < HISTOGRAM_BUCKETS - 1; bucket++) {
        so_far += histogram->buckets[bucket];
        buffer_printf(out, "felucca_%s_bucket{le=\"%g\"} %" PRIu64 "\n", name,
                      histogram_bound_seconds(bucket), so_far);
    }
    buffer_printf(out, "felucca_%s_bucket{le=\"+Inf\"} %" PRIu64 "\n", name, histogram->count);
    buffer_printf(out, "felucca_%s_sum %.15g\n", name, histogram->sum_seconds);
    buffer_printf(out, "felucca_%s_count %" PRIu64 "\n", name, histogram->count);
}

static void write_node(Buffer *out, const AdminSubject *subject)
{
    const Metric metrics[] = {
        {"serving", subject->serving, "1 from when it is ready until it drains"},
        {"cpu_seconds_total", clock_cpu_seconds(), "Processor time of all threads"},
        {"store_jobs", store_queue_pending(subject->store), "Jobs waiting for the store"},
    };
    write_metrics(out, metrics, COUNT_OF(metrics));
    if (subject->backups) {
        BackupsStatus status = backups_status(subject->backups);
        const Metric backups[] = {
            {"backups_total", status.written, "Scheduled backups written"},
            {"backup_failures_total", status.failed, "Scheduled backups that failed"},
        };
        write_metrics(out, backups, COUNT_OF(backups));
    }
    write_histogram(out, "tick_seconds", &subject->tick_seconds, "Time inside a tick");
    write_histogram(out, "tick_cpu_seconds", &subject->tick_cpu_seconds,
                    "Processor time of all threads during a tick");
}

static void write_sim(Buffer *out, SimStatus sim)
{
    const Metric metrics[] = {
        {"players", sim.players, "Characters that this node simulates"},
        {"creatures", sim.creatures, "Creatures in running regions"},
        {"regions", sim.regions, "Regions that are running"},
        {"handoffs_total", sim.handoffs, "Bodies passed between regions"},
        {"sims", sim.sims, "Sims in the cluster, this one included"},
        {"transfers_total", sim.transfers, "Characters sent to another sim"},
        {"migrations_total", sim.migrations, "Regions given to another sim"},
        {"ticks_total", sim.ticks, "Ticks of 50 ms"},

        {"store_failing", sim.store_failing, "1 while item commands are being refused"},
        {"commits_total", sim.commits, "Commits to the store"},
        {"failed_commits_total", sim.failed_commits, "Commits that failed"},
        {"reloads_total", sim.reloads, "Reloads from the store after a refused commit"},
    };
    write_metrics(out, metrics, COUNT_OF(metrics));
    write_histogram(out, "commit_seconds", &sim.commit_seconds,
                    "Time from handing the store a commit until it is done");
}

static void write_gateway(Buffer *out, GatewayStatus status, ListenerCounters net)
{
    GatewayCounters gateway = status.counters;
    const Metric metrics[] = {
        {"connected_players", status.players, "Characters played through this node"},
        {"watched_regions", status.watched_regions, "Regions that they can see"},
        {"logins_total", gateway.logins, "Logins that succeeded"},
        {"failed_logins_total", gateway.failed_logins, "Logins that were refused"},
        {"takeovers_total", gateway.takeovers, "Characters entered from a second connection"},
        {"rejoins_total", gateway.rejoins, "Characters attached again after a sim let go"},
        {"commands_total", gateway.commands, "Commands received"},
        {"too_fast_total", gateway.too_fast, "Commands over the rate limit"},
        {"unanswered_total", gateway.unanswered, "Commands whose outcome no sim reported"},
        {"lost_bundles_total", gateway.lost_bundles, "Gaps in what the sims sent"},
        {"snapshots_total", gateway.snapshots, "Snapshots sent"},
        {"deltas_total", gateway.deltas, "Deltas sent"},

        {"sockets", net.sockets, "Open sockets, HTTP included"},
        {"connections", net.websockets, "Open WebSockets"},
        {"accepted_sockets_total", net.accepted, "Sockets accepted"},
        {"refused_sockets_total", net.refused, "Sockets over a connection limit"},
        {"slow_readers_total", net.slow_readers, "Clients dropped for reading too slowly"},
        {"http_requests_total", net.requests, "Requests on the public port"},
        {"received_bytes_total", net.bytes_in, "Bytes received on the public port"},
        {"sent_bytes_total", net.bytes_out, "Bytes sent on the public port"},
        {"writes_total", net.writes, "Writes to sockets on the public port"},
    };
    write_metrics(out, metrics, COUNT_OF(metrics));
}

static void write_bus(Buffer *out, BusNatsStatus bus)
{
    const Metric metrics[] = {
        {"bus_connected", bus.connected, "1 while it has a NATS server"},
        {"bus_reconnects_total", bus.reconnects, "Connections to NATS after the first"},
        {"bus_sent_messages_total", bus.sent_messages, "Messages published"},
        {"bus_sent_bytes_total", bus.sent_bytes, "Bytes published"},
        {"bus_received_messages_total", bus.received_messages, "Messages received"},
        {"bus_received_bytes_total", bus.received_bytes, "Bytes received"},
        {"bus_dropped_total", bus.dropped, "Messages that had no connection or no room"},
    };
    write_metrics(out, metrics, COUNT_OF(metrics));
}

void admin_write_metrics(const AdminSubject *subject, Buffer *out)
{
    write_node(out, subject);
    if (subject->sim)
        write_sim(out, sim_status(subject->sim));
    if (subject->gateway)
        write_gateway(out, gateway_status(subject->gateway), listener_counters(subject->listener));
    if (subject->nats)
        write_bus(out, bus_nats_status(subject->nats));
}

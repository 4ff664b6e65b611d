#include "server/admin/admin.h"

#include "base/memory.h"
#include "base/text.h"

// A name that ends in _total is a counter, and any other a gauge.
typedef struct Metric {
    const char *name;
    double value;
    const char *help;
} Metric;

static void write_metric(Buffer *out, const Metric *metric)
{
    const char *type = text_ends_with(metric->name, "_total") ? "counter" : "gauge";
    buffer_printf(out, "# HELP felucca_%s %s.\n", metric->name, metric->help);
    buffer_printf(out, "# TYPE felucca_%s %s\n", metric->name, type);
    buffer_printf(out, "felucca_%s %.15g\n", metric->name, metric->value);
}

void admin_write_metrics(const AdminSubject *subject, Buffer *out)
{
    SimStatus sim = sim_status(subject->sim);
    GatewayCounters gateway = gateway_status(subject->gateway).counters;
    ListenerCounters net = listener_counters(subject->listener);
    const Metric metrics[] = {
        {"serving", subject->serving, "1 while players can enter"},
        {"players", sim.players, "Characters in the world"},
        {"creatures", sim.creatures, "Creatures in running regions"},
        {"regions", sim.regions, "Regions that are running"},
        {"handoffs_total", sim.handoffs, "Bodies passed between regions"},

        {"ticks_total", sim.ticks, "Ticks of 50 ms"},
        {"tick_seconds_total", subject->tick_seconds_total, "Time spent inside ticks"},
        {"tick_seconds_max", subject->tick_seconds_max, "The longest tick so far"},
        {"cpu_seconds_total", clock_cpu_seconds(), "Processor time of all threads"},

        {"store_failing", sim.store_failing, "1 while item commands are being refused"},
        {"store_jobs", store_queue_pending(subject->store), "Jobs waiting for the store"},
        {"commits_total", sim.commits, "Commits to the store"},
        {"failed_commits_total", sim.failed_commits, "Commits that failed"},
        {"reloads_total", sim.reloads, "Reloads from the store after a refused commit"},

        {"logins_total", gateway.logins, "Logins that succeeded"},
        {"failed_logins_total", gateway.failed_logins, "Logins that were refused"},
        {"takeovers_total", gateway.takeovers, "Characters entered from a second connection"},
        {"commands_total", gateway.commands, "Commands received"},
        {"too_fast_total", gateway.too_fast, "Commands over the rate limit"},
        {"unanswered_total", gateway.unanswered, "Commands whose outcome no sim reported"},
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
    };
    for (size_t i = 0; i < COUNT_OF(metrics); i++)
        write_metric(out, &metrics[i]);
}

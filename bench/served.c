#include "served.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/clock.h"
#include "base/log.h"
#include "base/text.h"
#include "net/fetch.h"

enum {
    WAIT_LIMIT_MS = 120000,
    POLL_MS = 5,
    TEXT_MAX = 1 << 20,
};

void served_check(bool fine, const Error *err)
{
    if (fine)
        return;
    log_error("%s", err->text);
    exit(EXIT_FAILURE);
}

static Served in_new_folder(void)
{
    Served served = {0};
    Error err;
    served_check(process_make_scratch_folder("felucca-bench", &served.folder, &err), &err);
    served.log = files_path("%s/log", served.folder.text);
    return served;
}

static void launch(Served *served, const char *const *arguments)
{
    Error err;
    served->process =
        process_start(&(ProcessDesc){.arguments = arguments, .log = served->log.text}, &err);
    served_check(served->process, &err);
}

Served served_launch(const char *const *arguments)
{
    Served served = in_new_folder();
    launch(&served, arguments);
    return served;
}

JsonValue served_await(Served *served, const char *member)
{
    char opening[KEY_SIZE];
    TEXT_FORMAT(opening, "{\"%s\":", member);
    int64_t deadline = clock_monotonic_ms() + WAIT_LIMIT_MS;
    json_document_destroy(served->line);
    served->line = NULL;
    while (!served->line) {
        bool running = process_wait(served->process, POLL_MS) == PROCESS_RUNNING;
        files_read(served->log.text, TEXT_MAX, &served->output, NULL);
        const char *line = strstr(buffer_text(&served->output), opening);
        if (line)
            served->line = json_parse(line, strcspn(line, "\n"), (JsonLimits){0}, NULL);
        Error err;
        error_write(&err, "a program never said \"%s\": see %s", member, served->log.text);
        served_check(served->line || (running && clock_monotonic_ms() < deadline), &err);
    }
    return json_root(served->line);
}

Served served_start(bool flat)
{
    Served served = in_new_folder();
    FilePath tool = files_path("%s/../bin/felucca-tool", process_own_folder().text);
    FilePath server = files_path("%s/../bin/felucca-server", process_own_folder().text);
    FilePath world = files_path("%s/world", served.folder.text);
    FilePath store = files_path("sqlite:%s/shard.db", served.folder.text);

    Error err;
    launch(&served,
           (const char *[]){tool.text, "world", "--out", world.text, flat ? "--flat" : NULL, NULL});
    error_write(&err, "the world was not baked: see %s", served.log.text);
    served_check(process_wait(served.process, WAIT_LIMIT_MS) == 0, &err);
    process_destroy(served.process);

    launch(&served, (const char *[]){server.text, "--dev", "--no-art", "--json", "--world",
                                     world.text, "--store", store.text, "--listen", "127.0.0.1:0",
                                     "--admin", "127.0.0.1:0", NULL});
    JsonValue root = served_await(&served, "listen");
    served_check(json_get_string(root, "listen", served.listen, sizeof served.listen, &err) &&
                     json_get_string(root, "admin", served.admin, sizeof served.admin, &err),
                 &err);
    return served;
}

void served_stop(Served *served)
{
    process_destroy(served->process);
    swarm_destroy(served->swarm);
    json_document_destroy(served->line);
    buffer_free(&served->output);
    files_remove(served->folder.text, NULL);
}

void served_gather(Served *served, SwarmDesc desc)
{
    char url[sizeof served->listen + sizeof "ws:///ws"];
    TEXT_FORMAT(url, "ws://%s/ws", served->listen);
    desc.servers = url;
    Error err;
    served->swarm = swarm_create(&desc, &err);
    served_check(served->swarm && swarm_gather(served->swarm, WAIT_LIMIT_MS, &err), &err);
}

// The swarm plays on meanwhile. The caller frees the text.
static Buffer fetch_metrics(Served *served)
{
    char url[sizeof served->admin + sizeof "http:///metrics"];
    TEXT_FORMAT(url, "http://%s/metrics", served->admin);
    Fetcher *fetcher = fetcher_create();
    fetcher_get(fetcher, url, TEXT_MAX, 0);
    FetchResult result;
    while (!fetcher_poll(fetcher, &result))
        swarm_run(served->swarm, 0);
    fetcher_destroy(fetcher);
    served_check(result.ok, &result.error);
    return result.body;
}

// `name` has any labels, and no prefix.
static double metric(const Buffer *metrics, const char *name)
{
    char opening[128];
    TEXT_FORMAT(opening, "\nfelucca_%s ", name);
    const char *line = strstr(buffer_text(metrics), opening);
    Error err;
    error_write(&err, "the server has no metric %s", name);
    served_check(line, &err);
    return strtod(line + strlen(opening), NULL);
}

double served_metric(Served *served, const char *name)
{
    Buffer metrics = fetch_metrics(served);
    double value = metric(&metrics, name);
    buffer_free(&metrics);
    return value;
}

static double rise(const Buffer *before, const Buffer *after, const char *name)
{
    return metric(after, name) - metric(before, name);
}

static double tick_cpu_p99_seconds(const Buffer *before, const Buffer *after)
{
    static const char stem[] = "tick_cpu_seconds_bucket{le=\"";
    double wanted = 0.99 * rise(before, after, "tick_cpu_seconds_count");
    for (const char *at = buffer_text(after); (at = strstr(at, stem)); at += strlen(stem)) {
        char name[128];
        TEXT_FORMAT(name, "%.*s", (int)strcspn(at, " "), at);
        if (rise(before, after, name) >= wanted)
            return strtod(at + strlen(stem), NULL);
    }
    return INFINITY;
}

ServedFigures served_measure(Served *served, int64_t warm_ms, int64_t measured_ms)
{
    swarm_run(served->swarm, warm_ms);
    Buffer before = fetch_metrics(served);
    swarm_mark(served->swarm);
    swarm_run(served->swarm, measured_ms);
    Buffer after = fetch_metrics(served);

    ServedFigures figures = {
        .swarm = swarm_report(served->swarm),
        .cpu_seconds = rise(&before, &after, "cpu_seconds_total"),
        .ticks = rise(&before, &after, "ticks_total"),
        .writes = rise(&before, &after, "writes_total"),
        .commits = rise(&before, &after, "commits_total"),
        .regions = metric(&after, "regions"),
        .creatures = metric(&after, "creatures"),
        .tick_cpu_p99_ms = 1000 * tick_cpu_p99_seconds(&before, &after),
    };
    figures.seconds = figures.swarm.seconds;
    figures.tick_cpu_mean_ms = 1000 * rise(&before, &after, "tick_cpu_seconds_sum") / figures.ticks;
    buffer_free(&before);
    buffer_free(&after);

    Error err;
    error_write(&err, "bots lost their links or their gold. %s", figures.swarm.problem.text);
    served_check(figures.swarm.playing == figures.swarm.bots && figures.swarm.resumes == 0 &&
                     figures.swarm.ledger.failed_checks == 0,
                 &err);
    return figures;
}

void served_print(const char *what, double value, const char *unit, const char *target)
{
    printf("%-58s %9.2f %-4s", what, value, unit);
    if (target)
        printf(" target: %s", target);
    printf("\n");
    (void)fflush(stdout);
}

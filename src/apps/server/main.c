// felucca-server: runs a shard, or one node of a cluster, until it is told to stop.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "apps/common/crash_log.h"
#include "apps/common/environment.h"
#include "apps/common/failure.h"
#include "apps/common/hosting.h"
#include "base/flags.h"
#include "base/jobs.h"
#include "base/json_writer.h"
#include "base/log.h"
#include "base/maths.h"
#include "base/memory.h"
#include "base/process.h"
#include "base/text.h"
#include "bus/nats.h"
#include "net/networks.h"
#include "net/url.h"
#include "proto/shard_info.h"
#include "server/staff/wording.h"

#define PROGRAM "felucca-server"
#define NAME_ALPHABET "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._-"

enum {
    THREADS_MAX = 256,
    DEFAULT_THREADS_MAX = 8
};

typedef struct Options {
    HostingDesc hosting;
    const char *role;
    int64_t threads, max_players;
    const char *record_at, *backup_every;
    int64_t record_megabytes;
    Endpoint listen, admin;
    bool json;
} Options;

// Never repeats a URL, since those of a cluster hold passwords.
static bool check_cluster(const HostingDesc *hosting, Error *err)
{
    const char *name = hosting->sim_name;
    if (name && (strlen(name) >= KEY_SIZE || name[strspn(name, NAME_ALPHABET)] != '\0'))
        return error_set(err, "--node is up to %d letters, digits, dots, dashes and underscores",
                         KEY_SIZE - 1);
    if (!hosting->bus && hosting->role != SHARD_ROLE_ALL)
        return error_set(err, "a %s needs the cluster's --bus nats://... to reach the other nodes",
                         shard_role_name(hosting->role));
    if (!hosting->bus)
        return !name || error_set(err, "--node names a sim in a cluster, so it needs --bus");
    if (!hosting->store || text_starts_with(hosting->store, "sqlite:"))
        return error_set(err, "the nodes on a --bus share one database, which SQLite cannot be: "
                              "give --store postgres://...");
    return bus_nats_check_url(hosting->bus, err);
}

static bool check_recording(Options *options, Error *err)
{
    RecorderDesc *recording = &options->hosting.recording;
    recording->max_bytes = options->record_megabytes << 20;
    recording->has_place = options->record_at != NULL;
    if (!recording->path)
        return (!recording->has_place && !recording->max_bytes) ||
               error_set(err, "--record-at and --record-limit need --record FILE");
    if (options->hosting.role == SHARD_ROLE_GATEWAY)
        return error_set(err, "a gateway runs no region, so give --record to a sim");
    return !recording->has_place ||
           text_parse_pair(options->record_at, ',', 0, WORLD_MAX_SIZE - 1, &recording->place.x,
                           &recording->place.y) ||
           error_set(err, "--record-at takes the X,Y of a tile, not \"%s\"", options->record_at);
}

static bool check_backups(Options *options, Error *err)
{
    BackupsDesc *backups = &options->hosting.backups;
    if (!backups->folder)
        return (!options->backup_every && !backups->keep) ||
               error_set(err, "--backup-every and --backup-keep need --backups DIR");
    return !options->backup_every ||
           (wording_parse_span(options->backup_every, &backups->every_seconds) &&
            backups->every_seconds) ||
           error_set(err, "--backup-every takes a time such as 30m, 6h or 1d, not \"%s\"",
                     options->backup_every);
}

static int check_options(Options *options)
{
    HostingDesc *hosting = &options->hosting;
    Error err;
    if (!endpoint_parse(hosting->listen, &options->listen, &err))
        return flags_refuse(PROGRAM, "--listen: %s", err.text);
    if (!endpoint_parse(hosting->admin, &options->admin, &err))
        return flags_refuse(PROGRAM, "--admin: %s", err.text);
    while (hosting->role < SHARD_ROLE_COUNT &&
           !text_equal(options->role, shard_role_name(hosting->role)))
        hosting->role++;
    if (hosting->role == SHARD_ROLE_COUNT)
        return flags_refuse(PROGRAM, "--role is all, gateway or sim, not \"%s\"", options->role);
    if (hosting->name && (!hosting->name[0] || strlen(hosting->name) > PROTO_SHARD_NAME_MAX))
        return flags_refuse(PROGRAM, "--name is 1 to %d bytes long", PROTO_SHARD_NAME_MAX);
    if (hosting->without_art && hosting->folders.art)
        return flags_refuse(PROGRAM, "give --art or --no-art, not both");
    if (hosting->proxies && !networks_check(hosting->proxies, &err))
        return flags_refuse(PROGRAM, "--proxy: %s", err.text);
    if (!check_cluster(hosting, &err) || !check_backups(options, &err) ||
        !check_recording(options, &err))
        return flags_refuse(PROGRAM, "%s", err.text);
    hosting->threads = (int)options->threads;
    hosting->max_players = (int)options->max_players;
    return FLAGS_CONTINUE;
}

static int parse_options(Options *options, int argc, char **argv)
{
    HostingDesc *hosting = &options->hosting;
    const Flag flags[] = {
        {"--listen", "HOST:PORT", "Where players connect (127.0.0.1:2593); port 0 is any free one",
         .text = &hosting->listen},
        {"--admin", "HOST:PORT", "Health, metrics and shutdown (127.0.0.1:2594)",
         .text = &hosting->admin},
        {"--name", "NAME", "What the shard is called", .text = &hosting->name},
        {"--owner", "ACCOUNT", "An account that is an owner, whatever the store says",
         .text = &hosting->owner},
        {"--world", "DIR", "A baked world (default: baked once into the data folder)",
         .text = &hosting->folders.world},
        {"--art", "DIR", "A baked art pack (default: baked into the cache)",
         .text = &hosting->folders.art},
        {"--no-art", NULL, "Serve no art, for a shard that only programs play on",
         .present = &hosting->without_art},
        {"--content", "DIR", "The Lua content", .text = &hosting->folders.content},
        {"--store", "URL",
         "sqlite:FILE or postgres://... ($FELUCCA_STORE, else a file for each world)",
         .text = &hosting->store},
        {"--bus", "URL", "nats://... or tls://..., to be a node of a cluster ($FELUCCA_BUS)",
         .text = &hosting->bus},
        {"--role", "ROLE", "In a cluster: gateway, sim or all (the default)",
         .text = &options->role},
        {"--node", "NAME", "This sim's name, kept across restarts and unique in the cluster",
         .text = &hosting->sim_name},
        {"--threads", "N", "That regions tick on (one for each core, up to 8)",
         .integer = &options->threads, .min = 1, .max = THREADS_MAX},
        {"--record", "FILE", "Record one region for felucca-tool replay, in a new file",
         .text = &hosting->recording.path},
        {"--record-at", "X,Y", "A tile of that region (the world's start)",
         .text = &options->record_at},
        {"--record-limit", "MB", "The recording ends at this size (256)",
         .integer = &options->record_megabytes, .min = 1, .max = 1 << 20},
        {"--max-players", "N", "That may be in the world through this process (no limit)",
         .integer = &options->max_players, .min = 1, .max = 1 << 20},
        {"--behind-proxy", NULL, "Believe X-Forwarded-For from a proxy on this machine",
         .present = &hosting->behind_proxy},
        {"--proxy", "LIST", "And from these addresses and ranges: 10.0.0.7,172.16.0.0/12",
         .text = &hosting->proxies},
        {"--backups", "DIR", "Back the shard up there, at intervals",
         .text = &hosting->backups.folder},
        {"--backup-every", "TIME", "That interval (6h)", .text = &options->backup_every},
        {"--backup-keep", "N", "How many backups to keep (28)", .integer = &hosting->backups.keep,
         .min = 1, .max = 1 << 20},
        {"--dev", NULL, "Everyone is a game master; cheap hashes; loopback only",
         .present = &hosting->dev},
        {"--json", NULL, "Print the addresses on stdout once ready", .present = &options->json},
    };
    FlagsDesc desc = {PROGRAM, "Runs a Felucca shard, or one node of a cluster.", flags,
                      COUNT_OF(flags)};
    int status = flags_parse(&desc, argc, argv);
    return status == FLAGS_CONTINUE ? check_options(options) : status;
}

static void announce(Options *options, const Hosting *hosting)
{
    char listen[URL_SIZE];
    char admin[URL_SIZE];
    options->listen.port = hosting_port(hosting);
    options->admin.port = hosting_admin_port(hosting);
    endpoint_format(&options->listen, listen);
    endpoint_format(&options->admin, admin);
    if (options->listen.port)
        log_info("Ready: play at ws://%s/ws, admin at http://%s", listen, admin);
    else
        log_info("Ready: admin at http://%s", admin);
    if (!options->json)
        return;

    Buffer text = {0};
    JsonWriter json = {.out = &text};
    json_begin_object(&json, NULL);
    if (options->listen.port)
        json_put_string(&json, "listen", listen);
    json_put_string(&json, "admin", admin);
    json_end_object(&json);
    puts(buffer_text(&text));
    (void)fflush(stdout);
    buffer_free(&text);
}

int main(int argc, char **argv)
{
    Options options = {
        .hosting = {.listen = "127.0.0.1:2593",
                    .admin = "127.0.0.1:2594",
                    .store = environment_store(),
                    .bus = environment_bus(),
                    .stop_on_signal = true},
        .role = "all",
        .threads = MIN(jobs_core_count(), DEFAULT_THREADS_MAX),
    };
    int status = parse_options(&options, argc, argv);
    if (status != FLAGS_CONTINUE)
        return status;
    crash_log_install(PROGRAM);

    Error err;
    Hosting *hosting = hosting_start(&options.hosting, &err);
    if (!hosting)
        return failure_report(&err, options.json);
    announce(&options, hosting);
    bool restart = false;
    if (!hosting_wait(hosting, &restart, &err))
        return failure_report(&err, false); // its one JSON document has been printed
    log_info("Stopped.%s",
             options.hosting.role == SHARD_ROLE_GATEWAY ? "" : " Everything is saved.");
    if (!restart)
        return EXIT_SUCCESS;
    process_replace(argv, &err);
    return failure_report(&err, false);
}

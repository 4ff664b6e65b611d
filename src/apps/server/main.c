// felucca-server: runs a shard until a signal or the admin port stops it.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "apps/common/crash_log.h"
#include "apps/common/hosting.h"
#include "base/flags.h"
#include "base/json_writer.h"
#include "base/log.h"
#include "base/memory.h"
#include "base/text.h"
#include "net/url.h"
#include "proto/shard_info.h"

#define PROGRAM "felucca-server"

typedef struct Options {
    HostingDesc hosting;
    const char *role, *bus;
    Endpoint listen, admin;
    bool json;
} Options;

static int check_options(Options *options)
{
    const HostingDesc *hosting = &options->hosting;
    Error err;
    if (!endpoint_parse(hosting->listen, &options->listen, &err))
        return flags_refuse(PROGRAM, "--listen: %s", err.text);
    if (!endpoint_parse(hosting->admin, &options->admin, &err))
        return flags_refuse(PROGRAM, "--admin: %s", err.text);
    if (!text_equal(options->role, "all") && !text_equal(options->role, "gateway") &&
        !text_equal(options->role, "sim"))
        return flags_refuse(PROGRAM, "--role is all, gateway or sim, not \"%s\"", options->role);
    if (hosting->name && (!hosting->name[0] || strlen(hosting->name) > PROTO_SHARD_NAME_MAX))
        return flags_refuse(PROGRAM, "--name is 1 to %d bytes long", PROTO_SHARD_NAME_MAX);
    if (hosting->without_art && hosting->folders.art)
        return flags_refuse(PROGRAM, "give --art or --no-art, not both");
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
        {"--owner", "ACCOUNT", "An account that is a game master", .text = &hosting->owner},
        {"--world", "DIR", "A baked world (default: baked once into the data folder)",
         .text = &hosting->folders.world},
        {"--art", "DIR", "A baked art pack (default: baked into the cache)",
         .text = &hosting->folders.art},
        {"--no-art", NULL, "Serve no art, for a shard that only programs play on",
         .present = &hosting->without_art},
        {"--content", "DIR", "The Lua content", .text = &hosting->folders.content},
        {"--store", "URL", "sqlite:FILE (default: one for each world in the data folder)",
         .text = &hosting->store},
        {"--bus", "URL", "A cluster's bus; this version has only its own", .text = &options->bus},
        {"--role", "ROLE", "all, gateway or sim; this version runs only all",
         .text = &options->role},
        {"--behind-proxy", NULL, "Believe X-Forwarded-For from a proxy on this machine",
         .present = &hosting->behind_proxy},
        {"--dev", NULL, "Everyone is a game master; cheap hashes; loopback only",
         .present = &hosting->dev},
        {"--json", NULL, "Print the addresses on stdout once ready", .present = &options->json},
    };
    FlagsDesc desc = {PROGRAM, "Runs a Felucca shard.", flags, COUNT_OF(flags)};
    int status = flags_parse(&desc, argc, argv);
    return status == FLAGS_CONTINUE ? check_options(options) : status;
}

// Never repeats a URL, since those of a cluster hold passwords.
static bool check_single_process(const Options *options, Error *err)
{
    const char *store = options->hosting.store;
    if (!text_equal(options->role, "all"))
        return error_set(err, "this version runs a shard as one process: use --role all");
    if (options->bus)
        return error_set(err, "this version has no NATS bus: leave out --bus");
    if (store && text_starts_with(store, "postgres"))
        return error_set(err, "this version has no PostgreSQL store: use --store sqlite:FILE");
    return true;
}

static void announce(Options *options, const Hosting *hosting)
{
    char listen[URL_SIZE];
    char admin[URL_SIZE];
    options->listen.port = hosting_port(hosting);
    options->admin.port = hosting_admin_port(hosting);
    endpoint_format(&options->listen, listen);
    endpoint_format(&options->admin, admin);
    log_info("Ready: play at ws://%s/ws, admin at http://%s", listen, admin);
    if (!options->json)
        return;

    Buffer text = {0};
    JsonWriter json = {.out = &text};
    json_begin_object(&json, NULL);
    json_put_string(&json, "listen", listen);
    json_put_string(&json, "admin", admin);
    json_end_object(&json);
    puts(buffer_text(&text));
    (void)fflush(stdout);
    buffer_free(&text);
}

static bool serve(Options *options, Error *err)
{
    Hosting *hosting = hosting_start(&options->hosting, err);
    if (!hosting)
        return false;
    announce(options, hosting);
    return hosting_wait(hosting, err);
}

int main(int argc, char **argv)
{
    Options options = {
        .hosting = {.listen = "127.0.0.1:2593", .admin = "127.0.0.1:2594", .stop_on_signal = true},
        .role = "all",
    };
    int status = parse_options(&options, argc, argv);
    if (status != FLAGS_CONTINUE)
        return status;
    crash_log_install(PROGRAM);

    Error err;
    if (!check_single_process(&options, &err) || !serve(&options, &err)) {
        log_error("%s", err.text);
        return EXIT_FAILURE;
    }
    log_info("Stopped. Everything is saved.");
    return EXIT_SUCCESS;
}

#include "apps/client/shards.h"

#include "apps/client/profile.h"
#include "base/folders.h"
#include "base/hash.h"
#include "base/log.h"
#include "base/text.h"

// One for each host, so that no shard can leave files that another's players would trust.
static FilePath download_folder(const char *url)
{
    Url parsed = {0};
    url_parse_websocket(url, &parsed, NULL);
    char host[HASH_TEXT_SIZE];
    hash_format(hash_text(parsed.endpoint.host), host);
    FilePath cache = folders_cache();
    return files_path("%s/downloads/%s", cache.text, host);
}

bool visit_begin(Visit *visit, const char *url, PlayerDesc desc, Error *err)
{
    *visit = (Visit){.network = network_create(url, err)};
    if (!visit->network)
        return false;
    FilePath downloads = download_folder(url);
    desc.transport = network_transport(visit->network);
    desc.clock = clock_system();
    desc.cache_folder = downloads.text;
    desc.wants_art = true;
    visit->player = player_create(&desc, err);
    return visit->player != NULL;
}

void visit_end(Visit *visit)
{
    player_destroy(visit->player);
    network_destroy(visit->network);
    *visit = (Visit){0};
}

static void find_own_shard(const char *listen, const Hosting *hosting, char url[URL_SIZE])
{
    Endpoint endpoint = {.host = "127.0.0.1"};
    if (listen)
        endpoint_parse(listen, &endpoint, NULL);
    endpoint.port = hosting_port(hosting);
    bool everywhere = text_equal(endpoint.host, "0.0.0.0") || text_equal(endpoint.host, "::");
    if (everywhere)
        TEXT_COPY(endpoint.host, endpoint.host[0] == ':' ? "::1" : "127.0.0.1");
    char address[URL_SIZE];
    endpoint_format(&endpoint, address);
    text_format(url, URL_SIZE, "ws://%s/ws", address);

    if (everywhere)
        log_info("friends join with: felucca --server ws://THIS-MACHINE:%d/ws", endpoint.port);
    else if (listen)
        log_info("friends join with: felucca --server %s", url);
}

bool own_shard_start(OwnShard *own, HostingDesc desc, Error *err)
{
    TEXT_COPY(own->owner, desc.owner);
    TEXT_COPY(own->listen, desc.listen ? desc.listen : "");
    desc.owner = own->owner;
    own->hosting = profile_secret(own->secret, err) ? hosting_start(&desc, err) : NULL;
    if (own->hosting)
        find_own_shard(desc.listen, own->hosting, own->url);
    return own->hosting != NULL;
}

bool own_shard_stop(OwnShard *own, Error *err)
{
    bool saved = hosting_stop(own->hosting, err);
    own->hosting = NULL;
    return saved;
}

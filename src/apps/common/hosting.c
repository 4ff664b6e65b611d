#include "apps/common/hosting.h"

#include "atlas/towns/building_lore.h"
#include "base/folders.h"
#include "base/log.h"
#include "base/memory.h"

struct Hosting {
    Shard *shard;
    Catalog *catalog;
    BuildingLore *lore;
    BakedWorld *world;
};

static void hosting_destroy(Hosting *hosting)
{
    shard_destroy(hosting->shard);
    baked_world_destroy(hosting->world);
    building_lore_destroy(hosting->lore);
    catalog_destroy(hosting->catalog);
    free(hosting);
}

static bool take_ports(Hosting *hosting, const HostingDesc *desc, Error *err)
{
    Endpoint admin;
    ShardPorts ports = {.role = desc->role,
                        .admin = desc->admin ? &admin : NULL,
                        .dev = desc->dev,
                        .behind_proxy = desc->behind_proxy,
                        .proxies = desc->proxies,
                        .stop_on_signal = desc->stop_on_signal};
    if (!endpoint_parse(desc->listen ? desc->listen : "127.0.0.1:0", &ports.listen, err) ||
        (desc->admin && !endpoint_parse(desc->admin, &admin, err)))
        return false;
    hosting->shard = shard_create(&ports, err);
    return hosting->shard != NULL;
}

// A store belongs to one world, so each world gets a file of its own.
static bool prepare_default_store(const BakedWorld *world, FilePath *url, Error *err)
{
    FilePath data = folders_data();
    *url = files_path("sqlite:%s/shard-%s.db", data.text, baked_world_manifest(world)->hash);
    return files_make_folder(data.text, err);
}

// What can fail without writing anything comes before what bakes or creates.
static bool load_and_start(Hosting *hosting, const HostingDesc *desc, Error *err)
{
    const AssetFolders *folders = &desc->folders;
    hosting->catalog = assets_load_catalog(folders, err);
    if (hosting->catalog)
        hosting->lore =
            building_lore_load(assets_content_folder(folders).text, hosting->catalog, err);
    if (!hosting->lore)
        return false;
    if (folders->world) {
        hosting->world = assets_open_world(folders, err);
        if (!hosting->world)
            return false;
    }
    FilePath art = {0};
    bool serves_art = !desc->without_art && desc->role != SHARD_ROLE_SIM;
    if (serves_art && !assets_prepare_art(folders, &art, err))
        return false;
    if (!hosting->world)
        hosting->world = assets_open_world(folders, err);
    FilePath store = {0};
    if (!hosting->world ||
        (!desc->store && !desc->throwaway && !prepare_default_store(hosting->world, &store, err)))
        return false;

    if (store.text[0] && desc->admin)
        log_info("The store is %s.", store.text);

    ShardDesc shard = {
        .name = desc->name ? desc->name : "Felucca",
        .store_url = store.text[0] ? store.text : desc->store,
        .art_folder = serves_art ? art.text : NULL,
        .owner = desc->owner,
        .max_players = desc->max_players,
        .bus_url = desc->bus,
        .sim_name = desc->sim_name,
        .threads = desc->threads,
        .recording = desc->recording,
        .backups = desc->backups,
        .catalog = hosting->catalog,
        .lore = hosting->lore,
        .world = hosting->world,
    };
    return shard_start(hosting->shard, &shard, err);
}

Hosting *hosting_start(const HostingDesc *desc, Error *err)
{
    Hosting *hosting = MEMORY_NEW(Hosting);
    if (take_ports(hosting, desc, err) && load_and_start(hosting, desc, err))
        return hosting;
    hosting_destroy(hosting);
    return NULL;
}

int hosting_port(const Hosting *hosting)
{
    return shard_port(hosting->shard);
}

int hosting_admin_port(const Hosting *hosting)
{
    return shard_admin_port(hosting->shard);
}

bool hosting_wait(Hosting *hosting, bool *restart, Error *err)
{
    bool saved = shard_wait(hosting->shard, err);
    if (restart)
        *restart = shard_wants_restart(hosting->shard);
    hosting_destroy(hosting);
    return saved;
}

bool hosting_stop(Hosting *hosting, Error *err)
{
    if (!hosting)
        return true;
    shard_request_stop(hosting->shard);
    return hosting_wait(hosting, NULL, err);
}

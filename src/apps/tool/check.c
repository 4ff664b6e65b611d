// felucca-tool check: loads the content and counts what it defines.
#include <stdio.h>

#include "apps/common/failure.h"
#include "apps/tool/commands.h"
#include "art/looks.h"
#include "atlas/atlas.h"
#include "atlas/usage.h"
#include "base/flags.h"
#include "base/folders.h"
#include "base/hash.h"
#include "base/json_writer.h"
#include "base/memory.h"
#include "catalog/catalog_json.h"
#include "catalog/crafts.h"
#include "catalog/provenance.h"
#include "content/content.h"
#include "rules/quests/binding.h"
#include "rules/trade/loops.h"
#include "trials/scenario/scenario.h"
#include "world/stations.h"

enum {
    CHECKED_WORLD_SIZE = 1024, // the least that has towns and dungeons
    VILLAGE_RADIUS = 28,
};

typedef struct Count {
    const char *name;
    size_t count;
} Count;

static void print_json(const Count *counts, size_t count, const Catalog *catalog)
{
    char hash[HASH_TEXT_SIZE];
    hash_format(catalog_hash(catalog), hash);
    Buffer text = {0};
    JsonWriter json = {.out = &text};
    json_begin_object(&json, NULL);
    json_put_bool(&json, "ok", true);
    json_put_string(&json, "hash", hash);
    json_begin_object(&json, "counts");
    for (size_t i = 0; i < count; i++)
        json_put_int(&json, counts[i].name, (int64_t)counts[i].count);
    json_end_object(&json);
    json_end_object(&json);
    puts(buffer_text(&text));
    buffer_free(&text);
}

// Those that players learn, and not the ones that only creatures or items have.
static size_t count_powers(const Catalog *catalog, PowerKind kind)
{
    size_t count = 0;
    for (size_t i = 0; i < catalog->power_count; i++)
        count += catalog->powers[i].kind == kind &&
                 (catalog->powers[i].page || catalog->powers[i].school[0]);
    return count;
}

static void print_counts(const Catalog *catalog, bool as_json)
{
    // Outside programs expect every one of these names, also for what content cannot define.
    const Count counts[] = {
        {"skills", catalog->skill_count},
        {"spells", count_powers(catalog, POWER_SPELL)},
        {"abilities", count_powers(catalog, POWER_ABILITY)},
        {"species", catalog->species_count},
        {"item_bases", catalog->item_count},
        {"materials", catalog->material_count},
        {"dyes", catalog->dye_count},
        {"qualities", catalog->quality_count},
        {"affixes", catalog->affix_count},
        {"recipes", catalog->recipe_count},
        {"rites", catalog->rite_count},
        {"keepers", catalog->keeper_count},
        {"quests", catalog->quest_count},
        {"orders", catalog->order_count},
        {"peoples", catalog->people_count},
        {"props", catalog->prop_count},
    };
    if (as_json) {
        print_json(counts, COUNT_OF(counts), catalog);
        return;
    }
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        if (counts[i].count > 0)
            printf("%-12s %5zu\n", counts[i].name, counts[i].count);
    }
}

static bool check_first_stations(const Catalog *catalog, const BakedWorld *world, Error *err)
{
    Place start = baked_world_manifest(world)->start;
    WorldMap *map = world_map_create();
    bool ok = baked_world_load(world, tile_box_around(start.x, start.y, VILLAGE_RADIUS), map, err);
    for (size_t i = 0; ok && i < catalog->craft_count; i++)
        if (!station_nearest(map, &catalog->crafts[i], start, VILLAGE_RADIUS))
            ok = error_set(err, "settlements/village.lua: craft \"%s\" has no station there",
                           catalog->crafts[i].key);
    world_map_destroy(map);
    return ok;
}

static bool check_quests(const Catalog *catalog, const BakedWorld *world, size_t *bindings,
                         Error *err)
{
    return binding_check_all(catalog, &baked_world_manifest(world)->townships, bindings, err);
}

static bool check_baked_world(const char *folder, const Catalog *catalog, Error *err)
{
    BakedWorld *world = baked_world_open(folder, err);
    size_t bindings = 0;
    bool ok = world && check_quests(catalog, world, &bindings, err);
    if (ok)
        fprintf(stderr, "Every quest binds: %zu quests, given %zu times in %zu towns.\n",
                catalog->quest_count, bindings, baked_world_manifest(world)->townships.towns.count);
    baked_world_destroy(world);
    return ok;
}

// The scripts of the village and the wild are only run by making a world.
static bool can_make_a_world(const char *content, const Catalog *catalog, Error *err)
{
    AtlasDesc desc = {
        .seed = ATLAS_DEFAULT_SEED, .size = CHECKED_WORLD_SIZE, .content_folder = content};
    BakedWorld *world = atlas_generate(&desc, err);
    size_t bindings = 0;
    bool made = world && usage_check(content, catalog, world, err) &&
                check_quests(catalog, world, &bindings, err) &&
                check_first_stations(catalog, world, err);
    baked_world_destroy(world);
    return made;
}

int tool_check(int argc, char **argv)
{
    FilePath shipped = folders_content();
    const char *content = shipped.text;
    FilePath cached = files_path("%s/checked-art", folders_cache().text);
    const char *art = cached.text;
    const char *world = NULL;
    bool as_json = false;
    const Flag flags[] = {
        {"--content", "DIR", "The Lua content (default: the game's own)", .text = &content},
        {"--art", "DIR", "The pack that figures are baked into (default: in the cache)",
         .text = &art},
        {"--world", "DIR", "A baked world, in which every quest must find its people and places",
         .text = &world},
        {"--json", NULL, "Print the result as JSON", .present = &as_json},
    };
    int status = flags_parse(&(FlagsDesc){"felucca-tool check",
                                          "Checks the content and counts what it defines.", flags,
                                          COUNT_OF(flags)},
                             argc, argv);
    if (status != FLAGS_CONTINUE)
        return status;

    Error err;
    Catalog *catalog = content_load(content, &err);
    if (!catalog || (world && !check_baked_world(world, catalog, &err)) ||
        !provenance_check(catalog, &err) || !loops_check(catalog, &err) ||
        !art_check_looks(content, art, catalog, &err) ||
        !scenario_check_all(content, catalog, &err) || !can_make_a_world(content, catalog, &err)) {
        catalog_destroy(catalog);
        return failure_report(&err, as_json);
    }
    print_counts(catalog, as_json);
    catalog_destroy(catalog);
    return EXIT_SUCCESS;
}

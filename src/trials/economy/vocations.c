// Who lives in the town, and the land that they live on.
#include "base/memory.h"
#include "base/text.h"
#include "trials/economy/town.h"
#include "world/props.h"

#define SQUARE ((Place){76, 74, 0})
#define FAR_SQUARE ((Place){120, 70, 0})

// clang-format off
#define LEATHERS \
    {"leather_cap", 1}, {"leather_gorget", 1}, {"leather_tunic", 1}, {"leather_sleeves", 1}, \
    {"leather_gloves", 1}, {"leather_leggings", 1}
#define REMEDIES {"bandage", 20}, {"healing_potion", 3}

const Vocation VOCATIONS[ECONOMY_PEOPLE] = {
    {"miner", "smith", .skills = {"mining"}, .plot = {70, 90},
     .node = "vein_iron", .nodes = 5, .refines = "iron_ingot", .stations = {"bloomery"},
     .needs = {{"pickaxe", 2}}, .wares = {{"iron_ingot", 60}}},
    {"woodcutter", "warrior", .skills = {"lumberjacking"}, .plot = {78, 90},
     .node = "oak", .nodes = 5, .refines = "oak_board", .stations = {"chopping_block"},
     .needs = {{"hatchet", 2}}, .wares = {{"oak_board", 30}}},
    {"smith", "smith", .skills = {"blacksmithy", "tinkering"}, .plot = {86, 90},
     .stations = {"anvil", "tinkers_bench_s"},
     .needs = {{"smiths_hammer", 1}, {"tinkers_tools", 1}, {"iron_ingot", 30}, {"oak_board", 4}},
     .wares = {{"pickaxe", 1}, {"hatchet", 1}, {"longsword", 1}}},
    {"tailor", "bard", .skills = {"tailoring"}, .plot = {92, 82},
     .node = "flax_ripe", .nodes = 5, .refines = "linen_cloth",
     .stations = {"dress_form", "loom_s"},
     .needs = {{"scissors", 1}, {"linen_cloth", 10}, {"leather", 20}},
     .wares = {{"bandage", 30}, {"leather_tunic", 1}, {"leather_leggings", 1}}},
    {"bowyer", "archer", .skills = {"bowcraft"}, .plot = {100, 82},
     .parts = "shaft", .stations = {"fletchers_bench_s"},
     .needs = {{"draw_knife", 1}, {"oak_board", 24}, {"feather", 30}},
     .wares = {{"arrow", 100}, {"bow", 1}}},
    {"warrior", "warrior", "warrior_2", .plot = {70, 120}, .quarry = "orc",
     .needs = {{"longsword", 1}, {"wooden_shield", 1}, REMEDIES, LEATHERS}},
    {"archer", "archer", "archer_2", .plot = {96, 122}, .quarry = "orc",
     .needs = {{"bow", 1}, {"arrow", 300}, REMEDIES, LEATHERS}},
    // It leaves Energy Bolt alone, which at its skill fizzles away more than an orc is worth.
    {"mage", "mage", "mage_2", .plot = {122, 120}, .quarry = "orc",
     .needs = {{"gnarled_staff", 1}, {"full_spellbook", 1}, {"black_pearl", 60},
               {"garlic", 20}, {"ginseng", 20}, {"mandrake_root", 20}, {"spider_silk", 20},
               REMEDIES, LEATHERS}},
    {"trader", "thief", .plot = {120, 70}, .hauls = "iron_ingot", .needs = {{"iron_ingot", 60}}},
};

// Each is within reach of every spot on the square.
static const struct {
    const char *key;
    int32_t east, south;
} KEEPERS[] = {
    {"market_clerk", 0, -3}, {"provisioner", -2, -3}, {"blacksmith", 2, -3}, {"apothecary", -3, -1},
    {"carpenter", -3, 1}, {"tanner", 3, -1}, {"tailor", 3, 1},
};
// clang-format on

Place town_spot(size_t citizen)
{
    return (Place){SQUARE.x - 1 + (int32_t)citizen % 3, SQUARE.y - 1 + (int32_t)citizen / 3, 0};
}

bool vocation_refines(const Vocation *vocation, const char *key)
{
    return vocation->refines && text_equal(vocation->refines, key);
}

Place plot_node(const Vocation *vocation, size_t index)
{
    return (Place){vocation->plot.x - 2 + (int32_t)index, vocation->plot.y + 2, 0};
}

static bool lacks(const char *key, Error *err)
{
    return error_set(err, "the economy scenario needs \"%s\", which the content lacks", key);
}

static bool put(Draft *draft, const Catalog *catalog, const char *prop, Place place, Error *err)
{
    const PropDef *def = catalog_prop(catalog, prop);
    if (!def)
        return lacks(prop, err);
    StaticKind kind = prop_static_kind(def);
    draft_put(draft, &kind, place);
    return true;
}

static bool check_quotas(const Catalog *catalog, const Quota *quotas, Error *err)
{
    for (; quotas->key; quotas++)
        if (!catalog_item(catalog, quotas->key))
            return lacks(quotas->key, err);
    return true;
}

static bool lay_plot(Draft *draft, const Catalog *catalog, const Vocation *vocation, Error *err)
{
    Place plot = vocation->plot;
    for (size_t i = 0; i < vocation->nodes; i++)
        if (!put(draft, catalog, vocation->node, plot_node(vocation, i), err))
            return false;
    for (int32_t i = 0; i < 2 && vocation->stations[i]; i++)
        if (!put(draft, catalog, vocation->stations[i], (Place){plot.x - 2 + 4 * i, plot.y - 1, 0},
                 err))
            return false;
    if (vocation->build && !catalog_build(catalog, vocation->build))
        return lacks(vocation->build, err);
    if (vocation->quarry && !catalog_species(catalog, vocation->quarry))
        return lacks(vocation->quarry, err);
    for (int32_t i = 0; vocation->quarry && i < 2; i++) {
        Spawn spawn = {.place = {plot.x - 4 + 8 * i, plot.y + 3, 0}, .count = 1, .radius = 2};
        TEXT_COPY(spawn.species, vocation->quarry);
        ARRAY_PUSH(&draft->spawns, spawn);
    }
    return check_quotas(catalog, vocation->needs, err) &&
           check_quotas(catalog, vocation->wares, err);
}

Draft *town_draft(const Catalog *catalog, Error *err)
{
    Draft *draft = ring_draft();
    Townships *towns = &draft->townships;
    township_set_plenty(townships_add_town(towns, "Home", SQUARE, 6), "iron", 100);
    for (size_t i = 0; i < COUNT_OF(KEEPERS); i++) {
        Place place = {SQUARE.x + KEEPERS[i].east, SQUARE.y + KEEPERS[i].south, 0};
        townships_add_workplace(towns, KEEPERS[i].key, place, DIRECTION_S);
    }
    township_set_plenty(townships_add_town(towns, "Abroad", FAR_SQUARE, 4), "iron", 0);
    townships_add_workplace(towns, "blacksmith", (Place){FAR_SQUARE.x, FAR_SQUARE.y - 2, 0},
                            DIRECTION_S);
    for (size_t i = 0; i < ECONOMY_PEOPLE; i++) {
        if (!lay_plot(draft, catalog, &VOCATIONS[i], err)) {
            draft_destroy(draft);
            return NULL;
        }
    }
    return draft;
}

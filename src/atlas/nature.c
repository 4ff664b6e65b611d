#include "atlas/nature.h"

#include "base/hash.h"
#include "base/memory.h"
#include "base/text.h"
#include "content/record.h"
#include "world/props.h"
#include "world/region.h"

#define HABITATS_FILE "atlas/habitats.lua"
#define BIOMES_FILE "atlas/biomes.lua"
#define SITES_FILE "atlas/sites.lua"

static const char *const FILES[] = {HABITATS_FILE, BIOMES_FILE, SITES_FILE, "atlas/landmarks.lua",
                                    "atlas/wildlife.lua"};

static const char *const WILD_HABITAT_KEYS[WILD_HABITAT_COUNT] = {
    [HABITAT_ROAD] = "road",         [HABITAT_VERGE] = "verge", [HABITAT_SURF] = "surf",
    [HABITAT_BEACH] = "beach",       [HABITAT_DUNE] = "dune",   [HABITAT_POND] = "pond",
    [HABITAT_SHALLOWS] = "shallows", [HABITAT_BANK] = "bank",   [HABITAT_CRAG] = "crag",
    [HABITAT_CROP] = "crop",
};

static const char *const SITE_FORMS[] = {
    [SITE_CLEARING] = "clearing", [SITE_POND] = "pond", [SITE_CRAG] = "crag"};

static const SchemaField PLANT_FIELDS[] = {
    {FIELD_KEY(Plant, key)},
    {FIELD_INT(Plant, percent, 1, 100)},
    {FIELD_INT(Plant, drift, 0, 100), .optional = true},
};
static const Schema PLANT = {SCHEMA_OF(Plant, "plant", PLANT_FIELDS)};

static const SchemaField HABITAT_FIELDS[] = {
    {FIELD_KEY(Habitat, key)},
    {FIELD_INT(Habitat, spacing, 2, 8), .optional = true, .fallback = 4},
    {FIELD_LIST(Habitat, trees, &PLANT), .optional = true},
    {FIELD_LIST(Habitat, shrubs, &PLANT), .optional = true},
    {FIELD_LIST(Habitat, cover, &PLANT), .optional = true},
};
static const Schema HABITAT = {SCHEMA_OF(Habitat, "habitat", HABITAT_FIELDS)};

static const char *const BIOMES[] = {CHART_BIOMES(CHART_AS_KEY)};

static const SchemaField STAND_FIELDS[] = {
    {FIELD_KEY(Stand, key)},
    {FIELD_INT(Stand, percent, 1, 100)},
};
static const Schema STAND = {SCHEMA_OF(Stand, "stand", STAND_FIELDS)};

static const SchemaField BIOME_FIELDS[] = {
    {FIELD_CHOICE(BiomeDef, key, BIOMES)},
    {FIELD_NAME(BiomeDef, name)},
    {FIELD_CHOICE(BiomeDef, terrain, TERRAIN_KEYS)},
    {FIELD_CHOICE(BiomeDef, floor, TERRAIN_KEYS)},
    {FIELD_CHOICE(BiomeDef, shore, TERRAIN_KEYS), .optional = true, .fallback = TERRAIN_SAND},
    {FIELD_CHOICE(BiomeDef, patch, TERRAIN_KEYS), .optional = true},
    {FIELD_INT(BiomeDef, patches, 0, 40), .optional = true},
    {FIELD_BOOL(BiomeDef, patches_on_rock)},
    {FIELD_INT(BiomeDef, woods, 0, 100)},
    {FIELD_KEY(BiomeDef, open)},
    {FIELD_KEY(BiomeDef, edge)},
    {FIELD_LIST(BiomeDef, stands, &STAND)},
};
static const Schema BIOME = {SCHEMA_OF(BiomeDef, "biome", BIOME_FIELDS)};

static const char *const SPAN_KINDS[SPAN_KIND_COUNT] = {"wooden_bridge", "stone_bridge", "pier"};

static const SchemaField SPAN_FIELDS[] = {
    {FIELD_CHOICE(Span, kind, SPAN_KINDS)},
    {FIELD_KEY(Span, deck_x)},
    {FIELD_KEY(Span, deck_y)},
    {FIELD_KEY(Span, rail_x)},
    {FIELD_KEY(Span, rail_y)},
};
static const Schema SPAN = {SCHEMA_OF(Span, "span", SPAN_FIELDS)};

static const SchemaField COMPANION_FIELDS[] = {
    {FIELD_KEY(Companion, of)},
    {FIELD_INT(Companion, radius, 1, 4)},
    {FIELD_LIST(Companion, cover, &PLANT)},
};
static const Schema COMPANION = {SCHEMA_OF(Companion, "companions", COMPANION_FIELDS)};

static const SchemaField SITE_FIELDS[] = {
    {FIELD_KEY(SiteKind, key)},
    {FIELD_CHOICE(SiteKind, form, SITE_FORMS), .optional = true},
    {FIELD_KEY(SiteKind, habitat)},
    {FIELD_INT(SiteKind, min_radius, 2, SITE_MAX_RADIUS)},
    {FIELD_INT(SiteKind, max_radius, 2, SITE_MAX_RADIUS)},
    {FIELD_INT(SiteKind, percent_in_forest, 0, 100), .optional = true},
    {FIELD_INT(SiteKind, percent_in_open, 0, 100), .optional = true},
    {FIELD_LIST(SiteKind, lands, &LORE_LIKING), .optional = true},
    {FIELD_BOOL(SiteKind, beached)},
    {FIELD_LIST(SiteKind, only_in, &LORE_LIKING), .optional = true},
    {FIELD_INT(SiteKind, min_danger, 1, LORE_MAX_DANGER), .optional = true, .fallback = 1},
};
static const Schema SITE = {SCHEMA_OF(SiteKind, "site", SITE_FIELDS)};

static const SchemaField START_OFFSET_FIELDS[] = {
    {FIELD_INT(StartOffset, x, -REGION_TILES, REGION_TILES)},
    {FIELD_INT(StartOffset, y, -REGION_TILES, REGION_TILES)},
};
static const Schema START_OFFSET = {SCHEMA_OF(StartOffset, "by_start", START_OFFSET_FIELDS)};

static const char *const ROLES[WILDLIFE_ROLE_COUNT] = {"herd", "party", "patrol", "camp"};
static const SchemaField WILDLIFE_FIELDS[] = {
    {FIELD_CHOICE(Wildlife, role, ROLES)},
    {FIELD_KEY(Wildlife, encounter), .optional = true},
    {FIELD_INT(Wildlife, elsewhere, 0, 100), .optional = true},
    {FIELD_KEY(Wildlife, site), .optional = true},
    {FIELD_LIST(Wildlife, only_in, &LORE_LIKING), .optional = true},
    {FIELD_GROUP(Wildlife, party, &PARTY_SCHEMA)},
    {FIELD_INT(Wildlife, radius, 1, 16)},
    {FIELD_BOOL(Wildlife, first_foe)},
    {FIELD_GROUP(Wildlife, by_start, &START_OFFSET), .optional = true},
};
static const Schema WILDLIFE = {SCHEMA_OF(Wildlife, "wildlife", WILDLIFE_FIELDS)};

static bool check_prop(const Nature *nature, const char *key, Error *err)
{
    return catalog_prop(nature->catalog, key) || error_set(err, "there is no prop \"%s\"", key);
}

static bool resolve_plants(const Nature *nature, Plant *plants, int32_t count, bool may_block,
                           Error *err)
{
    for (Plant *plant = plants; plant < plants + count; plant++) {
        if (!check_prop(nature, plant->key, err))
            return false;
        plant->kind = prop_static_kind(catalog_prop(nature->catalog, plant->key));
        plant->seed = hash_text(plant->key);
        if (!may_block && static_kind_is_solid(&plant->kind))
            return error_set(err, "\"%s\" blocks the way, so it cannot be cover", plant->key);
    }
    return true;
}

static bool add_habitat(Nature *nature, Habitat habitat, Error *err)
{
    if (nature->has_biomes)
        return error_set(err, "habitats must come before biomes");
    if (nature_habitat(nature, habitat.key))
        return error_set(err, "it is already defined");
    // Nobody walks on bare rock, so boulders may be heaped on it.
    bool impassable = text_equal(habitat.key, WILD_HABITAT_KEYS[HABITAT_CRAG]);
    if (!resolve_plants(nature, habitat.trees, habitat.trees_count, true, err) ||
        !resolve_plants(nature, habitat.shrubs, habitat.shrubs_count, true, err) ||
        !resolve_plants(nature, habitat.cover, habitat.cover_count, impassable, err))
        return false;
    ARRAY_PUSH(&nature->habitats, habitat);
    return true;
}

static bool add_companion(Nature *nature, Companion companion, Error *err)
{
    if (!check_prop(nature, companion.of, err) ||
        !resolve_plants(nature, companion.cover, companion.cover_count, false, err))
        return false;
    ARRAY_PUSH(&nature->companions, companion);
    return true;
}

static bool add_site(Nature *nature, const SiteKind *site, Error *err)
{
    if (site->beached && site->lands_count == 0)
        return error_set(err, "only a site with lands can be beached");
    if (!nature_habitat(nature, site->habitat))
        return error_set(err, "there is no habitat \"%s\"", site->habitat);
    if (text_equal(site->habitat, WILD_HABITAT_KEYS[HABITAT_CRAG]))
        return error_set(err, "the habitat \"%s\" is only for bare rock", site->habitat);
    if (site->min_radius > site->max_radius)
        return error_set(err, "min_radius is above max_radius");
    if (site->percent_in_forest + site->percent_in_open > 0 && site->max_radius > NOOK_MAX_RADIUS)
        return error_set(err, "a nook's radius is at most %d", NOOK_MAX_RADIUS);
    if (site->lands_count > 0 && site->form != SITE_CLEARING)
        return error_set(err, "only a clearing can have lands");
    ARRAY_PUSH(&nature->sites, *site);
    return true;
}

static bool add_wildlife(Nature *nature, const Wildlife *wildlife, Error *err)
{
    if (!party_check(&wildlife->party, nature->catalog, err))
        return false;
    if (wildlife->encounter[0] && !lore_encounter(nature->lore, wildlife->encounter))
        return error_set(err, "there is no encounter \"%s\"", wildlife->encounter);
    if ((wildlife->role == WILDLIFE_CAMP) != (wildlife->site[0] != 0))
        return error_set(err, "a camp needs a site, and nothing else has one");
    if (wildlife->site[0] && !nature_site(nature, wildlife->site))
        return error_set(err, "there is no site \"%s\"", wildlife->site);
    ARRAY_PUSH(&nature->wildlife, *wildlife);
    return true;
}

static bool find_habitat(const Nature *nature, const char *key, const Habitat **out, Error *err)
{
    *out = nature_habitat(nature, key);
    return *out || error_set(err, "there is no habitat \"%s\"", key);
}

// Habitats move while they are added, so all of them come before the first biome.
static bool add_biome(Nature *nature, BiomeDef biome, Error *err)
{
    if (!terrain_is_walkable(biome.terrain) || !terrain_is_walkable(biome.floor) ||
        !terrain_is_walkable(biome.shore))
        return error_set(err, "terrain, floor and shore must be ground that can be walked on");
    if (!find_habitat(nature, biome.open, &biome.open_habitat, err) ||
        !find_habitat(nature, biome.edge, &biome.edge_habitat, err))
        return false;
    for (Stand *stand = biome.stands; stand < biome.stands + biome.stands_count; stand++)
        if (!find_habitat(nature, stand->key, &stand->habitat, err))
            return false;
    nature->biomes[biome.key] = biome;
    nature->has_biomes = true;
    return true;
}

static bool add_span(Nature *nature, const Span *span, Error *err)
{
    nature->spans[span->kind] = *span;
    return check_prop(nature, span->deck_x, err) && check_prop(nature, span->deck_y, err) &&
           check_prop(nature, span->rail_x, err) && check_prop(nature, span->rail_y, err);
}

static bool accept(const Declaration *declaration, const void *record, Error *err)
{
    Nature *nature = declaration->context;
    if (declaration->schema == &HABITAT)
        return add_habitat(nature, *(const Habitat *)record, err);
    if (declaration->schema == &BIOME)
        return add_biome(nature, *(const BiomeDef *)record, err);
    if (declaration->schema == &SPAN)
        return add_span(nature, record, err);
    if (declaration->schema == &COMPANION)
        return add_companion(nature, *(const Companion *)record, err);
    if (declaration->schema == &SITE)
        return add_site(nature, record, err);
    return add_wildlife(nature, record, err);
}

static bool find_wild_habitats(Nature *nature, Error *err)
{
    for (int i = 0; i < WILD_HABITAT_COUNT; i++) {
        nature->wild[i] = nature_habitat(nature, WILD_HABITAT_KEYS[i]);
        if (!nature->wild[i])
            return error_set(err, HABITATS_FILE ":1: the habitat \"%s\" is missing",
                             WILD_HABITAT_KEYS[i]);
    }
    return true;
}

static bool check_complete(const Nature *nature, Error *err)
{
    for (Biome biome = BIOME_LAKE + 1; biome < BIOME_COUNT; biome++)
        if (!nature->biomes[biome].open_habitat)
            return error_set(err, BIOMES_FILE ":1: the biome \"%s\" is missing", BIOMES[biome]);
    for (SpanKind kind = 0; kind < SPAN_KIND_COUNT; kind++)
        if (!nature->spans[kind].deck_x[0])
            return error_set(err, SITES_FILE ":1: the span \"%s\" is missing", SPAN_KINDS[kind]);
    return true;
}

Nature *nature_load(const char *content_folder, const Catalog *catalog, const Lore *lore,
                    Error *err)
{
    static const Schema *const SCHEMAS[] = {&HABITAT, &BIOME, &SPAN, &COMPANION, &SITE, &WILDLIFE};
    Nature *nature = MEMORY_NEW(Nature);
    nature->catalog = catalog;
    nature->lore = lore;
    nature->drifts = drifts_create();
    Script *script = script_create(&(ScriptDesc){.root = content_folder});
    for (size_t i = 0; i < COUNT_OF(SCHEMAS); i++)
        record_declare(script,
                       &(Declaration){.schema = SCHEMAS[i], .accept = accept, .context = nature});
    bool ok = true;
    for (size_t i = 0; ok && i < COUNT_OF(FILES); i++)
        ok = script_run_file(script, FILES[i], 0, err);
    script_destroy(script);
    if (ok && find_wild_habitats(nature, err) && check_complete(nature, err))
        return nature;
    nature_destroy(nature);
    return NULL;
}

void nature_destroy(Nature *nature)
{
    if (!nature)
        return;
    ARRAY_FREE(&nature->habitats);
    ARRAY_FREE(&nature->companions);
    ARRAY_FREE(&nature->sites);
    ARRAY_FREE(&nature->wildlife);
    free(nature->drifts);
    free(nature);
}

const Habitat *nature_habitat(const Nature *nature, const char *key)
{
    ARRAY_FOR_EACH (const Habitat, habitat, &nature->habitats)
        if (text_equal(habitat->key, key))
            return habitat;
    return NULL;
}

const SiteKind *nature_site(const Nature *nature, const char *key)
{
    ARRAY_FOR_EACH (const SiteKind, site, &nature->sites)
        if (text_equal(site->key, key))
            return site;
    return NULL;
}

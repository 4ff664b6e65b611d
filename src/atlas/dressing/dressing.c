#include "atlas/dressing/dressing.h"

#include <string.h>

#include "atlas/dressing/records.h"
#include "base/hash.h"
#include "base/text.h"
#include "content/record.h"
#include "world/props.h"

#define FOLDER "dressing"

enum {
    SUFFIX_LENGTH = 2,
    MAX_WAYSIDE_SIDE = 7,
};

typedef struct Loader {
    Dressing *dressing;
    const Catalog *catalog;
    char file[KEY_SIZE];
} Loader;

static const PropDef *prop_with(const Catalog *catalog, const char *key, size_t length,
                                const char *suffix)
{
    char whole[KEY_SIZE];
    return TEXT_FORMAT(whole, "%.*s%s", (int)length, key, suffix) ? catalog_prop(catalog, whole)
                                                                  : NULL;
}

static const PropDef *twin_of(const Catalog *catalog, const PropDef *prop)
{
    static const char *const PAIRS[][2] = {{"_s", "_e"}, {"_x", "_y"}, {"_n", "_w"}};
    const PropDef *twin = NULL;
    for (size_t i = 0; i < 2 * COUNT_OF(PAIRS); i++)
        if (text_ends_with(prop->key, PAIRS[i / 2][i % 2]))
            twin = prop_with(catalog, prop->key, strlen(prop->key) - SUFFIX_LENGTH,
                             PAIRS[i / 2][1 - i % 2]);
    return twin ? twin : prop;
}

// `key` is a prop's, or the stem of a pair.
static bool find_twins(const Catalog *catalog, const char *key, Twins *out, Error *err)
{
    static const char *const SUFFIXES[] = {"", "_s", "_x"};
    for (size_t i = 0; i < COUNT_OF(SUFFIXES); i++) {
        const PropDef *prop = prop_with(catalog, key, strlen(key), SUFFIXES[i]);
        if (prop) {
            *out = (Twins){prop_static_kind(prop), prop_static_kind(twin_of(catalog, prop))};
            return true;
        }
    }
    return error_set(err, "there is no prop \"%s\"", key);
}

static Range range_from(const RangeRecord *record)
{
    Range range = {0, record->min_danger, record->max_danger};
    for (int32_t i = 0; i < record->lands_count; i++)
        range.lands |= 1u << record->lands[i].land;
    return range;
}

static bool add_scatter(const Loader *loader, const ScatterRecord *record, Error *err)
{
    const Nature *nature = loader->dressing->nature;
    for (int32_t i = 0; i < record->habitats_count * record->props_count; i++) {
        const char *name = record->habitats[i / record->props_count].key;
        const LineRecord *line = &record->props[i % record->props_count];
        const Habitat *habitat = nature_habitat(nature, name);
        if (!habitat)
            return error_set(err, "there is no habitat \"%s\"", name);
        Strewn strewn = {.range = range_from(&record->range),
                         .drift = record->drift,
                         .seed = hash_text(line->key)};
        if (!find_twins(loader->catalog, line->key, &strewn.twins, err))
            return false;
        Strewing *strewing = &loader->dressing->strewings[habitat - nature->habitats.items];
        StrewnList *list =
            static_kind_is_solid(&strewn.twins.plain) ? &strewing->blockers : &strewing->cover;
        strewn.rates_end = list->total += line->rate;
        while ((int64_t)list->guide.count * DRESSING_GUIDE_STEP < list->total)
            ARRAY_PUSH(&list->guide, (uint32_t)list->lines.count);
        ARRAY_PUSH(&list->lines, strewn);
    }
    return true;
}

static bool find_setting(const Nature *nature, const char *at, Scene *scene, Error *err)
{
    for (scene->setting = 0; scene->setting < SETTING_COUNT; scene->setting++)
        if (text_equal(at, SETTING_KEYS[scene->setting]))
            return true;
    scene->site = nature_site(nature, at);
    return scene->site || error_set(err, "at: \"%s\" is neither a setting nor a site", at);
}

static bool is_on_edge(const StaticKind *kind)
{
    return kind->traits & (STATIC_BLOCKS_NORTH | STATIC_BLOCKS_WEST);
}

static bool add_piece(const Catalog *catalog, const PieceRecord *record, Scene *scene, Error *err)
{
    ScenePiece piece = {.x = record->x,
                        .y = record->y,
                        .lift = record->lift,
                        .choice = record->choice,
                        .choices = record->choices};
    if (!find_twins(catalog, record->key, &piece.twins, err))
        return false;
    const StaticKind *plain = &piece.twins.plain, *mirrored = &piece.twins.mirrored;
    scene->width = MAX(scene->width, piece.x + plain->width);
    scene->depth = MAX(scene->depth, piece.y + plain->depth);
    scene->needs_level |= plain->width * plain->depth > 2 || is_on_edge(plain);
    scene->can_mirror &= plain->width == mirrored->depth &&
                         !(is_on_edge(plain) && plain->traits == mirrored->traits);
    ARRAY_PUSH(&scene->pieces, piece);
    return true;
}

bool scene_read(Scene *scene, const SceneRecord *record, const Catalog *catalog, Error *err)
{
    *scene = (Scene){.range = range_from(&record->range),
                     .weight = record->weight,
                     .depth = record->trodden_count,
                     .can_mirror = true,
                     .ground = record->ground};
    TEXT_COPY(scene->key, record->key);
    for (int32_t y = 0; y < record->trodden_count; y++) {
        scene->trodden[y] = (uint32_t)record->trodden[y].tiles;
        while (scene->trodden[y] >> scene->width)
            scene->width++;
    }
    bool ok = terrain_is_walkable(record->ground) ||
              error_set(err, "its ground must be one that can be walked on");
    for (int32_t i = 0; ok && i < record->pieces_count; i++)
        ok = add_piece(catalog, &record->pieces[i], scene, err);
    return ok;
}

static int32_t longest_side(const Scene *scene)
{
    if (scene->site)
        return scene->site->lands_count ? SCENE_MAX_SIDE : SCENE_MAX_WILD_SIDE;
    bool wayside = scene->setting == SETTING_FORK || scene->setting == SETTING_LANDING;
    return wayside ? MAX_WAYSIDE_SIDE : SCENE_MAX_WILD_SIDE;
}

static bool add_scene(const Loader *loader, const SceneRecord *record, Error *err)
{
    Dressing *dressing = loader->dressing;
    ARRAY_FOR_EACH (const Scene, other, &dressing->scenes)
        if (text_equal(other->key, record->key))
            return error_set(err, "it is already defined, in %s.lua", other->file);
    ARRAY_PUSH(&dressing->scenes, (Scene){0});
    Scene *scene = ARRAY_LAST(&dressing->scenes);
    bool ok = scene_read(scene, record, loader->catalog, err) &&
              find_setting(dressing->nature, record->at, scene, err);
    TEXT_COPY(scene->file, loader->file);
    if (ok && MAX(scene->width, scene->depth) > longest_side(scene))
        return error_set(err, "it is %d by %d tiles, and the limit at \"%s\" is %d", scene->width,
                         scene->depth, record->at, longest_side(scene));
    return ok;
}

static bool add_crop(const Loader *loader, const CropRecord *record, Error *err)
{
    if (record->stages_count != CROP_STAGES)
        return error_set(err, "it needs %d stages", CROP_STAGES);
    Crop crop = {.range = range_from(&record->range), .weight = record->weight};
    for (int32_t i = 0; i < CROP_STAGES; i++) {
        Twins twins;
        if (!find_twins(loader->catalog, record->stages[i].key, &twins, err))
            return false;
        if (static_kind_is_solid(&twins.plain))
            return error_set(err, "\"%s\" blocks the way, so it cannot be sown", twins.plain.key);
        crop.stages[i] = twins.plain;
    }
    ARRAY_PUSH(&loader->dressing->crops, crop);
    return true;
}

static bool add_hedge(const Loader *loader, const HedgeRecord *record, Error *err)
{
    Hedge hedge = {.has_gate = record->gate[0] != '\0',
                   .range = range_from(&record->range),
                   .weight = record->weight};
    if (!find_twins(loader->catalog, record->along, &hedge.along, err) ||
        (hedge.has_gate && !find_twins(loader->catalog, record->gate, &hedge.gate, err)))
        return false;
    if (hedge.along.plain.traits & STATIC_BLOCKS_TILE)
        return error_set(err, "\"%s\" must stand on a tile's edge", record->along);
    if (static_kind_is_solid(&hedge.gate.plain))
        return error_set(err, "\"%s\" blocks the way, so it cannot be the gate", record->gate);
    ARRAY_PUSH(&loader->dressing->hedges, hedge);
    return true;
}

static bool accept(const Declaration *declaration, const void *record, Error *err)
{
    const Loader *loader = declaration->context;
    if (declaration->schema == &SCATTER_RECORD)
        return add_scatter(loader, record, err);
    if (declaration->schema == &SCENE_RECORD)
        return add_scene(loader, record, err);
    if (declaration->schema == &CROP_RECORD)
        return add_crop(loader, record, err);
    if (declaration->schema == &HEDGE_RECORD)
        return add_hedge(loader, record, err);
    const SettingRecord *setting = record;
    loader->dressing->percents[setting->at] = setting->percent;
    return true;
}

static void note_file(void *context, const char *path, const char *text, size_t size)
{
    (void)text;
    (void)size;
    Loader *loader = context;
    if (!text_starts_with(path, FOLDER "/"))
        return;
    const char *name = path + strlen(FOLDER "/");
    if (!strchr(name, '/'))
        TEXT_FORMAT(loader->file, "%.*s", (int)strcspn(name, "."), name);
}

static bool run_scripts(Loader *loader, const char *content_folder, Error *err)
{
    static const Schema *const SCHEMAS[] = {&SCATTER_RECORD, &SCENE_RECORD, &CROP_RECORD,
                                            &HEDGE_RECORD, &SETTING_RECORD};
    Script *script = script_create(
        &(ScriptDesc){.root = content_folder, .on_read = note_file, .context = loader});
    for (size_t i = 0; i < COUNT_OF(SCHEMAS); i++)
        record_declare(script,
                       &(Declaration){.schema = SCHEMAS[i], .accept = accept, .context = loader});
    bool ok = script_run_folder(script, FOLDER, err);
    script_destroy(script);
    return ok;
}

Dressing *dressing_load(const char *content_folder, const Nature *nature, Error *err)
{
    Dressing *dressing = MEMORY_NEW(Dressing);
    dressing->nature = nature;
    dressing->strewings = MEMORY_NEW_ARRAY(Strewing, nature->habitats.count);
    if (run_scripts(&(Loader){dressing, nature->catalog}, content_folder, err))
        return dressing;
    dressing_destroy(dressing);
    return NULL;
}

static void free_strewn(StrewnList *list)
{
    ARRAY_FREE(&list->lines);
    ARRAY_FREE(&list->guide);
}

void dressing_destroy(Dressing *dressing)
{
    if (!dressing)
        return;
    for (size_t i = 0; i < dressing->nature->habitats.count; i++) {
        free_strewn(&dressing->strewings[i].blockers);
        free_strewn(&dressing->strewings[i].cover);
    }
    ARRAY_FOR_EACH (Scene, scene, &dressing->scenes)
        ARRAY_FREE(&scene->pieces);
    ARRAY_FREE(&dressing->scenes);
    ARRAY_FREE(&dressing->crops);
    ARRAY_FREE(&dressing->hedges);
    free(dressing->strewings);
    free(dressing);
}

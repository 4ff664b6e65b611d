#include "rules/ground/soil.h"

#include "base/maths.h"
#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/estate/footing.h"
#include "world/earth/earth.h"
#include "world/estate/laid.h"
#include "world/region_guess.h"

enum {
    HEALED_AT_ONCE = 64, // tiles
    HEAL_AGAIN_MS = 1000,
    HEAL_AFTER_START_MS = 10000,
    MINUTE_MS = 60 * 1000,
};

#define NEVER JSON_INT_MAX

static void show(Arena *arena, const Crop *crop, bool present)
{
    StaticPatch patch = {.place = crop->place, .placed = present};
    patch.variant = present ? region_plain_variant(crop->place.x, crop->place.y) : 0;
    TEXT_COPY(patch.key, crop->shown);
    if (crop->shown[0])
        ARRAY_PUSH(&arena->out.placings, patch);
}

// One whose kind the content has dropped is kept, and shows nothing.
static void grow(Arena *arena, Crop *crop, bool again)
{
    const EarthworkDef *def = catalog_earthwork(arena->desc.catalog, crop->key);
    if (!def || def->deed != EARTH_SOW)
        return;
    int64_t stage_ms = (int64_t)def->grow_minutes * MINUTE_MS / (def->stages_count - 1);
    int64_t stage = MIN(MAX(arena->now - crop->sown_at, 0) / stage_ms, def->stages_count - 1);
    if (stage < def->stages_count - 1)
        arena->soil.grows_at = MIN(arena->soil.grows_at, crop->sown_at + (stage + 1) * stage_ms);
    if (!text_equal(crop->shown, def->stages[stage].key)) {
        show(arena, crop, false);
        TEXT_COPY(crop->shown, def->stages[stage].key);
    } else if (!again) {
        return;
    }
    show(arena, crop, true);
}

const Crop *soil_find(const Arena *arena, Place place)
{
    ARRAY_FOR_EACH (const Crop, crop, &arena->soil.crops)
        if (place_equal(crop->place, place))
            return crop;
    return NULL;
}

void soil_uproot(Arena *arena, Place place)
{
    const Crop *crop = soil_find(arena, place);
    if (!crop)
        return;
    show(arena, crop, false);
    ARRAY_REMOVE(&arena->soil.crops, (size_t)(crop - arena->soil.crops.items));
    arena->soil.unsaved = true;
}

void soil_sow(Arena *arena, Place place, const EarthworkDef *crop)
{
    Crop sown = {place, .sown_at = arena->now};
    TEXT_COPY(sown.key, crop->key);
    soil_uproot(arena, place);
    grow(arena, &sown, false);
    ARRAY_PUSH(&arena->soil.crops, sown);
    arena->soil.unsaved = true;
}

static int64_t next_healing(const Arena *arena)
{
    return arena->now + (int64_t)arena->ruleset->earth.heal_hours * 60 * MINUTE_MS;
}

// A claim may fall, so its ground is looked at too.
void soil_note_work(Arena *arena, bool wild)
{
    if (!wild && arena->soil.heals_at)
        return;
    arena->soil.heals_at = next_healing(arena);
    arena->soil.unsaved = true;
}

static bool is_wild(const Arena *arena, Place place)
{
    return !world_estate_at(arena->desc.map, place.x, place.y) && !footing_is_unknown(arena, place);
}

size_t soil_count_worked(const Arena *arena, bool wild_only)
{
    size_t count = 0, worked = 0;
    const StaticPatch *patch = world_patches(arena->desc.map, arena->desc.region, &count);
    for (; count > 0; patch++, count--)
        worked += earth_is_patch(patch) &&
                  (!wild_only || !world_estate_at(arena->desc.map, patch->place.x, patch->place.y));
    return worked;
}

static bool is_in_a_tunnel(void *context, const Sighting *sighting)
{
    const Arena *arena = context;
    Place at = sighting->place;
    return sighting->is_player && at.level == EARTH_MINE_LEVEL &&
           world_tunnel_at(arena->desc.map, at.x, at.y, NULL);
}

static void heal(Arena *arena)
{
    size_t count = 0, healed = 0, left = 0;
    if (sighting_any(arena, is_in_a_tunnel, arena))
        return;
    const StaticPatch *patch = world_patches(arena->desc.map, arena->desc.region, &count);
    for (; count > 0 && healed < HEALED_AT_ONCE; patch++, count--) {
        if (!earth_is_patch(patch))
            continue;
        if (!is_wild(arena, patch->place)) {
            left++;
            continue;
        }
        soil_uproot(arena, patch->place);
        ARRAY_PUSH(&arena->out.patches, (StaticPatch){patch->place, EARTH_KEY});
        healed++;
    }
    arena->soil.heals_at = count ? arena->now + HEAL_AGAIN_MS : left ? next_healing(arena) : 0;
    arena->soil.unsaved = true;
}

void soil_step(Arena *arena, bool first)
{
    Soil *soil = &arena->soil;
    if (first || arena->now >= soil->grows_at) {
        soil->grows_at = NEVER;
        ARRAY_FOR_EACH (Crop, crop, &soil->crops)
            grow(arena, crop, first);
    }
    // A region that has just started may not have heard yet of the claims that reach it.
    if (first && soil->heals_at)
        soil->heals_at = MAX(soil->heals_at, arena->now + HEAL_AFTER_START_MS);
    if (soil->heals_at && arena->now >= soil->heals_at && !arena->store_failing)
        heal(arena);
}

void soil_write(const Soil *soil, JsonWriter *json)
{
    stored_put_int(json, "heals_at", soil->heals_at);
    if (!soil->crops.count)
        return;
    json_begin_array(json, "crops");
    ARRAY_FOR_EACH (const Crop, crop, &soil->crops) {
        json_begin_object(json, NULL);
        stored_put_place(json, crop->place);
        stored_put_key(json, "key", crop->key);
        stored_put_int(json, "sown_at", crop->sown_at);
        json_end_object(json);
    }
    json_end_array(json);
}

bool soil_read(Soil *soil, JsonValue state, Error *err)
{
    JsonValue each = json_first(json_member(state, "crops"));
    for (; json_exists(each); each = json_next(each)) {
        Crop crop = {0};
        if (!stored_get_place(each, &crop.place, err) ||
            !stored_get_key(each, "key", crop.key, err) ||
            !stored_get_time(each, "sown_at", &crop.sown_at, err))
            return false;
        ARRAY_PUSH(&soil->crops, crop);
    }
    return stored_get_time(state, "heals_at", &soil->heals_at, err);
}

void soil_carry(Carrier carrier, Soil *soil)
{
    CARRY_UP_TO(carrier, soil->grows_at, NEVER);
    CARRY_UP_TO(carrier, soil->heals_at, NEVER);
    CARRY_COUNT(carrier, Crop, &soil->crops);
    ARRAY_FOR_EACH (Crop, crop, &soil->crops) {
        carry_place(carrier, &crop->place);
        carry_key(carrier, crop->key);
        CARRY_UP_TO(carrier, crop->sown_at, NEVER);
        carry_key(carrier, crop->shown);
    }
}

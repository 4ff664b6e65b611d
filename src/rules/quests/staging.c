#include "rules/quests/staging.h"

#include "base/hash.h"
#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/creatures/mind.h"

enum {
    MAX_EXTRAS = 64, // in one region
    MAX_PLACED = 256,
    FOE_SPREAD = 5,
    PROP_SPREAD = 8,
    SPOTS = 64, // so that a prop that is gathered bare comes again beside itself
    LINGER_MS = 60000,
    PROP_MS = 120000,
};

void staging_ask(Arena *arena, const Body *player, const Staging *staging)
{
    Effect effect = {EFFECT_STAGE,
                     .target = player->id,
                     .item = (Id)staging->pack,
                     .amount = staging->step,
                     .fixture.place = staging->place,
                     .shot = staging->springs};
    TEXT_COPY(effect.fixture.key, staging->quest->key);
    delivery_later(arena, &effect, 0);
}

static Body *bring(Arena *arena, const char *species, Place place, bool once)
{
    Place near = {place.x + rng_range(&arena->rng, -FOE_SPREAD, FOE_SPREAD),
                  place.y + rng_range(&arena->rng, -FOE_SPREAD, FOE_SPREAD), place.level};
    const SpeciesDef *def = catalog_species(arena->desc.catalog, species);
    if (arena->extras.count >= MAX_EXTRAS)
        return NULL;
    Body *body = spawns_summon(arena, def, near, FOE_SPREAD / 2);
    body = body ? body : spawns_summon(arena, def, place, FOE_SPREAD / 2);
    if (!body)
        return NULL;
    Extra extra = {body->id, place, .once = once, .wanted_at = arena->now, .seen_at = arena->now};
    TEXT_COPY(extra.species, species);
    ARRAY_PUSH(&arena->extras, extra);
    return body;
}

// The dead count until the next wave is due, when staging_step forgets them.
static void fill_pack(Arena *arena, const char *species, Place place, int32_t pack)
{
    ARRAY_FOR_EACH (Extra, extra, &arena->extras) {
        if (!place_equal(extra->place, place))
            continue;
        extra->wanted_at = arena->now;
        pack -= !extra->once && text_equal(extra->species, species);
    }
    for (; pack > 0; pack--)
        bring(arena, species, place, false);
}

static void spring(Arena *arena, const QuestStep *step, Place place, Id player)
{
    for (const QuestFoe *foe = step->foes; foe < step->foes + step->foes_count; foe++) {
        for (int32_t i = 0; i < foe->count; i++) {
            Body *body = bring(arena, foe->species, place, true);
            if (body && step->kind != STEP_KILL)
                mind_rouse(arena, body, player);
        }
    }
}

static bool stands_in(void *context, const Sighting *sighting)
{
    return tile_box_contains(*(const TileBox *)context, sighting->place.x, sighting->place.y);
}

// With open ground all round it cuts nobody off, and so may stand even in a town.
static bool is_clear(const Arena *arena, const PropDef *prop, const StaticName *name)
{
    const WorldMap *map = arena->desc.map;
    TileBox own = {name->place.x, name->place.y, prop->size_x, prop->size_y};
    TileBox round = tile_box_grown(own, prop->blocks ? 1 : 0);
    if (region_id_of(name->place) != arena->desc.region || sighting_any(arena, stands_in, &own) ||
        world_find_static(map, name->place, name->key) ||
        regrowth_is_spent(arena, &(NodeName){*name}))
        return false;
    for (int32_t i = 0; i < round.width * round.depth; i++) {
        Place tile = {round.x + i % round.width, round.y + i / round.width, 0};
        if (!world_can_stand(map, tile) || world_building_at(map, tile))
            return false;
    }
    return true;
}

// The same tiles every time, and the nearer ones first.
static Place spot_of(Place place, const char *prop, int32_t index)
{
    uint64_t lot = hash_mix(hash_text(prop) + (uint64_t)index);
    int32_t reach = MIN(1 + index / 4, PROP_SPREAD), side = 2 * reach + 1;
    return (Place){place.x + (int32_t)(lot % (uint64_t)side) - reach,
                   place.y + (int32_t)((lot >> 16) % (uint64_t)side) - reach, place.level};
}

// One at a time, since the map must show each before the next finds room. True if it set one.
static bool set_prop(Arena *arena, const QuestProp *line, Place place)
{
    const PropDef *prop = catalog_prop(arena->desc.catalog, line->prop);
    int32_t lacking = line->count;
    ARRAY_FOR_EACH (Placed, placed, &arena->placings.list) {
        if (!place_equal(placed->cause.place, place) || placed->broken ||
            !text_equal(placed->cause.fixture.key, prop->key))
            continue;
        lacking--;
        placed->ends_at = arena->now + PROP_MS;
    }
    Effect effect = {EFFECT_PLACE, .amount = PROP_MS, .place = place};
    TEXT_COPY(effect.fixture.key, prop->key);
    for (int32_t i = 0; lacking > 0 && i < SPOTS && arena->placings.list.count < MAX_PLACED; i++) {
        effect.fixture.place = spot_of(place, prop->key, i);
        if (!placed_find(arena, &effect.fixture) && is_clear(arena, prop, &effect.fixture)) {
            placed_put(arena, (Placed){effect, arena->now + PROP_MS, .variant = (uint8_t)i});
            return true;
        }
    }
    return false;
}

void staging_apply(Arena *arena, const Effect *effect)
{
    const QuestDef *quest = catalog_quest(arena->desc.catalog, effect->fixture.key);
    if (!quest || effect->amount >= quest->steps_count)
        return;
    const QuestStep *step = &quest->steps[effect->amount];
    Place place = effect->fixture.place;
    fill_pack(arena, step->species, place,
              step->species[0] ? (int32_t)MIN(effect->item, (Id)step->pack) : 0);
    if (effect->shot)
        spring(arena, step, place, effect->target);
    bool is_ambush = step->kind == STEP_ESCORT && effect->shot;
    for (int32_t i = 0; i < step->props_count && !is_ambush; i++)
        if (set_prop(arena, &step->props[i], place))
            break;
}

void staging_step(Arena *arena)
{
    int64_t wave_ms = (int64_t)arena->ruleset->quests.wave_seconds * 1000;
    for (size_t i = arena->extras.count; i-- > 0;) {
        Extra *extra = &arena->extras.items[i];
        Body *body = arena_body(arena, extra->body);
        Sighting seen;
        // One that has been tamed is somebody's now.
        if (sighting_find(arena, extra->body, &seen) && !seen.dead && seen.side != SIDE_PLAYERS)
            extra->seen_at = arena->now;
        else
            body = NULL;
        if (body && arena->now - extra->wanted_at >= LINGER_MS &&
            !body_is_fighting(body, arena->now))
            body->removed = true;
        if (arena->now - extra->seen_at >= wave_ms)
            ARRAY_REMOVE(&arena->extras, i);
    }
}

void staging_carry(Carrier carrier, Extras *extras)
{
    CARRY_COUNT(carrier, Extra, extras);
    ARRAY_FOR_EACH (Extra, extra, extras) {
        CARRY_UP_TO(carrier, extra->body, ID_MAX);
        carry_place(carrier, &extra->place);
        carry_key(carrier, extra->species);
        CARRY(carrier, extra->once);
        CARRY(carrier, extra->wanted_at);
        CARRY(carrier, extra->seen_at);
    }
}

#include "rules/gathering/regrowth.h"

#include "base/hash.h"
#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/combat/strike.h"

enum {
    MAX_REGROWING = 2048,
    MAX_STAND_INS = REGION_MAX_PLACED * 3 / 8, // the rest are for walls and fields
};

static Regrowing *find(const Arena *arena, const NodeName *name)
{
    ARRAY_FOR_EACH (Regrowing, each, &arena->regrowth.list)
        if (each->name.entity == name->entity &&
            place_equal(each->name.fixture.place, name->fixture.place) &&
            text_equal(each->name.fixture.key, name->fixture.key))
            return each;
    return NULL;
}

bool regrowth_is_spent(const Arena *arena, const NodeName *name)
{
    const Regrowing *node = find(arena, name);
    return node ? node->left == 0 : arena->regrowth.list.count >= MAX_REGROWING;
}

// The time starts again with each stroke.
static Regrowing *disturb(Arena *arena, const NodeName *name, const HarvestDef *harvest)
{
    Regrowing *node = find(arena, name);
    if (!node) {
        int32_t strokes = rng_range(&arena->rng, harvest->min_strokes, harvest->max_strokes);
        ARRAY_PUSH(&arena->regrowth.list, (Regrowing){*name, strokes});
        node = ARRAY_LAST(&arena->regrowth.list);
    }
    node->at = arena->now + (int64_t)harvest->regrow_seconds * 1000;
    arena->regrowth.unsaved = true;
    return node;
}

// It blocks nothing and cannot be struck, whatever its prop says.
static void show_stand_in(Arena *arena, const Regrowing *node, bool present)
{
    if (!node->stand_in[0])
        return;
    Place place = node->name.fixture.place;
    StaticPatch patch = {.place = place, .placed = present};
    if (present)
        patch.variant = (uint8_t)hash_bytes(&place, sizeof place, 0);
    TEXT_COPY(patch.key, node->stand_in);
    ARRAY_PUSH(&arena->out.placings, patch);
}

bool regrowth_draw(Arena *arena, const NodeName *name, const HarvestDef *harvest)
{
    Regrowing *node = disturb(arena, name, harvest);
    if (--node->left > 0)
        return false;
    const Static *fixture = name->fixture.key[0] ? strike_find(arena, &name->fixture) : NULL;
    if (fixture && fixture->placed)
        placed_clear(arena, &name->fixture);
    if (!fixture || fixture->placed || harvest->stays)
        return true;
    strike_patch(arena, fixture)->broken = true;
    if (arena->regrowth.list.count <= MAX_STAND_INS &&
        !world_find_static(arena->desc.map, fixture->place, harvest->leaves))
        TEXT_COPY(node->stand_in, harvest->leaves);
    show_stand_in(arena, node, true);
    return true;
}

void regrowth_note_broken(Arena *arena, const StaticName *name)
{
    const HarvestDef *harvest = harvest_of_prop(arena->desc.catalog, name->key);
    if (harvest)
        disturb(arena, &(NodeName){*name}, harvest)->left = 0;
}

static bool is_in_the_way(void *context, const Sighting *sighting)
{
    return place_equal(sighting->place, *(const Place *)context);
}

// False if it must wait, since it would close round someone.
static bool restore(Arena *arena, Regrowing *node)
{
    StaticName *name = &node->name.fixture;
    const Static *fixture = world_find_static(arena->desc.map, name->place, name->key);
    if (fixture && (fixture->broken || fixture->damage)) {
        if (static_kind_is_solid(fixture->kind) && sighting_any(arena, is_in_the_way, &name->place))
            return false;
        StaticPatch *patch = strike_patch(arena, fixture);
        patch->broken = false;
        patch->damage = 0;
    }
    show_stand_in(arena, node, false);
    return true;
}

void regrowth_step(Arena *arena, bool first)
{
    for (size_t i = arena->regrowth.list.count; i-- > 0;) {
        Regrowing *node = &arena->regrowth.list.items[i];
        if (arena->now >= node->at && restore(arena, node)) {
            ARRAY_REMOVE(&arena->regrowth.list, i);
            arena->regrowth.unsaved = true;
        } else if (first) {
            show_stand_in(arena, node, true);
        }
    }
}

void regrowth_write(const Regrowth *regrowth, JsonWriter *json)
{
    json_begin_array(json, "regrowing");
    ARRAY_FOR_EACH (const Regrowing, each, &regrowth->list) {
        json_begin_object(json, NULL);
        stored_put_key(json, "key", each->name.fixture.key);
        stored_put_place(json, each->name.fixture.place);
        stored_put_int(json, "entity", (int64_t)each->name.entity);
        stored_put_int(json, "left", each->left);
        stored_put_int(json, "at", each->at);
        stored_put_key(json, "stand_in", each->stand_in);
        json_end_object(json);
    }
    json_end_array(json);
}

bool regrowth_read(Regrowth *regrowth, JsonValue state, Error *err)
{
    JsonValue each = json_first(json_member(state, "regrowing"));
    for (; json_exists(each); each = json_next(each)) {
        Regrowing read = {0};
        if (!stored_get_key(each, "key", read.name.fixture.key, err) ||
            !stored_get_place(each, &read.name.fixture.place, err) ||
            !stored_get_id(each, "entity", &read.name.entity, err) ||
            !stored_get_int32(each, "left", &read.left, err) ||
            !stored_get_time(each, "at", &read.at, err) ||
            !stored_get_key(each, "stand_in", read.stand_in, err))
            return false;
        ARRAY_PUSH(&regrowth->list, read);
    }
    return true;
}

void regrowth_carry(Carrier carrier, Regrowth *regrowth)
{
    CARRY_COUNT(carrier, Regrowing, &regrowth->list);
    ARRAY_FOR_EACH (Regrowing, each, &regrowth->list) {
        carry_static_name(carrier, &each->name.fixture);
        CARRY_UP_TO(carrier, each->name.entity, ID_MAX);
        CARRY_UP_TO(carrier, each->left, INT32_MAX);
        CARRY(carrier, each->at);
        carry_key(carrier, each->stand_in);
    }
}

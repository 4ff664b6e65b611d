#include "rules/creatures/chests.h"

#include "rules/arena_state.h"
#include "rules/creatures/locks.h"
#include "rules/creatures/remains.h"

void chests_add(Arena *arena, const Spawn *spawn)
{
    Chest chest = {catalog_item(arena->desc.catalog, spawn->species),
                   catalog_danger(arena->desc.catalog, spawn->danger), spawn->place};
    // The world may name what this shard's content leaves out.
    if (chest.def && chest.def->container.max_items && chest.danger)
        ARRAY_PUSH(&arena->spawns.chests, chest);
}

bool chests_read(Spawns *spawns, JsonValue state, Error *err)
{
    JsonValue each = json_first(json_member(state, "chests"));
    for (; json_exists(each); each = json_next(each)) {
        Chest stored = {0};
        int32_t trapped = 0;
        if (!stored_get_place(each, &stored.place, err) ||
            !stored_get_int32(each, "held", &stored.held, err) ||
            !stored_get_int32(each, "lock", &stored.lock, err) ||
            !stored_get_int32(each, "trapped", &trapped, err) ||
            !stored_get_time(each, "at", &stored.stocked_again_at, err))
            return false;
        ARRAY_FOR_EACH (Chest, chest, &spawns->chests) {
            if (!place_equal(chest->place, stored.place))
                continue;
            chest->held = stored.held;
            chest->lock = stored.lock;
            chest->trapped = trapped != 0;
            chest->stocked_again_at = stored.stocked_again_at;
        }
    }
    return true;
}

void chests_write(const Spawns *spawns, JsonWriter *json)
{
    json_begin_array(json, "chests");
    ARRAY_FOR_EACH (const Chest, chest, &spawns->chests) {
        json_begin_object(json, NULL);
        stored_put_place(json, chest->place);
        stored_put_int(json, "held", chest->held);
        stored_put_int(json, "lock", chest->lock);
        stored_put_int(json, "trapped", chest->trapped);
        stored_put_int(json, "at", chest->stocked_again_at);
        json_end_object(json);
    }
    json_end_array(json);
}

Id chests_container(const Holdings *ground, const Chest *chest)
{
    ARRAY_FOR_EACH (const Item, item, &ground->items)
        if (item->def == chest->def && !item->container && place_equal(item->place, chest->place))
            return item->id;
    return 0;
}

static int32_t amount_in(const Holdings *ground, Id container)
{
    int64_t sum = 0;
    ARRAY_FOR_EACH (const Item, item, &ground->items)
        sum += item->container == container ? item->amount : 0;
    return (int32_t)MIN(sum, INT32_MAX);
}

// The loot and the chest's new state go into one commit, so no crash can stock it twice.
static void stock(Arena *arena, Chest *chest, Id container)
{
    ItemSpot spot = {.holdings = &arena->ground, .container = container, .place = chest->place};
    Item model = item_model(chest->def, 1);
    if (!container && item_create(&arena->out.items, &model, spot, "chest", &spot.container))
        return;
    remains_roll_loot(arena, chest->danger->chest_loot, chest->danger->chest_loot_count, spot);
    chest->held = amount_in(&arena->ground, spot.container);
    chest->stocked_again_at = 0;
    locks_set(arena, chest);
    arena->spawns.unsaved = true;
}

void chests_step(Arena *arena)
{
    ARRAY_FOR_EACH (Chest, chest, &arena->spawns.chests) {
        if (arena->store_failing || arena_ids_left(arena) <= CATALOG_MAX_LOOT_LINES)
            return;
        if (arena->now < chest->stocked_again_at)
            continue;
        Id container = chests_container(&arena->ground, chest);
        if (!container || chest->stocked_again_at) {
            stock(arena, chest, container);
        } else if (amount_in(&arena->ground, container) < MAX(chest->held, 1)) {
            chest->stocked_again_at = arena->now + (int64_t)chest->danger->chest_seconds * 1000;
            arena->spawns.unsaved = true;
        }
    }
}

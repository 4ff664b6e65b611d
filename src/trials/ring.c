#include "trials/ring.h"

#include "base/memory.h"
#include "base/text.h"
#include "rules/offices/gazette.h"
#include "rules/player.h"
#include "world/earth/earth.h"
#include "world/estate/laid.h"
#include "world/patch.h"

enum {
    START_MS = 1000000,
    FIRST_ARENA_ID = 1 << 20, // those below are for the bodies that are added by hand
    WORLD_SIZE = 3 * REGION_TILES,
};

Draft *ring_draft(void)
{
    return draft_create(tile_box_grown(region_box(region_id_of(RING_CENTRE)), 2 * ARENA_OVERHANG));
}

static void open_arena(Ring *ring, uint64_t seed)
{
    ring->now = START_MS;
    ring->arena = arena_create(&(ArenaDesc){region_id_of(RING_CENTRE), .epoch = 1, seed, ring->now,
                                            ring->catalog, ring->map, .townships = &ring->townships,
                                            .world_size = WORLD_SIZE, .shrine = RING_CENTRE,
                                            .gazette = ring->gazette});
    arena_grant_ids(ring->arena, (IdRange){FIRST_ARENA_ID, ID_MAX});
}

Ring *ring_create(const Catalog *catalog, const Draft *draft, uint64_t seed)
{
    Draft *meadow = draft ? NULL : ring_draft();
    Ring *ring = MEMORY_NEW(Ring);
    *ring = (Ring){catalog, draft_to_map(draft ? draft : meadow), pathfinder_create()};
    if (draft)
        ring->townships = townships_copy(&draft->townships);
    draft_destroy(meadow);
    ring->gazette = gazette_create();
    open_arena(ring, seed);
    return ring;
}

void ring_restart(Ring *ring, uint64_t seed)
{
    arena_destroy(ring->arena);
    world_clear_all_patches(ring->map);
    world_forget_estates(ring->map);
    ring->last_id = 0;
    ring->events.count = 0;
    open_arena(ring, seed);
}

void ring_destroy(Ring *ring)
{
    arena_destroy(ring->arena);
    pathfinder_destroy(ring->pathfinder);
    world_map_destroy(ring->map);
    ARRAY_FREE(&ring->events);
    townships_free(&ring->townships);
    gazette_destroy(ring->gazette);
    free(ring);
}

Body *ring_add_player(Ring *ring, const char *name, Place place)
{
    return ring_add_player_as(ring, name, place, "");
}

Body *ring_add_player_as(Ring *ring, const char *name, Place place, const char *calling)
{
    Body *player = body_create_player(++ring->last_id, name, place);
    TEXT_COPY(player->player->character.calling, calling);
    player->player->learns_nothing = true;
    body_state_read(player, NULL, ring->catalog, NULL);
    arena_admit(ring->arena, player);
    fighter_refresh(player, ring->catalog);
    return player;
}

Body *ring_add_creature(Ring *ring, const SpeciesDef *species, Place place)
{
    Body *creature = body_create_creature(++ring->last_id, species, place, ring->catalog);
    creature->creature.home_region = region_id_of(RING_CENTRE);
    arena_admit(ring->arena, creature);
    return creature;
}

// Nothing records a ring, so it may write in the arena's book.
static ItemBook *book_of(const Ring *ring)
{
    return (ItemBook *)&arena_output(ring->arena)->items;
}

bool ring_give(Ring *ring, Body *player, const char *key, int32_t amount)
{
    const ItemDef *def = catalog_item(ring->catalog, key);
    if (!def)
        return false;
    Item model = item_model(def, amount);
    return item_create(book_of(ring), &model, player_backpack(player), "ring", NULL) == PROTO_OK;
}

static void strip(Ring *ring, Holdings *holdings, Slot slot)
{
    const Item *worn = holdings_in_slot(holdings, slot);
    if (worn)
        item_destroy(book_of(ring), holdings, worn->id, "ring");
}

bool ring_wear(Ring *ring, Body *player, const char *key)
{
    const ItemDef *def = catalog_item(ring->catalog, key);
    Holdings *holdings = &player->player->character.holdings;
    if (!def || def->slot == SLOT_NONE)
        return false;
    strip(ring, holdings, def->slot);
    if (def->weapon.two_handed)
        strip(ring, holdings, SLOT_OFF_HAND);
    Item model = item_model(def, 1);
    ItemSpot slot = {.holdings = holdings, .slot = def->slot};
    bool worn = item_create(book_of(ring), &model, slot, "ring", NULL) == PROTO_OK;
    fighter_refresh(player, ring->catalog);
    return worn;
}

void ring_train(Ring *ring, Body *player, const char *key, int32_t value)
{
    Character *character = &player->player->character;
    for (Stat stat = 0; stat < STAT_BASE_COUNT; stat++)
        if (text_equal(stat_key(stat), key))
            character->base[stat] = value;
    if (catalog_skill(ring->catalog, key))
        character_set_skill(character, key, value);
    fighter_refresh(player, ring->catalog);
    fighter_restore(player);
}

void ring_tick(Ring *ring)
{
    ring->now += ARENA_TICK_MS;
    arena_step(ring->arena, &(ArenaInput){ring->now, .pathfinder = ring->pathfinder});
    arena_report(ring->arena);
    ring_take_output(ring);
}

void ring_take_output(Ring *ring)
{
    const ArenaOutput *output = arena_output(ring->arena);
    world_take_estates(ring->map, ring->catalog, &output->estates);
    ARRAY_FOR_EACH (const StaticPatch, patch, &output->patches)
        world_apply_patch(ring->map, patch);
    ARRAY_FOR_EACH (const StaticPatch, patch, &output->placings)
        world_apply_patch(ring->map, patch);
    world_settle_earth(ring->map);
    for (size_t i = 0; ring->keeps_events && i < output->events.count; i++)
        ARRAY_PUSH(&ring->events, output->events.items[i]);
    arena_clear_output(ring->arena);
}

void ring_run(Ring *ring, int64_t ms)
{
    for (int64_t end = ring->now + ms; ring->now < end;)
        ring_tick(ring);
}

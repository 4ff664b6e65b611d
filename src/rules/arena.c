#include "rules/arena.h"

#include "base/hash.h"
#include "base/memory.h"
#include "base/prefetch.h"
#include "rules/arena_state.h"
#include "rules/charters/charter.h"
#include "rules/combat/death.h"
#include "rules/combat/timeline.h"
#include "rules/creatures/follower.h"
#include "rules/creatures/mind.h"
#include "rules/folk/folk.h"
#include "rules/items/decay.h"
#include "rules/law/law.h"
#include "rules/pets/heel.h"
#include "rules/player.h"
#include "rules/quests/quests.h"
#include "rules/social/contacts.h"

enum {
    SEARCH_BUDGET_PER_TICK = 8192,
    CREATURE_SEARCH_BUDGET_PER_TICK = 1500,
    SLOW_WORK_INTERVAL_MS = 500,
    FAREWELL_MS = 2000,
    // A late frame from the node that a body left could make viewers place it there again.
    SHOW_AGAIN_MS = FAREWELL_MS / 2,
};

_Static_assert((int)SLOW_WORK_INTERVAL_MS == (int)LAW_INTERVAL_MS &&
                   (int)SLOW_WORK_INTERVAL_MS == (int)SIEGE_INTERVAL_MS,
               "these count time by their calls");

Arena *arena_create(const ArenaDesc *desc)
{
    Arena *arena = MEMORY_NEW(Arena);
    arena->desc = *desc;
    arena->lineage = desc->epoch;
    arena->ruleset = &desc->catalog->ruleset;
    arena->out.items.catalog = desc->catalog;
    arena->now = desc->now;
    arena->rng = rng_seeded(hash_mix(desc->seed ^ desc->region) + desc->epoch);
    tape_begin(arena);
    spawns_begin(arena);
    keepers_begin(arena);
    return arena;
}

void arena_destroy(Arena *arena)
{
    if (!arena)
        return;
    tape_end(arena);
    for (size_t i = 0; i < arena->bodies.count; i++)
        body_destroy(arena->bodies.items[i]);
    ARRAY_FREE(&arena->bodies);
    idmap_free(&arena->bodies_by_id);
    ARRAY_FREE(&arena->ground.items);
    ARRAY_FREE(&arena->spawns.slots);
    ARRAY_FREE(&arena->spawns.chests);
    keepers_free(&arena->shops);
    round_free(&arena->residents);
    ARRAY_FREE(&arena->deals.list);
    border_free(&arena->neighbours);
    buffer_free(&arena->mirrors.bytes);
    ARRAY_FREE(&arena->mirrors.records);
    ARRAY_FREE(&arena->farewells);
    ARRAY_FREE(&arena->pending);
    ARRAY_FREE(&arena->placings.list);
    ARRAY_FREE(&arena->engines.waiting);
    ARRAY_FREE(&arena->sieges.list);
    ARRAY_FREE(&arena->regrowth.list);
    ARRAY_FREE(&arena->soil.crops);
    ARRAY_FREE(&arena->extras);
    tenures_free(&arena->tenures);
    arena_free_output(arena);
    free(arena);
}

bool arena_restore(Arena *arena, Holdings *ground, const char *state, Error *err)
{
    tape_note_restore(arena, ground, state);
    arena->ground = *ground;
    *ground = (Holdings){0};
    if (!state)
        return true;
    JsonDocument *document = stored_parse(state, err);
    bool read = document && spawns_read(&arena->spawns, json_root(document), err) &&
                tallies_read(&arena->shops.tallies, json_root(document), err) &&
                placed_read(&arena->placings, json_root(document), err) &&
                engines_read(&arena->engines, json_root(document), err) &&
                sieges_read(&arena->sieges, json_root(document), arena->now, err) &&
                tenures_read(arena, json_root(document), err) &&
                soil_read(&arena->soil, json_root(document), err) &&
                regrowth_read(&arena->regrowth, json_root(document), err);
    json_document_destroy(document);
    return read;
}

uint64_t arena_ids_left(const Arena *arena)
{
    return arena->out.items.ids.end - arena->out.items.ids.next;
}

void arena_grant_ids(Arena *arena, IdRange ids)
{
    tape_note_ids(arena, ids);
    arena->out.items.ids = ids;
}

void arena_admit(Arena *arena, Body *body)
{
    tape_note_admit(arena, body);
    ASSERT(!arena_body(arena, body->id));
    ARRAY_PUSH(&arena->bodies, body);
    idmap_put(&arena->bodies_by_id, body->id, body);
    body->is_shown = false;
    if (body->travelled)
        body->show_again_at = arena->now + SHOW_AGAIN_MS;
    for (size_t i = arena->farewells.count; i-- > 0;)
        if (arena->farewells.items[i].body == body->id)
            ARRAY_REMOVE(&arena->farewells, i);
    if (body->player)
        player_arrive(arena, body);
    body->travelled = false;
}

static Body *take_out(Arena *arena, Id id)
{
    // Item changes commit with their holder, who is about to be out of this arena's reach.
    arena_note_item_changes(arena);
    deals_leave(arena, id, "parted");
    Body *body = idmap_remove(&arena->bodies_by_id, id);
    ASSERT(body);
    if (body->player)
        player_save_if_due(arena, body);
    size_t at = 0;
    while (arena->bodies.items[at] != body)
        at++;
    ARRAY_REMOVE(&arena->bodies, at);
    return body;
}

Body *arena_release(Arena *arena, Id id)
{
    tape_note(arena, TAPE_RELEASE, id);
    ARRAY_PUSH(&arena->out.gone, id);
    return take_out(arena, id);
}

Body *arena_see_off(Arena *arena, Id id)
{
    tape_note(arena, TAPE_SEE_OFF, id);
    ARRAY_PUSH(&arena->farewells, (Farewell){id, arena->now + FAREWELL_MS});
    return take_out(arena, id);
}

static void end_farewells(Arena *arena)
{
    while (arena->farewells.count && arena->farewells.items[0].gone_at <= arena->now) {
        ARRAY_PUSH(&arena->out.gone, arena->farewells.items[0].body);
        ARRAY_REMOVE(&arena->farewells, 0);
    }
}

Body *arena_body(const Arena *arena, Id id)
{
    return idmap_get(&arena->bodies_by_id, id);
}

size_t arena_body_count(const Arena *arena)
{
    return arena->bodies.count;
}

static RegionId rightful_region(const Arena *arena, const Body *body)
{
    const Player *player = body->player;
    if (player && player->jumping)
        return region_id_of(player->jump);
    if (player && player->on_errand)
        return player->errand;
    if (player && deals_find(arena, body->id))
        return arena->desc.region;
    if (player && player->working && !player->task.roams)
        return arena->desc.region;
    bool outside = region_id_distance(arena->desc.region, body->place) >= ARENA_HYSTERESIS;
    Life life = outside && !player ? body->creature.keeper.life : LIFE_POST;
    bool resides = life == LIFE_DAY || life == LIFE_NIGHT;
    return outside && !resides ? region_id_of(body->place) : arena->desc.region;
}

static void settle_bodies(Arena *arena)
{
    for (size_t i = 0; i < arena->bodies.count;) {
        Body *body = arena->bodies.items[i];
        if (body->removed) {
            body_destroy(arena_release(arena, body->id));
            continue;
        }
        RegionId region = rightful_region(arena, body);
        if (region != arena->desc.region)
            ARRAY_PUSH(&arena->out.crossings, (Crossing){body->id, region});
        i++;
    }
}

void arena_prefetch(const Arena *arena)
{
    prefetch(arena, sizeof *arena);
    for (size_t i = 0; i < arena->bodies.count; i++)
        body_prefetch(arena->bodies.items[i]);
    for (size_t i = 0; i < arena->bodies.count; i++)
        body_prefetch_rest(arena->bodies.items[i]);
}

void arena_step(Arena *arena, const ArenaInput *input)
{
    tape_note_step(arena, input);
    tape_pause(arena, true);
    bool first = !arena->stepped;
    arena->stepped = true;
    arena->now = input->now;
    arena->store_failing = input->store_failing;
    arena->pathfinder = input->pathfinder;
    arena->search_budget = SEARCH_BUDGET_PER_TICK;
    arena->creature_search_budget = CREATURE_SEARCH_BUDGET_PER_TICK;

    arena_prefetch(arena);
    border_expire(arena);
    end_farewells(arena);
    placed_step(arena, first);
    delivery_step(arena);
    if (first || arena->now % SLOW_WORK_INTERVAL_MS < ARENA_TICK_MS) {
        spawns_step(arena);
        keepers_step(arena);
        law_step(arena);
        guards_step(arena);
        engines_step(arena);
        sieges_step(arena);
        folk_tend(arena, first);
        regrowth_step(arena, first);
        soil_step(arena, first);
        tenures_step(arena);
        charters_step(arena);
        death_rot_remains(arena);
        decay_step(arena);
        contacts_step(arena);
        quests_step(arena);
    }
    // A command may summon another body, so the list can grow meanwhile.
    for (size_t i = 0; i < arena->bodies.count; i++) {
        Body *body = arena->bodies.items[i];
        if (!body->removed && !body->player && body->creature.keeper.life != LIFE_POST) {
            folk_step(arena, body);
            continue;
        }
        if (body->removed || (!body->player && body->creature.keeper.def))
            continue;
        timeline_advance(arena, body);
        if (body->player)
            player_step(arena, body);
        else if (body->fighter.standing.repute == REPUTE_GUARD)
            guard_step(arena, body);
        else if (body_is_engine(body))
            engine_step(arena, body);
        else if (body->creature.master && body->collar.pet)
            heel_step(arena, body);
        else if (!body->removed && !(body->creature.conjuring && follower_step(arena, body)))
            mind_step(arena, body);
    }
    deals_step(arena);
    settle_bodies(arena);
    arena->pathfinder = NULL;
    tape_pause(arena, false);
}

#include "rules/creatures/locks.h"

#include "base/maths.h"
#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/combat/timeline.h"
#include "rules/items/supplies.h"
#include "rules/skills/subject.h"

enum {
    TRY_MS = 4 * AP_MS,
};

void locks_set(Arena *arena, Chest *chest)
{
    const DangerDef *danger = chest->danger;
    chest->lock = danger->chest_lock;
    chest->trapped =
        danger->chest_trap[0] && rng_chance(&arena->rng, danger->chest_trap_percent, 100);
}

static Chest *chest_at(const Arena *arena, Place tile)
{
    ARRAY_FOR_EACH (Chest, chest, &arena->spawns.chests)
        if (place_equal(chest->place, tile))
            return chest;
    return NULL;
}

Chest *locks_sealed(const Arena *arena, const Item *root)
{
    Chest *chest = chest_at(arena, root->place);
    return chest && chest->def == root->def && (chest->lock || chest->trapped) ? chest : NULL;
}

bool locks_is_within(const Body *player, const char *skill, const Chest *chest)
{
    return fighter_skill(player, skill) >= chest->danger->chest_lock - SUBJECT_SPREAD;
}

static void spring(Arena *arena, const Body *player, Chest *chest, Id container)
{
    const PowerDef *trap = catalog_power(arena->desc.catalog, chest->danger->chest_trap);
    chest->trapped = false;
    arena->spawns.unsaved = true;
    if (!trap)
        return;
    arena_notify(arena, player, "Something clicks inside the chest.");
    Source source = {container, .side = SIDE_WILD, .from = chest->place,
                     .skill = chest->danger->chest_lock};
    delivery_later(arena, &(Effect){EFFECT_BURST, source, .place = chest->place, .power = trap},
                   trap->delay_ms);
}

static Outcome unlock(Arena *arena, const Body *player, Chest *chest)
{
    chest->lock = 0;
    arena->spawns.unsaved = true;
    arena_notify(arena, player, "The lock gives.");
    return (Outcome){0};
}

Outcome locks_pick(Arena *arena, Body *player, Chest *chest)
{
    if (subject_attempt(arena, player, "lockpicking", chest->danger->chest_lock))
        return unlock(arena, player, chest);
    if (!rng_chance(&arena->rng, arena->ruleset->roguery.pick_snap_percent, 100))
        return (Outcome){PROTO_ERROR_FORBIDDEN, "It is locked, and your pick slips."};
    supplies_spend(arena, player, LOCKS_PICK, 1, "snapped");
    return (Outcome){PROTO_ERROR_FORBIDDEN, "It is locked, and your pick snaps."};
}

// Anyone gets in this way in the end, but the first wrench sets off any trap.
static Outcome force(Arena *arena, const Body *player, Chest *chest, Id container)
{
    if (chest->trapped)
        spring(arena, player, chest, container);
    chest->lock = MAX(chest->lock - MAX(player->fighter.stats.strength, 1), 0);
    arena->spawns.unsaved = true;
    if (!chest->lock)
        return unlock(arena, player, chest);
    return (Outcome){PROTO_ERROR_FORBIDDEN, "It is locked. You wrench at the lid, and it creaks."};
}

void locks_disarm(Arena *arena, Body *player, Chest *chest, Id container, bool with_care)
{
    if (subject_attempt(arena, player, "remove_trap", chest->danger->chest_lock)) {
        chest->trapped = false;
        arena->spawns.unsaved = true;
        arena_notify(arena, player, "You find a trap, and disarm it.");
    } else if (!with_care ||
               rng_chance(&arena->rng, arena->ruleset->roguery.trap_slip_percent, 100)) {
        spring(arena, player, chest, container);
    } else {
        arena_notify(arena, player, "You find a trap, but it will not come loose.");
    }
}

Outcome locks_work(Arena *arena, Body *player, Chest *chest, Id container)
{
    if (fighter_has(player, CONDITION_STUNNED))
        return (Outcome){PROTO_ERROR_NOT_READY, TIMELINE_HELD_FAST};
    if (arena->now < player->fighter.busy_until)
        return (Outcome){PROTO_ERROR_NOT_READY, "Your hands are busy."};
    if (chest->lock) {
        Outcome outcome =
            locks_is_within(player, "lockpicking", chest) && supplies_has(player, LOCKS_PICK, 1)
                ? locks_pick(arena, player, chest)
                : force(arena, player, chest, container);
        if (outcome.error) {
            timeline_act(arena, player, TRY_MS, chest->place);
            return outcome;
        }
    }
    if (chest->trapped)
        locks_disarm(arena, player, chest, container, false);
    return (Outcome){0};
}

// The baked spawns are known across a border, and do not give away whether there is a trap.
bool locks_may_undo(const Arena *arena, Place tile, const char *group)
{
    if (tile.x < 0 || tile.y < 0 || (!text_equal(group, "lock") && !text_equal(group, "trap")))
        return false;
    const Region *region = world_map_find(arena->desc.map, region_id_of(tile));
    if (!region)
        return false;
    ARRAY_FOR_EACH (const Spawn, spawn, &region->spawns)
        if (spawn->kind == SPAWN_CHEST && place_equal(spawn->place, tile))
            return true;
    return false;
}

// The hardest lock that so much Magery opens.
static int32_t unlocks(int32_t magery)
{
    return magery * 4 / 5 - 40;
}

void locks_undo(Arena *arena, const Effect *effect)
{
    Chest *chest = chest_at(arena, effect->fixture.place);
    if (!chest)
        return;
    const char *news = NULL;
    if (text_equal(effect->fixture.key, "trap")) {
        news = chest->trapped ? "A trap in the chest falls apart." : "The chest has no trap.";
        chest->trapped = false;
    } else if (chest->lock) {
        chest->lock = unlocks(effect->source.skill) >= chest->lock ? 0 : chest->lock;
        news = chest->lock ? "That lock is beyond your Magery." : "The lock springs open.";
    }
    arena->spawns.unsaved = true;
    const Body *caster = arena_body(arena, effect->source.actor);
    if (caster && news)
        arena_notify(arena, caster, news);
}

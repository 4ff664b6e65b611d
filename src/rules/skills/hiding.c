#include "rules/skills/hiding.h"

#include "base/maths.h"
#include "rules/arena_state.h"
#include "rules/combat/status.h"
#include "rules/movement.h"
#include "rules/progress/skill.h"
#include "rules/skills/subject.h"
#include "world/sight.h"

// The statuses. The amount of the second is the steps that are left until the next roll.
#define STILL "hiding"
#define SNEAKING "sneaking"

typedef struct Lookout {
    Arena *arena;
    const Body *player;
    int32_t range;
} Lookout;

static bool is_near(const Lookout *lookout, const Sighting *other)
{
    const Body *player = lookout->player;
    return other->id != player->id && !other->dead && other->place.level == player->place.level &&
           place_distance(other->place, player->place) <= lookout->range;
}

static bool watches(void *context, const Sighting *other)
{
    const Lookout *lookout = context;
    return is_near(lookout, other) && !other->hidden &&
           (other->is_player || other->side == SIDE_WILD) &&
           world_can_see(lookout->arena->desc.map, other->place, lookout->player->place);
}

static void conceal(Arena *arena, Body *player, const char *key, int32_t steps)
{
    const StatusDef *status = catalog_status(arena->desc.catalog, key);
    if (status)
        status_give(arena, player, status, steps, 0, NULL);
}

void hiding_reveal(Arena *arena, Body *body)
{
    for (size_t i = body->fighter.statuses.count; i-- > 0;)
        if (body->fighter.statuses.items[i].def->hides)
            status_end(arena, body, &body->fighter.statuses.items[i]);
}

Outcome hiding_hide(Arena *arena, Body *player, const SkillCall *call)
{
    const RogueryDef *rules = &arena->ruleset->roguery;
    if (player->fighter.blow_at || player->fighter.release_at)
        return (Outcome){PROTO_ERROR_NOT_READY, "Your hands are busy."};
    if (fighter_has(player, CONDITION_HIDDEN))
        hiding_reveal(arena, player);
    Lookout lookout = {arena, player,
                       rules->watch_range -
                           fighter_skill(player, call->skill->key) / rules->skill_per_tile};
    if (body_is_fighting(player, arena->now) && sighting_any(arena, watches, &lookout)) {
        arena_notify(arena, player, "You cannot hide from a fight while you are watched.");
    } else if (skill_attempt(arena, player, call->skill->key, rules->hiding_least,
                             SUBJECT_MASTERY)) {
        movement_cancel_steps(arena, player);
        body_forget_target(player);
        body_clear_route(player);
        conceal(arena, player, STILL, 0);
        arena_notify(arena, player, "You are hidden.");
    } else {
        arena_notify(arena, player, "You fail to hide.");
    }
    return (Outcome){0};
}

static void roll_to_sneak(Arena *arena, Body *player)
{
    const RogueryDef *rules = &arena->ruleset->roguery;
    int32_t clatter = MAX(player->fighter.stats.armour, 0) * rules->skill_per_armour;
    if (skill_attempt(arena, player, "stealth", rules->sneak_least + clatter,
                      rules->sneak_sure + clatter)) {
        conceal(arena, player, SNEAKING,
                1 + fighter_skill(player, "stealth") / rules->skill_per_step);
    } else {
        hiding_reveal(arena, player);
        arena_notify(arena, player, "You make a noise, and are seen.");
    }
}

Outcome hiding_sneak(Arena *arena, Body *player, const SkillCall *call)
{
    const RogueryDef *rules = &arena->ruleset->roguery;
    (void)call;
    if (fighter_skill(player, "hiding") < rules->sneak_needs_hiding)
        return (Outcome){PROTO_ERROR_FORBIDDEN, "You must be better at Hiding first."};
    if (!status_find(player, STILL))
        return (Outcome){PROTO_ERROR_BAD_STATE, status_find(player, SNEAKING)
                                                    ? "You are sneaking already."
                                                    : "You must hide first."};
    roll_to_sneak(arena, player);
    if (fighter_has(player, CONDITION_HIDDEN))
        arena_notify(arena, player, "You begin to move quietly.");
    return (Outcome){0};
}

void hiding_note_step(Arena *arena, Body *body)
{
    Status *sneaking = status_find(body, SNEAKING);
    if (sneaking) {
        body->fighter.unshown = true;
        if (--sneaking->amount <= 0)
            roll_to_sneak(arena, body);
    } else if (status_find(body, STILL)) {
        hiding_reveal(arena, body);
    }
}

static bool search_for(void *context, const Sighting *other)
{
    const Lookout *lookout = context;
    const Body *player = lookout->player;
    if (!other->hidden || !is_near(lookout, other) ||
        !world_can_see(lookout->arena->desc.map, player->place, other->place))
        return false;
    Effect search = {EFFECT_SKILL, fighter_source(player), other->id,
                     .fixture.key = "detecting_hidden"};
    search.source.skill = fighter_skill(player, search.fixture.key);
    delivery_later(lookout->arena, &search, 0);
    return false;
}

// Only the chests of the player's own arena: a neighbour does not say which of its are trapped.
static void search_for_traps(const Lookout *lookout)
{
    Place here = lookout->player->place;
    ARRAY_FOR_EACH (const Chest, chest, &lookout->arena->spawns.chests)
        if (chest->trapped && chest->place.level == here.level &&
            place_distance(here, chest->place) <= lookout->range &&
            world_can_see(lookout->arena->desc.map, here, chest->place))
            arena_emit(lookout->arena,
                       (ProtoEvent){PROTO_EVENT_TRACKED, lookout->player->id, .how = "trap",
                                    .x = chest->place.x, .y = chest->place.y, .level = here.level});
}

Outcome hiding_search(Arena *arena, Body *player, const SkillCall *call)
{
    const RogueryDef *rules = &arena->ruleset->roguery;
    bool keen = skill_attempt(arena, player, call->skill->key, SUBJECT_LORE_LEAST, SUBJECT_MASTERY);
    int32_t more = fighter_skill(player, call->skill->key) / rules->skill_per_tile;
    Lookout lookout = {arena, player, rules->search_range + (keen ? more : more / 2)};
    subject_tell(arena, player, "You search the shadows within %d m.", lookout.range);
    sighting_any(arena, search_for, &lookout);
    if (keen)
        search_for_traps(&lookout);
    return (Outcome){0};
}

void hiding_undergo_search(Arena *arena, Body *hider, const Effect *search)
{
    const RogueryDef *rules = &arena->ruleset->roguery;
    int32_t luck = rng_range(&arena->rng, -rules->search_luck, rules->search_luck);
    if (!fighter_has(hider, CONDITION_HIDDEN) ||
        search->source.skill + luck < fighter_skill(hider, "hiding"))
        return;
    hiding_reveal(arena, hider);
    arena_notify(arena, hider, "You have been found.");
}

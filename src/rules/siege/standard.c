#include "rules/siege/standard.h"

#include "base/text.h"
#include "rules/arena_state.h"
#include "world/estate/laid.h"

enum {
    STRUCK_AFTER_MS = 5000 // from the end; a sim's first moments, with no gazette, are shorter
};

Outcome standard_check_planting(const Arena *arena, const Body *user, const PowerDef *power,
                                const PowerEffectDef *effect, const Aim *aim)
{
    (void)power, (void)effect, (void)aim;
    const SiegeDef *rules = &arena->ruleset->siege;
    const Siege *siege = siege_of(arena, user);
    if (!siege || user->fighter.standing.camp != CAMP_ATTACK)
        return (Outcome){PROTO_ERROR_BAD_STATE,
                         "A standard is planted before a holding that you besiege, in its window."};
    if (siege->standard_percent)
        return (Outcome){PROTO_ERROR_TOO_MANY, "Your side's standard already stands."};
    TileBox box = claim_box(siege_claim(arena, siege->claim));
    Place at = user->place;
    if (tile_box_contains(tile_box_grown(box, rules->standard_min - 1), at.x, at.y))
        return (Outcome){PROTO_ERROR_BAD_STATE, "That is too close to the holding. Fall back."};
    if (!tile_box_contains(tile_box_grown(box, rules->standard_max), at.x, at.y))
        return (Outcome){PROTO_ERROR_TOO_FAR, "That is too far from the holding."};
    // Behind walls of its own, or in a town, nobody could get at it.
    if (at.level != 0 || world_is_guarded(arena->desc.map, at) ||
        world_estate_at(arena->desc.map, at.x, at.y))
        return (Outcome){PROTO_ERROR_FORBIDDEN, "A standard stands on open, unclaimed ground."};
    return (Outcome){0};
}

void standard_plant(const Landing *landing, const PowerEffectDef *effect)
{
    (void)effect;
    Arena *arena = landing->arena;
    const Siege *siege = siege_of(arena, landing->body);
    if (siege)
        delivery_now(arena,
                     &(Effect){EFFECT_PLACE, landing->cast->source, .item = siege->claim,
                               .amount = (int32_t)MIN(siege->closes_at - arena->now, INT32_MAX),
                               .fixture = {landing->body->place, SIEGE_STANDARD}});
}

Outcome standard_check_blow(const StaticName *name, const Source *source)
{
    if (text_equal(name->key, SIEGE_STANDARD) && source->standing.camp != CAMP_DEFENCE)
        return (Outcome){PROTO_ERROR_FORBIDDEN, "Only the besieged can fell that."};
    return (Outcome){0};
}

static void tell_stone(Arena *arena, const Siege *siege)
{
    const ProtoClaim *claim = siege_claim(arena, siege->claim);
    if (claim)
        siege_tell(arena, siege, claim_home(claim), true, true);
}

void standard_note_broken(Arena *arena, const Placed *placed)
{
    Siege *siege = siege_find(arena, placed->cause.item);
    if (!text_equal(placed->cause.fixture.key, SIEGE_STANDARD) || !siege || siege->end)
        return;
    siege->standard_percent = 0;
    siege->end = SIEGE_LIFTED;
    arena->sieges.unsaved = true;
}

void standard_step(Arena *arena, Siege *siege)
{
    // News may be lost, so that of its fall is sent until the window has shut.
    if (siege->end == SIEGE_LIFTED && !siege->over_at &&
        region_id_of(siege->standard) == arena->desc.region)
        tell_stone(arena, siege);
    const PropDef *prop = catalog_prop(arena->desc.catalog, SIEGE_STANDARD);
    ARRAY_FOR_EACH (Placed, placed, &arena->placings.list) {
        if (!prop || placed->broken || placed->cause.item != siege->claim ||
            !text_equal(placed->cause.fixture.key, SIEGE_STANDARD))
            continue;
        if (siege->over_at && arena->now - siege->over_at >= STRUCK_AFTER_MS)
            placed->ends_at = arena->now;
        siege->standard = placed->cause.fixture.place;
        siege->besieger = placed->cause.source.actor;
        siege->standard_percent = MAX(100 - placed->damage * 100 / MAX(prop->hits, 1), 1);
        siege->standard_heard_at = arena->now;
        tell_stone(arena, siege);
        return;
    }
}

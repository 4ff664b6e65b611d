#include "rules/powers/basics.h"

#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/combat/damage.h"
#include "rules/combat/death.h"
#include "rules/combat/status.h"
#include "rules/combat/strike.h"
#include "rules/combat/timeline.h"
#include "rules/movement.h"
#include "rules/player.h"
#include "rules/powers/flight.h"

enum {
    PUSH_MAX = 8,
    CHAIN_MAX = 4, // content may name powers in a circle
};

// Insight against the target's resistance counts, and so does how far Magery is from 100.
static int64_t scale_spell(const Landing *landing, int64_t damage)
{
    const Source *source = &landing->cast->source;
    int32_t edge = source->insight - fighter_skill(landing->body, "resisting_spells");
    int32_t permille = 1000 + (edge > 0 ? edge / 5 : edge / 2) + (source->skill - 1000) / 4;
    damage *= MAX(permille, 100);
    if (source->by_player && !landing->body->player)
        damage = damage * landing->arena->ruleset->spell_damage_percent / 100;
    return (damage + 500) / 1000;
}

static int32_t stat_spread(const StatBlock *stats)
{
    return MAX(MAX(stats->strength, stats->dexterity), stats->intelligence) -
           MIN(MIN(stats->strength, stats->dexterity), stats->intelligence);
}

static void give_to_user(const Landing *landing, EffectKind kind, int32_t amount)
{
    Effect gift = {kind, .target = landing->cast->source.actor, .amount = amount};
    TEXT_COPY(gift.fixture.key, landing->cast->power->key);
    if (amount > 0)
        delivery_later(landing->arena, &gift, 0);
}

void basics_damage(const Landing *landing, const PowerEffectDef *effect)
{
    const PowerDef *power = landing->cast->power;
    const Source *source = &landing->cast->source;
    const Body *body = landing->body;
    int64_t own = ((int64_t)body->hits * effect->hits_percent +
                   (int64_t)stat_spread(&body->fighter.stats) * effect->spread_percent) /
                  100;
    int64_t damage = landing_roll_plus(landing, effect, &effect->amount, own);
    if (power->kind == POWER_SPELL && !effect->hits_percent)
        damage = scale_spell(landing, damage);
    damage += (int64_t)source->weapon_damage * effect->weapon_percent / 100;
    if (effect->shared && landing->sharers > 2)
        damage = damage * 2 / landing->sharers;

    // A share of its user's hits has grown with it already.
    Source plain = *source;
    plain.more_damage = 0;
    plain.critical = false;
    source = effect->amount.own_percent ? &plain : source;

    bool weapon_alone = effect->weapon_percent && !effect->amount.max && !effect->channel;
    Harm harm = {source,
                 (int32_t)MIN(MAX(damage, 1), INT32_MAX),
                 weapon_alone ? source->channel : effect->channel,
                 landing->riding               ? MANNER_UNSEEN
                 : power->needs == NEEDS_MELEE ? MANNER_MELEE
                                               : MANNER_AFAR,
                 power->key,
                 power->threat - 100};
    int32_t lost = damage_inflict(landing->arena, landing->body, &harm);
    if (effect->returned)
        give_to_user(landing, EFFECT_HEAL, lost);
}

void basics_heal(const Landing *landing, const PowerEffectDef *effect)
{
    damage_heal(landing->arena, landing->body, landing_roll(landing, effect, &effect->amount),
                landing->cast->power->key);
}

void basics_mana(const Landing *landing, const PowerEffectDef *effect)
{
    Fighter *fighter = &landing->body->fighter;
    int32_t change = landing_roll(landing, effect, &effect->amount);
    if (effect->returned)
        give_to_user(landing, EFFECT_MANA, MIN(-change, fighter->mana));
    fighter->mana = maths_clamp(fighter->mana + change, 0, fighter->max_mana);
}

void basics_stamina(const Landing *landing, const PowerEffectDef *effect)
{
    Fighter *fighter = &landing->body->fighter;
    int32_t change = landing_roll(landing, effect, &effect->amount);
    if (change < 0)
        fighter_spend_stamina(fighter, -change, landing->arena->now);
    else
        fighter->stamina = MIN(fighter->stamina + change, fighter->max_stamina);
}

void basics_status(const Landing *landing, const PowerEffectDef *effect)
{
    const Effect *cast = landing->cast;
    const StatusDef *def = catalog_status(landing->arena->desc.catalog, effect->status);
    int32_t amount = landing_roll(landing, effect, &effect->amount);
    int32_t ms = landing_roll(landing, effect, &effect->ms);
    if (!status_give(landing->arena, landing->body, def, amount, MAX(ms, 1), &cast->source) &&
        def->harmful && !landing->riding)
        damage_miss(landing->arena, landing->body, &cast->source, def->key, "immune");
}

void basics_cure(const Landing *landing, const PowerEffectDef *effect)
{
    const Status *ailment = status_find(landing->body, effect->group);
    if (ailment && effect->amount.max) {
        int32_t percent =
            landing_roll(landing, effect, &effect->amount) - effect->per_rank * ailment->def->rank;
        if (!rng_chance(&landing->arena->rng, percent, 100)) {
            arena_notify(landing->arena, landing->body, "The cure was too weak.");
            return;
        }
    }
    status_cure(landing->arena, landing->body, effect->group);
}

void basics_revive(const Landing *landing, const PowerEffectDef *effect)
{
    if (landing->body->player && body_is_dead(landing->body) && !landing->body->player->jumping)
        death_revive(landing->arena, landing->body, landing_roll(landing, effect, &effect->amount));
}

void basics_create(const Landing *landing, const PowerEffectDef *effect)
{
    Arena *arena = landing->arena;
    Item model = item_model(catalog_item(arena->desc.catalog, effect->item),
                            landing_roll(landing, effect, &effect->amount));
    if (landing->body->player &&
        item_create(&arena->out.items, &model, player_backpack(landing->body), "conjured", NULL))
        arena_notify_refusal(arena, landing->body, (Outcome){PROTO_ERROR_FULL});
}

Outcome basics_check_create(const Arena *arena, const Body *user, const PowerDef *power,
                            const PowerEffectDef *effect, const Aim *aim)
{
    (void)power;
    (void)aim;
    if (!user->player)
        return (Outcome){PROTO_ERROR_BAD_STATE};
    Item model = item_model(catalog_item(arena->desc.catalog, effect->item), effect->amount.max);
    return (Outcome){item_check_create(&arena->out.items, &model, player_backpack(user))};
}

void basics_stagger(const Landing *landing, const PowerEffectDef *effect)
{
    timeline_stagger(landing->arena, landing->body, landing_roll(landing, effect, &effect->ms));
}

void basics_push(const Landing *landing, const PowerEffectDef *effect)
{
    Body *body = landing->body;
    const Effect *cast = landing->cast;
    int32_t tiles =
        maths_clamp(landing_roll(landing, effect, &effect->amount), -PUSH_MAX, PUSH_MAX);
    // A body pushes itself from what it aimed at; a blast pushes from its middle.
    bool from_aim = effect->on == POWER_ON_SELF || (cast->power->shape == SHAPE_AROUND_TARGET &&
                                                    place_distance(cast->place, body->place) > 0);
    Place origin = from_aim ? cast->place : cast->source.from;
    for (int32_t i = 0; i < abs(tiles); i++) {
        int32_t distance = place_distance(origin, body->place);
        Direction away =
            distance ? direction_between(origin, body->place) : direction_turned(body->facing, 4);
        if ((tiles < 0 && distance <= 1) ||
            !movement_shove(landing->arena, body, direction_turned(away, tiles < 0 ? 4 : 0)))
            break;
    }
}

void basics_threat(const Landing *landing, const PowerEffectDef *effect)
{
    damage_provoke(landing->arena, landing->body, &landing->cast->source,
                   landing_roll(landing, effect, &effect->amount));
}

void basics_shatter(const Landing *landing, const PowerEffectDef *effect)
{
    Area area = flight_area(landing->cast);
    strike_area(landing->arena, &landing->cast->source, &area,
                landing_roll(landing, effect, &effect->amount));
}

void basics_burst(const Landing *landing, const PowerEffectDef *effect)
{
    Effect burst = *landing->cast;
    burst.kind = EFFECT_BURST;
    burst.power = catalog_power(landing->arena->desc.catalog, effect->power);
    burst.target = landing->body ? landing->body->id : 0;
    burst.place = landing->body ? landing->body->place : burst.place;
    burst.hops = 0;
    if (++burst.links <= CHAIN_MAX)
        delivery_later(landing->arena, &burst, burst.power->delay_ms);
}

void basics_place(const Landing *landing, const PowerEffectDef *effect)
{
    Area area = flight_area(landing->cast);
    int32_t count = maths_clamp(landing_roll(landing, effect, &effect->amount), 1, AREA_ROW_MAX);
    Effect placing = {EFFECT_PLACE, landing->cast->source, .item = landing->cast->item,
                      .amount = landing_roll(landing, effect, &effect->ms), .place = area.aim};
    TEXT_COPY(placing.fixture.key, effect->prop);
    for (int32_t i = 0; i < count; i++) {
        placing.fixture.place = area_row_tile(&area, i, count);
        if (world_can_stand(landing->arena->desc.map, placing.fixture.place))
            delivery_now(landing->arena, &placing);
    }
}

Outcome basics_check_place(const Arena *arena, const Body *user, const PowerDef *power,
                           const PowerEffectDef *effect, const Aim *aim)
{
    // A power that does more than this is worth using even where the prop has no room.
    if (power->effects_count > 1)
        return (Outcome){0};
    const PropDef *prop = catalog_prop(arena->desc.catalog, effect->prop);
    Area area = {power, user->place, aim->place};
    int32_t count = maths_clamp(effect->amount.min, 1, AREA_ROW_MAX);
    for (int32_t i = 0; i < count; i++)
        if (placed_fits(arena, prop, area_row_tile(&area, i, count)))
            return (Outcome){0};
    if (world_is_guarded(arena->desc.map, aim->place))
        return (Outcome){PROTO_ERROR_FORBIDDEN, "That is not allowed on guarded ground."};
    return (Outcome){PROTO_ERROR_BLOCKED, "There is no room for it there."};
}

#include "rules/items/use.h"

#include "base/maths.h"
#include "base/text.h"
#include "rules/arena_state.h"

// With a NULL key, any of that kind.
static Timer *find_timer(const Character *character, TimerKind kind, const char *key)
{
    ARRAY_FOR_EACH (Timer, timer, &character->timers)
        if (timer->kind == kind && (!key || text_equal(timer->key, key)))
            return timer;
    return NULL;
}

// A second potion of a kind starts its bonus again instead of adding to it.
static void start_timer(Arena *arena, Body *player, TimerKind kind, const char *key, int32_t ms,
                        BonusDef bonus)
{
    Character *character = &player->player->character;
    Timer timer = {.kind = kind, .ends_at = arena->now + ms, .total_ms = ms, .bonus = bonus};
    TEXT_COPY(timer.key, key);
    Timer *running = find_timer(character, kind, key);
    if (running)
        *running = timer;
    else
        ARRAY_PUSH(&character->timers, timer);
    character_refresh(character, arena->ruleset);
}

static void take_effect(Arena *arena, Body *player, const ItemDef *def)
{
    const UseDef *use = &def->use;
    Character *character = &player->player->character;
    if (use->bonus_seconds > 0)
        start_timer(arena, player, TIMER_BONUS, def->key, use->bonus_seconds * 1000, use->bonus);
    int32_t rolled = rng_range(&arena->rng, use->heal_min, use->heal_max);
    ProtoEvent event = {.type = PROTO_EVENT_HEALED,
                        .who = player->id,
                        .amount = maths_clamp(body_max_hits(player) - player->hits, 0, rolled)};
    TEXT_COPY(event.key, def->key);
    arena_emit(arena, event);
    player->hits += event.amount;
    character->stamina = MIN(character->stamina + use->stamina, character_max_stamina(character));
    player->player->unsaved = true;
}

static bool would_help(const Body *player, const UseDef *use)
{
    const Character *character = &player->player->character;
    return use->bonus_seconds > 0 || (use->heal_max > 0 && player->hits < body_max_hits(player)) ||
           (use->stamina > 0 && character->stamina < character_max_stamina(character));
}

Outcome use_item(Arena *arena, Body *player, Holdings *holdings, const Item *item)
{
    const Character *character = &player->player->character;
    const ItemDef *def = item->def;
    if (!def || !def->use.verb[0])
        return (Outcome){PROTO_ERROR_BAD_STATE, "That has no use."};
    const UseDef *use = &def->use;
    const Timer *cooldown = find_timer(character, TIMER_COOLDOWN, use->cooldown);
    if (use->ms > 0 && find_timer(character, TIMER_USING, NULL))
        return (Outcome){PROTO_ERROR_NOT_READY, "Your hands are busy."};
    if (cooldown && arena->now < cooldown->ends_at)
        return (Outcome){PROTO_ERROR_NOT_READY};
    if (!would_help(player, use))
        return (Outcome){PROTO_ERROR_BAD_STATE, "You have no need of that now."};

    item_consume(&arena->out.items, holdings, item->id, 1, "use");
    ProtoEvent event = {.type = PROTO_EVENT_USED, .who = player->id, .ms = use->ms};
    TEXT_COPY(event.key, def->key);
    arena_emit(arena, event);
    start_timer(arena, player, TIMER_COOLDOWN, use->cooldown, use->cooldown_ms, (BonusDef){0});
    if (use->ms > 0)
        start_timer(arena, player, TIMER_USING, def->key, use->ms, (BonusDef){0});
    else
        take_effect(arena, player, def);
    player->player->unsaved = true;
    return (Outcome){.durable = true};
}

void use_run_timers(Arena *arena, Body *player)
{
    Character *character = &player->player->character;
    for (size_t i = 0; i < character->timers.count;) {
        Timer timer = character->timers.items[i];
        if (arena->now < timer.ends_at) {
            i++;
            continue;
        }
        ARRAY_REMOVE(&character->timers, i);
        const ItemDef *def = catalog_item(arena->desc.catalog, timer.key);
        if (timer.kind == TIMER_USING && def)
            take_effect(arena, player, def);
    }
    character_refresh(character, arena->ruleset);
}

void use_interrupt(Arena *arena, Body *player)
{
    Character *character = &player->player->character;
    for (size_t i = character->timers.count; i-- > 0;)
        if (character->timers.items[i].kind != TIMER_COOLDOWN)
            ARRAY_REMOVE(&character->timers, i);
    character_refresh(character, arena->ruleset);
}

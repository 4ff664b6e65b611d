// The `stats` command: each of a character's numbers as the parts that add up to it.
#include "base/maths.h"
#include "base/text.h"
#include "catalog/gear.h"
#include "rules/arena_state.h"
#include "rules/commands.h"
#include "rules/progress/bonus.h"

typedef ARRAY(ProtoModifier) Parts;

static void add(Parts *parts, const char *stat, const char *source, int32_t amount, int32_t ms)
{
    if (amount == 0)
        return;
    ProtoModifier part = {.amount = amount, .ms = ms};
    TEXT_COPY(part.stat, stat);
    TEXT_COPY(part.source, source);
    ARRAY_PUSH(parts, part);
}

static void add_base(Parts *parts, const char *stat, int32_t amount, Lock lock)
{
    ProtoModifier part = {.source = "base", .amount = amount};
    TEXT_COPY(part.stat, stat);
    TEXT_COPY(part.lock, lock == LOCK_UP ? "" : lock_name(lock));
    if (amount || lock != LOCK_UP)
        ARRAY_PUSH(parts, part);
}

static int32_t time_left(const Arena *arena, int64_t ends_at)
{
    return (int32_t)MIN(MAX(ends_at - arena->now, 1), INT32_MAX);
}

static void add_stat(Parts *parts, const Arena *arena, const Body *player, Stat stat)
{
    const Character *character = &player->player->character;
    const char *key = stat_key(stat);
    size_t first = parts->count;
    if (stat < STAT_BASE_COUNT)
        add_base(parts, key, character->base[stat], character->stat_locks[stat]);
    for (Slot slot = SLOT_BACKPACK + 1; slot < SLOT_COUNT; slot++) {
        const Item *worn = holdings_in_slot(&character->holdings, slot);
        if (worn && worn->def)
            add(parts, key, worn->key,
                item_resolve(arena->desc.catalog, worn->def, &worn->traits.make).bonus.values[stat],
                0);
    }
    ARRAY_FOR_EACH (const Status, status, &player->fighter.statuses)
        add(parts, key, status->def->key,
            status->def->bonus.values[stat] + status->def->each.values[stat] * status->amount,
            status->ends_at ? time_left(arena, status->ends_at) : 0);
    int32_t sum = 0;
    for (size_t i = first; i < parts->count; i++)
        sum += parts->items[i].amount;
    add(parts, key, "floor", player->fighter.stats.values[stat] - sum, 0);
}

// Percents multiply the sum, so each source is credited with what it adds to those before it.
static void add_skill(Parts *parts, const Arena *arena, const Body *player, const char *key)
{
    const Character *character = &player->player->character;
    int32_t base = character_skill(character, key), before = base;
    add_base(parts, key, base, character_lock(character, key));
    BonusWalk walk = {player, key};
    while (bonus_next(&walk)) {
        int32_t after = bonus_so_far(&walk, base);
        add(parts, key, walk.source, after - before,
            walk.ends_at ? time_left(arena, walk.ends_at) : 0);
        before = after;
    }
}

static void add_vitals(Parts *parts, const Fighter *fighter)
{
    int32_t from_strength = fighter->stats.strength / 2;
    add(parts, "max_hits", "base", CHARACTER_BASE_HITS, 0);
    add(parts, "max_hits", "strength", from_strength, 0);
    add(parts, "max_hits", "more_hits", fighter->max_hits - CHARACTER_BASE_HITS - from_strength, 0);
    add(parts, "max_stamina", "base", CHARACTER_BASE_STAMINA, 0);
    add(parts, "max_stamina", "dexterity", fighter->stats.dexterity, 0);
    add(parts, "max_mana", "intelligence", fighter->max_mana, 0);
}

static void add_attack(Parts *parts, const Arena *arena, const Body *player)
{
    const Character *character = &player->player->character;
    const Fighter *fighter = &player->fighter;
    const ItemDef *held = character_worn(character, SLOT_MAIN_HAND);
    const char *weapon = held && held->weapon.ap ? held->key : "fists";
    add(parts, "damage_min", weapon, fighter->attack->damage_min, 0);
    add(parts, "damage_max", weapon, fighter->attack->damage_max, 0);

    int32_t ap = fighter->attack->ap;
    int32_t plain_ms = formula_swing_ms(arena->ruleset, ap, &(StatBlock){0}, fighter->max_stamina);
    add(parts, "swing_ms", weapon, ap * AP_MS, 0);
    add(parts, "swing_ms", "dexterity", plain_ms - ap * AP_MS, 0);
    add(parts, "swing_ms", "swing_speed",
        formula_swing_ms(arena->ruleset, ap, &fighter->stats, fighter->max_stamina) - plain_ms, 0);

    // The factors multiply, so each is credited with what it adds to those before it.
    int32_t tactics = fighter_skill(player, "tactics");
    int32_t strength = fighter->stats.strength;
    const int32_t steps[] = {
        (int32_t)formula_scale_damage(100, 0, 0, 0),
        (int32_t)formula_scale_damage(100, tactics, 0, 0),
        (int32_t)formula_scale_damage(100, tactics, strength, 0),
        (int32_t)formula_scale_damage(100, tactics, strength, fighter_skill(player, "anatomy")),
    };
    static const char *const sources[] = {"base", "tactics", "strength", "anatomy"};
    for (size_t i = 0; i < sizeof steps / sizeof *steps; i++)
        add(parts, "damage_percent", sources[i], steps[i] - (i ? steps[i - 1] : 0), 0);
}

Outcome command_stats(Arena *arena, Body *player, const ProtoCommand *command)
{
    const Character *character = &player->player->character;
    Parts parts = {0};
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        add_stat(&parts, arena, player, stat);
    add_vitals(&parts, &player->fighter);
    add_attack(&parts, arena, player);
    for (size_t i = 0; i < arena->desc.catalog->skill_count; i++)
        add_skill(&parts, arena, player, arena->desc.catalog->skills[i].key);
    for (Pillar pillar = PILLAR_MIGHT; pillar < PILLAR_COUNT; pillar++)
        add(&parts, pillar_key(pillar), "skills", character->pillars[pillar], 0);

    ARRAY(ProtoCooldown) cooldowns = {0};
    ARRAY_FOR_EACH (const Cooldown, timer, &player->fighter.cooldowns) {
        ProtoCooldown cooldown = {.ms = time_left(arena, timer->ends_at),
                                  .total_ms = timer->total_ms};
        TEXT_COPY(cooldown.key, timer->key);
        if (arena->now < timer->ends_at)
            ARRAY_PUSH(&cooldowns, cooldown);
    }
    ProtoReply reply = {.seq = command->seq,
                        .has_stats = true,
                        .modifiers = parts.items,
                        .modifier_count = parts.count,
                        .cooldowns = cooldowns.items,
                        .cooldown_count = cooldowns.count};
    ARRAY_PUSH(&arena->out.replies, (ArenaReply){.character = player->id, .reply = reply});
    return (Outcome){.taken_over = true};
}

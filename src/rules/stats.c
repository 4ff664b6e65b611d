// The `stats` command: each of a character's numbers as the parts that add up to it.
#include "base/maths.h"
#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/combat/melee.h"
#include "rules/commands.h"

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

static int32_t time_left(const Arena *arena, int64_t ends_at)
{
    return (int32_t)MIN(MAX(ends_at - arena->now, 1), INT32_MAX);
}

static void add_attributes(Parts *parts, const Arena *arena, const Character *character)
{
    for (Attribute attribute = 0; attribute < ATTRIBUTE_COUNT; attribute++) {
        const char *stat = attribute_key(attribute);
        int32_t sum = character->base[attribute] + character->added[attribute];
        add(parts, stat, "base", character->base[attribute], 0);
        ARRAY_FOR_EACH (const Modifier, modifier, &character->modifiers)
            if (modifier->attribute == attribute)
                add(parts, stat, modifier->source, modifier->added,
                    modifier->ends_at ? time_left(arena, modifier->ends_at) : 0);
        add(parts, stat, "floor", character_attribute(character, attribute) - sum, 0);
    }
    int32_t base_hits = character_max_hits(&(Character){0});
    add(parts, "max_hits", "base", base_hits, 0);
    add(parts, "max_hits", "strength", character_max_hits(character) - base_hits, 0);
    add(parts, "max_stamina", "dexterity", character_max_stamina(character), 0);
    add(parts, "max_mana", "intelligence", character_max_mana(character), 0);
}

static void add_attack(Parts *parts, const Character *character)
{
    const Item *held = holdings_in_slot(&character->holdings, SLOT_MAIN_HAND);
    const char *weapon = held && held->def && held->def->weapon.ap ? held->key : "fists";
    add(parts, "damage_min", weapon, character->attack->damage_min, 0);
    add(parts, "damage_max", weapon, character->attack->damage_max, 0);
    add(parts, "swing_ms", weapon, character->attack->ap * AP_MS, 0);

    // The factors multiply, so each is credited with what it adds to those before it.
    int32_t tactics = character_skill(character, "tactics");
    int32_t strength = character_attribute(character, ATTRIBUTE_STRENGTH);
    const int32_t steps[] = {
        (int32_t)melee_scale_damage(100, 0, 0, 0),
        (int32_t)melee_scale_damage(100, tactics, 0, 0),
        (int32_t)melee_scale_damage(100, tactics, strength, 0),
        (int32_t)melee_scale_damage(100, tactics, strength, character_skill(character, "anatomy")),
    };
    static const char *const sources[] = {"base", "tactics", "strength", "anatomy"};
    for (size_t i = 0; i < sizeof steps / sizeof *steps; i++)
        add(parts, "damage_percent", sources[i], steps[i] - (i ? steps[i - 1] : 0), 0);
}

Outcome command_stats(Arena *arena, Body *player, const ProtoCommand *command)
{
    const Character *character = &player->player->character;
    Parts parts = {0};
    add_attributes(&parts, arena, character);
    add_attack(&parts, character);
    ARRAY_FOR_EACH (const Skill, skill, &character->skills)
        add(&parts, skill->key, "base", skill->tenths, 0);

    ARRAY(ProtoCooldown) cooldowns = {0};
    ARRAY_FOR_EACH (const Timer, timer, &character->timers) {
        ProtoCooldown cooldown = {.ms = time_left(arena, timer->ends_at),
                                  .total_ms = timer->total_ms};
        TEXT_COPY(cooldown.key, timer->key);
        if (timer->kind == TIMER_COOLDOWN)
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

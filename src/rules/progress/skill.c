#include "rules/progress/skill.h"

#include "base/hash.h"
#include "base/maths.h"
#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/commands.h"

enum {
    CERTAIN = 1000,
    NOVICE_BELOW = 100, // every check teaches, and more than a tenth
    NOVICE_GAIN_MAX = 4,
    LEAST_CHANCE = 10,
    PULL_DIVISOR = 3330, // a pull of 1.00 is one chance in 33.3
};

typedef struct Lesson {
    Arena *arena;
    Body *player;
    Character *character;
    const ProgressDef *rules;
    Rng dice;
} Lesson;

// One that the content has dropped is kept, and takes no room.
static bool counts(const Arena *arena, const Skill *skill)
{
    return catalog_skill(arena->desc.catalog, skill->key);
}

static int32_t skill_total(const Arena *arena, const Character *character)
{
    int32_t total = 0;
    ARRAY_FOR_EACH (const Skill, skill, &character->skills)
        total += counts(arena, skill) ? skill->tenths : 0;
    return total;
}

static void announce(Arena *arena, Body *player, const char *key, int32_t value, int32_t change)
{
    ProtoEvent event = {PROTO_EVENT_TRAINED, player->id, .amount = value, .change = change};
    TEXT_COPY(event.key, key);
    arena_emit(arena, event);
    fighter_refresh(player, arena->desc.catalog);
}

// Takes up to `wanted` from the skills that are set to fall, and returns what it took.
static int32_t forget(Lesson *lesson, int32_t wanted)
{
    int32_t taken = 0;
    ARRAY_FOR_EACH (Skill, skill, &lesson->character->skills) {
        int32_t loss = skill->lock == LOCK_DOWN ? MIN(wanted - taken, skill->tenths) : 0;
        if (loss == 0 || !counts(lesson->arena, skill))
            continue;
        skill->tenths -= loss;
        taken += loss;
        announce(lesson->arena, lesson->player, skill->key, skill->tenths, -loss);
    }
    return taken;
}

// Easier with room under both caps, and the more so the less likely the deed was.
static int32_t gain_chance(const Lesson *lesson, const SkillDef *def, int32_t tenths,
                           int32_t chance, bool succeeded)
{
    const ProgressDef *rules = lesson->rules;
    int32_t unused = MAX(rules->skill_total_cap - skill_total(lesson->arena, lesson->character), 0);
    int32_t room = (CERTAIN * unused / rules->skill_total_cap +
                    CERTAIN * (rules->skill_cap - tenths) / rules->skill_cap) /
                   2;
    int32_t usual = (room + (CERTAIN - chance) * (succeeded ? 5 : 2) / 10) / 2;
    int32_t own =
        tenths < NOVICE_BELOW ? CERTAIN : MAX(usual * def->gain_percent / 100, LEAST_CHANCE);
    return def->gain_percent ? own * rules->gain_percent / 100 : 0;
}

static void train_skill(Lesson *lesson, const SkillDef *def, int32_t chance, bool succeeded)
{
    const ProgressDef *rules = lesson->rules;
    Character *character = lesson->character;
    int32_t tenths = character_skill(character, def->key);
    if (character_lock(character, def->key) != LOCK_UP || tenths >= rules->skill_cap ||
        !rng_chance(&lesson->dice, gain_chance(lesson, def, tenths, chance, succeeded), CERTAIN))
        return;
    int32_t gain = tenths < NOVICE_BELOW ? rng_range(&lesson->dice, 1, NOVICE_GAIN_MAX) : 1;
    gain = MIN(gain, rules->skill_cap - tenths);
    int32_t total = skill_total(lesson->arena, lesson->character);
    if (total + gain > rules->skill_total_cap ||
        rng_chance(&lesson->dice, total, rules->skill_total_cap))
        total -= forget(lesson, gain);
    gain = MIN(gain, rules->skill_total_cap - total);
    if (gain <= 0)
        return;
    character_set_skill(character, def->key, tenths + gain);
    announce(lesson->arena, lesson->player, def->key, tenths + gain, gain);
}

// A point that came with a level is not counted against the cap.
static bool make_stat_room(Lesson *lesson)
{
    Character *character = lesson->character;
    int32_t total = -character->points_spent;
    for (Stat stat = 0; stat < STAT_BASE_COUNT; stat++)
        total += character->base[stat];
    if (total < lesson->rules->stat_total_cap)
        return true;
    for (Stat stat = 0; stat < STAT_BASE_COUNT; stat++) {
        if (character->stat_locks[stat] != LOCK_DOWN ||
            character->base[stat] <= lesson->rules->stat_floor)
            continue;
        announce(lesson->arena, lesson->player, stat_key(stat), --character->base[stat], -1);
        return total == lesson->rules->stat_total_cap;
    }
    return false;
}

static void train_stats(Lesson *lesson, const SkillDef *def)
{
    const int32_t pulls[STAT_BASE_COUNT] = {def->strength, def->dexterity, def->intelligence};
    Character *character = lesson->character;
    int64_t now = lesson->arena->now;
    for (Stat stat = 0; stat < STAT_BASE_COUNT; stat++) {
        if (character->stat_locks[stat] != LOCK_UP || now < character->stat_rests_until[stat] ||
            character->base[stat] >= lesson->rules->stat_cap ||
            !rng_chance(&lesson->dice, pulls[stat], PULL_DIVISOR) || !make_stat_room(lesson))
            continue;
        character->stat_rests_until[stat] = now + lesson->rules->stat_gain_seconds * INT64_C(1000);
        announce(lesson->arena, lesson->player, stat_key(stat), ++character->base[stat], 1);
    }
}

// Learning throws dice of its own, so that it changes no roll of a fight.
static Rng own_dice(const Arena *arena, const Body *body, const char *key)
{
    uint64_t moment = hash_mix(arena->rng.state + (uint64_t)arena->now);
    return rng_seeded(hash_mix(moment ^ hash_text(key)) + body->id);
}

static bool learns(const Body *body)
{
    return body->player && !body->player->learns_nothing && !body->player->autoplay;
}

void skill_learn_from(Arena *arena, Body *body, const char *key, int32_t chance, bool succeeded)
{
    const SkillDef *def = learns(body) ? catalog_skill(arena->desc.catalog, key) : NULL;
    if (!def || chance < 0 || chance >= CERTAIN)
        return;
    Lesson lesson = {arena, body, &body->player->character, &arena->ruleset->progress,
                     own_dice(arena, body, key)};
    train_skill(&lesson, def, chance, succeeded);
    if (succeeded)
        train_stats(&lesson, def);
}

bool skill_attempt(Arena *arena, Body *body, const char *key, int32_t min, int32_t max)
{
    int32_t skill = fighter_skill(body, key);
    if (skill >= max || skill < min)
        return skill >= max;
    int32_t chance = (int32_t)(CERTAIN * ((int64_t)skill - min) / ((int64_t)max - min));
    bool succeeded = rng_chance(&arena->rng, chance, CERTAIN);
    skill_learn_from(arena, body, key, chance, succeeded);
    return succeeded;
}

void skill_exercise(Arena *arena, Body *body, const char *key)
{
    if (!learns(body))
        return;
    int32_t tenths = character_skill(&body->player->character, key);
    int32_t chance = MIN(CERTAIN * tenths / arena->ruleset->progress.skill_cap, CERTAIN - 1);
    Rng dice = rng_seeded(~own_dice(arena, body, key).state);
    skill_learn_from(arena, body, key, chance, rng_chance(&dice, chance, CERTAIN));
}

int32_t skill_room(const Arena *arena, const Body *player, const char *key, int32_t goal)
{
    const Character *character = &player->player->character;
    const ProgressDef *rules = &arena->ruleset->progress;
    int32_t unused = rules->skill_total_cap - skill_total(arena, character);
    int32_t wanted = MIN(goal, rules->skill_cap) - character_skill(character, key);
    return character_lock(character, key) == LOCK_UP ? MAX(MIN(wanted, unused), 0) : 0;
}

void skill_grant(Arena *arena, Body *player, const char *key, int32_t tenths)
{
    Character *character = &player->player->character;
    character_set_skill(character, key, character_skill(character, key) + tenths);
    announce(arena, player, key, character_skill(character, key), tenths);
}

Outcome command_train(Arena *arena, Body *player, const ProtoCommand *command)
{
    const char *key = command->train.key;
    Lock lock;
    if (!lock_from_name(command->train.lock, &lock))
        return (Outcome){PROTO_ERROR_BAD_FIELD, "A lock is up, down or locked."};
    if (stat_from_key(key) >= STAT_BASE_COUNT && !catalog_skill(arena->desc.catalog, key))
        return (Outcome){PROTO_ERROR_NOT_FOUND, "No skill or stat has that key."};
    character_set_lock(&player->player->character, key, lock);
    return (Outcome){0};
}

Outcome command_raise(Arena *arena, Body *player, const ProtoCommand *command)
{
    Character *character = &player->player->character;
    Stat stat = stat_from_key(command->raise.key);
    if (stat >= STAT_BASE_COUNT)
        return (Outcome){PROTO_ERROR_NOT_FOUND, "That is not strength, dexterity or intelligence."};
    if (character->points == 0)
        return (Outcome){PROTO_ERROR_BAD_STATE, "You have no points to spend."};
    if (character->base[stat] >= arena->ruleset->progress.stat_cap)
        return (Outcome){PROTO_ERROR_BAD_STATE, "That can rise no higher."};
    character->points--;
    character->points_spent++;
    announce(arena, player, stat_key(stat), ++character->base[stat], 1);
    player->player->unsaved = true;
    return (Outcome){.durable = true};
}

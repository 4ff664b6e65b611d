// The `skill` command: what is checked for every skill that is used on purpose, before the
// skill's own row of uses.c takes over.
#ifndef RULES_PROGRESS_CALL_H
#define RULES_PROGRESS_CALL_H

#include "rules/border.h"
#include "rules/outcome.h"

#define SKILL_COOLDOWN "skill" // all skills share one delay

// It has all that the skill's `use` asks for.
typedef struct SkillCall {
    const SkillDef *skill;
    Id target, second; // a body or an item each, or 0
    bool placed;
    Place place;        // if it is the first aim, it is in range
    const char *choice; // one of the skill's choices; "" if it has none

    // What `target` is. With neither, it is for the skill to look for it on the ground.
    const Sighting *body; // in range and in sight
    const Item *item;     // carried

    int64_t seq; // for a skill that sees to the reply itself
} SkillCall;

typedef struct SkillUse {
    const char *key;
    // The delay starts unless this refuses or stalls, so a failed roll is an `ok` with a notice.
    Outcome (*use)(Arena *arena, Body *player, const SkillCall *call);
    // Optional: takes an EFFECT_SKILL whose `fixture.key` is this key, where its target lives.
    void (*land)(Arena *arena, Body *target, const Effect *effect);
} SkillUse;

const SkillUse *skill_use(const char *key); // NULL if there is none
void skill_land(Arena *arena, Body *target, const Effect *effect);

#endif

// What players and creatures have in common when they fight. The same rules read it for both, and
// neither knows who gives its orders. A field that is not worked out needs a line in carrier.c.
#ifndef RULES_COMBAT_FIGHTER_H
#define RULES_COMBAT_FIGHTER_H

#include "base/array.h"
#include "catalog/catalog.h"
#include "rules/effect.h"

enum {
    FIGHT_MS = 10000, // how long after a blow, given or taken, a body is still in a fight
    STATUS_MAX_AMOUNT = 30000,
};

typedef struct Body Body;

typedef enum OrderKind {
    ORDER_NONE,

    // These stand until another replaces them: walk up to it, and swing whenever ready.
    ORDER_ATTACK, // the body `target`
    ORDER_STRIKE, // the static `at`

    // One of these may wait for the body to be ready.
    ORDER_POWER, // `power`, on the body or item `target`, or at `at.place`
    ORDER_DOOR,  // opens or shuts `at`
    ORDER_MEDITATE,

    // These work at once.
    ORDER_GUARD,
    ORDER_LOWER_GUARD,
    ORDER_PARRY,
    ORDER_HOLD,
    ORDER_END_HOLD,
    ORDER_KIND_COUNT
} OrderKind;

typedef struct Order {
    OrderKind kind;
    bool placed; // a power is aimed at `at.place`
    const PowerDef *power;
    Id target;
    Id tool; // a carried item that has the power, and is spent in place of reagents
    StaticName at;
} Order;

typedef enum Stance {
    STANCE_NONE,
    STANCE_GUARD,
    STANCE_MEDITATE,
    STANCE_COUNT
} Stance;

typedef enum Condition {
    CONDITION_STUNNED = 1 << 0,
    CONDITION_ROOTED = 1 << 1,
    CONDITION_SILENCED = 1 << 2,
    CONDITION_HIDDEN = 1 << 3,
} Condition;

typedef struct Status {
    const StatusDef *def;
    int32_t amount;
    int64_t ends_at; // 0 if it has no end
    int64_t ticks_at;
    Source source;
} Status;

typedef struct Cooldown {
    char key[KEY_SIZE]; // a power's, or the one that items share
    int64_t ends_at;
    int32_t total_ms;
} Cooldown;

typedef struct Fighter {
    int32_t stamina, mana;
    Stance stance;
    bool holding;       // it attacks nothing unbidden
    bool unshown;       // what viewers see of its stance, orders or statuses may have changed
    int64_t blow_at;    // when `blow` lands or is loosed; 0 if there is none
    int64_t release_at; // when `casting` is let go; likewise

    // These are worked out by fighter_refresh, as are `attack` and all after it.
    int64_t statuses_due_at; // the first tick or end; 0 if there is none
    int32_t max_hits, max_stamina, max_mana;
    int32_t skill;       // in tenths, to attack and to defend
    int16_t evasion;     // its stat
    uint16_t conditions; // Condition bits
    Side side;
    int32_t pace_percent; // of the usual time for a step
    Standing standing;

    // What is above is read every tick, and what is below only in a fight.
    Order next, casting;
    Effect blow;
    int64_t busy_until; // its ready_at, as far as that is not a step's
    int64_t rests_at;   // when stamina starts to return
    int64_t parried_at, parry_until;
    ARRAY(Status) statuses;
    ARRAY(Cooldown) cooldowns;

    const AttackDef *attack;
    bool has_shield;
    int32_t level;
    int32_t hit_ms, mana_ms; // for each point that returns; 0 if none does
    StatBlock stats;
} Fighter;

void fighter_free(Fighter *fighter);

// Call whenever its skills, its statuses, its master or what it wears may have changed.
void fighter_refresh(Body *body, const Catalog *catalog);
void fighter_restore(Body *body); // all hits, stamina and mana

int32_t fighter_skill(const Body *body, const char *key); // in tenths, with bonuses
bool fighter_has(const Body *body, Condition condition);

// With its attack skill, and nothing rolled.
Source fighter_source(const Body *body);

bool fighter_is_cooling(const Fighter *fighter, const char *key, int64_t now);
void fighter_start_cooldown(Fighter *fighter, const char *key, int32_t ms, int64_t now);

void fighter_spend_stamina(Fighter *fighter, int32_t amount, int64_t now);
void fighter_set_stance(Fighter *fighter, Stance stance);

// Whether either may pick the other as a target unbidden. Players, their followers and townsfolk
// never are each other's foes.
bool sides_are_foes(Side a, Side b);

#endif

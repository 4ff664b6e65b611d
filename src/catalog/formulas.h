// The sums of combat that a client also needs, for its hints. Skills are in tenths.
#ifndef CATALOG_FORMULAS_H
#define CATALOG_FORMULAS_H

#include "catalog/definitions.h"

enum {
    AP_MS = 250 // one action point, the quantum of the timeline
};

// `accuracy` and `evasion` are percents. Never below 5 or above 95.
int32_t formula_hit_percent(int32_t skill, int32_t accuracy, int32_t defence, int32_t evasion);

// Tactics scales a player's roll from a half up; 100 Strength or Anatomy each add a fifth.
int64_t formula_scale_damage(int64_t damage, int64_t tactics, int64_t strength, int64_t anatomy);

// How many thousandths of the damage get past armour, the channel's resist and toughness.
int32_t formula_taken_permille(const StatBlock *stats, DamageChannel channel, bool meets_armour);

// These are whole action points, in milliseconds: a bonus saves a whole one or nothing.
int32_t formula_swing_ms(const Ruleset *ruleset, int32_t ap, const StatBlock *stats,
                         int32_t stamina);
int32_t formula_windup_ms(const Ruleset *ruleset, const PowerDef *power, const StatBlock *stats);
int32_t formula_recovery_ms(const Ruleset *ruleset, const PowerDef *power, const StatBlock *stats);

int32_t formula_cooldown_ms(const PowerDef *power, const StatBlock *stats);
int32_t formula_success_percent(const PowerDef *power, int32_t skill); // of not fizzling
int32_t formula_range(const PowerDef *power, const AttackDef *attack);

// For each point of mana, when not meditating.
int32_t formula_mana_ms(const Ruleset *ruleset, const StatBlock *stats, int32_t meditation);

#endif

#include "catalog/formulas.h"

#include "base/maths.h"

enum {
    SKILL_FLOOR = 500, // tenths that the formulas add to a skill
    HALVING_ARMOUR = 200,
    RESIST_MAX = 160, // each point is half a percent
    RESIST_MIN = -200,
    PERCENT_MIN = -90, // however cursed, a tenth is left
    PERCENT_MAX = 10000,
    SWING_MIN_AP = 2,
    STAMINA_STEP = 25,
    MANA_MIN_MS = 500,
};

static int64_t plus_percent(int32_t percent)
{
    return 100 + maths_clamp(percent, PERCENT_MIN, PERCENT_MAX);
}

int32_t formula_hit_percent(int32_t skill, int32_t accuracy, int32_t defence, int32_t evasion)
{
    int64_t percent = 100 * (int64_t)(skill + SKILL_FLOOR) * plus_percent(accuracy) /
                      (2 * (int64_t)(defence + SKILL_FLOOR) * plus_percent(evasion));
    return (int32_t)MIN(MAX(percent, 5), 95);
}

int64_t formula_scale_damage(int64_t damage, int64_t tactics, int64_t strength, int64_t anatomy)
{
    return damage * (tactics + SKILL_FLOOR) * (5000 + strength * 10 + anatomy) / (1000 * 5000);
}

int32_t formula_taken_permille(const StatBlock *stats, DamageChannel channel, bool meets_armour)
{
    int32_t resist = stats->values[STAT_FIRST_RESIST + (int)channel];
    int32_t armour = meets_armour && channel <= DAMAGE_LAST_PHYSICAL ? MAX(stats->armour, 0) : 0;
    int64_t permille = 1000 - 5 * maths_clamp(resist, RESIST_MIN, RESIST_MAX);
    return (int32_t)(permille * HALVING_ARMOUR * 100 /
                     ((int64_t)(armour + HALVING_ARMOUR) * plus_percent(stats->toughness)));
}

static int64_t swing_rate(const Ruleset *ruleset, const StatBlock *stats)
{
    return plus_percent(MIN(stats->swing_speed, ruleset->swing_speed_cap));
}

int32_t formula_swing_ms(const Ruleset *ruleset, int32_t ap, const StatBlock *stats,
                         int32_t stamina)
{
    // In steps, so that a point of stamina more or less does not change the tempo.
    int32_t vigour = (stamina + STAMINA_STEP / 2) / STAMINA_STEP * STAMINA_STEP;
    int64_t quanta = (int64_t)ap * 200 * 100 / ((100 + vigour) * swing_rate(ruleset, stats));
    return (int32_t)MAX(quanta, MIN(ap, SWING_MIN_AP)) * AP_MS;
}

static int32_t shortened(int32_t ap, int32_t saved, int32_t cap)
{
    return ap ? MAX(ap - maths_clamp(saved, -cap, cap), 1) * AP_MS : 0;
}

int32_t formula_windup_ms(const Ruleset *ruleset, const PowerDef *power, const StatBlock *stats)
{
    int32_t saved = power->kind == POWER_SPELL ? stats->faster_casting : 0;
    return shortened(power->windup_ap, saved, ruleset->faster_casting_cap);
}

int32_t formula_recovery_ms(const Ruleset *ruleset, const PowerDef *power, const StatBlock *stats)
{
    if (power->kind == POWER_SPELL)
        return shortened(power->recovery_ap, stats->faster_recovery, ruleset->faster_recovery_cap);
    int64_t quanta = (int64_t)power->recovery_ap * 100 / swing_rate(ruleset, stats);
    return (int32_t)MAX(quanta, MIN(power->recovery_ap, 1)) * AP_MS;
}

int32_t formula_cooldown_ms(const PowerDef *power, const StatBlock *stats)
{
    return (int32_t)((int64_t)power->cooldown_ms * 100 /
                     plus_percent(MAX(stats->cooldown_speed, -50)));
}

int32_t formula_success_percent(const PowerDef *power, int32_t skill)
{
    if (skill >= power->skill_max)
        return 100;
    if (skill <= power->skill_min)
        return 0;
    return 100 * (skill - power->skill_min) / (power->skill_max - power->skill_min);
}

int32_t formula_range(const PowerDef *power, const AttackDef *attack)
{
    bool armed = power->needs == NEEDS_MELEE || power->needs == NEEDS_BOW;
    return armed && !power->range ? attack->reach : MAX(power->range, 1);
}

int32_t formula_mana_ms(const Ruleset *ruleset, const StatBlock *stats, int32_t meditation)
{
    // A parabola from seven seconds down to one, as the mean of the two rises to 100.
    int64_t mean = MIN((stats->intelligence + meditation / 10) / 2, 100);
    int64_t sevenths = 7000 - 239000 * mean / 2400 + 19000 * mean * mean / 48000;
    int64_t ms =
        sevenths * ruleset->seconds_per_mana * 100 / (7 * plus_percent(stats->mana_regain));
    return (int32_t)MIN(MAX(ms, MANA_MIN_MS), INT32_MAX);
}

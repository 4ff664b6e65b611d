#include "rules/progress/bonus.h"

#include "base/maths.h"
#include "base/text.h"

static bool take(BonusWalk *walk, const SkillBonus *bonuses, int32_t count, const char *source,
                 int64_t ends_at)
{
    bool any = false;
    for (const SkillBonus *bonus = bonuses; bonus < bonuses + count; bonus++) {
        if (bonus->skill[0] && !text_equal(bonus->skill, walk->skill))
            continue;
        walk->add += bonus->add;
        walk->percent += bonus->percent;
        any = true;
    }
    walk->source = source;
    walk->ends_at = ends_at;
    return any;
}

bool bonus_next(BonusWalk *walk)
{
    const Body *body = walk->body;
    const Character *character = body->player ? &body->player->character : NULL;
    while (character && character->gear_has_skills &&
           SLOT_MAIN_HAND + walk->slots_seen < SLOT_COUNT) {
        const ItemDef *def = character_worn(character, (Slot)(SLOT_MAIN_HAND + walk->slots_seen++));
        if (def && take(walk, def->skills, def->skills_count, def->key, 0))
            return true;
    }
    while (walk->statuses_seen < body->fighter.statuses.count) {
        const Status *status = &body->fighter.statuses.items[walk->statuses_seen++];
        const StatusDef *def = status->def;
        if (take(walk, def->skills, def->skills_count, def->key, status->ends_at))
            return true;
    }
    return false;
}

int32_t bonus_so_far(const BonusWalk *walk, int32_t base)
{
    return (int32_t)((int64_t)MAX(base + walk->add, 0) * MAX(100 + walk->percent, 0) / 100);
}

int32_t bonus_apply(const Body *body, const char *skill, int32_t base)
{
    BonusWalk walk = {body, skill};
    while (bonus_next(&walk))
        continue;
    return bonus_so_far(&walk, base);
}

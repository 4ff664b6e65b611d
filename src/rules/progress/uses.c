// What each skill does when it is used on purpose.
#include "base/memory.h"
#include "base/text.h"
#include "rules/gathering/camp.h"
#include "rules/gathering/charts.h"
#include "rules/gathering/harvest.h"
#include "rules/progress/call.h"
#include "rules/progress/study.h"
#include "rules/trade/begging.h"

static const SkillUse USES[] = {
    // Gathering
    {"camping", camp_use_skill, camp_take_rest},
    {"cartography", charts_use_skill},
    {"fishing", harvest_use_skill},
    {"lumberjacking", harvest_use_skill},
    {"mining", harvest_use_skill},

    // Crafts

    // Trade
    {"begging", begging_use},

    // Animals and music

    // Roguery and lore

    // Practice
    {"meditation", study_meditate},
    {"tactics", study_drill},
};

const SkillUse *skill_use(const char *key)
{
    for (size_t i = 0; i < COUNT_OF(USES); i++)
        if (text_equal(USES[i].key, key))
            return &USES[i];
    return NULL;
}

// What each skill does when it is used on purpose.
#include "base/memory.h"
#include "base/text.h"
#include "rules/gathering/camp.h"
#include "rules/gathering/charts.h"
#include "rules/gathering/harvest.h"
#include "rules/pets/beastcraft.h"
#include "rules/pets/music.h"
#include "rules/progress/call.h"
#include "rules/progress/study.h"
#include "rules/skills/burglary.h"
#include "rules/skills/forensics.h"
#include "rules/skills/hiding.h"
#include "rules/skills/lore.h"
#include "rules/skills/poisoning.h"
#include "rules/skills/thieving.h"
#include "rules/skills/tracking.h"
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
    {"animal_taming", beastcraft_tame},
    {"animal_lore", beastcraft_judge},
    {"herding", beastcraft_herd},
    {"veterinary", beastcraft_tend},
    {"musicianship", music_play},
    {"peacemaking", music_calm, music_land_calm},
    {"discordance", music_unsettle, music_land_discord},
    {"provocation", music_provoke, music_land_provocation},

    // Roguery and lore
    {"hiding", hiding_hide},
    {"stealth", hiding_sneak},
    {"detecting_hidden", hiding_search, hiding_undergo_search},
    {"snooping", thieving_snoop},
    {"stealing", thieving_steal},
    {"lockpicking", burglary_pick},
    {"remove_trap", burglary_disarm},
    {"poisoning", poisoning_use},
    {"tracking", tracking_use},
    {"anatomy", lore_of_body},
    {"evaluating_intelligence", lore_of_mind},
    {"arms_lore", lore_of_arms},
    {"item_identification", lore_of_worth},
    {"taste_identification", lore_of_taste},
    {"forensic_evaluation", forensics_examine},
    {"spirit_speak", forensics_call_spirit},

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

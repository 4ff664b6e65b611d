// What happens at the end of a round of each kind of task.
#include "base/memory.h"
#include "base/text.h"
#include "rules/crafting/queue.h"
#include "rules/gathering/camp.h"
#include "rules/gathering/charts.h"
#include "rules/gathering/harvest.h"
#include "rules/ground/working.h"
#include "rules/pets/beastcraft.h"
#include "rules/pets/care.h"
#include "rules/pets/music.h"
#include "rules/progress/study.h"
#include "rules/progress/task.h"
#include "rules/siege/works.h"
#include "rules/skills/burglary.h"
#include "rules/skills/forensics.h"
#include "rules/skills/poisoning.h"
#include "rules/unstuck.h"

static const struct {
    const char *kind;
    TaskFinish finish;
} KINDS[] = {
    // Gathering
    {"pick", harvest_finish_stroke},
    {"mine", harvest_finish_stroke},
    {"chop", harvest_finish_stroke},
    {"dig", harvest_finish_stroke},
    {"fish", harvest_finish_stroke},
    {"cut", harvest_finish_stroke},
    {"kindle", camp_finish_kindling},
    {"chart", charts_finish_study},
    {"unearth", charts_finish_digging},
    {"delve", working_finish_stroke},
    {"hew", working_finish_stroke},
    {"tend", working_finish_stroke},

    // Animals and music
    {"tame", beastcraft_finish_taming},
    {"revive_pet", care_finish_revival},
    {"tune", music_finish_playing},
    {"sour_tune", music_finish_playing},
    {"song", music_finish_song},
    {"sour_song", music_finish_song},

    // Roguery and lore
    {"lockpick", burglary_finish_picking},
    {"disarm", burglary_finish_disarming},
    {"practice", burglary_finish_practice},
    {"envenom", poisoning_finish},
    {"commune", forensics_finish_calling},

    // Sieges
    {"climb", works_finish_climbing},
    {"sap", works_finish_sapping},

    // Practice
    {"drill", study_finish_drill},

    {"unstuck", unstuck_finish},
};

TaskFinish task_kind(const char *kind)
{
    for (size_t i = 0; i < COUNT_OF(KINDS); i++)
        if (text_equal(KINDS[i].kind, kind))
            return KINDS[i].finish;
    return text_starts_with(kind, QUEUE_TASK_PREFIX) ? queue_finish_round : NULL;
}

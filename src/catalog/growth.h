// The sums of a character's growth that a client also needs.
#ifndef CATALOG_GROWTH_H
#define CATALOG_GROWTH_H

#include "base/buffer.h"
#include "base/error.h"
#include "catalog/catalog.h"

// The experience that leads from this level to the next; 0 at the cap.
int32_t growth_level_cost(const ProgressDef *rules, int32_t level);

// How much of a kill's experience is had by one who is `gap` levels below the creature.
int32_t growth_gap_percent(const ProgressDef *rules, int32_t gap);

// The nearest in the triangle. NULL if there are no titles, or no pillar has anything.
const TitleDef *growth_title(const ProgressDef *rules, const int32_t pillars[PILLAR_COUNT]);

// What that people calls it. "" for an unknown key.
const char *growth_title_name(const Catalog *catalog, const char *key, const char *people);

// The stats and skills of a character that is made by points.
typedef struct Allotment {
    int32_t stats[STAT_BASE_COUNT];
    SkillValue skills[PROGRESS_MAX_FIRST_SKILLS];
    int32_t skill_count;
} Allotment;

// The text is like "strength=60 dexterity=50 intelligence=40 mining=50". Reading refuses whatever
// breaks the ruleset's limits; points may be left unspent.
bool allotment_read(const Catalog *catalog, const char *text, Allotment *out, Error *err);
void allotment_write(const Allotment *allotment, Buffer *out);

#endif

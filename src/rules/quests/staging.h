// Brings a step's foes and props to its place while somebody who needs them is near, so that no
// quest depends on what happens to live there. The region that holds the place keeps them, and all
// who are on the same step share them.
#ifndef RULES_QUESTS_STAGING_H
#define RULES_QUESTS_STAGING_H

#include "catalog/quests.h"
#include "rules/arena.h"
#include "rules/carrier.h"

// A creature that a step has brought.
typedef struct Extra {
    Id body;
    Place place;
    char species[KEY_SIZE];
    bool once;         // it is of an ambush or a retinue, and nothing takes its place
    int64_t wanted_at; // when a player last needed it
    int64_t seen_at;
} Extra;

typedef ARRAY(Extra) Extras;

// What one player needs at a place.
typedef struct Staging {
    const QuestDef *quest;
    int32_t step;
    Place place;
    int32_t pack; // of the step's species, alive at once
    bool springs; // the step's `foes` come now
} Staging;

void staging_ask(Arena *arena, const Body *player, const Staging *staging);
void staging_apply(Arena *arena, const Effect *effect); // in the region of the place
void staging_step(Arena *arena);                        // sends away those that nobody needs
void staging_carry(Carrier carrier, Extras *extras);

#endif

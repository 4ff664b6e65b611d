// Creatures that live together, in the wild or in a dungeon's room.
#ifndef ATLAS_PARTY_H
#define ATLAS_PARTY_H

#include "base/rng.h"
#include "catalog/catalog.h"
#include "catalog/schema.h"
#include "world/region.h"

enum {
    PARTY_MAX_MEMBERS = 6
};

typedef struct PartyMember {
    char species[KEY_SIZE];
    int32_t least, most;
    int32_t min_danger, max_danger; // at which it is of the party
} PartyMember;

// It is found only at the dangers of its first member.
typedef struct Party {
    PartyMember members[PARTY_MAX_MEMBERS];
    int32_t members_count;
} Party;

// One party as it was drawn: a spawn for each species, all at one place.
typedef struct Band {
    Spawn spawns[PARTY_MAX_MEMBERS];
    int32_t spawn_count;
    int32_t size; // in creatures
} Band;

extern const Schema PARTY_SCHEMA;

bool party_check(const Party *party, const Catalog *catalog, Error *err);
bool party_suits(const Party *party, int32_t danger);

// Each spawn is the model, which gives the danger, with a species and a count.
Band party_draw(const Party *party, Spawn model, Rng *rng);

// Whether a prop is a chest: there is a container with its key. If so it gives the spawn that keeps
// it stocked.
bool party_find_chest(const Catalog *catalog, const char *prop, Place place, int32_t danger,
                      Spawn *chest);

#endif

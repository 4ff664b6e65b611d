#include "rules/carrier.h"

void carry_creature(Carrier carrier, Creature *creature)
{
    CARRY_UP_TO(carrier, creature->master, ID_MAX);
    carry_power(carrier, &creature->conjuring);
    CARRY(carrier, creature->fades_at);
    CARRY(carrier, creature->bidden);
    CARRY(carrier, creature->bid_at);
    carry_place(carrier, &creature->home);
    CARRY_UP_TO(carrier, creature->roam_radius, PLACE_MAX_COORDINATE);
    CARRY(carrier, creature->home_region);
    CARRY(carrier, creature->home_lineage);
    CARRY_UP_TO(carrier, creature->mood, MOOD_COUNT - 1);
    CARRY(carrier, creature->mood_until);
    CARRY(carrier, creature->flees_again_at);
    CARRY(carrier, creature->looks_at);
    CARRY(carrier, creature->running);
}

#include "base/text.h"
#include "rules/carrier.h"

static void carry_keeping(Carrier carrier, Keeping *keeping)
{
    char def[KEY_SIZE], people[KEY_SIZE];
    TEXT_COPY(def, keeping->def ? keeping->def->key : "");
    TEXT_COPY(people, keeping->people ? keeping->people->key : "");
    carry_key(carrier, def);
    carry_key(carrier, people);
    CARRY_UP_TO(carrier, keeping->look, PROTO_LOOK_MAX);
    CARRY_UP_TO(carrier, keeping->life, LIFE_COUNT - 1);
    if (carrier.in) {
        keeping->catalog = carrier.catalog;
        keeping->def = catalog_keeper(carrier.catalog, def);
        keeping->people = catalog_people(carrier.catalog, people);
    }
}

void carry_creature(Carrier carrier, Creature *creature)
{
    carry_keeping(carrier, &creature->keeper);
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
    CARRY_UP_TO(carrier, creature->danger, DANGER_MAX);
    CARRY_UP_TO(carrier, creature->band, INT32_MAX);
    CARRY_UP_TO(carrier, creature->round, INT32_MAX);
}

void carry_tactics(Carrier carrier, Tactics *tactics)
{
    carry_place(carrier, &tactics->anchor);
    CARRY(carrier, tactics->provoked_at);
    CARRY(carrier, tactics->thinks_at);
    CARRY(carrier, tactics->shifts_at);
    CARRY(carrier, tactics->covers_at);
    CARRY(carrier, tactics->shifting);
    CARRY(carrier, tactics->fell_back);
    CARRY(carrier, tactics->breaches_at);
    carry_static_name(carrier, &tactics->barrier);
    carry_place(carrier, &tactics->doorstep);
    for (size_t i = 0; i < SPECIES_MAX_POWERS; i++) {
        CARRY(carrier, tactics->ready_at[i]);
        CARRY(carrier, tactics->uses[i]);
    }
}

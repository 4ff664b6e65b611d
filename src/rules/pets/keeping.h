// Pets from their master's side: it bids each body twice a second, and makes those that are wanted.
#ifndef RULES_PETS_KEEPING_H
#define RULES_PETS_KEEPING_H

#include "rules/arena.h"
#include "rules/stored.h"

enum {
    PET_EARSHOT = 14 // tiles
};

const char *pet_state_name(PetState state);
const SpeciesDef *pet_species(const Arena *arena, const Pet *pet); // NULL if the content dropped it
bool pet_is_afoot(const Pet *pet);
bool pet_is_within(const Pet *pet, const Body *master, int32_t tiles); // and afoot
int32_t pet_loyalty_percent(const Arena *arena, const Pet *pet);

// Its chance in a hundred of heeding an order.
int32_t pet_obedience(const Arena *arena, const Body *master, const Pet *pet);

// Tells its body at once, which goes if the pet is no longer afoot.
void pet_set_state(Arena *arena, Body *master, Pet *pet, PetState state);

Pet *pets_find(const Body *master, Id id); // by its own id or its body's; NULL if there is none
int32_t pets_slots(const Player *player, const Catalog *catalog);
bool pets_have_room(const Player *player, const SpeciesDef *species, const Catalog *catalog);

void pets_adopt(Arena *arena, Body *master, Body *creature);
void pets_give_up(Arena *arena, Body *master, Pet *pet); // pointers to its pets are then stale
void pets_lead(Arena *arena, Body *master);              // each tick
void pets_mourn(Arena *arena, Body *master, Id body);

void pets_write(const Player *player, JsonWriter *json);
bool pets_read(Body *master, JsonValue state, const Catalog *catalog, Error *err);

// A notice that begins with the pet's name.
void pet_tell(Arena *arena, const Body *master, const Pet *pet, const char *rest);

#endif

// What an actor's deeds are written with. Private to this folder.
#ifndef TRIALS_SIMULATE_TURN_H
#define TRIALS_SIMULATE_TURN_H

#include "trials/simulate/state.h"

enum {
    HAUNT_RADIUS = 4,  // round a corner: far enough to change region, near enough to trade
    TAKING_RADIUS = 3, // one more than can be reached
};

// The actor and its surroundings, as it sees them.
typedef struct Turn {
    Simulation *run;
    Actor *actor;
    Rng *rng;
    Place place;
} Turn;

typedef struct Deed {
    bool (*act)(Turn turn); // false if there is no occasion for it
    int32_t weight;
} Deed;

// Draws lots until one is done.
void turn_do_any(Turn turn, const Deed *deeds, size_t count);

bool turn_send(Turn turn, ProtoCommand command);
bool turn_gm(Turn turn, const char *line);

Place turn_near_corner(Turn turn, Place corner);
const ProtoItem *turn_any_held(Turn turn, const char *key);

// Any other entity of a kind within the radius, with the key unless that is NULL.
const ProtoEntity *turn_any_seen(Turn turn, ProtoKind kind, const char *key, int32_t radius);

bool fighting_act(Turn turn);
bool crafting_act(Turn turn);
bool building_act(Turn turn);
bool taming_act(Turn turn);
bool training_act(Turn turn);
bool questing_act(Turn turn);
bool commerce_act(Turn turn);

#endif

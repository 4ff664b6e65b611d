// Rams, catapults and their kin. An engine is a creature with no mind: it does what it was last
// told, for as long as someone of its side stands by it, and the faster the more do. The region
// in which it stands stores it.
#ifndef RULES_SIEGE_ENGINE_H
#define RULES_SIEGE_ENGINE_H

#include "base/json_reader.h"
#include "base/json_writer.h"
#include "rules/carrier.h"
#include "rules/outcome.h"
#include "rules/powers/effects.h"

enum {
    ENGINE_CREW_REACH = 3
};

// One that was stored, and waits for the arena to have an id for it.
typedef struct ParkedEngine {
    char species[KEY_SIZE];
    Place place;
    Direction facing;
    Id master;
    int32_t hits;
    int64_t rots_at;
} ParkedEngine;

typedef struct EnginePark {
    ARRAY(ParkedEngine) waiting;
    uint64_t saved_hash;
    bool unsaved;
} EnginePark;

static inline bool body_is_engine(const Body *body)
{
    return !body->player && body->creature.species->engine.crew;
}

// With no master it is the wild's. NULL if there is no room.
Body *engine_assemble(Arena *arena, const SpeciesDef *species, Place near, Id master,
                      int64_t rots_at);

// At a body, or else at a place, whose key (optional) names the static to stop at once it breaks.
// One that rolls goes there first.
Outcome engine_aim(Arena *arena, Body *engine, Id target, const StaticName *at);

void engine_step(Arena *arena, Body *engine);

// A player who has given an engine an order keeps up with it, until it does anything else.
bool engine_attend(Arena *arena, Body *player); // true if it took a step

Outcome command_engine(Arena *arena, Body *player, const ProtoCommand *command);

// The power effect `assemble`.
void engines_unpack(const Landing *landing, const PowerEffectDef *effect);
EffectCheck engines_check_unpacking;

void engines_step(Arena *arena); // sets out those that wait, and notes whether to save
void engines_write(const Arena *arena, JsonWriter *json);
bool engines_read(EnginePark *park, JsonValue state, Error *err);
void engines_carry(Carrier carrier, EnginePark *park);

#endif

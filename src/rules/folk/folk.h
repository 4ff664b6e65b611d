// The people of the towns and the roads. Each is a creature with a role, which nothing harms unless
// the role is mortal. Nothing of theirs is stored: they start afresh with their region.
#ifndef RULES_FOLK_FOLK_H
#define RULES_FOLK_FOLK_H

#include "rules/arena.h"
#include "rules/carrier.h"
#include "rules/folk/persona.h"

// The arena must have an id left. With no role it is a beast of that species, which follows.
Body *folk_admit(Arena *arena, const KeeperDef *role, const Persona *persona, Place place,
                 Life life);
Body *folk_admit_beast(Arena *arena, const SpeciesDef *species, Place place);

void folk_step(Arena *arena, Body *body); // for each whose life is not LIFE_POST
void folk_tend(Arena *arena, bool first); // twice a second

// True if that is all that comes of the effect.
bool folk_shrug_off(Body *body, const Effect *effect);

// It turns to someone, and waits a while.
void folk_heed(Arena *arena, Body *body, Place toward);
void folk_take_posture(Body *body, Posture posture);

// Takes a step of the way to within `range` of the goal. False if there is no way.
bool folk_approach(Arena *arena, Body *body, Place goal, int32_t range, TileBox within);

int32_t folk_minute_of_day(const Arena *arena);
int32_t folk_nearest_player(const Arena *arena, Place place); // tiles; INT32_MAX if none is known
const char *folk_town_name(const Arena *arena, const Body *body);
void folk_murmur(Arena *arena, const Body *body, const char *text); // overhead, and in no log

void folk_show(const Body *body, ProtoEntity *entity); // its name and looks
const char *folk_stance(const Body *body);
void folk_carry(Carrier carrier, Body *body);

#endif

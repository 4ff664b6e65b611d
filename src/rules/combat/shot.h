// What becomes of a missile, be it an arrow or a fireball.
#ifndef RULES_COMBAT_SHOT_H
#define RULES_COMBAT_SHOT_H

#include "rules/arena.h"

typedef struct Shot {
    bool stopped;
    Place end;        // the last tile that it reaches
    StaticName cover; // that stopped it, unless that was the ground
} Shot;

bool shot_has_line(const Arena *arena, Place from, Place to);

// Rolls for each piece of low cover.
Shot shot_roll(Arena *arena, Place from, Place to);

// Tells viewers of it, and returns how long it flies. `look` is a missile's or a power's key.
int32_t shot_announce(Arena *arena, const Source *source, Id target, Place end, int32_t speed,
                      const char *look);

#endif

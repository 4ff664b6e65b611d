// Breaking the world's statics. Each blow counts one hit, whatever the weapon.
#ifndef RULES_COMBAT_STRIKE_H
#define RULES_COMBAT_STRIKE_H

#include "rules/arena.h"

// Why the player may not attack the static, with a literal message; PROTO_OK if it may.
ProtoError strike_check(const Arena *arena, const Body *player, const StaticName *name,
                        const char **message);

// Swings at the player's static or walks up to it. Call it when the player is ready.
void strike_pursue(Arena *arena, Body *player);

// On the side of the arena whose region holds the static.
void strike_apply(Arena *arena, const Effect *effect);

#endif

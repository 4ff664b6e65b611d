// The chests of dungeons. Each is a container on the ground, so what it holds is taken once like
// any other item. Some time after it has been robbed it is stocked again.
#ifndef RULES_CREATURES_CHESTS_H
#define RULES_CREATURES_CHESTS_H

#include "rules/arena.h"
#include "rules/stored.h"

typedef struct Chest {
    const ItemDef *def;
    const DangerDef *danger;
    Place place;
    int32_t held;             // the sum of the amounts in it when it was last stocked
    int64_t stocked_again_at; // 0 until it has been robbed
    int32_t lock;             // what is left of it, in tenths of skill; 0 once it is open
    bool trapped;
} Chest;

struct Spawns;

void chests_add(Arena *arena, const Spawn *spawn);
bool chests_read(struct Spawns *spawns, JsonValue state, Error *err);
void chests_write(const struct Spawns *spawns, JsonWriter *json);
void chests_step(Arena *arena);
Id chests_container(const Holdings *ground, const Chest *chest); // 0 until it is first stocked

#endif

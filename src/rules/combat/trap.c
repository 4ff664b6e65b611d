#include "rules/combat/trap.h"

#include "rules/arena_state.h"
#include "rules/combat/strike.h"

void trap_spring(Arena *arena, Body *body)
{
    // Every step comes here, and most are on the surface, which has no traps.
    if (body->place.level >= 0)
        return;
    size_t count = 0;
    const Static *statics = world_statics_at(arena->desc.map, body->place, &count);
    for (size_t i = 0; i < count; i++) {
        const PropDef *prop = catalog_prop(arena->desc.catalog, statics[i].kind->key);
        if (!prop || !prop->harm || statics[i].broken)
            continue;
        Effect harm = {EFFECT_HARM,
                       {body->id, .from = body->place, .channel = DAMAGE_PIERCING},
                       body->id,
                       .amount = prop->harm,
                       .fixture = strike_name(&statics[i])};
        delivery_later(arena, &harm, 0);
    }
}

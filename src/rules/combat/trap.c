#include "rules/combat/trap.h"

#include "rules/arena_state.h"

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
        // Nobody steps while winding up, so no blow of its own is lost; and a body that died here
        // and now would do so in the middle of its own turn.
        body->blow = (Effect){
            .kind = EFFECT_BLOW, .actor = body->id, .target = body->id, .damage = prop->harm};
        body->blow_at = arena->now;
    }
}

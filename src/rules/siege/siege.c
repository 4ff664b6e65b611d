#include "rules/siege/siege.h"

#include "rules/arena_state.h"

Outcome siege_check_entry(const Arena *arena, const Source *source, Place place)
{
    (void)source;
    if (world_is_guarded(arena->desc.map, place))
        return (Outcome){PROTO_ERROR_FORBIDDEN, "That is not allowed on guarded ground."};
    return (Outcome){0};
}

#include "rules/combat/shot.h"

#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/combat/strike.h"
#include "world/fire.h"

bool shot_has_line(const Arena *arena, Place from, Place to)
{
    return world_line_of_fire(arena->desc.map, arena->desc.catalog, from, to).clear;
}

static Shot stopped_by(FireCover cover)
{
    Shot shot = {.stopped = true, .end = cover.before};
    if (cover.fixture)
        shot.cover = strike_name(cover.fixture);
    return shot;
}

Shot shot_roll(Arena *arena, Place from, Place to)
{
    FireLine line = world_line_of_fire(arena->desc.map, arena->desc.catalog, from, to);
    for (int32_t i = 0; i < line.low_count; i++)
        if (rng_chance(&arena->rng, arena->ruleset->low_cover_percent, 100))
            return stopped_by(line.low[i]);
    return line.clear ? (Shot){.end = to} : stopped_by(line.full);
}

int32_t shot_announce(Arena *arena, const Source *source, Id target, Place end, int32_t speed,
                      const char *look)
{
    ProtoEvent event = {PROTO_EVENT_SHOT,
                        source->actor,
                        target,
                        .x = end.x,
                        .y = end.y,
                        .level = end.level,
                        .ms = place_distance(source->from, end) * 1000 / speed};
    TEXT_COPY(event.key, look);
    arena_emit(arena, event);
    return event.ms;
}

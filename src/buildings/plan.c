#include "buildings/plan.h"

#include <stdarg.h>

#include "base/text.h"

bool plan_is_inside(const Plan *plan, Place place)
{
    for (size_t i = 0; i < plan->cottage->room_count; i++) {
        if (tile_box_contains(plan->cottage->rooms[i], place.x, place.y))
            return true;
    }
    return false;
}

TileUse *plan_use(Plan *plan, Place inside)
{
    TileBox plot = plan->spec->plot;
    ASSERT(tile_box_contains(plot, inside.x, inside.y));
    return &plan->use[inside.y - plot.y][inside.x - plot.x];
}

CottagePiece *plan_add(Plan *plan, Place place, int32_t variant, const char *format, ...)
{
    CottagePiece piece = {.place = place, .variant = (uint8_t)variant};
    va_list args;
    va_start(args, format);
    bool fits = text_format_list(piece.key, sizeof piece.key, format, args);
    va_end(args);
    ASSERT(fits);
    ARRAY_PUSH(&plan->cottage->pieces, piece);
    return ARRAY_LAST(&plan->cottage->pieces);
}

// A lower wing's roof counts the taller wing as part of its own outline, and so runs level into
// that wall.
#include "buildings/design/design.h"
#include "world/hip.h"

typedef struct Roof {
    Design *design;
    int32_t level; // of the storey that it covers
    int32_t most_rings;
    uint8_t rings[DESIGN_GRID * DESIGN_GRID];
} Roof;

static uint8_t *ring_at(Roof *roof, Place at)
{
    return &roof->rings[(at.y + 1) * DESIGN_GRID + at.x + 1];
}

static void measure_rings(Roof *roof)
{
    TileBox plot = roof->design->plot;
    DESIGN_FOR_EACH_TILE (at, plot, roof->level)
        *ring_at(roof, at) = design_is_indoors(roof->design, at) ? UINT8_MAX : 0;
    hip_measure(ring_at(roof, (Place){0}), DESIGN_GRID, plot.width, plot.depth);
}

static void add_part(Roof *roof, Place at, HipPart part)
{
    Design *design = roof->design;
    const char *suffix = part.named == HIP_BY_WAY    ? design_way(design, part.way)
                         : part.named == HIP_BY_AXIS ? design_axis(design, part.way)
                                                     : "";
    design_add(design, at, design_pattern(design, at), "hip_%s_%s%s", design->fabric->roof,
               part.prefix, suffix)
        ->lift = (int16_t)hip_lift(*ring_at(roof, at), roof->most_rings);
}

static void cover_tile(Roof *roof, Place at)
{
    const DesignTile *tile = design_tile(roof->design, at);
    HipPart parts[HIP_MAX_PARTS] = {{"diag_", tile->corner}};
    size_t count = 1;
    if (tile->use != USE_CUT)
        count = hip_parts(ring_at(roof, at), DESIGN_GRID, roof->most_rings, parts);
    for (size_t i = 0; i < count; i++)
        add_part(roof, at, parts[i]);
    for (Direction side = DIRECTION_S; side >= DIRECTION_E; side -= 2)
        if (hip_has_dormer(ring_at(roof, at), DESIGN_GRID, side))
            add_part(roof, at, (HipPart){"dormer_", side});
}

static void add_chimney(Roof *roof, Place at)
{
    for (Place below = at; below.level >= 0; below.level--) {
        if (design_tile(roof->design, below)->has_flue) {
            design_add(roof->design, at, roof->design->colour, "chimney")->lift =
                (int16_t)(hip_lift(*ring_at(roof, at), roof->most_rings) + HIP_RISE / 2);
            return;
        }
    }
}

void design_roof(Design *design)
{
    for (int32_t level = MAX(design->storeys - 2, 0); level < design->storeys; level++) {
        Roof roof = {.design = design,
                     .level = level,
                     .most_rings = level + 1 == design->storeys ? HIP_TOP_RINGS : HIP_LOWER_RINGS};
        measure_rings(&roof);
        DESIGN_FOR_EACH_TILE (at, design->plot, level) {
            if (*ring_at(&roof, at) > 0 &&
                !design_room_at(design, (Place){at.x, at.y, level + 1})) {
                cover_tile(&roof, at);
                add_chimney(&roof, at);
            }
        }
    }
}

// Hands a plot to the building generator.
#include "atlas/towns/works.h"
#include "buildings/cottage.h"

Place premises_raise(Works *works, const Plot *plot, TileBox box)
{
    Draft *draft = works->site.draft;
    int32_t width = MIN(box.width, plot->faces_east ? 5 : COTTAGE_MAX_SIDE);
    int32_t depth = MIN(box.depth, plot->faces_east ? COTTAGE_MAX_SIDE : 5);
    CottageSpec spec = {
        .seed = rng_next(&works->rng),
        .plot = {box.x + box.width - width, box.y + box.depth - depth, width, depth},
        .front = plot->faces_east ? COTTAGE_FACES_EAST : COTTAGE_FACES_SOUTH,
        .roof = (CottageRoof)rng_range(&works->rng, 0, COTTAGE_ROOF_COUNT - 1),
    };
    Cottage cottage;
    if (!cottage_generate(&spec, &cottage, &works->error))
        return box_middle(box);
    uint32_t id = works->first_building + (uint32_t)works->town->buildings++;
    draft_add_building(draft, (Building){.id = id, .box = spec.plot});
    ARRAY_FOR_EACH (const CottagePiece, piece, &cottage.pieces)
        settlement_add(&works->site, piece->key,
                       (DraftStatic){.place = piece->place,
                                     .building = id,
                                     .lift = piece->lift,
                                     .offset_x = piece->offset_x,
                                     .offset_y = piece->offset_y,
                                     .variant = piece->variant});
    Place doorstep = cottage.doorstep;
    cottage_free(&cottage);
    return doorstep;
}

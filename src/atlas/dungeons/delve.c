#include "atlas/dungeons/delve.h"

#include "atlas/dungeons/floor.h"
#include "atlas/dungeons/yard.h"
#include "base/hash.h"
#include "base/text.h"
#include "world/props.h"
#include "world/region_guess.h"

enum {
    MAX_FLOORS = 6,
};

void delve_put(Delve *delve, const PropDef *prop, Place place)
{
    uint8_t variant = prop->role == PROP_ROLE_FLOOR ? region_tiled_variant(place.x, place.y)
                                                    : region_plain_variant(place.x, place.y);
    ARRAY_PUSH(&delve->pieces, (DelvePiece){prop, (uint16_t)place.x, (uint16_t)place.y,
                                            (int8_t)place.level, variant});
}

static void join(Delve *delve, Place upper, Place lower, const char *name)
{
    PassageKind kind = upper.level == 0 ? PASSAGE_MOUTH : PASSAGE_LADDER;
    Passage down = {.from = upper, .to = lower, .kind = kind};
    Passage up = {.from = lower, .to = upper, .kind = kind};
    TEXT_COPY(down.name, upper.level == 0 ? name : "the floor below");
    TEXT_COPY(up.name, upper.level == 0 ? "the surface" : "the floor above");
    ARRAY_PUSH(&delve->passages, down);
    ARRAY_PUSH(&delve->passages, up);
}

Delve *delve_create(const Dungeon *dungeon, int32_t height, const DungeonStyle *style,
                    const Catalog *catalog)
{
    Delve *delve = MEMORY_NEW(Delve);
    *delve = (Delve){.mouth = dungeon->mouth,
                     .radius = dungeon->radius,
                     .height = height,
                     .seed = dungeon->seed,
                     .ground = style->ground,
                     .ruins = style->ruins,
                     .floors = MIN(style->floors + dungeon->danger / 2, MAX_FLOORS)};
    yard_build(delve, style, catalog);

    int32_t cells = 2 * dungeon->reach / FLOOR_CELL, side = cells * FLOOR_CELL;
    Place above = dungeon->mouth;
    for (int32_t depth = 1; depth <= delve->floors; depth++) {
        Floor floor = {
            .delve = delve,
            .style = style,
            .catalog = catalog,
            .rng = rng_seeded(hash_mix(dungeon->seed + (uint64_t)depth)),
            .origin = {dungeon->mouth.x - side / 2, dungeon->mouth.y - side / 2, -depth},
            .side = side,
            .danger = dungeon->danger,
            .last = depth == delve->floors,
            .tiles = MEMORY_NEW_ARRAY(uint8_t, (size_t)side * (size_t)side),
        };
        floor_dig(&floor, above, MIN(style->rooms + dungeon->danger - 1, cells * cells * 2 / 3));
        floor_dress(&floor);
        join(delve, above, floor_place(&floor, floor.rooms.items[0].heart), dungeon->name);
        above = floor_place(&floor, floor.rooms.items[floor.goal].heart);
        free(floor.tiles);
        ARRAY_FREE(&floor.rooms);
        ARRAY_FREE(&floor.corridors);
    }
    delve->lair = above;
    return delve;
}

void delve_destroy(Delve *delve)
{
    if (!delve)
        return;
    ARRAY_FREE(&delve->pieces);
    ARRAY_FREE(&delve->spawns);
    ARRAY_FREE(&delve->passages);
    ARRAY_FREE(&delve->rooms);
    free(delve);
}

void delve_stamp(const Delve *delve, Draft *draft)
{
    yard_paint(delve, draft);
    ARRAY_FOR_EACH (const DelvePiece, piece, &delve->pieces) {
        TileBox footprint = {piece->x, piece->y, piece->prop->size_x, piece->prop->size_y};
        if (!tile_boxes_overlap(footprint, draft->box))
            continue;
        bool below = piece->level < 0;
        draft_add(draft, &(DraftStatic){.kind = prop_static_kind(piece->prop),
                                        .place = {piece->x, piece->y, piece->level},
                                        .lift = (int16_t)(below ? delve->height : 0),
                                        .from_sea = below,
                                        .variant = piece->variant});
    }
    ARRAY_FOR_EACH (const Spawn, spawn, &delve->spawns)
        draft_add_spawn(draft, *spawn);
    ARRAY_FOR_EACH (const Passage, passage, &delve->passages)
        draft_add_passage(draft, *passage);
}

#include "atlas/dressing/staging.h"

#include "base/hash.h"
#include "world/region_guess.h"

static bool suits(const Scene *scene, const Casting *casting)
{
    return scene->setting == casting->setting && scene->site == casting->site &&
           range_includes(scene->range, casting->country) &&
           (!casting->room || MAX(scene->width, scene->depth) <= casting->room);
}

Staging staging_choose(const Dressing *dressing, const Casting *casting, Rng *rng)
{
    const Scene *chosen = NULL;
    int32_t total = 0;
    ARRAY_FOR_EACH (const Scene, scene, &dressing->scenes)
        if (suits(scene, casting) && staging_wins(rng, scene->weight, &total))
            chosen = scene;
    if (!chosen)
        return (Staging){0};
    bool mirrored = chosen->can_mirror && rng_chance(rng, 1, 2);
    return (Staging){.scene = chosen,
                     .mirrored = mirrored,
                     .seed = rng_next(rng),
                     .box = {.width = mirrored ? chosen->depth : chosen->width,
                             .depth = mirrored ? chosen->width : chosen->depth}};
}

void staging_centre(Staging *staging, int32_t x, int32_t y)
{
    staging->box.x = x - staging->box.width / 2;
    staging->box.y = y - staging->box.depth / 2;
}

static Place place_of(const Staging *staging, int32_t x, int32_t y)
{
    return (Place){staging->box.x + (staging->mirrored ? y : x),
                   staging->box.y + (staging->mirrored ? x : y), 0};
}

static bool is_free(const Draft *draft, const StaticKind *kind, Place place)
{
    unsigned taken = DRAFT_OCCUPIED | DRAFT_BARE;
    if (static_kind_is_solid(kind))
        taken |= DRAFT_KEPT_CLEAR;
    for (int32_t i = 0; i < kind->width * kind->depth; i++) {
        const DraftTile *tile =
            draft_tile(draft, place.x + i % kind->width, place.y + i / kind->width);
        if (!tile || (tile->marks & taken) || !terrain_is_walkable(tile->terrain))
            return false;
    }
    return true;
}

// The patterns of floors and roofs run on over four tiles.
static uint8_t variant_of(const StaticKind *kind, Place place)
{
    return kind->traits & (STATIC_FLOOR | STATIC_ROOF) ? region_tiled_variant(place.x, place.y)
                                                       : region_plain_variant(place.x, place.y);
}

static void tread(const Staging *staging, Draft *draft)
{
    const Scene *scene = staging->scene;
    for (int32_t i = 0; i < scene->width * scene->depth; i++) {
        int32_t x = i % scene->width, y = i / scene->width;
        Place place = place_of(staging, x, y);
        DraftTile *tile = draft_tile(draft, place.x, place.y);
        if (tile && scene->trodden[y] >> x & 1 && terrain_is_walkable(tile->terrain) &&
            !(tile->marks & DRAFT_KEPT_CLEAR)) {
            tile->terrain = (uint8_t)scene->ground;
            tile->marks |= DRAFT_ON_SHOW;
        }
    }
}

void staging_set_out(const Staging *staging, Draft *draft)
{
    // All are judged before any is added, so that the scene's own props may share a tile.
    ARRAY(DraftStatic) fixtures = {0};
    ARRAY_FOR_EACH (const ScenePiece, piece, &staging->scene->pieces) {
        uint32_t lot = hash_cell(piece->x, piece->y, staging->seed);
        DraftStatic fixture = {
            .kind = staging->mirrored ? piece->twins.mirrored : piece->twins.plain,
            .place = place_of(staging, piece->x, piece->y),
            .lift = (int16_t)piece->lift,
        };
        fixture.variant = variant_of(&fixture.kind, fixture.place);
        if ((int32_t)(lot % (uint32_t)piece->choices) == piece->choice &&
            is_free(draft, &fixture.kind, fixture.place))
            ARRAY_PUSH(&fixtures, fixture);
    }
    tread(staging, draft);
    ARRAY_FOR_EACH (const DraftStatic, fixture, &fixtures) {
        draft_add(draft, fixture);
        draft_mark(
            draft,
            (TileBox){fixture->place.x, fixture->place.y, fixture->kind.width, fixture->kind.depth},
            DRAFT_ON_SHOW);
    }
    draft_mark(draft, tile_box_grown(staging->box, 1), DRAFT_NO_TREES);
    ARRAY_FREE(&fixtures);
}

#include "render/ground/cover.h"

#include <math.h>

#include "base/noise.h"
#include "render/ground/pattern.h"

enum {
    CELL_SIDE = 7,
    EDGE_WIDTH = 5,  // texels from a border within which a cover's edge chance holds
    SHORE_WIDTH = 3, // texels of bank on which nothing grows
    MAX_SLOPE = 14,  // texels of rise over a tile
    CELL_SEED = 31,
    FIRST_COVER_SEED = 300,
};

// The tone of ground that blending covers are modelled for.
static const float modelled_tone = 3.5f;

typedef struct Sprout {
    int x, y; // of its root on screen
    float height;
    uint32_t hash;
    const GroundMaterial *material;
    const GroundCover *cover;
} Sprout;

bool cover_prepare(Pack *pack, const GroundMaterial *material)
{
    bool ready = true;
    for (size_t i = 0; i < material->cover_count; i++) {
        const Sprite *sprite = pack_find_sprite(pack, material->covers[i].sprite);
        for (uint32_t variant = 0; sprite && variant < sprite->variants; variant++) {
            if (!pack_image(pack, sprite_frame(sprite, variant, 0)))
                ready = false;
        }
    }
    return ready;
}

static const GroundCover *choose_cover(GroundBorder border, GroundPoint point)
{
    bool at_edge = border.distance < EDGE_WIDTH && border.other->bladed != border.material->bladed;
    for (size_t i = 0; i < border.material->cover_count; i++) {
        const GroundCover *cover = &border.material->covers[i];
        uint64_t seed = FIRST_COVER_SEED + 2 * i;
        float roll = noise_cell(maths_floor(point.x), maths_floor(point.y), seed);
        if (at_edge && roll < cover->edge_chance)
            return cover;
        if (roll < cover->chance &&
            roll < cover->chance * pattern_drift(cover->drift, point.x, point.y, seed + 1))
            return cover;
    }
    return NULL;
}

static bool is_built_over(const WorldMap *map, Place place)
{
    size_t count = 0;
    const Static *statics = world_statics_at(map, place, &count);
    for (size_t i = 0; i < count; i++) {
        if (statics[i].kind->traits & STATIC_FLOOR)
            return true;
    }
    return world_building_at(map, place) != NULL;
}

static bool can_grow(const WorldMap *map, const Survey *survey, GroundPoint point)
{
    float east;
    float south;
    survey_slope(survey, point, &east, &south);
    return east * east + south * south < MAX_SLOPE * MAX_SLOPE &&
           !is_built_over(map, survey_place(point));
}

static void draw_sprout(const Pack *pack, const Sprout *sprout, const PageArea *area)
{
    const Sprite *sprite = pack_find_sprite(pack, sprout->cover->sprite);
    const SpriteImage *image =
        sprite ? pack_ready_image(pack, sprite_frame(sprite, sprout->hash >> 16, 0)) : NULL;
    if (!image)
        return;
    float shift = pattern_broad_tone(sprout->material, sprout->x, sprout->y) - modelled_tone;
    shift = roundf(shift * 2) / 2;
    int base = maths_round(sprout->height * SPRITE_HEIGHT_STEPS);
    TexelRect rect =
        texel_rect_shared(texel_rect_of_image(image, sprout->x, sprout->y), area->rect);
    for (int y = rect.top; y < rect.bottom; y++) {
        for (int x = rect.left; x < rect.right; x++) {
            const SpriteTexel *source = sprite_image_at(image, x - sprout->x, y - sprout->y);
            if (!source)
                continue;
            SceneTexel *texel = page_area_at(area, x, y);
            *texel = texel_from_sprite(source, base, 0);
            if (sprout->cover->blends) {
                texel->surface =
                    texel_pack_surface(sprout->material->ramp, sprite_texel_tone(source) + shift,
                                       texel_pack_normal(source->normal));
            }
        }
    }
}

void cover_scatter(const Pack *pack, const WorldMap *map, const Survey *survey,
                   const PageArea *area)
{
    TexelRect rect = area->rect;
    TexelRect roots = {rect.left - COVER_REACH / 2, rect.top - COVER_REACH / 4,
                       rect.right + COVER_REACH / 2, rect.bottom + COVER_REACH};
    int first_column = maths_floor_div(roots.left, CELL_SIDE);
    int last_column = maths_floor_div(roots.right, CELL_SIDE);
    int last_row = maths_floor_div(roots.bottom + survey->highest, CELL_SIDE);
    // From far to near, so that nearer tufts are drawn over farther ones.
    for (int row = maths_floor_div(roots.top + survey->lowest, CELL_SIDE); row <= last_row; row++) {
        for (int column = first_column; column <= last_column; column++) {
            Sprout sprout = {.hash = hash_cell(column, row, CELL_SEED)};
            sprout.x = column * CELL_SIDE + (int)((sprout.hash & 255) % CELL_SIDE);
            int ground_y = row * CELL_SIDE + (int)((sprout.hash >> 8 & 255) % CELL_SIDE);
            GroundPoint point = {(float)sprout.x, (float)ground_y};
            sprout.height = survey_height(survey, point);
            sprout.y = ground_y - maths_round(sprout.height);
            if (sprout.y < roots.top || sprout.y >= roots.bottom)
                continue;
            GroundBorder border = survey_border(survey, point, sprout.x, sprout.y);
            if (border.distance < (border.other->liquid ? SHORE_WIDTH : 0))
                continue;
            sprout.material = border.material;
            sprout.cover = choose_cover(border, point);
            if (sprout.cover && can_grow(map, survey, point))
                draw_sprout(pack, &sprout, area);
        }
    }
}

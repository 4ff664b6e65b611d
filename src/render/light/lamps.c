#include "render/light/lamps.h"

#include <math.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/projection.h"
#include "render/camera.h"

enum {
    ENERGY_STEPS = 31, // of the square root of the energy, which is finer where the light is faint
    HUE_SHIFT = 5,
};

static const float max_radius = 12;
static const float headroom = 0.15f; // metres above a lamp that it lights in full
static const float cave_headroom = 1.1f;
static const float fade_height = 0.9f;      // over which it then fades; more would leak on roofs
static const float wall_middle = 1 / 16.0f; // tiles from an edge to the middle of its wall

// What has reached one texel.
typedef struct Gathered {
    float energy, strongest;
    LampHue hue;
    float tinge; // favours or slights coloured lamps; dithered, so that hues meet without a seam
} Gathered;

void lamps_clear(Lamps *lamps)
{
    lamps->lamps.count = lamps->walls.count = lamps->near_walls.count = lamps->rooms.count = 0;
}

void lamps_free(Lamps *lamps)
{
    ARRAY_FREE(&lamps->lamps);
    ARRAY_FREE(&lamps->walls);
    ARRAY_FREE(&lamps->near_walls);
    ARRAY_FREE(&lamps->rooms);
}

// Metres above a lamp at which its light ends.
static float ceiling_of(const Lamps *lamps)
{
    return (lamps->underground ? cave_headroom : headroom) + fade_height;
}

static LampHue hue_of(const SpriteLight *light, const Palette *palette)
{
    float rgb[3];
    palette_colour(palette, light->ramp, 4, rgb);
    if (rgb[2] > rgb[1])
        return rgb[0] > rgb[1] ? LAMP_VIOLET : LAMP_BLUE;
    if (rgb[1] > rgb[0])
        return LAMP_GREEN;
    if (rgb[1] < rgb[0] / 2)
        return LAMP_RED;
    return light->glow == SPRITE_GLOW_FIRE ? LAMP_FIRE : LAMP_WARM;
}

void lamps_add(Lamps *lamps, const SpriteLight *light, WorldPoint origin, const Palette *palette)
{
    Lamp lamp = {
        .x = (float)origin.x + maths_clampf(light->position.x, -max_radius, max_radius),
        .y = (float)origin.y + maths_clampf(light->position.y, -max_radius, max_radius),
        .height = origin.height +
                  maths_clampf(light->position.z, -max_radius, max_radius) * TEXELS_PER_METRE,
        .radius = maths_clampf(light->radius, 0.1f, max_radius),
        .power = maths_clampf(light->power, 0, 10),
        .hue = hue_of(light, palette),
    };
    TexelPoint centre = camera_project((WorldPoint){lamp.x, lamp.y, lamp.height});
    int reach = (int)(lamp.radius * TEXELS_PER_METRE) + 1;
    lamp.rect = (TexelRect){centre.x - reach,
                            centre.y - reach - (int)(ceiling_of(lamps) * TEXELS_PER_METRE),
                            centre.x + reach, centre.y + (int)(lamp.radius * 2 * HALF_TILE_TEXELS)};
    ARRAY_PUSH(&lamps->lamps, lamp);
}

static void add_run(Lamps *lamps, LampWall run)
{
    // Statics come row by row, so the run that this one continues is a recent one.
    for (size_t i = lamps->walls.count; i-- > 0;) {
        LampWall *wall = &lamps->walls.items[i];
        if (wall->along_x == run.along_x && wall->at == run.at && wall->bottom == run.bottom &&
            run.from <= wall->to && run.to >= wall->from) {
            wall->from = MIN(wall->from, run.from);
            wall->to = MAX(wall->to, run.to);
            return;
        }
    }
    ARRAY_PUSH(&lamps->walls, run);
}

void lamps_add_wall(Lamps *lamps, const Static *wall)
{
    float x = (float)wall->place.x + wall_middle;
    float y = (float)wall->place.y + wall_middle;
    float bottom = wall->height;
    float top = bottom + STOREY_TEXELS;
    if (wall->kind->traits & STATIC_BLOCKS_NORTH)
        add_run(lamps, (LampWall){true, y, x, x + (float)wall->kind->width, bottom, top});
    if (wall->kind->traits & STATIC_BLOCKS_WEST)
        add_run(lamps, (LampWall){false, x, y, y + (float)wall->kind->depth, bottom, top});
}

void lamps_add_room(Lamps *lamps, const Building *building, int floor_height)
{
    TileBox box = building->box;
    int ceiling = floor_height + building->storeys * STOREY_TEXELS;
    TexelRect rect = {
        (box.x - box.y - box.depth) * HALF_TILE_TEXELS,
        (box.x + box.y) * HALF_TILE_TEXELS - ceiling,
        (box.x + box.width - box.y) * HALF_TILE_TEXELS,
        (box.x + box.width + box.y + box.depth) * HALF_TILE_TEXELS - floor_height + 1,
    };
    ARRAY_PUSH(&lamps->rooms, (Room){box, ceiling, rect});
}

static bool is_near(const LampWall *wall, const Lamp *lamp)
{
    float across = wall->along_x ? lamp->y : lamp->x;
    float along = wall->along_x ? lamp->x : lamp->y;
    return lamp->height >= wall->bottom && lamp->height < wall->top &&
           fabsf(across - wall->at) < lamp->radius && along > wall->from - lamp->radius &&
           along < wall->to + lamp->radius;
}

void lamps_finish(Lamps *lamps)
{
    ARRAY_FOR_EACH (Lamp, lamp, &lamps->lamps) {
        lamp->first_wall = lamps->near_walls.count;
        ARRAY_FOR_EACH (const LampWall, wall, &lamps->walls) {
            if (is_near(wall, lamp))
                ARRAY_PUSH(&lamps->near_walls, *wall);
        }
        lamp->wall_count = lamps->near_walls.count - lamp->first_wall;
    }
}

static uint64_t hash_place(float a, float b, float c)
{
    const float values[] = {a, b, c};
    return hash_bytes(values, sizeof values, 0);
}

void lamps_sign(const Lamps *lamps, PageGrid *grid)
{
    ARRAY_FOR_EACH (const Lamp, lamp, &lamps->lamps) {
        if (!texel_rects_overlap(lamp->rect, grid->window))
            continue;
        uint64_t hash = hash_place(lamp->x, lamp->y, lamp->height);
        for (size_t i = 0; i < lamp->wall_count; i++) {
            const LampWall *wall = &lamps->near_walls.items[lamp->first_wall + i];
            hash += hash_place(wall->at, wall->from, wall->to);
        }
        page_grid_sign(grid, lamp->rect, hash_mix(hash));
    }
    ARRAY_FOR_EACH (const Room, room, &lamps->rooms)
        page_grid_sign(grid, room->rect, hash_bytes(&room->rect, sizeof room->rect, 0));
}

// (dx, dy) leads from the lamp to the point.
static bool is_walled_off(const Lamps *lamps, const Lamp *lamp, float dx, float dy)
{
    for (size_t i = 0; i < lamp->wall_count; i++) {
        const LampWall *wall = &lamps->near_walls.items[lamp->first_wall + i];
        float gap = wall->at - (wall->along_x ? lamp->y : lamp->x);
        float across = wall->along_x ? dy : dx;
        if (gap * (across - gap) <= 0)
            continue;
        float hit = wall->along_x ? lamp->x + dx * gap / across : lamp->y + dy * gap / across;
        if (hit >= wall->from && hit <= wall->to)
            return true;
    }
    return false;
}

// A zero normal takes the light from every side.
static void gather(Gathered *sum, const Lamps *lamps, const Lamp *lamp, vec3s point, vec3s normal)
{
    float dx = point.x - lamp->x;
    float dy = point.y - lamp->y;
    float dz = (point.z - lamp->height) * (1 / TEXELS_PER_METRE);
    float squared = dx * dx + dy * dy + dz * dz;
    if (squared >= lamp->radius * lamp->radius || dz > ceiling_of(lamps) ||
        is_walled_off(lamps, lamp, dx, dy))
        return;
    float distance = sqrtf(squared) + 0.001f;
    float falloff = MAX(1 - distance / lamp->radius, 0);
    float facing = 0.85f;
    if (normal.x != 0 || normal.y != 0 || normal.z != 0)
        facing = 0.4f - 0.9f * (normal.x * dx + normal.y * dy + normal.z * dz) / distance;
    float energy = lamp->power * falloff * sqrtf(falloff) * maths_clampf(facing, 0, 1);
    energy *= MIN((ceiling_of(lamps) - dz) / fade_height, 1);
    sum->energy += energy;
    // Each hue leans its own way, or two coloured lamps would still meet in a line.
    static const float LEANINGS[] = {0, 0, 0.5f, -0.5f, -1, 1};
    float claim = energy * (1 + sum->tinge * LEANINGS[lamp->hue]);
    if (claim > sum->strongest) {
        sum->strongest = claim;
        sum->hue = lamp->hue;
    }
}

static uint8_t encode(const Gathered *sum)
{
    int steps = (int)(sqrtf(MIN(sum->energy, 1)) * ENERGY_STEPS + 0.5f);
    return (uint8_t)(steps | (int)sum->hue << HUE_SHIFT);
}

// In tiles, with z in texels.
static vec3s point_of(const SceneTexel *texel, int x, int y)
{
    float height = (float)texel->height / SPRITE_HEIGHT_STEPS;
    return (vec3s){{projection_world_x((float)x + 0.5f, (float)y + 0.5f, height),
                    projection_world_y((float)x + 0.5f, (float)y + 0.5f, height), height}};
}

static vec3s normal_of(const SceneTexel *texel)
{
    if (texel_kind(texel) >= TEXEL_GROUND || texel_kind(texel) == SPRITE_TUFT)
        return (vec3s){{0, 0, 1}};
    int packed = (int)(texel->surface >> TEXEL_NORMAL_SHIFT & TEXEL_NORMAL_MASK);
    SpriteTexel unpacked = {
        .normal = {(int8_t)((packed & 63) * 4 - 127), (int8_t)((packed >> 6) * 4 - 127)}};
    return sprite_texel_normal(&unpacked);
}

static bool is_in_room(const Room *room, vec3s point)
{
    return point.z < (float)room->ceiling &&
           tile_box_contains(room->box, maths_floor(point.x - wall_middle),
                             maths_floor(point.y - wall_middle));
}

void lamps_mark_rooms(const Lamps *lamps, const PageArea *area)
{
    ARRAY_FOR_EACH (const Room, room, &lamps->rooms) {
        TexelRect rect = texel_rect_shared(room->rect, area->rect);
        for (int y = rect.top; y < rect.bottom; y++) {
            for (int x = rect.left; x < rect.right; x++) {
                SceneTexel *texel = page_area_at(area, x, y);
                if (is_in_room(room, point_of(texel, x, y)))
                    texel->flags |= TEXEL_INDOORS;
            }
        }
    }
}

typedef ARRAY(const Lamp *) NearLamps;

// The part of a row of texels, all between two heights, that can lie within a lamp's radius.
static TexelRect lit_span(const Lamp *lamp, int y, float lowest, float highest)
{
    // A tile's diagonal is as many texels long as a metre is high, so the plan is not distorted.
    float lamp_y = (lamp->x + lamp->y) * HALF_TILE_TEXELS - ((float)y + 0.5f);
    float along = MAX(MAX(lowest - lamp_y, lamp_y - highest), 0);
    float up = MAX(MAX(lowest - lamp->height, lamp->height - highest), 0);
    float radius = lamp->radius * TEXELS_PER_METRE;
    float squared = radius * radius - along * along - up * up;
    if (squared <= 0 || y < lamp->rect.top || y >= lamp->rect.bottom)
        return (TexelRect){lamp->rect.left, y, lamp->rect.left, y};
    int middle = (lamp->rect.left + lamp->rect.right) / 2;
    int reach = (int)sqrtf(squared) + 2;
    return texel_rect_shared((TexelRect){middle - reach, y, middle + reach, y + 1}, lamp->rect);
}

// `row` is the texel at the left of the area.
static void light_row(const Lamps *lamps, const NearLamps *near, TexelRect area, int y,
                      SceneTexel *row)
{
    int count = area.right - area.left;
    vec3s points[PAGE_SIDE], normals[PAGE_SIDE];
    Gathered sums[PAGE_SIDE] = {0};
    float highest = -INFINITY, lowest = INFINITY;
    for (int i = 0; i < count; i++) {
        points[i] = point_of(&row[i], area.left + i, y);
        normals[i] = normal_of(&row[i]);
        sums[i].tinge = ((float)texel_dither(area.left + i, y) / TEXEL_DITHER_LEVELS - 0.4f) * 1.6f;
        lowest = MIN(lowest, points[i].z);
        highest = MAX(highest, points[i].z);
    }
    ARRAY_FOR_EACH (const Lamp *const, lamp, near) {
        TexelRect span = texel_rect_shared(lit_span(*lamp, y, lowest, highest), area);
        for (int i = span.left - area.left; i < span.right - area.left; i++)
            gather(&sums[i], lamps, *lamp, points[i], normals[i]);
    }
    for (int i = 0; i < count; i++) {
        if (sums[i].energy > 0)
            row[i].surface |= (uint32_t)encode(&sums[i]) << TEXEL_LAMP_SHIFT;
    }
}

void lamps_light_page(const Lamps *lamps, const PageArea *area)
{
    NearLamps near = {0};
    ARRAY_FOR_EACH (const Lamp, lamp, &lamps->lamps) {
        if (texel_rects_overlap(lamp->rect, area->rect))
            ARRAY_PUSH(&near, lamp);
    }
    for (int y = area->rect.top; near.count > 0 && y < area->rect.bottom; y++)
        light_row(lamps, &near, area->rect, y, page_area_at(area, area->rect.left, y));
    ARRAY_FREE(&near);
}

LampSample lamps_sample(const Lamps *lamps, WorldPoint point)
{
    vec3s at = {{(float)point.x, (float)point.y, point.height}};
    Gathered sum = {0};
    ARRAY_FOR_EACH (const Lamp, lamp, &lamps->lamps) {
        if (fabsf(at.x - lamp->x) < lamp->radius && fabsf(at.y - lamp->y) < lamp->radius)
            gather(&sum, lamps, lamp, at, (vec3s){{0}});
    }
    LampSample sample = {.lamp = encode(&sum)};
    ARRAY_FOR_EACH (const Room, room, &lamps->rooms)
        sample.indoors = sample.indoors || is_in_room(room, at);
    return sample;
}

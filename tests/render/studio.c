#include "render/studio.h"

#include <string.h>

#include "base/memory.h"
#include "base/projection.h"
#include "base/text.h"
#include "pack/folder.h"
#include "platform/capture.h"
#include "platform/offscreen.h"
#include "support/test.h"
#include "world/patch.h"

enum {
    CHANNELS = 4,
    ROOM_WIDTH = 5,
    ROOM_DEPTH = 3,
    ROOF_RISE = 28,  // texels for each tile
    BLANK_GABLE = 4, // the variant without a window
    HITS = 5,
};

static Offscreen *offscreen;
static Pack *pack;

void studio_start(const char *art_folder, int width, int height)
{
    Error err;
    pack = pack_load_folder(art_folder, &err);
    offscreen = pack ? offscreen_create(width, height, &err) : NULL;
    if (!offscreen)
        test_fail(err.text, __FILE__, __LINE__);
}

void studio_stop(void)
{
    offscreen_destroy(offscreen);
    pack_close(pack);
}

Studio *studio_create(int width, int height)
{
    Studio *studio = MEMORY_NEW(Studio);
    studio->draft = draft_create((TileBox){0, 0, 2 * STUDIO_MIDDLE, 2 * STUDIO_MIDDLE});
    studio->frame = (RenderFrame){
        .view = {{STUDIO_MIDDLE, STUDIO_MIDDLE, 0}, width, height, 1},
        .settings = render_settings_preset(QUALITY_HIGH),
        .hour = 12,
        .actors = studio->actors,
        .exhaustive = true,
    };
    return studio;
}

void studio_destroy(Studio *studio)
{
    renderer_destroy(studio->renderer);
    world_map_destroy(studio->map);
    draft_destroy(studio->draft);
    free(studio);
}

Place studio_place(int x, int y, int level)
{
    return (Place){STUDIO_MIDDLE + x, STUDIO_MIDDLE + y, level};
}

WorldPoint studio_point(const Studio *studio, double x, double y, int level)
{
    return view_standing_point(studio->map, STUDIO_MIDDLE + x, STUDIO_MIDDLE + y, level);
}

DraftStatic *studio_put(Studio *studio, const char *key, int x, int y)
{
    StaticKind kind = {.hits = HITS};
    TEXT_COPY(kind.key, key);
    draft_put(studio->draft, &kind, studio_place(x, y, 0));
    return ARRAY_LAST(&studio->draft->statics);
}

DraftStatic *studio_put_wall(Studio *studio, const char *key, int x, int y)
{
    DraftStatic *wall = studio_put(studio, key, x, y);
    wall->kind.traits = STATIC_WALL;
    if (!strstr(key, "doorway") && !strstr(key, "post")) {
        wall->kind.traits |= STATIC_BLOCKS_SIGHT |
                             (text_ends_with(key, "_x") ? STATIC_BLOCKS_NORTH : STATIC_BLOCKS_WEST);
    }
    return wall;
}

void studio_paint(Studio *studio, TileBox box, Terrain terrain)
{
    box.x += STUDIO_MIDDLE;
    box.y += STUDIO_MIDDLE;
    draft_paint(studio->draft, box, terrain);
}

// Makes the statics from `first` on part of the last building.
static void adopt(Studio *studio, size_t first, int level)
{
    for (size_t i = first; i < studio->draft->statics.count; i++) {
        studio->draft->statics.items[i].building = ARRAY_LAST(&studio->draft->buildings)->id;
        studio->draft->statics.items[i].place.level = level;
    }
}

void studio_build_room(Studio *studio, int x, int y, int level)
{
    static const char *const south[ROOM_WIDTH] = {"wall_braced_x", "wall_doorway_x", "wall_x",
                                                  "wall_window_x", "wall_x"};
    size_t first = studio->draft->statics.count;
    TileBox box = {STUDIO_MIDDLE + x, STUDIO_MIDDLE + y, ROOM_WIDTH, ROOM_DEPTH};
    draft_add_building(studio->draft,
                       (Building){.id = 1, .box = box, .level = (int8_t)level, .storeys = 1});
    for (int i = 0; i < ROOM_WIDTH; i++) {
        studio_put_wall(studio, "wall_x", x + i, y);
        studio_put_wall(studio, south[i], x + i, y + ROOM_DEPTH);
        for (int j = 0; j < ROOM_DEPTH; j++)
            studio_put(studio, "floor_boards", x + i, y + j)->kind.traits = STATIC_FLOOR;
    }
    for (int j = 0; j < ROOM_DEPTH; j++) {
        studio_put_wall(studio, "wall_y", x, y + j);
        studio_put_wall(studio, j == 1 ? "wall_window_y" : "wall_y", x + ROOM_WIDTH, y + j);
    }
    for (int corner = 0; corner < 4; corner++)
        studio_put_wall(studio, "wall_post", x + corner % 2 * ROOM_WIDTH,
                        y + corner / 2 * ROOM_DEPTH);
    adopt(studio, first, level);
}

static void put_roof(Studio *studio, const char *key, int x, int y, int rows_up)
{
    DraftStatic *piece = studio_put(studio, key, x, y);
    piece->kind.traits = STATIC_ROOF;
    piece->lift = (int16_t)(STOREY_TEXELS + rows_up * ROOF_RISE);
    piece->variant = (uint8_t)(STUDIO_MIDDLE + x);
}

void studio_build_cottage(Studio *studio, int x, int y)
{
    static const char *const rows[ROOM_DEPTH] = {"back_eaves", "low_ridge", "eaves"};
    studio_build_room(studio, x, y, 0);
    size_t first = studio->draft->statics.count;
    studio_put(studio, "bed_s", x, y);
    studio_put(studio, "hearth_s", x + 3, y);
    studio_put(studio, "table", x + 4, y + 2);
    for (int i = 0; i < ROOM_WIDTH * ROOM_DEPTH; i++) {
        int along = i % ROOM_WIDTH, row = i / ROOM_WIDTH;
        char key[KEY_SIZE];
        TEXT_FORMAT(key, "roof_tile_%s_x%s", rows[row],
                    along == 0                ? "_start"
                    : along == ROOM_WIDTH - 1 ? "_end"
                                              : "");
        put_roof(studio, key, x + along, y + row, row % 2);
    }
    put_roof(studio, "gable_3_y", x + ROOM_WIDTH, y, 0);
    ARRAY_LAST(&studio->draft->statics)->variant = 0;
    put_roof(studio, "gable_3_y", x, y, 0);
    ARRAY_LAST(&studio->draft->statics)->variant = BLANK_GABLE;
    adopt(studio, first, 0);
}

void studio_open(Studio *studio)
{
    Error err;
    if (!studio->map)
        studio->map = draft_to_map(studio->draft);
    Renderer *old = studio->renderer;
    studio->renderer = renderer_create(pack, studio->map, &err);
    if (!studio->renderer)
        test_fail(err.text, __FILE__, __LINE__);
    for (size_t i = 0; i < studio->frame.actor_count; i++)
        studio->actors[i].figure = renderer_figure(studio->renderer, studio->actors[i].sprite);
    renderer_destroy(old);
}

Actor *studio_add_figure(Studio *studio, const char *key, WorldPoint at, Direction facing)
{
    static const char *const outfit[] = {"tunic", "trousers", "boots", "longsword",
                                         "wooden_shield"};
    REQUIRE(studio->frame.actor_count < STUDIO_MAX_ACTORS);
    Actor *actor = &studio->actors[studio->frame.actor_count++];
    *actor = (Actor){
        .id = studio->frame.actor_count,
        .position = at,
        .figure = renderer_figure(studio->renderer, key),
        .sprite = key, // for studio_open
        .facing = facing,
    };
    REQUIRE(actor->figure);
    actor->look = figure_look(actor->figure, actor->id, outfit, COUNT_OF(outfit));
    actor->clip = figure_find_clip(actor->figure, &actor->look, "idle");
    return actor;
}

void studio_set_viewer(Studio *studio, Actor *actor, int level)
{
    actor->revealed = studio->frame.has_viewer = true;
    studio->frame.viewer = actor->position;
    studio->frame.viewer_level = level;
}

void studio_strike(Studio *studio, const char *key, Place place, int damage)
{
    StaticPatch patch = {.place = place, .damage = (uint16_t)damage, .broken = damage >= HITS};
    TEXT_COPY(patch.key, key);
    REQUIRE(world_apply_patch(studio->map, &patch));
    renderer_strike(studio->renderer,
                    &(StaticBlow){place, key, studio->frame.viewer, patch.broken});
}

void studio_draw(Studio *studio)
{
    renderer_draw(studio->renderer, &studio->frame);
    REQUIRE(!studio->frame.exhaustive || renderer_is_complete(studio->renderer));
}

Picture studio_shoot(Studio *studio)
{
    studio_draw(studio);
    const View *view = &studio->frame.view;
    return (Picture){view->width, view->height, capture_pixels(view->width, view->height)};
}

static uint8_t *pixel_at(Picture picture, int x, int y)
{
    REQUIRE(x >= 0 && x < picture.width && y >= 0 && y < picture.height);
    return &picture.pixels[((size_t)y * (size_t)picture.width + (size_t)x) * CHANNELS];
}

double picture_difference(Picture a, Picture b, int tolerance)
{
    REQUIRE(a.width == b.width && a.height == b.height);
    int different = 0;
    for (int i = 0; i < a.width * a.height; i++) {
        int worst = 0;
        for (int at = i * CHANNELS; at < (i + 1) * CHANNELS; at++)
            worst = MAX(worst, abs(a.pixels[at] - b.pixels[at]));
        different += worst > tolerance;
    }
    return (double)different / (a.width * a.height);
}

int picture_brightness(Picture picture, ScreenPoint point)
{
    const int reach = 4, side = 2 * reach + 1;
    int total = 0;
    for (int i = 0; i < side * side; i++) {
        const uint8_t *pixel =
            pixel_at(picture, (int)point.x - reach + i % side, (int)point.y - reach + i / side);
        total += pixel[0] + pixel[1] + pixel[2];
    }
    return total / (3 * side * side);
}

void picture_paste(Picture sheet, Picture part, int left, int top)
{
    REQUIRE(left + part.width <= sheet.width);
    for (int y = 0; y < part.height; y++)
        memcpy(pixel_at(sheet, left, top + y), pixel_at(part, 0, y), (size_t)part.width * CHANNELS);
    free(part.pixels);
}

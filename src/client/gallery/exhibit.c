#include "client/gallery/exhibit.h"

#include <math.h>
#include <string.h>

#include "base/buffer.h"
#include "base/memory.h"
#include "base/projection.h"
#include "base/text.h"
#include "pack/figure_format.h"
#include "pack/ground.h"
#include "render/fx/book.h"

enum {
    MEADOW_SIDE = 512,
    GAP = 14,         // texels between sprites
    PLOT_WIDTH = 128, // texels, of each terrain's sample
    PLOT_HEIGHT = 124,
    PLOTS_IN_A_ROW = 5,
    HILL_HEIGHT = 46,
    LEAST_FIGURE_HEIGHT = 48,
};

// The point that shows this many texels right of and below the meadow's middle.
static WorldPoint meadow_point(int x, int y)
{
    const double middle = MEADOW_SIDE / 2.0;
    return (WorldPoint){middle + (double)projection_world_x((float)x, (float)y, 0),
                        middle + (double)projection_world_y((float)x, (float)y, 0), 0};
}

static bool is_shown(const PackBlob *blob)
{
    return blob->type == PACK_BLOB_FIGURE || fx_key_of_blob(blob) ||
           (blob->type == PACK_BLOB_DATA && text_equal(blob->key, GROUND_BLOB_KEY));
}

static const char *earlier(const char *best, const char *group, const char *after)
{
    return strcmp(group, after) > 0 && (!best || strcmp(group, best) < 0) ? group : best;
}

static const char *group_after(const Pack *pack, const char *after)
{
    const char *next = NULL;
    for (size_t i = 0; i < pack_sprite_count(pack); i++)
        next = earlier(next, pack_sprite_at(pack, i)->group, after);
    for (size_t i = 0; i < pack_blob_count(pack); i++) {
        if (is_shown(pack_blob_at(pack, i)))
            next = earlier(next, pack_blob_at(pack, i)->group, after);
    }
    return next;
}

const char *exhibit_group_name(const Pack *pack, size_t index)
{
    const char *name = group_after(pack, "");
    for (; name && index > 0; index--)
        name = group_after(pack, name);
    return name;
}

// Rows of sprites. Each row stands on one line, so it is placed when its height is known.
typedef struct Rows {
    Draft *draft;
    int width, bottom;
    int used, above, below;     // of the row being filled
    ARRAY(DraftStatic) waiting; // each with its texel column in place.x
} Rows;

static void end_row(Rows *rows)
{
    ARRAY_FOR_EACH (DraftStatic, fixture, &rows->waiting) {
        WorldPoint point =
            meadow_point(fixture->place.x - rows->used / 2, rows->bottom + rows->above);
        fixture->place = (Place){(int)point.x, (int)point.y, 0};
        fixture->offset_x = (int8_t)((point.x - fixture->place.x - 0.5) * STATIC_OFFSET_PER_TILE);
        fixture->offset_y = (int8_t)((point.y - fixture->place.y - 0.5) * STATIC_OFFSET_PER_TILE);
        draft_add(rows->draft, fixture);
    }
    rows->bottom += rows->above + rows->below;
    rows->used = rows->above = rows->below = 0;
    rows->waiting.count = 0;
}

static void add_frame(Rows *rows, const Sprite *sprite, uint32_t variant, uint32_t facing)
{
    const SpriteFrame *frame = sprite_frame(sprite, variant, facing);
    // Two frames of one sprite cannot share a tile.
    int width = MAX(frame->width + GAP, 2 * HALF_TILE_TEXELS);
    if (rows->used > 0 && rows->used + width > rows->width)
        end_row(rows);
    DraftStatic fixture = {
        .place.x = rows->used + (width - frame->width) / 2 - frame->left,
        .variant = (uint8_t)variant,
        .facing = (uint8_t)(sprite->facings == DIRECTION_COUNT ? facing : 2 * facing),
    };
    TEXT_COPY(fixture.kind.key, sprite->key);
    ARRAY_PUSH(&rows->waiting, fixture);
    rows->used += width;
    rows->above = MAX(rows->above, MAX(-frame->top, HALF_TILE_TEXELS));
    rows->below = MAX(rows->below, MAX(frame->top + frame->height + GAP, HALF_TILE_TEXELS));
}

// Each show_ function returns the height in texels that they filled.
static int show_sprites(Exhibit *exhibit, const Pack *pack, const char *group, int width)
{
    Rows rows = {.draft = exhibit->draft, .width = width};
    for (size_t i = 0; i < pack_sprite_count(pack); i++) {
        const Sprite *sprite = pack_sprite_at(pack, i);
        if (!text_equal(sprite->group, group))
            continue;
        for (uint32_t frame = 0; frame < sprite->variants * sprite->facings; frame++)
            add_frame(&rows, sprite, frame / sprite->facings, frame % sprite->facings);
    }
    end_row(&rows);
    ARRAY_FREE(&rows.waiting);
    return rows.bottom;
}

// Figures stand in rows of `columns`, from `top` down.
typedef struct Parade {
    Exhibit *exhibit;
    int top, height, columns;
    int count;
} Parade;

static int row_height(const Parade *parade)
{
    return parade->height * 5 / 4 + GAP / 2;
}

static void add_to_parade(Parade *parade, ExhibitFigure shown, const char *clip)
{
    int column = parade->count % parade->columns, row = parade->count / parade->columns;
    shown.position =
        meadow_point((2 * column + 1 - parade->columns) * parade->height * 2 / 3,
                     parade->top + (row + 1) * row_height(parade) - parade->height / 4);
    TEXT_COPY(shown.clip, clip);
    ARRAY_PUSH(&parade->exhibit->figures, shown);
    parade->count++;
}

// Each outfit at rest and striking, and then each clip that needs nothing.
static void show_wardrobe(Parade *parade, const char *key, const Figure *figure)
{
    size_t kinds = figure->trait_count > 0 ? figure->traits[0].choice_count : 1;
    size_t outfits = figure->outfit_count;
    for (size_t i = 0; i < 2 * outfits; i++) {
        bool at_rest = i < outfits;
        ExhibitFigure shown = {key, .facing = DIRECTION_S, .chosen = 1 + i % kinds,
                               .outfit = figure->outfits[at_rest ? i : i - outfits]};
        add_to_parade(parade, shown, at_rest ? "idle" : "attack");
    }
    for (size_t i = 0; i < figure->clip_count; i++) {
        const FigureClip *clip = &figure->clips[i];
        ExhibitFigure shown = {key, .facing = DIRECTION_S};
        if (layer_set_is_empty(&clip->needs) && !text_starts_with(clip->clip.name, "ride"))
            add_to_parade(parade, shown, clip->clip.name);
    }
}

// Three clips in all facings, in two rows each if one would be too wide. What has a saddle is
// ridden.
static int show_figure(Exhibit *exhibit, Pack *pack, const PackBlob *blob, int top, int width)
{
    const uint8_t *bytes = pack_blob_bytes(pack, blob);
    Figure *figure = bytes ? figure_decode(bytes, blob->span.size, NULL) : NULL;
    if (!figure)
        return 0;
    int saddle = figure_find_layer(figure, "saddle");
    const char *const clips[] = {"idle", "walk", saddle == FIGURE_NONE ? "attack" : "run"};
    int height =
        maths_clamp(maths_round(figure->label_height), LEAST_FIGURE_HEIGHT, SPRITE_MAX_SIDE);
    int columns = DIRECTION_COUNT * height * 4 / 3 <= width ? DIRECTION_COUNT : DIRECTION_COUNT / 2;
    Parade parade = {exhibit, top, height, columns};
    for (size_t i = 0; i < COUNT_OF(clips) * DIRECTION_COUNT; i++) {
        ExhibitFigure shown = {blob->key, .facing = (Direction)(i % DIRECTION_COUNT)};
        if (saddle != FIGURE_NONE) {
            layer_set_add(&shown.outfit, (size_t)saddle);
            shown.rider = PERSON_FIGURE;
        }
        add_to_parade(&parade, shown, clips[i / DIRECTION_COUNT]);
    }
    if (figure->outfit_count > 0)
        show_wardrobe(&parade, blob->key, figure);
    figure_destroy(figure);
    return (parade.count + columns - 1) / columns * row_height(&parade);
}

// A round sample of each terrain, and in the last plot a hill with cliffs.
static int show_ground(Exhibit *exhibit)
{
    const double radius = 2.35;
    for (int plot = 0; plot <= TERRAIN_COUNT; plot++) {
        WorldPoint centre = meadow_point((plot % PLOTS_IN_A_ROW - PLOTS_IN_A_ROW / 2) * PLOT_WIDTH,
                                         plot / PLOTS_IN_A_ROW * PLOT_HEIGHT + PLOT_HEIGHT / 2);
        TileBox box = tile_box_around((int)centre.x, (int)centre.y, (int)radius + 1);
        for (int y = box.y; y < box.y + box.depth; y++) {
            for (int x = box.x; x < box.x + box.width; x++) {
                double distance = hypot(x + 0.5 - centre.x, y + 0.5 - centre.y);
                DraftTile *tile = draft_tile(exhibit->draft, x, y);
                if (plot < TERRAIN_COUNT && distance < radius)
                    tile->terrain = (uint8_t)plot;
                else if (plot == TERRAIN_COUNT && distance < radius - 0.5)
                    tile->height = HILL_HEIGHT;
            }
        }
    }
    return (TERRAIN_COUNT / PLOTS_IN_A_ROW + 1) * PLOT_HEIGHT;
}

// Effects stand side by side in rows, each on a plot of its own.
typedef struct Plots {
    Exhibit *exhibit;
    int width, bottom;
    ScreenPoint used; // of the row being filled
} Plots;

static void end_plots(Plots *plots)
{
    plots->bottom += (int)plots->used.y;
    plots->used = (ScreenPoint){0};
}

static void add_plot(Plots *plots, const char *key, const FxDef *def, double head_start)
{
    Exhibit *exhibit = plots->exhibit;
    ScreenPoint size = showreel_plot(def);
    if (plots->used.x > 0 && plots->used.x + size.x > (float)plots->width)
        end_plots(plots);
    WorldPoint middle = meadow_point((int)(plots->used.x + size.x / 2) - plots->width / 2,
                                     plots->bottom + (int)size.y / 2 + GAP);
    plots->used = (ScreenPoint){plots->used.x + size.x, fmaxf(plots->used.y, size.y)};
    showreel_add(&exhibit->reel, key, def, middle, head_start);
    const Showing *showing = ARRAY_LAST(&exhibit->reel.showings);
    ARRAY_PUSH(&exhibit->figures, (ExhibitFigure){PERSON_FIGURE, showing->caster, DIRECTION_NE,
                                                  "stance", .chosen = 1});
    ARRAY_PUSH(&exhibit->figures,
               (ExhibitFigure){PERSON_FIGURE, showing->target, DIRECTION_S, "idle", .chosen = 2});
}

static void add_plots(Plots *plots, Pack *pack, const PackBlob *blob, bool filmstrip)
{
    const uint8_t *bytes = blob && fx_key_of_blob(blob) ? pack_blob_bytes(pack, blob) : NULL;
    FxDef *def = bytes ? fx_def_decode(bytes, blob->span.size, NULL) : NULL;
    for (int i = 0; def && i < (filmstrip ? SHOWREEL_MOMENTS : def->layer_count > 0); i++)
        add_plot(plots, fx_key_of_blob(blob), def, filmstrip ? showreel_moment(def, i) : 0);
    if (filmstrip)
        end_plots(plots);
    free(def);
}

static int show_effects(Exhibit *exhibit, Pack *pack, const char *group, int top, int width)
{
    Plots plots = {exhibit, width, top};
    for (size_t i = 0; i < pack_blob_count(pack); i++) {
        if (text_equal(pack_blob_at(pack, i)->group, group))
            add_plots(&plots, pack, pack_blob_at(pack, i), false);
    }
    for (const char *keys = group; *keys; keys += *keys == ',') {
        char key[KEY_SIZE];
        TEXT_FORMAT(key, "%.*s", (int)strcspn(keys, ","), keys);
        keys += strcspn(keys, ",");
        add_plots(&plots, pack, pack_find_blob(pack, PACK_BLOB_DATA, key), true);
    }
    end_plots(&plots);
    return plots.bottom - top;
}

static bool refuse_group(const Pack *pack, const char *group, Error *err)
{
    Buffer names = {0};
    for (const char *name = group_after(pack, ""); name; name = group_after(pack, name))
        buffer_printf(&names, "%s%s", names.size > 0 ? ", " : "", name);
    error_write(err, "the art has no group called \"%.40s\"; it has %s", group,
                buffer_text(&names));
    buffer_free(&names);
    return false;
}

bool exhibit_build(Exhibit *exhibit, Pack *pack, const char *group, int width, Error *err)
{
    *exhibit = (Exhibit){.draft = draft_create((TileBox){0, 0, MEADOW_SIDE, MEADOW_SIDE})};
    int height = show_sprites(exhibit, pack, group, width);
    for (size_t i = 0; i < pack_blob_count(pack); i++) {
        const PackBlob *blob = pack_blob_at(pack, i);
        if (is_shown(blob) && !fx_key_of_blob(blob) &&
            (text_equal(blob->group, group) || text_equal(blob->key, group))) {
            height += blob->type == PACK_BLOB_FIGURE
                          ? show_figure(exhibit, pack, blob, height, width)
                          : show_ground(exhibit);
        }
    }
    height += show_effects(exhibit, pack, group, height, width);
    exhibit->centre = meadow_point(0, height / 2);
    if (height > 0)
        return true;
    exhibit_free(exhibit);
    return refuse_group(pack, group, err);
}

void exhibit_free(Exhibit *exhibit)
{
    draft_destroy(exhibit->draft);
    ARRAY_FREE(&exhibit->figures);
    showreel_free(&exhibit->reel);
    *exhibit = (Exhibit){0};
}

// The baked world from above: sheets at a pixel to a tile, and all of it at a quarter of that.
#include <stdatomic.h>
#include <string.h>

#include "atlas/maps/maps.h"
#include "base/files.h"
#include "base/jobs.h"
#include "base/memory.h"
#include "base/png.h"
#include "base/progress.h"
#include "base/text.h"

enum {
    SHEET = 1024, // tiles a side
    SHRINK = 4,
    RIM = REGION_TILES, // drawn round a sheet, for the crowns and shade that reach into it
    CANVAS = SHEET + 2 * RIM,
};

typedef struct Pixel {
    uint8_t r, g, b, a;
} Pixel;

static const Pixel GROUNDS[TERRAIN_COUNT] = {
    [TERRAIN_GRASS] = {140, 166, 86},         [TERRAIN_FOREST] = {92, 124, 66},
    [TERRAIN_JUNGLE] = {66, 122, 70},         [TERRAIN_SWAMP] = {96, 112, 80},
    [TERRAIN_DIRT] = {186, 150, 104},         [TERRAIN_FURROWS] = {150, 116, 74},
    [TERRAIN_SAND] = {218, 198, 144},         [TERRAIN_SNOW] = {226, 232, 238},
    [TERRAIN_ROCK] = {132, 124, 116},         [TERRAIN_CAVE] = {100, 90, 84},
    [TERRAIN_LAVA] = {226, 96, 36},           [TERRAIN_WATER] = {58, 96, 132},
    [TERRAIN_COBBLESTONES] = {204, 196, 182}, [TERRAIN_FLAGSTONE] = {214, 206, 190},
};

// The first whose word is in a static's key gives its colour.
static const struct {
    const char *word;
    Pixel colour;
} TINTS[] = {
    {"_shingle", {48, 136, 124}}, {"hip_hide", {117, 90, 70}}, {"thatch", {206, 166, 78}},
    {"slate", {84, 96, 124}},     {"_tile", {178, 90, 62}},    {"autumn", {190, 122, 52}},
    {"pine", {44, 86, 66}},       {"birch", {124, 160, 70}},   {"wall", {96, 90, 88}},
    {"snow", {186, 204, 212}},    {"charred", {48, 42, 44}},   {"dead", {110, 96, 84}},
    {"palisade", {110, 78, 52}},
};

typedef struct Painter {
    const BakedWorld *world;
    const Catalog *catalog;
    const char *folder;
    int32_t size, sheets;
    Pixel *small;
    Progress progress;
    atomic_bool failed;
    Error error;
} Painter;

typedef struct Sheet {
    TileBox box;
    Pixel *pixels;
    int16_t *heights;
} Sheet;

static Pixel shaded(Pixel colour, int percent)
{
    return (Pixel){(uint8_t)MIN(colour.r * percent / 100, 255),
                   (uint8_t)MIN(colour.g * percent / 100, 255),
                   (uint8_t)MIN(colour.b * percent / 100, 255), 255};
}

static void put(Sheet *sheet, int32_t x, int32_t y, Pixel colour)
{
    if (tile_box_contains(sheet->box, x, y))
        sheet->pixels[(y - sheet->box.y) * CANVAS + x - sheet->box.x] = colour;
}

static void paint_ground(Sheet *sheet, const Region *region)
{
    for (int i = 0; i < REGION_TILE_COUNT; i++) {
        int32_t x = region->origin.x + i % REGION_TILES, y = region->origin.y + i / REGION_TILES;
        put(sheet, x, y, GROUNDS[region->terrain[i]]);
        sheet->heights[(y - sheet->box.y) * CANVAS + x - sheet->box.x] = region->height[i];
    }
}

static Pixel tint_of(const StaticKind *kind, Pixel otherwise)
{
    for (size_t i = 0; i < COUNT_OF(TINTS); i++)
        if (strstr(kind->key, TINTS[i].word))
            return TINTS[i].colour;
    return otherwise;
}

static bool is_tree(const Catalog *catalog, const StaticKind *kind)
{
    const PropDef *prop = catalog_prop(catalog, kind->key);
    return prop && text_equal(prop->sound, "tree");
}

static void paint_statics(Sheet *sheet, const Catalog *catalog, const Region *region)
{
    const unsigned tall = STATIC_BLOCKS_TILE | STATIC_BLOCKS_SIGHT;
    ARRAY_FOR_EACH (const Static, fixture, &region->statics) {
        unsigned traits = fixture->kind->traits;
        Place at = fixture->place;
        if (at.level >= 0 && traits & (STATIC_ROOF | STATIC_WALL | STATIC_FLOOR)) {
            put(sheet, at.x, at.y, tint_of(fixture->kind, (Pixel){150, 112, 74}));
        } else if (at.level == 0 && (traits & tall) == tall && !is_tree(catalog, fixture->kind)) {
            for (int32_t i = 0; i < fixture->kind->width * fixture->kind->depth; i++)
                put(sheet, at.x + i % fixture->kind->width, at.y + i / fixture->kind->width,
                    tint_of(fixture->kind, (Pixel){96, 90, 88}));
        } else if (at.level == 0 && (traits & tall) == tall) {
            Pixel crown = tint_of(fixture->kind, (Pixel){66, 116, 54});
            for (int32_t i = 0; i < 16; i++)
                if (i % 3 != 0 || i == 6 || i == 9) // all but the corners of four by four
                    put(sheet, at.x + i % 4 - 2, at.y + i / 4 - 2,
                        shaded(crown, 130 - 11 * (i % 4 + i / 4)));
        }
    }
}

static bool paint(const Painter *painter, Sheet *sheet, Error *err)
{
    TileBox span = region_span(
        tile_box_intersection(sheet->box, (TileBox){0, 0, painter->size, painter->size}));
    ARRAY(Region *) regions = {0};
    bool read = true;
    for (int32_t i = 0; read && i < span.width * span.depth; i++) {
        Region *region = baked_world_region(
            painter->world, region_id_at(span.x + i % span.width, span.y + i / span.width), err);
        read = region != NULL;
        if (read) {
            paint_ground(sheet, region);
            ARRAY_PUSH(&regions, region);
        }
    }
    for (size_t i = 0; i < regions.count; i++) {
        paint_statics(sheet, painter->catalog, regions.items[i]);
        region_destroy(regions.items[i]);
    }
    ARRAY_FREE(&regions);
    return read;
}

// Shades it in hard bands, and cuts off the rim.
static Pixel *finish(const Sheet *sheet, int32_t width, int32_t depth)
{
    const int32_t back = 3 * CANVAS + 3;
    Pixel *pixels = MEMORY_NEW_ARRAY(Pixel, (size_t)width * (size_t)depth);
    for (int32_t i = 0; i < width * depth; i++) {
        int32_t at = (i / width + RIM) * CANVAS + i % width + RIM;
        int32_t rise =
            sheet->heights[at] ? sheet->heights[at + back] - sheet->heights[at - back] : 0;
        pixels[i] = shaded(sheet->pixels[at], 100 + 7 * maths_clamp(rise / 11, -5, 4));
    }
    return pixels;
}

static void shrink(Painter *painter, const Pixel *pixels, TileBox box)
{
    int32_t side = painter->size / SHRINK, across = box.width / SHRINK;
    for (int32_t i = 0; i < across * (box.depth / SHRINK); i++) {
        int32_t x = i % across, y = i / across, sum[3] = {0};
        for (int32_t n = 0; n < SHRINK * SHRINK; n++) {
            Pixel pixel = pixels[(y * SHRINK + n / SHRINK) * box.width + x * SHRINK + n % SHRINK];
            sum[0] += pixel.r;
            sum[1] += pixel.g;
            sum[2] += pixel.b;
        }
        const int32_t count = SHRINK * SHRINK;
        painter->small[(box.y / SHRINK + y) * side + box.x / SHRINK + x] = (Pixel){
            (uint8_t)(sum[0] / count), (uint8_t)(sum[1] / count), (uint8_t)(sum[2] / count), 255};
    }
}

static void write_sheet(void *context, size_t index)
{
    Painter *painter = context;
    int32_t column = (int32_t)index % painter->sheets, row = (int32_t)index / painter->sheets;
    TileBox whole = {column * SHEET, row * SHEET, SHEET, SHEET};
    TileBox box = tile_box_intersection(whole, (TileBox){0, 0, painter->size, painter->size});
    Sheet sheet = {tile_box_grown(whole, RIM), MEMORY_NEW_ARRAY(Pixel, CANVAS * CANVAS),
                   MEMORY_NEW_ARRAY(int16_t, CANVAS * CANVAS)};
    Error err;
    bool written = paint(painter, &sheet, &err);
    Pixel *pixels = finish(&sheet, box.width, box.depth);
    shrink(painter, pixels, box);
    FilePath path = files_path("%s/sheet_%d_%d.png", painter->folder, column, row);
    written = written && png_save(path.text, &pixels->r, box.width, box.depth, &err);
    if (!written && !atomic_exchange(&painter->failed, true))
        painter->error = err;
    free(pixels);
    free(sheet.pixels);
    free(sheet.heights);
    progress_advance(&painter->progress, 1);
}

bool maps_write_pictures(const BakedWorld *world, const Catalog *catalog, const char *folder,
                         Error *err)
{
    int32_t size = baked_world_manifest(world)->size, side = size / SHRINK;
    Painter painter = {world,
                       catalog,
                       folder,
                       size,
                       (size + SHEET - 1) / SHEET,
                       MEMORY_NEW_ARRAY(Pixel, (size_t)side * (size_t)side)};
    size_t count = (size_t)painter.sheets * (size_t)painter.sheets;
    progress_begin(&painter.progress, "Drawing the atlas", count);
    jobs_run(count, write_sheet, &painter);
    progress_end(&painter.progress);
    bool written = painter.failed ? error_set(err, "%s", painter.error.text)
                                  : png_save(files_path("%s/overview.png", folder).text,
                                             &painter.small->r, side, side, err);
    free(painter.small);
    return written;
}

#include "atlas/maps/maps.h"

#include <math.h>

#include "base/files.h"
#include "base/memory.h"
#include "base/text.h"

#define FULL_SHADE_SLOPE 6.0f // texels a tile

// A script, since a page that is opened as a file may not fetch JSON.
#define GAZETTEER_FILE "atlas.js"
#define GAZETTEER_START "window.ATLAS = "

enum {
    VIEWER_FILE_MAX = 1 << 20
};

float maps_hillshade(const Chart *chart, int32_t index, int32_t reach)
{
    Place at = chart_centre(chart, index);
    int32_t tiles = reach * CHART_CELL_TILES;
    float rise =
        chart->cells[index].height - chart_cell_at(chart, at.x - tiles, at.y - tiles)->height;
    return tanhf(rise / (float)tiles / FULL_SHADE_SLOPE);
}

// Of the cells under one dot, the most telling.
static const char *cover_of(const Chart *chart, TileBox cells)
{
    const ChartCell *middle =
        &chart->cells[(cells.y + cells.depth / 2) * chart->side + cells.x + cells.width / 2];
    bool road = false, river = false;
    CHART_FOR_EACH_IN (index, chart, cells) {
        const ChartCell *cell = &chart->cells[index];
        road |= cell->roads != 0;
        river |= chart_is_dry(cell) && cell->river >= (cells.width > 1 ? RIVER_WIDE : RIVER_BROOK);
    }
    if (chart_is_dry(middle) && (road || river))
        return road ? "road" : "river";
    return lore_land_key(middle->biome);
}

Overview maps_overview(const Chart *chart)
{
    Overview overview = {.side = MIN(chart->side, OVERVIEW_MAX_SIDE)};
    int32_t side = overview.side, cells = (chart->side + side - 1) / side;
    overview.covers = MEMORY_NEW_ARRAY(char, (size_t)side *(size_t)side + 1);
    overview.shades = MEMORY_NEW_ARRAY(char, (size_t)side *(size_t)side + 1);
    for (int32_t i = 0; i < side * side; i++) {
        TileBox under = {i % side * chart->side / side, i / side * chart->side / side, cells,
                         cells};
        under = tile_box_intersection(under, (TileBox){0, 0, chart->side, chart->side});
        int32_t index = under.y * chart->side + under.x;
        const ChartCell *cell = &chart->cells[index];
        float shade = cell->inland > 0
                          ? maps_hillshade(chart, index, cells)
                          : fmaxf(0.3f + cell->inland / (float)chart->size * 22, -0.4f);
        overview.covers[i] = overview_cover_named(cover_of(chart, under))->letter;
        overview.shades[i] = (char)(OVERVIEW_LEVEL_SHADE + maths_round(shade * 4.4f));
    }
    return overview;
}

static bool write_file(const char *folder, const char *name, Buffer *bytes, Error *err)
{
    bool written = files_write(files_path("%s/%s", folder, name).text, bytes->bytes, bytes->size,
                               FILE_WRITE_CACHE, err);
    buffer_free(bytes);
    return written;
}

static bool copy_viewer(const Plan *plan, const char *folder, Error *err)
{
    static const char *const NAMES[] = {"index.html", "viewer.css", "viewer.js"};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        Buffer bytes = {0};
        FilePath source = files_path("%s/atlas/viewer/%s", plan->content_folder, NAMES[i]);
        if (!files_read(source.text, VIEWER_FILE_MAX, &bytes, err) ||
            !write_file(folder, NAMES[i], &bytes, err)) {
            buffer_free(&bytes);
            return false;
        }
    }
    return true;
}

// Other sites have an index.html and a viewer.js too, so an atlas is known by how its data begins.
static bool is_atlas(const char *folder)
{
    char start[sizeof GAZETTEER_START] = "";
    File *file = file_open(files_path("%s/" GAZETTEER_FILE, folder).text, NULL);
    bool ours = file && file_read_at(file, 0, start, sizeof start - 1, NULL) &&
                text_equal(start, GAZETTEER_START);
    file_close(file);
    return ours;
}

bool maps_may_write(const char *folder, Error *err)
{
    FilePaths names = {0};
    bool empty = !files_exists(folder) || (files_list(folder, &names, NULL) && names.count == 0);
    ARRAY_FREE(&names);
    return empty || is_atlas(folder) || error_set(err, "%s is neither empty nor an atlas", folder);
}

bool maps_write_atlas(const Plan *plan, const BakedWorld *world, const char *folder, Error *err)
{
    const WorldManifest *manifest = baked_world_manifest(world);
    if (!maps_may_write(folder, err) || !files_make_folder(folder, err))
        return false;
    Buffer bytes = {0};
    buffer_append_text(&bytes, GAZETTEER_START);
    maps_write_gazetteer(plan, manifest, &bytes);
    buffer_append_text(&bytes, ";\n");
    bool written =
        write_file(folder, GAZETTEER_FILE, &bytes, err) && copy_viewer(plan, folder, err);
    for (size_t i = 0; written && i <= plan->provinces.count; i++) {
        maps_write_parchment(plan, i ? plan->provinces.items[i - 1].name : manifest->name, i,
                             &bytes);
        written = write_file(folder, i ? files_path("province_%zu.svg", i).text : "world.svg",
                             &bytes, err);
    }
    return written && maps_write_pictures(world, plan->catalog, folder, err);
}

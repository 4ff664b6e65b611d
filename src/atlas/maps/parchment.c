// A map in ink and wash, as an SVG whose units are tiles.
#include <math.h>
#include <string.h>

#include "atlas/maps/maps.h"
#include "atlas/maps/outline.h"
#include "atlas/maps/parchment_margin.h"
#include "base/memory.h"
#include "base/text.h"

enum {
    MOST_DOTS = 340, // tested cells a side
    SHADE_BANDS = 4,
};

typedef struct Sheet {
    const Plan *plan;
    size_t province;
    OutlineGrid grid;
    TileBox tiles;
    float pixel; // in tiles
    ARRAY(TileBox) labels;
    Buffer *svg;
} Sheet;

// Dotted, so that a border is not taken for a road or a river.
#define BORDER_DOTS "stroke-width='%.1f' stroke-dasharray='0 %.1f' opacity='0.75'"

static const char *const REALM_INKS[REALM_COUNT] = {
    [REALM_KARRAK] = KARRAK_INK, [REALM_AELWYN] = AELWYN_INK, [REALM_FREE_CITY] = FREE_CITY_INK};

static const ChartCell *cell_of(const OutlineGrid *grid, int32_t index)
{
    return &grid->chart->cells[index];
}

static bool is_near_land(const OutlineGrid *grid, int32_t index, int32_t tiles)
{
    return cell_of(grid, index)->inland > (float)-tiles;
}

static bool is_biome(const OutlineGrid *grid, int32_t index, int32_t biomes)
{
    return biomes >> cell_of(grid, index)->biome & 1;
}

static bool is_shaded(const OutlineGrid *grid, int32_t index, int32_t band)
{
    return chart_is_dry(cell_of(grid, index)) &&
           maps_hillshade(grid->chart, index, grid->stride) * SHADE_BANDS < 0.55f - (float)band;
}

static bool is_realm(const OutlineGrid *grid, int32_t index, int32_t realm)
{
    return cell_of(grid, index)->realm == realm;
}

static bool is_province(const OutlineGrid *grid, int32_t index, int32_t province)
{
    return cell_of(grid, index)->province == province;
}

static void draw(Sheet *sheet, OutlineTest test, int32_t value, const char *format, ...)
    PRINTF_LIKE(4);

static void draw(Sheet *sheet, OutlineTest test, int32_t value, const char *format, ...)
{
    char attributes[256];
    va_list args;
    va_start(args, format);
    text_format_list(attributes, sizeof attributes, format, args);
    va_end(args);
    outline_write(&sheet->grid, test, value, attributes, sheet->svg);
}

static void draw_land(Sheet *sheet)
{
    static const struct {
        int32_t biomes;
        const char *colour;
    } WASHES[] = {
        {1 << BIOME_BROADLEAF | 1 << BIOME_JUNGLE, "#a9b27a"},
        {1 << BIOME_PINEWOOD | 1 << BIOME_ELDERWOOD, "#8fa383"},
        {1 << BIOME_FEN, "#a5ab90"},
        {1 << BIOME_FARMLAND | 1 << BIOME_DESERT, "#e6cb88"},
        {1 << BIOME_MOUNTAIN | 1 << BIOME_ASHLAND, "#bfa98a"},
        {1 << BIOME_SNOWFIELD | 1 << BIOME_PEAK, "#faf5e6"},
    };
    float pixel = sheet->pixel;
    for (int32_t ring = 3; ring > 0; ring--)
        draw(sheet, is_near_land, (int32_t)(pixel * 5.5f * (float)ring),
             "fill='none' stroke='" INK "' stroke-width='%.1f' opacity='0.%02d'", pixel * 0.7f,
             36 / ring);
    draw(sheet, is_near_land, 0, "fill='" PAPER "'");
    for (size_t i = 0; i < COUNT_OF(WASHES); i++)
        draw(sheet, is_biome, WASHES[i].biomes, "fill='%s' opacity='0.7'", WASHES[i].colour);
    for (int32_t band = 1; band <= SHADE_BANDS; band++)
        draw(sheet, is_shaded, band, "fill='" INK "' opacity='0.14'");
    for (Realm realm = 0; realm < REALM_COUNT && !sheet->province; realm++)
        if (REALM_INKS[realm])
            draw(sheet, is_realm, (int32_t)realm, "fill='none' stroke='%s' " BORDER_DOTS,
                 REALM_INKS[realm], pixel * 3.5f, pixel * 7);
    if (sheet->province)
        draw(sheet, is_province, (int32_t)sheet->province, "fill='none' stroke='%s' " BORDER_DOTS,
             REALM_INKS[REALM_KARRAK], pixel * 3.5f, pixel * 7);
    draw(sheet, is_biome, 1 << BIOME_LAKE, "fill='#b9c2ae' stroke='" INK "' stroke-width='%.1f'",
         pixel * 0.8f);
    draw(sheet, is_near_land, 0, "fill='none' stroke='" INK "' stroke-width='%.1f'", pixel * 1.5f);
}

static void draw_link(Sheet *sheet, float from_x, float from_y, float to_x, float to_y)
{
    if (tile_box_contains(sheet->tiles, (int32_t)from_x, (int32_t)from_y))
        buffer_printf(sheet->svg, "M%.0f %.0fL%.0f %.0f", from_x, from_y, to_x, to_y);
}

static void draw_rivers(Sheet *sheet)
{
    const Chart *chart = &sheet->plan->chart;
    for (River river = RIVER_BROOK; river <= RIVER_SUNDER; river++) {
        buffer_printf(sheet->svg,
                      "<path fill='none' stroke='" RIVER_INK "' stroke-width='%.1f' d='",
                      sheet->pixel * (0.9f * (float)river - 0.2f));
        CHART_FOR_EACH_IN (index, chart, sheet->grid.cells) {
            const ChartCell *cell = &chart->cells[index];
            if (cell->river != river || cell->lake > 0)
                continue;
            // From halfway along its own step, round the next cell to halfway along that one's.
            int32_t next = chart_beside(chart, index, cell->flow);
            const ChartCell *below = &chart->cells[next];
            bool goes_on = below->river && chart_is_dry(below);
            Place a = chart_centre(chart, index), b = chart_centre(chart, next),
                  c = goes_on ? chart_centre(chart, chart_beside(chart, next, below->flow)) : b;
            buffer_printf(sheet->svg, "M%d %dQ%d %d %d %d", (a.x + b.x) / 2, (a.y + b.y) / 2, b.x,
                          b.y, (b.x + c.x) / 2, (b.y + c.y) / 2);
        }
        buffer_append_text(sheet->svg, "'/>\n");
    }
}

static void draw_roads(Sheet *sheet)
{
    const Plan *plan = sheet->plan;
    for (RoadRank rank = sheet->province ? ROAD_TRAIL : ROAD_TRACK; rank < ROAD_RANK_COUNT;
         rank++) {
        buffer_printf(sheet->svg, "<path fill='none' stroke='" ROAD_INK "' stroke-width='%.1f' d='",
                      sheet->pixel * (0.5f + 0.45f * (float)rank));
        ARRAY_FOR_EACH (const RoadNode, node, &plan->roads.nodes) {
            for (Direction side = 0; side < DIRECTION_COUNT / 2; side++) {
                if (!(plan->chart.cells[node->cell].roads >> side & 1) || node->ranks[side] != rank)
                    continue;
                const RoadNode *next =
                    roads_node(&plan->roads, chart_beside(&plan->chart, node->cell, side));
                draw_link(sheet, node->x, node->y, next->x, next->y);
            }
        }
        buffer_append_text(sheet->svg, "'/>\n");
    }
}

static void draw_ferries(Sheet *sheet)
{
    const Plan *plan = sheet->plan;
    buffer_printf(sheet->svg,
                  "<path stroke='" INK
                  "' stroke-width='%.1f' stroke-dasharray='%.1f' opacity='0.6' d='",
                  sheet->pixel, sheet->pixel * 4);
    ARRAY_FOR_EACH (const Ferry, ferry, &plan->ferries) {
        Place from = plan->landings.items[ferry->from].foot,
              to = plan->landings.items[ferry->to].foot;
        buffer_printf(sheet->svg, "M%d %dL%d %d", from.x, from.y, to.x, to.y);
    }
    buffer_append_text(sheet->svg, "'/>\n");
}

// A mark, and the name unless it would cover one that is more important.
static void draw_place(Sheet *sheet, Place place, const char *name, float points, const char *fill)
{
    if (!tile_box_contains(sheet->tiles, place.x, place.y))
        return;
    float radius = points * sheet->pixel * 0.24f,
          width = (float)strlen(name) * points * sheet->pixel * 0.52f;
    buffer_printf(sheet->svg,
                  "<circle cx='%d' cy='%d' r='%.1f' fill='%s' stroke='" INK
                  "' stroke-width='%.1f'/>\n",
                  place.x, place.y, radius, fill, sheet->pixel);
    TileBox label = {place.x - (int32_t)(width / 2), place.y - (int32_t)(6 * radius),
                     (int32_t)width, (int32_t)(7 * radius)};
    ARRAY_FOR_EACH (const TileBox, other, &sheet->labels)
        if (tile_boxes_overlap(*other, label))
            return;
    ARRAY_PUSH(&sheet->labels, label);
    parchment_write_text(sheet->svg, (float)place.x, (float)place.y - 2 * radius,
                         points * sheet->pixel, name);
}

static void draw_places(Sheet *sheet)
{
    static const float POINTS[TIER_COUNT] = {26, 20, 15, 12, 11};
    const Plan *plan = sheet->plan;
    buffer_printf(sheet->svg,
                  "<g text-anchor='middle' fill='" INK "' stroke='" PAPER
                  "' stroke-width='%.1f' paint-order='stroke'>\n",
                  sheet->pixel * 2.5f);
    for (Tier tier = 0; tier < TIER_COUNT; tier++)
        ARRAY_FOR_EACH (const Town, town, &plan->towns)
            if (town->tier == tier)
                draw_place(sheet, town->centre, town->name, POINTS[tier],
                           tier <= TIER_CITY ? CITY_INK : PAPER);
    ARRAY_FOR_EACH (const Dungeon, dungeon, &plan->dungeons)
        if (sheet->province || plan->dungeons.count < 40 || dungeon->kind->greatest)
            draw_place(sheet, dungeon->mouth, dungeon->name, 11, INK);
    buffer_append_text(sheet->svg, "</g>\n");
}

// A square round the province.
static TileBox frame_of(const Chart *chart, size_t province)
{
    int32_t west = chart->side, north = chart->side, east = 0, south = 0;
    for (int32_t i = 0; i < chart->count; i++) {
        if (province && chart->cells[i].province != province)
            continue;
        west = MIN(west, i % chart->side);
        east = MAX(east, i % chart->side);
        north = MIN(north, i / chart->side);
        south = MAX(south, i / chart->side);
    }
    int32_t side = maths_clamp(MAX(east - west, south - north) * 5 / 4 + 8, 8, chart->side);
    return (TileBox){maths_clamp((west + east - side) / 2, 0, chart->side - side),
                     maths_clamp((north + south - side) / 2, 0, chart->side - side), side, side};
}

void maps_write_parchment(const Plan *plan, const char *title, size_t province, Buffer *svg)
{
    TileBox cells = frame_of(&plan->chart, province);
    int32_t side = cells.width * CHART_CELL_TILES;
    Sheet sheet = {plan,
                   province,
                   {&plan->chart, cells, (cells.width + MOST_DOTS - 1) / MOST_DOTS},
                   {cells.x * CHART_CELL_TILES, cells.y * CHART_CELL_TILES, side, side},
                   (float)side / PARCHMENT_PIXELS,
                   .svg = svg};
    parchment_begin(svg, sheet.tiles);
    draw_ferries(&sheet); // under the land, round which they would sail
    draw_land(&sheet);
    draw_rivers(&sheet);
    draw_roads(&sheet);
    draw_places(&sheet);
    parchment_end(svg, sheet.tiles, title, province == 0 && plan->chart.grand);
    ARRAY_FREE(&sheet.labels);
}

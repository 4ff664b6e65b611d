// Stamps, and the tidying that makes thousands of them read as foliage.
#include <string.h>

#include <cglm/struct/vec3.h>

#include "base/maths.h"
#include "base/projection.h"
#include "pack/palette.h"
#include "raster/canvas.h"

// Heights in texels.
static const float STAMP_THICKNESS = 2;
static const float PINHOLE_DEPTH = 8; // behind the leaves round it
static const float OVERHANG_DEPTH = 7;

typedef struct StampPose {
    float rise; // height gained for each row up: 1 stands upright, a half faces the viewer
    float lift; // towards the viewer
} StampPose;

static const StampPose POSES[] = {
    [RASTER_STAMP_LEAF] = {.rise = 0.5f, .lift = 0.5f},
    [RASTER_STAMP_UPRIGHT] = {.rise = 1, .lift = 0.5f},
    [RASTER_STAMP_DECAL] = {.rise = 0.5f, .lift = 1.6f},
    [RASTER_STAMP_FLAT] = {.rise = 0, .lift = 1},
};

// The row that lies on the stamp's point.
static int pinned_row(const RasterStamp *stamp, int height)
{
    return stamp->style == RASTER_STAMP_UPRIGHT ? height - 1 : height / 2;
}

StampBox canvas_stamp_box(const Raster *raster, const RasterStamp *stamp)
{
    StampBox box = {.height = 1};
    int column = 0;
    for (const char *next = stamp->rows; *next; next++) {
        column = *next == '/' ? 0 : column + 1;
        box.height += *next == '/';
        box.width = MAX(box.width, column);
    }
    vec3s point = canvas_project(raster, stamp->position);
    box.left = maths_floor(point.x) - box.width / 2;
    box.top = maths_floor(point.y) - pinned_row(stamp, box.height);
    return box;
}

// Gives the cell the ramp and tone that a mark stands for. False for an empty mark.
static bool read_mark(char mark, const RasterStamp *stamp, const RasterPaint *paint, Cell *cell)
{
    if (mark >= '0' && mark <= '9') {
        cell->ramp = paint->ramp;
        cell->tone = paint->tone + stamp->shade + (float)(mark - '5') / 2;
        return true;
    }
    cell->ramp = paint->accent == PALETTE_NO_RAMP ? paint->ramp : paint->accent;
    cell->tone = (float)(mark - 'a');
    return mark >= 'a' && mark < 'a' + PALETTE_TONES;
}

static void draw_stamp(Raster *raster, const RasterStamp *stamp)
{
    const RasterPaint *paint = &raster->scene->paints[stamp->paint];
    StampBox box = canvas_stamp_box(raster, stamp);
    StampPose pose = POSES[stamp->style];
    Cell ink = {
        .position = stamp->position,
        .normal = glms_vec3_normalize(stamp->normal),
        .paint = stamp->paint,
        .covered = true,
        .stamped = true,
        .open_to_sky = stamp->style != RASTER_STAMP_LEAF || paint->glow != SPRITE_GLOW_NONE,
        .front = stamp->position.z * TEXELS_PER_METRE + pose.lift +
                 (float)pinned_row(stamp, box.height) * pose.rise,
    };
    Cell *row =
        &raster->cells.items[(box.top - raster->top) * raster->width + box.left - raster->left];
    int column = 0;
    for (const char *next = stamp->rows; *next; next++) {
        if (*next == '/') {
            row += raster->width;
            column = 0;
            ink.front -= pose.rise;
            continue;
        }
        Cell *cell = &row[column++];
        if (!read_mark(*next, stamp, paint, &ink))
            continue;
        float back = ink.front - STAMP_THICKNESS;
        if (cell->covered)
            back = MIN(back, cell->back);
        if (!cell->covered || ink.front > cell->front)
            *cell = ink;
        // What rests on the ground stays in front of it, though its lower rows would dip in.
        if (!raster->options->below_ground && cell->stamped) {
            cell->front = MAX(cell->front, pose.lift);
            back = MAX(back, 0);
        }
        cell->back = back;
    }
}

void canvas_draw_stamps(Raster *raster)
{
    for (size_t i = 0; i < raster->scene->stamp_count; i++)
        if (canvas_shows(raster, raster->scene->stamps[i].paint))
            draw_stamp(raster, &raster->scene->stamps[i]);
}

static bool is_leaf(const Cell *cell)
{
    return cell->covered && cell->stamped && !cell->open_to_sky;
}

// A lone texel seen through the leaves reads as dirt on the screen, so a leaf is drawn over it.
static void plug_pinhole(Cell *cell, int width)
{
    const int around[] = {-1, 1, width, -width};
    const Cell *nearest = NULL;
    int enclosing = 0;
    for (int i = 0; i < 4; i++) {
        const Cell *other = cell + around[i];
        if (is_leaf(other) && (!cell->covered || other->front > cell->front + PINHOLE_DEPTH)) {
            enclosing++;
            nearest = other;
        }
    }
    if (nearest && enclosing >= (cell->covered ? 3 : 4)) {
        float back = cell->covered ? cell->back : nearest->back;
        *cell = *nearest;
        cell->back = back;
        cell->tone -= 0.4f;
    }
}

// The shade of foliage that hangs over a cell, which parts one clump from the next.
static float overhang_shade(const Raster *raster, int x, int y)
{
    const int reach = 7;
    const Cell *cell = &raster->cells.items[y * raster->width + x];
    int hanging = 0;
    for (int up = 1; up <= reach && up <= y && up / 3 <= x; up++) {
        const Cell *other = cell - up * raster->width - up / 3;
        hanging += is_leaf(other) && other->front > cell->front + (float)up + OVERHANG_DEPTH;
    }
    return hanging > reach / 2 ? 1.2f : hanging > 0 ? 0.6f : 0;
}

void canvas_tidy_foliage(Raster *raster)
{
    bool leafy = false;
    for (size_t i = 0; i < raster->scene->stamp_count; i++)
        leafy |= raster->scene->stamps[i].style == RASTER_STAMP_LEAF;
    if (!leafy)
        return;
    for (int y = CANVAS_MARGIN; y < raster->height - CANVAS_MARGIN; y++)
        for (int x = CANVAS_MARGIN; x < raster->width - CANVAS_MARGIN; x++)
            plug_pinhole(&raster->cells.items[y * raster->width + x], raster->width);
    for (int y = 0; y < raster->height; y++) {
        for (int x = 0; x < raster->width; x++) {
            Cell *cell = &raster->cells.items[y * raster->width + x];
            if (cell->covered && !cell->open_to_sky)
                cell->tone -= overhang_shade(raster, x, y);
        }
    }
}

#include "render/ground/pattern.h"

#include <math.h>

#include "base/maths.h"
#include "base/noise.h"
#include "pack/palette.h"
#include "render/texel.h"

enum {
    BLADE_HEIGHT = 3,
    BLADE_SEED = 21,
    FIRST_PATTERN_SEED = 100,
    SEEDS_PER_PATTERN = 8,
};

// What one pattern needs to paint one texel.
typedef struct Brush {
    const GroundPattern *pattern;
    int x, y;
    uint64_t seed;
    float grain;
} Brush;

float pattern_clouds(float x, float y, uint64_t seed)
{
    return noise_value(x, y, seed) * 0.65f + noise_value(x * 2.3f, y * 2.3f, ~seed) * 0.35f;
}

float pattern_grain(const GroundMaterial *material, int x, int y)
{
    if (!material->bladed)
        return ((float)texel_dither(x, y) + 0.5f) / TEXEL_DITHER_LEVELS - 0.5f;
    int stagger = (int)(hash_cell(x, 0, BLADE_SEED) % BLADE_HEIGHT);
    return noise_cell(x, maths_floor_div(y + stagger, BLADE_HEIGHT), BLADE_SEED + 1) - 0.5f;
}

float pattern_drift(GroundDrift drift, float x, float y, uint64_t seed)
{
    const float flattening = 1.3f;
    const float fade = 0.12f;
    if (drift.size == 0)
        return 1;
    float noise = noise_value(x / drift.size, y * flattening / drift.size, seed);
    return maths_clampf((noise - drift.above) / fade, 0, 1);
}

static float brush_noise(const Brush *brush)
{
    return noise_value((float)brush->x / brush->pattern->width,
                       (float)brush->y / brush->pattern->height, brush->seed);
}

static float brush_drift(const Brush *brush, float x, float y)
{
    return pattern_drift(brush->pattern->drift, x, y, brush->seed + 1);
}

static void apply(const GroundPattern *pattern, GroundPaint *paint)
{
    if (pattern->ramp == PALETTE_NO_RAMP)
        paint->tone += pattern->tone;
    else
        *paint = (GroundPaint){pattern->ramp, pattern->tone, pattern->glows};
}

// One stone or slab, whose hash picks its ramp and its tone.
static void apply_block(const GroundPattern *pattern, uint32_t hash, GroundPaint *paint)
{
    const float variety = 0.7f;
    apply(pattern, paint);
    if (pattern->accent != PALETTE_NO_RAMP && (hash >> 24) % 5 < 2)
        *paint = (GroundPaint){pattern->accent, pattern->accent_tone, false};
    paint->tone += ((float)(hash >> 27) / 31 - 0.5f) * variety;
}

static void paint_patches(const Brush *brush, GroundPaint *paint)
{
    const GroundPattern *pattern = brush->pattern;
    float noise = pattern_clouds((float)brush->x / pattern->width,
                                 (float)brush->y / pattern->height, brush->seed);
    paint->tone += (noise - 0.5f) * pattern->tone;
}

static void paint_spots(const Brush *brush, GroundPaint *paint)
{
    float share = brush->pattern->share * brush_drift(brush, (float)brush->x, (float)brush->y);
    if (share >= 1 || (share > 0 && brush_noise(brush) + brush->grain > 1 - share))
        apply(brush->pattern, paint);
}

static void paint_veins(const Brush *brush, GroundPaint *paint)
{
    float share = brush->pattern->share * brush_drift(brush, (float)brush->x, (float)brush->y);
    if (share > 0 && fabsf(brush_noise(brush) - 0.5f) < share / 2)
        apply(brush->pattern, paint);
}

// The cell of a jittered grid that a texel falls in.
typedef struct Cell {
    uint32_t hash;
    float below;         // how far the texel lies under the cell's centre
    float distance, gap; // to that centre, and how much farther the next one is
} Cell;

static Cell find_cell(const Brush *brush)
{
    float width = brush->pattern->width;
    float height = brush->pattern->height;
    float x = (float)brush->x / width;
    float y = (float)brush->y / height;
    int column = maths_floor(x);
    int row = maths_floor(y);
    Cell cell = {0};
    float nearest = INFINITY;
    float next = INFINITY;
    for (int j = -1; j <= 1; j++) {
        for (int i = -1; i <= 1; i++) {
            uint32_t hash = hash_cell(column + i, row + j, brush->seed);
            float dx = x - (float)(column + i) - 0.15f - (float)(hash & 63) * (0.7f / 63);
            float dy = y - (float)(row + j) - 0.15f - (float)(hash >> 6 & 63) * (0.7f / 63);
            float squared = dx * dx + dy * dy;
            next = MIN(next, MAX(squared, nearest));
            if (squared < nearest) {
                nearest = squared;
                cell = (Cell){.hash = hash, .below = dy * height};
            }
        }
    }
    cell.distance = sqrtf(nearest) * width;
    cell.gap = sqrtf(next) * width - cell.distance;
    return cell;
}

static void paint_stones(const Brush *brush, GroundPaint *paint)
{
    const float joint = 1.5f;
    const float bevel = 1.3f;
    const GroundPattern *pattern = brush->pattern;
    Cell cell = find_cell(brush);
    if ((float)(cell.hash >> 12 & 255) / 256 >= pattern->share)
        return;
    // Loose stones are small, and all shrink towards the edge of their drift.
    float size = pattern->share < 1 ? 0.15f + (float)(cell.hash >> 20 & 15) * 0.013f : 0.6f;
    float radius = size * pattern->width * brush_drift(brush, (float)brush->x, (float)brush->y);
    if (radius <= 0)
        return;
    if (cell.distance < radius && cell.gap > joint) {
        apply_block(pattern, cell.hash, paint);
        if (cell.distance > radius - bevel || cell.gap < 2 * joint)
            paint->tone += cell.below < 0 ? 0.5f : -0.6f;
    } else if (cell.distance < radius + bevel && cell.below > -1 && !paint->glows) {
        paint->tone -= 1;
    }
}

static void paint_rows(const Brush *brush, GroundPaint *paint)
{
    const GroundPattern *pattern = brush->pattern;
    float south = (float)(brush->y - brush->x) / 2 + brush_noise(brush) * 1.5f;
    float phase = south / pattern->height - floorf(south / pattern->height);
    if (phase < 0.2f)
        paint->tone -= pattern->tone;
    else if (phase > 0.4f && phase < 0.7f)
        paint->tone += pattern->tone / 2;
}

static void paint_slabs(const Brush *brush, GroundPaint *paint)
{
    // In half texels of the plan, so that joints are clean diagonals one texel wide.
    const GroundPattern *pattern = brush->pattern;
    int length = (int)pattern->width * 2;
    int depth = (int)pattern->height * 2;
    int south = brush->y - brush->x;
    int course = maths_floor_div(south, depth);
    int east = brush->y + brush->x + (int)(hash_cell(0, course, brush->seed) % (uint32_t)length);
    int along = maths_wrap(east, length);
    int across = maths_wrap(south, depth);
    if (along == 0 || across == 0)
        return;
    apply_block(pattern, hash_cell(maths_floor_div(east, length), course, brush->seed + 2), paint);
    if (along == 1 || across == 1)
        paint->tone += 0.5f;
    else if (along == length - 1 || across == depth - 1)
        paint->tone -= 0.5f;
}

static Brush brush_for(const GroundMaterial *material, size_t index, int x, int y)
{
    return (Brush){&material->patterns[index], x, y, FIRST_PATTERN_SEED + index * SEEDS_PER_PATTERN,
                   0};
}

GroundPaint pattern_paint(const GroundMaterial *material, int x, int y)
{
    static void (*const painters[GROUND_PATTERN_KIND_COUNT])(const Brush *, GroundPaint *) = {
        [GROUND_PATCHES] = paint_patches, [GROUND_SPOTS] = paint_spots,
        [GROUND_VEINS] = paint_veins,     [GROUND_STONES] = paint_stones,
        [GROUND_ROWS] = paint_rows,       [GROUND_SLABS] = paint_slabs,
    };
    float grain = pattern_grain(material, x, y) * (material->bladed ? 0.3f : 0.06f);
    GroundPaint paint = {material->ramp, material->tone + grain, false};
    for (size_t i = 0; i < material->pattern_count; i++) {
        Brush brush = brush_for(material, i, x, y);
        brush.grain = grain;
        painters[brush.pattern->kind](&brush, &paint);
    }
    return paint;
}

float pattern_broad_tone(const GroundMaterial *material, int x, int y)
{
    GroundPaint paint = {material->ramp, material->tone, false};
    for (size_t i = 0; i < material->pattern_count; i++) {
        Brush brush = brush_for(material, i, x, y);
        if (brush.pattern->kind == GROUND_PATCHES)
            paint_patches(&brush, &paint);
    }
    return paint.tone;
}

#include "render/effects/cracks.h"

#include <float.h>
#include <math.h>

#include "base/hash.h"
#include "base/maths.h"
#include "base/memory.h"
#include "base/projection.h"

enum {
    CELLS_ON_FACE = 24, // of a large, compact thing
    JITTER_BITS = 10,
};

static const float LEAST_CELL_METRES = 0.42f;
// A cell's seed keeps this near the middle of its cube, so the eight nearest cubes hold the winner
// nearly always.
static const float JITTER = 0.8f;
static const float CRACK_TONES = -3, LIP_TONES = 1;
static const float LOOSE_DAMAGE = 0.4f; // past this the cells tilt apart
static const float TILT_TONES = 1.2f;
static const float SURFACE_STEP = 6; // texels of height between two that are not one surface

bool crack_texel_is_solid(const SpriteTexel *texel)
{
    return texel->ramp != 0 && !(texel->flags & SPRITE_VANISHES) &&
           sprite_texel_kind(texel) != SPRITE_LEAF && sprite_texel_glow(texel) != SPRITE_GLOW_FIRE;
}

CrackPattern crack_pattern(const SpriteImage *image, uint64_t seed)
{
    int solid = 0;
    for (int i = 0; i < image->width * image->height; i++)
        solid += crack_texel_is_solid(&image->texels[i]);
    float metres = sqrtf((float)solid / CELLS_ON_FACE) / TEXELS_PER_METRE;
    return (CrackPattern){seed, fmaxf(LEAST_CELL_METRES, metres)};
}

static float unit_from(uint64_t bits)
{
    return (float)(bits % (1 << JITTER_BITS)) / (1 << JITTER_BITS);
}

uint64_t crack_cell(const CrackPattern *pattern, int x, int y, float height)
{
    float screen_x = (float)x + 0.5f, screen_y = (float)y + 0.5f;
    float at[3] = {projection_world_x(screen_x, screen_y, height),
                   projection_world_y(screen_x, screen_y, height), height / TEXELS_PER_METRE};
    int first[3];
    for (int axis = 0; axis < 3; axis++) {
        at[axis] /= pattern->cell_metres;
        first[axis] = maths_floor(at[axis] - 0.5f);
    }
    uint64_t nearest = 0;
    float least = FLT_MAX;
    for (int corner = 0; corner < 8; corner++) {
        int cube[3] = {first[0] + (corner & 1), first[1] + (corner >> 1 & 1),
                       first[2] + (corner >> 2)};
        uint64_t cell = hash_cell(cube[0], cube[1], pattern->seed + (uint64_t)cube[2]);
        float distance = 0;
        for (int axis = 0; axis < 3; axis++) {
            float jitter = (unit_from(cell >> axis * JITTER_BITS) - 0.5f) * JITTER;
            float gap = (float)cube[axis] + 0.5f + jitter - at[axis];
            distance += gap * gap;
        }
        if (distance < least) {
            least = distance;
            nearest = cell;
        }
    }
    return nearest;
}

static void shift_tone(SpriteTexel *texel, float tones)
{
    int tone = texel->tone + maths_round(tones * SPRITE_TONE_STEPS);
    texel->tone = (uint8_t)maths_clamp(tone, 0, UINT8_MAX);
}

// A dark line is lost on bark, so there the pale wood of the lip must show the crack.
static float lip_tones(const SpriteTexel *texel)
{
    const float palest = 5.5f;
    return fmaxf(LIP_TONES, palest - sprite_texel_tone(texel));
}

// Each border opens at a damage of its own.
static bool is_cracked(const SpriteImage *image, const uint64_t *cells, int a, int b, float damage)
{
    const SpriteTexel *one = &image->texels[a], *other = &image->texels[b];
    return cells[a] != cells[b] && crack_texel_is_solid(other) &&
           fabsf(sprite_texel_front(one) - sprite_texel_front(other)) < SURFACE_STEP &&
           unit_from(hash_mix(cells[a] + cells[b])) < damage;
}

SpriteImage crack_image(const SpriteImage *image, const CrackPattern *pattern, float damage)
{
    int width = image->width, count = width * image->height;
    SpriteImage cracked = *image;
    cracked.texels = memory_copy(image->texels, (size_t)count * sizeof(SpriteTexel));
    uint64_t *cells = MEMORY_NEW_ARRAY(uint64_t, (size_t)count);
    for (int i = 0; i < count; i++) {
        if (crack_texel_is_solid(&image->texels[i]))
            cells[i] = crack_cell(pattern, image->left + i % width, image->top + i / width,
                                  sprite_texel_front(&image->texels[i]));
    }
    float tilt = fmaxf(0, damage - LOOSE_DAMAGE) / (1 - LOOSE_DAMAGE) * TILT_TONES;
    for (int i = 0; i < count; i++) {
        if (!crack_texel_is_solid(&image->texels[i]))
            continue;
        if ((i % width + 1 < width && is_cracked(image, cells, i, i + 1, damage)) ||
            (i + width < count && is_cracked(image, cells, i, i + width, damage)))
            shift_tone(&cracked.texels[i], CRACK_TONES);
        else if (i >= width && is_cracked(image, cells, i, i - width, damage))
            shift_tone(&cracked.texels[i], lip_tones(&image->texels[i]));
        else
            shift_tone(&cracked.texels[i], (unit_from(hash_mix(cells[i])) - 0.6f) * tilt);
    }
    free(cells);
    return cracked;
}

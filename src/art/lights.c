#include "art/lights.h"

#include <float.h>

#include <cglm/struct/vec3.h>

#include "base/maths.h"
#include "base/projection.h"

// Panes parted by glazing bars are still one window.
static const float PATCH_REACH = 0.9f; // metres from its centre

typedef struct Source {
    float radius, power; // for a patch of the usual size
    float usual_texels;
    float stand_off; // metres in front of the surface, so that it lights the wall round it
} Source;

static const Source SOURCES[SPRITE_GLOW_COUNT] = {
    [SPRITE_GLOW_WINDOW] = {.radius = 3.2f, .power = 0.6f, .usual_texels = 100, .stand_off = 0.5f},
    [SPRITE_GLOW_LAMP] = {.radius = 5.2f, .power = 1.5f, .usual_texels = 50},
    [SPRITE_GLOW_FIRE] = {.radius = 5, .power = 1.4f, .usual_texels = 50},
};

typedef struct Patch {
    vec3s position_sum, normal_sum;
    float texels;
    SpriteGlow glow;
    uint8_t ramp;
} Patch;

typedef struct Patches {
    Patch items[PACK_MAX_LIGHTS];
    uint32_t count;
} Patches;

static vec3s patch_centre(const Patch *patch)
{
    return glms_vec3_divs(patch->position_sum, patch->texels);
}

static void add_texel(Patches *patches, const SpriteTexel *texel, vec3s position)
{
    Patch *nearest = NULL;
    float best = patches->count < PACK_MAX_LIGHTS ? PATCH_REACH : FLT_MAX;
    for (uint32_t i = 0; i < patches->count; i++) {
        Patch *patch = &patches->items[i];
        float distance = glms_vec3_distance(patch_centre(patch), position);
        if (patch->glow == sprite_texel_glow(texel) && distance < best) {
            best = distance;
            nearest = patch;
        }
    }
    if (!nearest && patches->count == PACK_MAX_LIGHTS)
        return;
    if (!nearest) {
        nearest = &patches->items[patches->count++];
        *nearest = (Patch){.glow = sprite_texel_glow(texel), .ramp = texel->ramp};
    }
    nearest->position_sum = glms_vec3_add(nearest->position_sum, position);
    nearest->normal_sum = glms_vec3_add(nearest->normal_sum, sprite_texel_normal(texel));
    nearest->texels++;
}

static SpriteLight light_of(const Patch *patch)
{
    const Source *source = &SOURCES[patch->glow];
    float size = maths_clampf(sqrtf(sqrtf(patch->texels / source->usual_texels)), 0.4f, 1.3f);
    return (SpriteLight){
        .position = glms_vec3_muladds(glms_vec3_normalize(patch->normal_sum), source->stand_off,
                                      patch_centre(patch)),
        .radius = source->radius * size,
        .power =
            source->power * size * MIN(size * 1.25f, 1), // or a few candles would outshine a fire
        .glow = patch->glow,
        .ramp = patch->ramp,
    };
}

uint32_t art_find_lights(const SpriteImage *image, SpriteLight lights[PACK_MAX_LIGHTS])
{
    Patches patches = {0};
    for (int row = 0; row < image->height; row++) {
        for (int column = 0; column < image->width; column++) {
            const SpriteTexel *texel = &image->texels[row * image->width + column];
            if (sprite_texel_glow(texel) == SPRITE_GLOW_NONE)
                continue;
            float x = (float)(image->left + column) + 0.5f, y = (float)(image->top + row) + 0.5f;
            float height = sprite_texel_front(texel);
            add_texel(&patches, texel,
                      (vec3s){{projection_world_x(x, y, height), projection_world_y(x, y, height),
                               height / TEXELS_PER_METRE}});
        }
    }
    for (uint32_t i = 0; i < patches.count; i++)
        lights[i] = light_of(&patches.items[i]);
    return patches.count;
}

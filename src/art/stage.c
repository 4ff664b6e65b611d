#include "art/stage.h"

#include <cglm/struct/vec3.h>

#include "art/lights.h"
#include "base/array.h"
#include "base/maths.h"
#include "base/memory.h"
#include "base/png.h"
#include "base/projection.h"

typedef struct Daylight {
    float azimuth, elevation; // degrees; the azimuth runs from east towards south
    vec3s sun, sky, tint;
    float shifts[4]; // of tone, in each band from shade to full light
    float tint_in_shade, tint_in_light;
} Daylight;

static const Daylight DAY = {
    .azimuth = 126,
    .elevation = 46,
    .sun = {{1.05f, 1.01f, 0.92f}},
    .sky = {{0.8f, 0.86f, 1.02f}},
    .tint = {{0.6f, 0.7f, 1}},
    .shifts = {-1.1f, -0.45f, 0.2f, 0.7f},
    .tint_in_shade = 0.08f,
};

static const Daylight NIGHT = {
    .azimuth = 140,
    .elevation = 50,
    .sun = {{0.48f, 0.58f, 0.8f}},
    .sky = {{0.36f, 0.44f, 0.68f}},
    .tint = {{0.42f, 0.6f, 1.15f}},
    .shifts = {-1.1f, -0.6f, -0.1f, 0.6f},
    .tint_in_shade = 0.52f,
    .tint_in_light = 0.52f,
};

static const vec3s LAMP_COLOUR = {{1.12f, 0.97f, 0.76f}};
static const float GROUND_TONE = 3.5f;

// How each kind of texel is treated.
static const struct {
    float shadow_bias; // texels of height by which a caster must be above it
    float outline;     // share of its colour that its outline keeps; 0 for none
} KINDS[SPRITE_KIND_COUNT] = {
    [SPRITE_SOLID] = {4, 0.5f}, [SPRITE_BUILT] = {4, 0.5f},  [SPRITE_LEAF] = {17, 0.62f},
    [SPRITE_TUFT] = {4, 0},     [SPRITE_FIGURE] = {9, 0.3f}, [SPRITE_METAL] = {4, 0.4f},
};

// What shows at one texel of the picture.
typedef struct Spot {
    SpriteTexel texel;
    const StageProp *prop; // NULL on the ground
    vec3s colour;
    float shadow_height; // of the highest thing whose shadow falls on the ground here
} Spot;

typedef struct Stage {
    const StageDesc *desc;
    const Daylight *daylight;
    vec3s to_sun;
    float shadow_x, shadow_y; // where a shadow falls from what casts it, for each texel of height
    Spot *spots;
    ARRAY(SpriteLight) lamps;
} Stage;

static Spot *spot_at(const Stage *stage, int x, int y)
{
    const StageDesc *desc = stage->desc;
    bool inside = x >= 0 && y >= 0 && x < desc->width && y < desc->height;
    return inside ? &stage->spots[y * desc->width + x] : NULL;
}

static Spot *shadow_spot(const Stage *stage, int x, int y, float height)
{
    return spot_at(stage, x + maths_round(stage->shadow_x * height),
                   y + maths_round(stage->shadow_y * height));
}

static vec3s world_point(float x, float y, float height)
{
    return (vec3s){{projection_world_x(x, y, height), projection_world_y(x, y, height),
                    height / TEXELS_PER_METRE}};
}

static void cast_shadow(Stage *stage, int x, int y, const SpriteTexel *texel)
{
    if (sprite_texel_kind(texel) == SPRITE_TUFT || sprite_texel_glow(texel) >= SPRITE_GLOW_LAMP)
        return;
    for (int step = 0; step <= 2 * texel->thickness + 1; step++) {
        float height = sprite_texel_front(texel) - (float)step / 2;
        Spot *spot = shadow_spot(stage, x, y, height);
        if (spot)
            spot->shadow_height = MAX(spot->shadow_height, height);
    }
}

static void place_prop(Stage *stage, const StageProp *prop)
{
    const SpriteImage *image = &prop->image;
    for (int y = image->top; y < image->top + image->height; y++) {
        for (int x = image->left; x < image->left + image->width; x++) {
            const SpriteTexel *texel = sprite_image_at(image, x, y);
            Spot *spot = spot_at(stage, prop->x + x, prop->y + y);
            if (!texel || !spot)
                continue;
            cast_shadow(stage, prop->x + x, prop->y + y, texel);
            if (!spot->prop || texel->front > spot->texel.front) {
                spot->texel = *texel;
                spot->prop = prop;
            }
        }
    }
    SpriteLight lights[PACK_MAX_LIGHTS];
    uint32_t count = stage->desc->night ? art_find_lights(image, lights) : 0;
    for (uint32_t i = 0; i < count; i++) {
        vec3s origin = world_point((float)prop->x, (float)prop->y, 0);
        lights[i].position = glms_vec3_add(lights[i].position, origin);
        ARRAY_PUSH(&stage->lamps, lights[i]);
    }
}

static float luminance(vec3s colour)
{
    return glms_vec3_dot(colour, (vec3s){{0.3f, 0.59f, 0.11f}});
}

// Moves a colour's hue towards another's without changing how light it is.
static vec3s tinted(vec3s colour, vec3s tint, float amount)
{
    vec3s target = glms_vec3_scale(tint, luminance(colour) / luminance(tint));
    return glms_vec3_lerp(colour, target, amount);
}

static vec3s ramp_colour(const Stage *stage, const SpriteTexel *texel, float shift)
{
    vec3s colour;
    palette_colour(stage->desc->palette, texel->ramp, sprite_texel_tone(texel) + shift, colour.raw);
    return colour;
}

// From 0 in shade to 3 facing the sun.
static int sun_band(const Stage *stage, const SpriteTexel *texel, int x, int y)
{
    SpriteKind kind = sprite_texel_kind(texel);
    float height = sprite_texel_front(texel);
    int lit = 0;
    for (int tap = 0; tap < 9; tap++) {
        const Spot *spot = shadow_spot(stage, x + tap % 3 - 1, y + tap / 3 - 1, height);
        lit += !spot || spot->shadow_height < height + KINDS[kind].shadow_bias;
    }
    float facing = glms_vec3_dot(sprite_texel_normal(texel), stage->to_sun);
    int band = kind == SPRITE_TUFT ? 2 : (facing > 0.14f) + (facing > 0.3f) + (facing > 0.74f);
    band = lit < 5 ? 0 : lit < 7 ? MIN(band, 1) : band;
    return kind == SPRITE_FIGURE ? MAX(band, 1) : band;
}

// How far lamplight replaces daylight, in four steps.
static float lamp_share(const Stage *stage, const SpriteTexel *texel, int x, int y)
{
    vec3s point = world_point((float)x + 0.5f, (float)y + 0.5f, sprite_texel_front(texel));
    float sum = 0;
    ARRAY_FOR_EACH (const SpriteLight, lamp, &stage->lamps) {
        vec3s to_lamp = glms_vec3_sub(lamp->position, point);
        float near = 1 - glms_vec3_norm(to_lamp) / lamp->radius;
        if (near <= 0)
            continue;
        float facing = glms_vec3_dot(sprite_texel_normal(texel), glms_vec3_normalize(to_lamp));
        sum += lamp->power * near * sqrtf(near) * maths_clampf(0.9f * facing + 0.4f, 0, 1);
    }
    return sum > 0.62f ? 1 : sum > 0.36f ? 0.75f : sum > 0.17f ? 0.46f : sum > 0.06f ? 0.2f : 0;
}

static vec3s lit_colour(const Stage *stage, const SpriteTexel *texel, int x, int y)
{
    const Daylight *daylight = stage->daylight;
    if (sprite_texel_glow(texel) != SPRITE_GLOW_NONE)
        return ramp_colour(stage, texel, stage->desc->night ? 0 : -0.6f);
    int band = sun_band(stage, texel, x, y);
    vec3s light = glms_vec3_lerp(daylight->sky, daylight->sun, MIN((float)band * 0.6f, 1));
    vec3s colour = glms_vec3_mul(ramp_colour(stage, texel, daylight->shifts[band]), light);
    colour = tinted(colour, daylight->tint,
                    band < 2 ? daylight->tint_in_shade : daylight->tint_in_light);

    float share = lamp_share(stage, texel, x, y);
    vec3s warm = glms_vec3_mul(ramp_colour(stage, texel, share - 0.5f), LAMP_COLOUR);
    return glms_vec3_lerp(colour, tinted(warm, LAMP_COLOUR, 0.33f), share);
}

// Gives the colour of the outline that a prop beside this spot draws on it, if one does.
static bool find_outline(const Stage *stage, int x, int y, vec3s *colour)
{
    const int beside[4][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    const Spot *spot = spot_at(stage, x, y);
    for (int i = 0; i < 4; i++) {
        const Spot *other = spot_at(stage, x + beside[i][0], y + beside[i][1]);
        if (!other || !other->prop || spot->prop)
            continue;
        float keep = KINDS[sprite_texel_kind(&other->texel)].outline;
        if (keep == 0)
            continue;
        *colour = glms_vec3_mul(other->colour, (vec3s){{keep * 0.95f, keep * 0.92f, keep * 1.15f}});
        float limit = luminance(spot->colour) * (keep + 0.12f);
        if (luminance(*colour) > limit)
            *colour = glms_vec3_scale(*colour, limit / luminance(*colour));
        return true;
    }
    return false;
}

static uint8_t *paint_pixels(const Stage *stage)
{
    const StageDesc *desc = stage->desc;
    int zoom = desc->zoom, row_pixels = desc->width * zoom;
    uint8_t *pixels = memory_alloc((size_t)row_pixels * (size_t)(desc->height * zoom), 4);
    for (int y = 0; y < desc->height; y++) {
        for (int x = 0; x < desc->width; x++) {
            const Spot *spot = spot_at(stage, x, y);
            vec3s colour = spot->colour;
            if (!find_outline(stage, x, y, &colour) && !spot->prop && desc->transparent)
                continue;
            for (int i = 0; i < zoom * zoom; i++) {
                size_t row = (size_t)y * zoom + i / zoom;
                uint8_t *pixel = &pixels[4 * (row * row_pixels + x * zoom + i % zoom)];
                for (int channel = 0; channel < 3; channel++)
                    pixel[channel] = (uint8_t)(maths_clampf(colour.raw[channel], 0, 1) * UINT8_MAX);
                pixel[3] = UINT8_MAX;
            }
        }
    }
    return pixels;
}

static void aim_sun(Stage *stage)
{
    float azimuth = glm_rad(stage->daylight->azimuth), rise = glm_rad(stage->daylight->elevation);
    stage->to_sun = (vec3s){{cosf(azimuth) * cosf(rise), sinf(azimuth) * cosf(rise), sinf(rise)}};
    vec3s fall = glms_vec3_divs(stage->to_sun, -stage->to_sun.z * TEXELS_PER_METRE);
    stage->shadow_x = projection_screen_x(fall.x, fall.y);
    stage->shadow_y = projection_screen_y(fall.x, fall.y, -1);
}

bool stage_write_png(const StageDesc *desc, const char *path, Error *err)
{
    size_t area = (size_t)desc->width * (size_t)desc->height;
    Stage stage = {
        .desc = desc,
        .daylight = desc->night ? &NIGHT : &DAY,
        .spots = MEMORY_NEW_ARRAY(Spot, area),
    };
    aim_sun(&stage);
    SpriteTexel ground = {.ramp = palette_find(desc->palette, "grass"),
                          .tone = (uint8_t)(GROUND_TONE * SPRITE_TONE_STEPS),
                          .flags = SPRITE_TUFT};
    for (size_t i = 0; i < area; i++)
        stage.spots[i] = (Spot){.texel = ground, .shadow_height = INT16_MIN};
    for (size_t i = 0; i < desc->prop_count; i++)
        place_prop(&stage, &desc->props[i]);
    for (int y = 0; y < desc->height; y++) {
        for (int x = 0; x < desc->width; x++) {
            Spot *spot = &stage.spots[y * desc->width + x];
            spot->colour = lit_colour(&stage, &spot->texel, x, y);
        }
    }

    uint8_t *pixels = paint_pixels(&stage);
    bool saved = png_save(path, pixels, desc->width * desc->zoom, desc->height * desc->zoom, err);
    free(pixels);
    free(stage.spots);
    ARRAY_FREE(&stage.lamps);
    return saved;
}

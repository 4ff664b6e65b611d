#include "render/effects/weather.h"

#include <math.h>

#include <cglm/struct/vec3.h>

#include "base/maths.h"
#include "base/noise.h"
#include "base/projection.h"

// The weather is decided once for each district in each spell, and blended between them.
enum {
    CLIMATE_RADIUS = 2, // dots of the overview
    SPELL_MS = 10 * 60 * 1000,
    DISTRICT_TILES = 1024,
};

enum {
    SALT_WET,
    SALT_STRENGTH,
    SALT_FOG,
    SALT_WARMTH,
    SALT_COUNT
};

static const float CHANGE_SHARE = 0.12f; // of a spell, or of a district's width
static const float LEAST_STRENGTH = 0.45f;
static const float WARMTH_SWING = 6; // degrees either side of the mean
static const float DEGREES_PER_METRE = 0.15f;
static const float SNOW_BELOW = 0, RAIN_ABOVE = 2; // degrees; sleet falls in between

// One cell of an axis and how far the next has taken over.
typedef struct Blend {
    int64_t cell;
    float next;
} Blend;

static Blend blend_at(double cells)
{
    double cell = floor(cells);
    return (Blend){(int64_t)cell, maths_smoothstep(1 - CHANGE_SHARE, 1, (float)(cells - cell))};
}

static Weather decide(const WorldManifest *world, const Climate *climate, int column, int row,
                      int64_t spell, float metres)
{
    if (spell <= 0)
        return (Weather){0};
    float rolls[SALT_COUNT];
    for (int salt = 0; salt < SALT_COUNT; salt++)
        rolls[salt] =
            noise_cell(column, row, hash_mix(world->seed) + (uint64_t)spell * SALT_COUNT + salt);

    float strength = maths_lerp(LEAST_STRENGTH, 1, rolls[SALT_STRENGTH]);
    float falling = rolls[SALT_WET] * 100 < (float)climate->rain ? strength : 0;
    float degrees = (float)climate->temperature + (2 * rolls[SALT_WARMTH] - 1) * WARMTH_SWING -
                    metres * DEGREES_PER_METRE;
    float thawed = maths_smoothstep(SNOW_BELOW, RAIN_ABOVE, degrees);
    return (Weather){
        .rain = falling * thawed,
        .snow = falling * (1 - thawed),
        .fog = rolls[SALT_FOG] * 100 < (float)climate->fog ? strength : 0,
    };
}

static float share_of(Blend blend, int step)
{
    return step ? blend.next : 1 - blend.next;
}

Weather weather_at(const WorldManifest *world, WorldPoint place, int64_t shard_ms)
{
    Blend east = blend_at(place.x / DISTRICT_TILES), south = blend_at(place.y / DISTRICT_TILES);
    Blend later = blend_at((double)shard_ms / SPELL_MS);
    double dots_a_tile = (double)world->overview.side / MAX(world->size, 1);
    Climate climate =
        overview_climate(&world->overview, (int32_t)(place.x * dots_a_tile),
                         (int32_t)(place.y * dots_a_tile), CLIMATE_RADIUS, world->climate);
    Weather total = {0};
    for (int corner = 0; corner < 8; corner++) {
        int x = corner & 1, y = corner >> 1 & 1, t = corner >> 2;
        float share = share_of(east, x) * share_of(south, y) * share_of(later, t);
        Weather part = decide(world, &climate, (int)east.cell + x, (int)south.cell + y,
                              later.cell + t, place.height / TEXELS_PER_METRE);
        total.rain += part.rain * share;
        total.snow += part.snow * share;
        total.fog += part.fog * share;
    }
    return total;
}

// Under a covered sky all light is the sky's: shadows pale, colours grey, and lamps begin to show.
static Daylight overcast(Daylight light, Weather weather)
{
    light.sky = glms_vec3_scale(light.sky, 1.04f - 0.12f * weather.rain);
    light.sun = glms_vec3_lerp(light.sky, light.sun, 0.25f + 0.3f * weather.snow);
    light.shift = (vec3s){{-0.85f, -0.15f, 0.35f}};
    light.tint = glms_vec3_lerp(light.tint, (vec3s){{0.8f, 0.9f, 1}}, 1 - light.moonlight * 0.7f);
    light.tint_amount = fmaxf(light.tint_amount, 0.26f);
    light.moonlight = 1;
    light.lamps = fmaxf(light.lamps, 0.3f);
    light.windows = fmaxf(light.windows, 0.8f);
    light.clouds = 0;
    light.wind *= 1 + 0.3f * weather.rain - 0.4f * weather.fog;
    return light;
}

Daylight weather_light(Weather weather, Daylight light)
{
    // The sky has closed before the first drops are many.
    float cover = maths_smoothstep(0, LEAST_STRENGTH, weather.rain + weather.snow + weather.fog);
    Daylight covered = overcast(light, weather);
    light = daylight_blend(&light, &covered, cover);
    light.snow = weather.snow;
    return light;
}

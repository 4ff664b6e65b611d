#include "render/effects/ambience.h"

#include <math.h>

#include "base/noise.h"
#include "base/rng.h"

// Lengths are texels and lives are seconds.
enum {
    SMOKE_PUFFS = 18,
    SMOKE_RISE = 74,
    SMOKE_DRIFT = 46,
    FIRE_TONGUES = 14,
    FIRE_EMBERS = 5,
    FIRE_FRAME_RATE = 12, // flames move in steps, like the figures
    FIREFLY_TILES = 2,    // a side of the plot that one firefly keeps to
    FIREFLY_HALO = 5,
    FALL_CELL = 64, // a side of the squares that rain and snow are dealt out to
    RAIN_DROPS = 17,
    RAIN_FALL = 132,
    RAIN_SLANT = 4, // rows to a column
    SPLASH_RADIUS = 5,
    SNOW_FLAKES = 24,
    SNOW_FALL = 128,
    SNOW_DRIFT = 44,
};

static const double SMOKE_LIFE = 5, TONGUE_LIFE = 0.75, EMBER_LIFE = 2.1;
static const double RAIN_LIFE = 0.8, SNOW_LIFE = 5.5;
static const float SPLASH_SHARE = 0.45f; // of a drop's life

// One of a stream of particles that are each born again as they die.
typedef struct Life {
    float age; // from 0 to 1
    Rng rng;   // the same throughout one life
} Life;

static Life life_of(uint64_t seed, int index, int count, double lives)
{
    double time = lives + (index + (double)noise_cell(0, 0, seed)) / count;
    double generation = floor(time);
    uint64_t birth = (uint64_t)(int64_t)generation * (uint64_t)count + (uint64_t)index;
    return (Life){(float)(time - generation), rng_seeded(hash_mix(seed) + hash_mix(birth))};
}

static float swing(double turns)
{
    return sinf((float)(turns - floor(turns)) * 2 * MATHS_PI);
}

void ambience_smoke(Air *air, WorldPoint mouth, uint64_t seed, double seconds, float wind)
{
    for (int i = 0; i < SMOKE_PUFFS; i++) {
        Life life = life_of(seed, i, SMOKE_PUFFS, seconds / SMOKE_LIFE);
        float age = life.age;
        // Puffs born together wander together, so the plume bends as a whole.
        double born = seconds - (double)age * SMOKE_LIFE;
        float wander =
            6 * swing(born * 0.27 + (double)noise_cell(1, 0, seed)) + rng_float(&life.rng, -5, 5);
        float right = age * wander + age * age * SMOKE_DRIFT * wind;
        float up = 1 + SMOKE_RISE * age * (1 - 0.3f * age);
        float radius = 1.6f + age * rng_float(&life.rng, 5, 9);
        Mote puff = {
            .shape = MOTE_PUFF,
            .phase = rng_float(&life.rng, 0, 1),
            .colour = {{0.93f, 0.92f, 0.93f, 0.6f * (1 - age) * (1 - 0.3f * age)}},
        };
        air_add_round(air, puff, air_drifted(mouth, right, up), maths_round(radius));
    }
}

static StageSpeck burning_speck(WorldPoint position, uint8_t ramp, float tone)
{
    return (StageSpeck){
        .position = position,
        .texel = {.ramp = ramp,
                  .tone = (uint8_t)(tone * SPRITE_TONE_STEPS),
                  .front = SPRITE_HEIGHT_STEPS, // before the baked flame
                  .flags = SPRITE_TUFT | SPRITE_GLOW_FIRE << SPRITE_GLOW_SHIFT},
        .width = 1,
        .height = 1,
    };
}

void ambience_fire(Air *air, WorldPoint foot, uint8_t ramp, uint64_t seed, double seconds)
{
    double stepped = floor(seconds * FIRE_FRAME_RATE) / FIRE_FRAME_RATE;
    for (int i = 0; i < FIRE_TONGUES; i++) {
        Life life = life_of(seed, i, FIRE_TONGUES, stepped / TONGUE_LIFE);
        float age = life.age, start = rng_float(&life.rng, -5, 5);
        float right = start * (1 - 0.6f * age) + 1.5f * age * swing(stepped * 1.3 + (double)age);
        float up = 3 + age * (19 - 2 * fabsf(start));
        float tone = 5.8f - 2.8f * age - 0.2f * fabsf(start);
        StageSpeck tongue = burning_speck(air_drifted(foot, right, up), ramp, tone);
        tongue.width = age < 0.45f ? 3 : age < 0.8f ? 2 : 1;
        tongue.height = tongue.width + 1;
        ARRAY_PUSH(&air->specks, tongue);
    }
    for (int i = 0; i < FIRE_EMBERS; i++) {
        Life life = life_of(seed + 1, i, FIRE_EMBERS, seconds / EMBER_LIFE);
        float age = life.age;
        float right = age * rng_float(&life.rng, -9, 16);
        right += 2 * swing((double)(age * 2 + rng_float(&life.rng, 0, 1)));
        float up = 10 + age * rng_float(&life.rng, 20, 44);
        ARRAY_PUSH(&air->specks,
                   burning_speck(air_drifted(foot, right, up), ramp, 5.8f - 3.4f * age));
    }
}

static bool has_fireflies(Terrain terrain)
{
    return terrain == TERRAIN_GRASS || terrain == TERRAIN_FOREST || terrain == TERRAIN_JUNGLE ||
           terrain == TERRAIN_SWAMP;
}

static void add_firefly(Air *air, const WorldMap *map, Place home, double seconds, float amount)
{
    const float swarm_tiles = 9;
    Rng rng = rng_seeded(hash_cell(home.x, home.y, 0));
    float swarm = noise_value((float)home.x / swarm_tiles, (float)home.y / swarm_tiles, 1);
    if (rng_float(&rng, 0, 1) >= amount * (0.22f + 0.78f * maths_smoothstep(0.4f, 0.75f, swarm)) ||
        !world_map_region_at(map, home.x, home.y) ||
        !has_fireflies(world_terrain(map, home.x, home.y)) || world_building_at(map, home))
        return;
    // East, south, up and brightness each swing at a slow pace of their own.
    float swings[4];
    for (int i = 0; i < 4; i++) {
        double pace = (double)rng_float(&rng, 0.05f, 0.11f) * (i < 2 ? 1 : 3);
        swings[i] = swing(seconds * pace + (double)rng_float(&rng, 0, 1));
    }
    float brightness = maths_smoothstep(-0.6f, 0.1f, swings[3]);
    WorldPoint at = {home.x + 1.0 + swings[0], home.y + 1.0 + swings[1],
                     (float)world_tile_height(map, home.x, home.y) + 18 + 7 * swings[2]};
    Mote glow = {.shape = MOTE_GLOW, .colour = {{0.84f, 1, 0.42f, brightness}}};
    if (brightness > 0)
        air_add_round(air, glow, at, FIREFLY_HALO);
}

void ambience_fireflies(Air *air, const Camera *camera, const WorldMap *map, double seconds,
                        float amount)
{
    const int margin = 64;
    TileBox box =
        camera_tiles_behind(texel_rect_grown(camera->rect, margin), camera->ground, camera->ground);
    int left = MAX(box.x, 0) / FIREFLY_TILES * FIREFLY_TILES;
    int top = MAX(box.y, 0) / FIREFLY_TILES * FIREFLY_TILES;
    for (int y = top; amount > 0 && y < box.y + box.depth; y += FIREFLY_TILES) {
        for (int x = left; x < box.x + box.width; x += FIREFLY_TILES)
            add_firefly(air, map, (Place){x, y, 0}, seconds, amount);
    }
}

// Makes the mote of one particle that will land on a texel.
typedef Mote Faller(Life *life, TexelPoint landing);

typedef struct Fall {
    Faller *make;
    int per_cell;
    int height, drift; // from its birth to its landing
    double lives;      // the time, in lifetimes
    float amount;
} Fall;

static void fall_on_cell(Air *air, TexelRect view, const Fall *fall, int column, int row)
{
    uint64_t seed = hash_cell(column, row, (uint64_t)fall->per_cell);
    for (int i = 0; i < fall->per_cell; i++) {
        Life life = life_of(seed, i, fall->per_cell, fall->lives);
        if (rng_float(&life.rng, 0, 1) >= fall->amount)
            continue;
        TexelPoint landing = {.x = column * FALL_CELL + rng_range(&life.rng, 0, FALL_CELL - 1)};
        landing.y = row * FALL_CELL + rng_range(&life.rng, 0, FALL_CELL - 1);
        Mote mote = fall->make(&life, landing);
        if (texel_rects_overlap(mote.rect, view))
            ARRAY_PUSH(&air->motes, mote);
    }
}

// The cells are fixed to the land, so what falls scrolls with it.
static void fall_on_view(Air *air, TexelRect view, const Fall *fall)
{
    const int margin = 16;
    TexelRect reach = texel_rect_grown(view, margin);
    int last_row = maths_floor_div(reach.bottom + fall->height, FALL_CELL);
    int last_column = maths_floor_div(reach.right + fall->drift, FALL_CELL);
    for (int row = maths_floor_div(reach.top, FALL_CELL); fall->amount > 0 && row <= last_row;
         row++) {
        for (int column = maths_floor_div(reach.left, FALL_CELL); column <= last_column; column++)
            fall_on_cell(air, view, fall, column, row);
    }
}

static Mote make_drop(Life *life, TexelPoint landing)
{
    Mote drop = {.colour = {{0.86f, 0.94f, 1, rng_float(&life->rng, 0.3f, 0.65f)}}};
    float fallen = life->age / (1 - SPLASH_SHARE);
    if (fallen >= 1) {
        drop.shape = MOTE_SPLASH;
        drop.phase = 1 - (1 - life->age) / SPLASH_SHARE;
        drop.rect = texel_rect_grown(
            (TexelRect){landing.x, landing.y, landing.x + 1, landing.y + 1}, SPLASH_RADIUS);
        return drop;
    }
    int above = maths_round(RAIN_FALL * (1 - fallen)), columns = rng_range(&life->rng, 2, 4);
    int x = landing.x - above / RAIN_SLANT, y = landing.y - above;
    drop.shape = MOTE_STREAK;
    drop.rect = (TexelRect){x - columns, y - columns * RAIN_SLANT, x, y};
    drop.colour.a *= maths_smoothstep(0, 0.2f, fallen);
    return drop;
}

void ambience_rain(Air *air, const Camera *camera, double seconds, float amount)
{
    Fall rain = {make_drop,           RAIN_DROPS, RAIN_FALL, RAIN_FALL / RAIN_SLANT,
                 seconds / RAIN_LIFE, amount};
    fall_on_view(air, camera->rect, &rain);
}

static Mote make_flake(Life *life, TexelPoint landing)
{
    const float lying = 0.15f; // of its life, melting where it fell
    float nearness = rng_float(&life->rng, 0, 1);
    float aloft = fmaxf(0, 1 - life->age / (1 - lying));
    float path = aloft * (0.55f + 0.45f * nearness);
    float sway = 5 * swing((double)(aloft * 2 + rng_float(&life->rng, 0, 1)));
    int x = landing.x + maths_round(sway - path * SNOW_DRIFT);
    int y = landing.y - maths_round(path * SNOW_FALL);
    int size = nearness > 0.94f ? 3 : nearness > 0.6f ? 2 : 1;
    float opacity = fminf(1, fminf(life->age, 1 - life->age) / lying) * (0.75f + 0.25f * nearness);
    return (Mote){MOTE_FLAKE, {x, y, x + size, y + size}, .colour = {{1, 1, 1, opacity}}};
}

void ambience_snow(Air *air, const Camera *camera, double seconds, float amount)
{
    Fall snow = {make_flake, SNOW_FLAKES, SNOW_FALL, SNOW_DRIFT, seconds / SNOW_LIFE, amount};
    fall_on_view(air, camera->rect, &snow);
}

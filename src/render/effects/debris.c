#include "render/effects/debris.h"

#include <math.h>

#include <cglm/struct/vec3.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/projection.h"
#include "base/rng.h"
#include "render/effects/body.h"
#include "render/effects/fracture.h"

enum {
    STEPS_PER_SECOND = 60,
    LONGEST_LIFE = 6, // seconds
    QUARTER_TURNS = 4,
    LEAST_CHUNK_TEXELS = 14, // anything smaller is a chip
    MAX_SCATTERED = 400,     // leaves and sparks from one break
    TEXELS_PER_SCATTERED = 6,
    BLOW_CHIPS = 8,
    BLOW_LEAVES = 14,
    BLOW_HEIGHT = 34, // texels; chips come from no higher
    DUST_PUFFS = 10,
    // Flying leaves show a dark side or a pale one: any tone between is lost against the grass.
    DARK_LEAF_TONE = 2,
    PALE_LEAF_TONE = 6,
};

static const float SINK_SECONDS = 0.9f, DWINDLE_SECONDS = 0.25f, CROWN_SECONDS = 0.4f;

static const BodyKind CHUNK = {.gravity = 14, .drag = 0.2f, .bounce = 0.33f};
static const BodyKind CHIP = {.gravity = 12, .drag = 0.6f, .bounce = 0.35f};
static const BodyKind LEAF = {.gravity = 5, .drag = 2.6f, .flutter = 0.5f};
static const BodyKind SPARK = {.gravity = -1.5f, .drag = 2, .flutter = 0.2f};
static const BodyKind DUST = {.gravity = -0.8f, .drag = 3};
static const BodyKind CROWN = {.gravity = 9};

typedef struct Chunk {
    Body body;
    SpriteImage images[QUARTER_TURNS]; // a crown has only the first
    uint64_t key;
} Chunk;

typedef struct Bit {
    Body body;
    SpriteTexel texel;
} Bit;

struct Debris {
    const WorldMap *map;
    ARRAY(Chunk) chunks; // both oldest first
    ARRAY(Bit) bits;
    Rng rng;
    int64_t step;
};

Debris *debris_create(const WorldMap *map)
{
    Debris *debris = MEMORY_NEW(Debris);
    debris->map = map;
    debris->rng = rng_seeded(1);
    return debris;
}

static void free_chunk(Chunk *chunk)
{
    for (int i = 0; i < QUARTER_TURNS; i++)
        sprite_image_free(&chunk->images[i]);
}

void debris_destroy(Debris *debris)
{
    if (!debris)
        return;
    ARRAY_FOR_EACH (Chunk, chunk, &debris->chunks)
        free_chunk(chunk);
    ARRAY_FREE(&debris->chunks);
    ARRAY_FREE(&debris->bits);
    free(debris);
}

// Drops what has lived out its life, and the oldest of what is over the limits.
static void sweep(Debris *debris)
{
    size_t kept = 0;
    for (size_t i = 0; i < debris->chunks.count; i++) {
        Chunk *chunk = &debris->chunks.items[i];
        if (chunk->body.age < chunk->body.life && debris->chunks.count - i <= DEBRIS_MAX_CHUNKS)
            debris->chunks.items[kept++] = *chunk;
        else
            free_chunk(chunk);
    }
    debris->chunks.count = kept;
    kept = 0;
    for (size_t i = 0; i < debris->bits.count; i++) {
        const Bit *bit = &debris->bits.items[i];
        if (bit->body.age < bit->body.life && debris->bits.count - i <= DEBRIS_MAX_BITS)
            debris->bits.items[kept++] = *bit;
    }
    debris->bits.count = kept;
}

// The point of the static that shows at a texel, at a height.
static WorldPoint point_of(const Impact *impact, int x, int y, float height)
{
    return (WorldPoint){
        impact->origin.x + (double)projection_world_x((float)x, (float)y, height),
        impact->origin.y + (double)projection_world_y((float)x, (float)y, height),
        impact->origin.height + height,
    };
}

static vec3s heading(WorldPoint from, WorldPoint to)
{
    return glms_vec3_normalize((vec3s){{(float)(to.x - from.x), (float)(to.y - from.y), 0}});
}

// Thrown out from the static's middle, and along the blow by `push` metres a second.
static Body thrown(Debris *debris, const Impact *impact, const BodyKind *kind, WorldPoint at,
                   float push)
{
    Rng *rng = &debris->rng;
    vec3s velocity;
    velocity.x = rng_float(rng, -0.9f, 0.9f);
    velocity.y = rng_float(rng, -0.9f, 0.9f);
    velocity.z = rng_float(rng, 0.8f, 3.8f);
    velocity = glms_vec3_muladds(heading(impact->origin, at), rng_float(rng, 0.2f, 1.1f), velocity);
    velocity = glms_vec3_muladds(heading(impact->from, impact->origin), push, velocity);
    Body body = {.kind = kind, .position = at, .velocity = velocity, .level = impact->level};
    body.spin = rng_float(rng, 0.6f, 1.8f);
    return body;
}

static void add_bit(Debris *debris, const Impact *impact, WorldPoint at, SpriteTexel texel,
                    float push)
{
    bool glows = sprite_texel_glow(&texel) != SPRITE_GLOW_NONE;
    const BodyKind *kind = glows ? &SPARK : crack_texel_is_solid(&texel) ? &CHIP : &LEAF;
    Bit bit = {thrown(debris, impact, kind, at, push), {.ramp = texel.ramp, .tone = texel.tone}};
    bit.texel.flags = SPRITE_TUFT;
    if (glows)
        bit.texel.flags |= SPRITE_GLOW_FIRE << SPRITE_GLOW_SHIFT;
    else if (kind == &LEAF)
        bit.texel.tone =
            (rng_chance(&debris->rng, 1, 2) ? DARK_LEAF_TONE : PALE_LEAF_TONE) * SPRITE_TONE_STEPS;
    bit.body.life = rng_float(&debris->rng, 0.6f, 1.3f) * (kind == &LEAF ? 3.5f : 1);
    bit.body.turns = rng_float(&debris->rng, 0, 1);
    bit.body.clearance = 1;
    ARRAY_PUSH(&debris->bits, bit);
}

typedef bool TexelTest(const SpriteTexel *texel);

static bool scatters(const SpriteTexel *texel)
{
    return texel->ramp != 0 &&
           (!crack_texel_is_solid(texel) || sprite_texel_glow(texel) != SPRITE_GLOW_NONE);
}

static bool is_within_reach(const SpriteTexel *texel)
{
    return crack_texel_is_solid(texel) && sprite_texel_front(texel) < BLOW_HEIGHT;
}

// Makes bits of a random few of the texels that pass a test.
static void shed(Debris *debris, const Impact *impact, TexelTest *test, int most, float push)
{
    const SpriteImage *image = impact->image;
    int count = image->width * image->height, left = 0;
    for (int i = 0; i < count; i++)
        left += test(&image->texels[i]);
    int wanted = MIN(most, left / TEXELS_PER_SCATTERED);
    for (int i = 0; i < count && wanted > 0; i++) {
        const SpriteTexel *texel = &image->texels[i];
        if (!test(texel) || !rng_chance(&debris->rng, wanted, left--))
            continue;
        wanted--;
        WorldPoint at = point_of(impact, image->left + i % image->width,
                                 image->top + i / image->width, sprite_texel_front(texel));
        add_bit(debris, impact, at, *texel, push);
    }
}

void debris_chip(Debris *debris, const Impact *impact)
{
    shed(debris, impact, is_within_reach, BLOW_CHIPS, -1.2f);
    shed(debris, impact, scatters, BLOW_LEAVES, 0);
    sweep(debris);
}

static void add_chunk(Debris *debris, const Impact *impact, Shard *shard)
{
    WorldPoint at = point_of(impact, shard->x, shard->y, (float)shard->height);
    int covered = 0;
    SpriteTexel sample = {0};
    for (int i = 0; i < shard->image.width * shard->image.height; i++) {
        if (shard->image.texels[i].ramp != 0) {
            sample = shard->image.texels[i];
            covered++;
        }
    }
    if (covered < LEAST_CHUNK_TEXELS) {
        add_bit(debris, impact, at, sample, 1);
        sprite_image_free(&shard->image);
        return;
    }
    Chunk chunk = {thrown(debris, impact, &CHUNK, at, 1), {shard->image}, rng_next(&debris->rng)};
    chunk.body.life = rng_float(&debris->rng, 2.5f, 4) + SINK_SECONDS;
    chunk.body.clearance = (float)MIN(shard->image.width, shard->image.height) / 3;
    for (int i = 1; i < QUARTER_TURNS; i++)
        chunk.images[i] = fracture_turned(&chunk.images[i - 1]);
    ARRAY_PUSH(&debris->chunks, chunk);
}

// A few hundred leaves cannot stand in for a whole crown, so it drops and thins out behind them.
static void add_crown(Debris *debris, const Impact *impact)
{
    const SpriteImage *image = impact->image;
    Chunk crown = {
        .body = {.kind = &CROWN,
                 .position = impact->origin,
                 .level = impact->level,
                 .clearance = -SPRITE_MAX_SIDE,
                 .life = CROWN_SECONDS},
        .key = rng_next(&debris->rng),
    };
    crown.images[0] = sprite_image_make(image->left, image->top, image->width, image->height);
    for (int i = 0; i < image->width * image->height; i++) {
        if (!scatters(&image->texels[i]))
            continue;
        crown.images[0].texels[i] = image->texels[i];
        crown.images[0].texels[i].flags = SPRITE_TUFT; // a dither must not be outlined
    }
    ARRAY_PUSH(&debris->chunks, crown);
}

static void raise_dust(Debris *debris, const Impact *impact)
{
    const SpriteImage *image = impact->image;
    int wanted = DUST_PUFFS;
    for (int tries = 0; wanted > 0 && tries < 40 * DUST_PUFFS; tries++) {
        int x = image->left + rng_range(&debris->rng, 0, image->width - 1);
        int y = image->top + rng_range(&debris->rng, 0, image->height - 1);
        const SpriteTexel *texel = sprite_image_at(image, x, y);
        if (!texel || !is_within_reach(texel))
            continue;
        WorldPoint at = point_of(impact, x, y, sprite_texel_front(texel));
        Bit puff = {.body = thrown(debris, impact, &DUST, at, 0.5f)};
        puff.body.velocity.z /= 4;
        puff.body.life = rng_float(&debris->rng, 0.7f, 1.4f);
        ARRAY_PUSH(&debris->bits, puff);
        wanted--;
    }
}

void debris_shatter(Debris *debris, const Impact *impact, const RenderSettings *settings)
{
    if (settings->effects[EFFECT_DEBRIS]) {
        const SpriteImage *solid = impact->bare ? impact->bare : impact->image;
        CrackPattern pattern = crack_pattern(solid, impact->seed);
        Shards shards = fracture_image(solid, &pattern);
        ARRAY_FOR_EACH (Shard, shard, &shards)
            add_chunk(debris, impact, shard);
        ARRAY_FREE(&shards);
        if (impact->bare)
            add_crown(debris, impact);
    }
    if (settings->effects[EFFECT_PARTICLES]) {
        shed(debris, impact, scatters, MAX_SCATTERED, 0.8f);
        raise_dust(debris, impact);
    }
    sweep(debris);
}

void debris_advance(Debris *debris, double seconds)
{
    int64_t step = (int64_t)floor(seconds * STEPS_PER_SECOND), steps = step - debris->step;
    debris->step = step;
    // After a jump in time, either way, nothing is worth catching up with.
    bool jumped = steps < 0 || steps > (int64_t)LONGEST_LIFE * STEPS_PER_SECOND;
    float length = jumped ? LONGEST_LIFE : 1.0f / STEPS_PER_SECOND;
    for (steps = jumped ? 1 : steps; steps > 0; steps--) {
        ARRAY_FOR_EACH (Chunk, chunk, &debris->chunks)
            body_step(&chunk->body, debris->map, length);
        ARRAY_FOR_EACH (Bit, bit, &debris->bits)
            body_step(&bit->body, debris->map, length);
    }
    sweep(debris);
}

static void show_chunk(const Chunk *chunk, Air *air)
{
    const Body *body = &chunk->body;
    int turn = maths_wrap(maths_round(body->turns * QUARTER_TURNS), QUARTER_TURNS);
    StageSprite sprite = {
        .image = &chunk->images[turn],
        .image_key = chunk->key + (uint64_t)turn,
        .position = body->position,
        .object =
            texel_object(chunk->key) | (body->age < IMPACT_FLASH_SECONDS ? TEXEL_FLASHING : 0),
    };
    if (body->kind == &CROWN) {
        sprite.fade = body_ending(body, CROWN_SECONDS);
    } else {
        float sunk = body_ending(body, SINK_SECONDS);
        sprite.position.height -= sunk * sunk * (body->clearance + (float)sprite.image->height + 6);
        sprite.casts_shadow = sunk == 0;
    }
    ARRAY_PUSH(&air->sprites, sprite);
}

static void show_bit(const Bit *bit, Air *air)
{
    const Body *body = &bit->body;
    if (body->kind == &DUST) {
        float age = body->age / body->life;
        Mote puff = {.shape = MOTE_PUFF,
                     .phase = body->life - floorf(body->life),
                     .colour = {{0.9f, 0.84f, 0.74f, 0.42f * (1 - age)}}};
        air_add_round(air, puff, body->position, maths_round(4 + 6 * sqrtf(age)));
        return;
    }
    // Long and short sides change places as it spins.
    bool flat = body->resting || maths_floor(body->turns * QUARTER_TURNS) % 2 == 0;
    int length = body->kind == &LEAF ? 3 : 2, breadth = body->kind == &SPARK ? 1 : 2;
    if (body_ending(body, DWINDLE_SECONDS) > 0)
        length = breadth = 1;
    ARRAY_PUSH(&air->specks, (StageSpeck){
                                 .position = body->position,
                                 .texel = bit->texel,
                                 .width = flat ? length : breadth,
                                 .height = flat ? breadth : MIN(length, 2),
                             });
}

void debris_show(const Debris *debris, Air *air)
{
    ARRAY_FOR_EACH (const Chunk, chunk, &debris->chunks)
        show_chunk(chunk, air);
    ARRAY_FOR_EACH (const Bit, bit, &debris->bits)
        show_bit(bit, air);
}

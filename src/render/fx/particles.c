#include "render/fx/particles.h"

#include <math.h>

#include <cglm/struct/vec3.h>

#include "base/noise.h"
#include "base/projection.h"
#include "base/rng.h"
#include "render/fx/brushes.h"

#define TURN (2 * MATHS_PI)
#define HELD_EASING 0.3   // seconds in which what an aura holds comes and goes
#define LEAST_SWEEP 55.0f // degrees to each side; a narrower one is a mere sliver
#define TILE_STRIDE 7919u // a prime, so that sites visit every tile before any twice

enum {
    SCANS_A_TEXEL = 8, // a brush passes over so many for the cost of painting one
    VIEW_MARGIN = 420, // texels outside the view from which an effect can reach it
};

static Brush *const BRUSHES[FX_SHAPE_COUNT] = {
    [FX_BALL] = brush_ball,     [FX_FLAME] = brush_flame,   [FX_SPARK] = brush_spark,
    [FX_STAR] = brush_star,     [FX_BUBBLE] = brush_bubble, [FX_SHARD] = brush_shard,
    [FX_SPIKE] = brush_spike,   [FX_ROCK] = brush_rock,     [FX_ARROW] = brush_arrow,
    [FX_SPRITE] = brush_sprite, [FX_BEAM] = brush_beam,     [FX_BOLT] = brush_bolt,
    [FX_RING] = brush_ring,     [FX_SIGIL] = brush_sigil,   [FX_SHELL] = brush_shell,
    [FX_SWEEP] = brush_sweep,   [FX_SLASH] = brush_slash,
};

// An effect in the easel's space, whose origin is the target's feet.
typedef struct Scene {
    FxPainter *painter;
    const Fx *fx;
    vec3s caster, hand, heart, aim;
    float caster_scale, target_scale;
    const FxLayer *layer;
    const Sprite *sprite;
} Scene;

// Where particles are born together. It does not depend on the layer, so layers that have the
// same count and seconds share their sites: a meteor and its crater.
typedef struct Site {
    uint64_t seed;
    uint32_t index, count;
    double born; // the effect's age
} Site;

typedef struct Anchor {
    vec3s at, way;
    float floor, scale;
} Anchor;

static float scale_of(float stature)
{
    return stature > 0 ? maths_clampf(stature / FX_PERSON_STATURE, 0.6f, 2.4f) : 1;
}

static vec3s missile_at(const Scene *scene, double age)
{
    float share = (float)fmin(age / fmax(scene->fx->lasts, 0.01), 1);
    vec3s at = glms_vec3_lerp(scene->hand, scene->heart, share);
    float tiles = glms_vec3_distance(scene->hand, scene->heart) / TEXELS_PER_METRE;
    at.z += scene->fx->def->arc * tiles * 4 * share * (1 - share);
    return at;
}

static vec3s area_point(const Scene *scene, const Site *site)
{
    const FxTiles *tiles = &scene->fx->tiles;
    WorldPoint point = scene->fx->target.feet;
    if (tiles->count > 0)
        point = tiles->items[(scene->fx->seed % 1024 + site->index * TILE_STRIDE) % tiles->count];
    point.x += (double)noise_cell(1, 0, site->seed) - 0.5;
    point.y += (double)noise_cell(2, 0, site->seed) - 0.5;
    return easel_from_world(scene->painter->easel, point);
}

static Anchor anchor_of(const Scene *scene, FxAnchor which, const Site *site)
{
    Anchor anchor = {.scale = 1};
    switch (which) {
    case FX_AT_CASTER:
        return (Anchor){scene->caster, .floor = scene->caster.z, .scale = scene->caster_scale};
    case FX_AT_HAND:
        return (Anchor){scene->hand, .floor = scene->caster.z, .scale = 1};
    case FX_AT_MISSILE: {
        const double moment = 0.01;
        double age = fmin(scene->layer->follows ? scene->fx->age : site->born, scene->fx->lasts);
        anchor.at = missile_at(scene, age);
        anchor.way = glms_vec3_scale(glms_vec3_sub(anchor.at, missile_at(scene, age - moment)),
                                     (float)(1 / moment));
        anchor.floor = scene->caster.z * (float)(1 - age / fmax(scene->fx->lasts, moment));
        return anchor;
    }
    case FX_AT_PATH: {
        float share = ((float)(site->index % site->count) + 0.5f) / (float)site->count;
        anchor.at = glms_vec3_lerp(scene->hand, scene->heart, share);
        anchor.floor = scene->caster.z * (1 - share);
        return anchor;
    }
    case FX_AT_AREA:
        anchor.at = area_point(scene, site);
        anchor.floor = anchor.at.z;
        return anchor;
    case FX_AT_TIP: {
        // A line is counted in steps, and those along the screen's axes are the longer.
        float tiles = scene->fx->reach / (fabsf(scene->aim.x) + fabsf(scene->aim.y));
        anchor.at = glms_vec3_muladds(scene->aim, tiles * 2 * HALF_TILE_TEXELS, scene->caster);
        anchor.floor = anchor.at.z;
        return anchor;
    }
    default:
        return (Anchor){.scale = scene->target_scale};
    }
}

static float draw_from(Rng *rng, FxRange range)
{
    return rng_float(rng, 0, 1) * (range.max - range.min) + range.min;
}

static float reach_of(const Scene *scene)
{
    return fmaxf(scene->fx->reach, 0.5f) * TEXELS_PER_METRE;
}

// Sets its place and velocity, `dab->seconds` into a life of `life`. Returns the ground's height.
static float move(const Scene *scene, const Site *site, float turns, float life, Rng *rng, Dab *dab)
{
    const FxLayer *layer = scene->layer;
    Anchor anchor = anchor_of(scene, layer->at, site);
    bool is_line = layer->shape == FX_BEAM || layer->shape == FX_BOLT;
    float time = is_line ? 0 : layer->inward ? life - dab->seconds : dab->seconds;
    float pace = expf(-layer->drag * time);
    float flown = layer->drag > 0 ? (1 - pace) / layer->drag : time;
    float angle = (turns + layer->spin * dab->seconds) * TURN;
    vec3s out = {{cosf(angle), sinf(angle) * layer->squash, 0}};
    float radius = draw_from(rng, layer->radius) * anchor.scale;
    float height = draw_from(rng, layer->height);
    float speed = draw_from(rng, layer->speed);

    vec3s thrown = glms_vec3_scale(out, speed);
    thrown = glms_vec3_muladds(scene->aim, draw_from(rng, layer->forward), thrown);
    thrown.z = draw_from(rng, layer->up);
    thrown.x += layer->slant;
    vec3s offset = glms_vec3_muladds(out, radius, glms_vec3_scale(scene->aim, layer->ahead));
    offset = glms_vec3_muladds(thrown, flown, offset);
    offset.z -= layer->gravity * time * time / 2;
    offset.x += layer->sway * sinf((dab->seconds * 1.3f + rng_float(rng, 0, 1)) * TURN);

    vec3s from = anchor.at;
    from.z += layer->at == FX_AT_HAND && layer->toward ? 0 : height * anchor.scale;
    dab->at = glms_vec3_add(from, offset);
    dab->way = glms_vec3_scale(thrown, pace);
    dab->way.z -= layer->gravity * time;
    dab->way = glms_vec3_scale(dab->way, layer->inward && !is_line ? -1 : 1);
    float round = layer->spin * TURN * (radius + speed * flown);
    dab->way.x -= sinf(angle) * round;
    dab->way.y += cosf(angle) * round * layer->squash;
    if (layer->follows && !is_line)
        dab->way = glms_vec3_add(dab->way, anchor.way);
    if (!layer->toward)
        return anchor.floor;

    Anchor goal = anchor_of(scene, layer->toward, site);
    goal.at.z += layer->toward == FX_AT_HAND ? 0 : height * goal.scale;
    vec3s journey = glms_vec3_sub(goal.at, from);
    dab->at = glms_vec3_muladds(journey, is_line ? 0 : dab->age, dab->at);
    dab->way = glms_vec3_muladds(journey, is_line ? 1 : 1 / life, dab->way);
    return maths_lerp(anchor.floor, goal.floor, dab->age);
}

static vec4s colour_of(const Scene *scene, const Dab *dab, float opacity)
{
    vec4s colour = {.a = opacity * (1 - dab->ink.fade)};
    palette_colour(pack_palette(scene->painter->pack), dab->ink.ramp, dab->ink.tone, colour.raw);
    return colour;
}

static void show(const Scene *scene, Dab *dab, float floor)
{
    FxPainter *painter = scene->painter;
    FxShape shape = scene->layer->shape;
    bool lies = shape == FX_STAIN;
    dab->at.z = lies ? floor : fmaxf(dab->at.z, floor);
    if (scene->sprite) {
        uint32_t variant = (uint32_t)(dab->seconds * scene->layer->points);
        dab->image = pack_image(painter->pack, sprite_frame(scene->sprite, variant, 0));
    }
    if (BRUSHES[shape]) {
        TexelRect box = brush_box(painter->easel, dab->at, dab->size, dab->size, dab->size);
        int scanned = MAX(box.right - box.left, 0) * MAX(box.bottom - box.top, 0);
        painter->easel->work += (size_t)scanned / SCANS_A_TEXEL;
        BRUSHES[shape](painter->easel, dab);
        return;
    }
    WorldPoint point = easel_to_world(painter->easel, dab->at);
    vec4s colour = colour_of(scene, dab, dab->width);
    float phase = noise_cell(0, 0, dab->seed);
    if (shape == FX_HAZE) {
        Mote puff = {.shape = MOTE_PUFF, .phase = phase, .colour = colour};
        air_add_round(painter->air, puff, point, maths_round(dab->size));
        return;
    }
    Wash wash = {lies ? WASH_STAIN : WASH_LIGHT,
                 point,
                 dab->size,
                 colour,
                 .squash = scene->layer->squash,
                 .rough = scene->layer->rough,
                 .phase = phase};
    if (colour.a > 0 && dab->size >= 1)
        ARRAY_PUSH(&painter->air->washes, wash);
}

// From 0 to 1, for what has no life of its own and is held for as long as its part lasts.
static float held_age(const Fx *fx, double seconds)
{
    if (fx->part != FX_AURA)
        return fx->age < fx->ends ? (float)fmin(fx->age / fmax(fx->lasts, 0.01), 0.999) : 1;
    return (float)(fmin(seconds / HELD_EASING, 1) + fmax(fx->age - fx->ends, 0) / HELD_EASING) / 2;
}

static void play_particle(const Scene *scene, const Site *site, int member)
{
    const FxLayer *layer = scene->layer;
    const Fx *fx = scene->fx;
    uint64_t place = (uint64_t)(layer - fx->def->layers) * FX_MAX_PARTICLES + (uint64_t)member;
    Rng rng = rng_seeded(site->seed + hash_mix(place));
    double seconds = fx->age - site->born;
    float life = draw_from(&rng, layer->life);
    float age = life > 0 ? (float)(seconds / life) : held_age(fx, seconds);
    if (age >= 1 || (layer->follows && fx->age >= fx->ends))
        return;
    bool cold = layer->cold_ramp && layer->cools > 0 && age > layer->cools;
    float varied = 1 - layer->vary * rng_float(&rng, 0, 1);
    float half_angle = fx->form == FX_ROUND ? 180 : fmaxf(fx->half_angle, LEAST_SWEEP);
    Dab dab = {
        .layer = layer,
        .ink = {cold ? layer->cold_ramp : layer->ramp, fx_curve_at(&layer->tone, age),
                .fade = layer->fades < 1 ? fmaxf(age - layer->fades, 0) / (1 - layer->fades) : 0,
                .glows = layer->glows && !cold},
        .aim = scene->aim,
        .half_angle = half_angle * TURN / 360,
        .size = fx_curve_at(&layer->size, age) * varied * (layer->reach ? reach_of(scene) : 1),
        .width = fx_curve_at(&layer->width, age),
        .age = age,
        .seconds = (float)fmod(seconds, 3600),
        .seed = rng_next(&rng),
    };
    bool fits_body = layer->shape >= FX_RING && layer->shape <= FX_SHELL && !layer->reach;
    if (fits_body)
        dab.size *= anchor_of(scene, layer->at, site).scale;
    dab.size = fminf(dab.size, FX_MAX_SIZE);
    float among = layer->cluster > 1 ? (float)member / layer->cluster
                                     : (float)(site->index % site->count) / (float)site->count;
    float turns = layer->even ? among : rng_float(&rng, 0, 1);
    show(scene, &dab, move(scene, site, turns, fmaxf(life, 0.01f), &rng, &dab));
}

// How far through the layer's seconds a site comes to life.
static float lateness(const Scene *scene, const Site *site)
{
    if (scene->layer->wave) {
        vec3s origin = scene->fx->form == FX_POINTED ? scene->caster : (vec3s){0};
        return fminf(glms_vec3_distance(area_point(scene, site), origin) / reach_of(scene), 1);
    }
    float jitter = scene->layer->even || site->count == 1 ? 0 : noise_cell(0, 0, site->seed);
    return ((float)(site->index % site->count) + jitter) / (float)site->count;
}

static void play_round(const Scene *scene, uint32_t round)
{
    const FxLayer *layer = scene->layer;
    const Fx *fx = scene->fx;
    FxPainter *painter = scene->painter;
    float wanted = layer->count + layer->per_tile * (float)MAX(fx->tiles.count, 1);
    uint32_t count = (uint32_t)ceilf(fminf(wanted, FX_MAX_PARTICLES / layer->cluster));
    for (uint32_t i = 0; i < count; i++) {
        Site site = {.index = round * count + i, .count = count};
        site.seed = hash_mix(fx->seed + hash_mix(site.index));
        site.born = layer->start + layer->seconds * (round + (double)lateness(scene, &site));
        painter->particles += (int)layer->cluster;
        if (painter->particles > FX_PARTICLES_A_FRAME || painter->easel->work > FX_TEXELS_A_FRAME)
            return;
        bool lives = site.born <= fx->age && (site.born < fx->ends || !fx_part_lasts(fx->part));
        for (int member = 0; lives && member < (int)layer->cluster; member++)
            play_particle(scene, &site, member);
    }
}

static void play_layer(Scene *scene, const FxLayer *layer)
{
    double time = scene->fx->age - layer->start;
    bool held = layer->life.max == 0, repeats = fx_part_lasts(layer->part) && layer->seconds > 0;
    if (time < 0 || (held && !fx_part_lasts(layer->part)) ||
        (!repeats && !held && time > layer->seconds + layer->life.max))
        return;
    scene->layer = layer;
    scene->sprite =
        layer->shape == FX_SPRITE ? pack_find_sprite(scene->painter->pack, layer->name) : NULL;
    uint64_t last = repeats ? (uint64_t)(time / layer->seconds) : 0;
    uint64_t first = repeats ? (uint64_t)(fmax(time - layer->life.max, 0) / layer->seconds) : 0;
    for (uint64_t round = first; round <= last; round++)
        play_round(scene, (uint32_t)round);
}

static bool is_near(TexelRect view, WorldPoint point)
{
    TexelPoint at = camera_project(point);
    return texel_rect_contains(texel_rect_grown(view, VIEW_MARGIN), at.x, at.y);
}

void fx_paint(FxPainter *painter, const Fx *fx)
{
    Easel *easel = painter->easel;
    if (!is_near(easel->view, fx->target.feet) && !is_near(easel->view, fx->caster.feet))
        return;
    easel_move_to(easel, fx->target.feet);
    Scene scene = {painter,
                   fx,
                   easel_from_world(easel, fx->caster.feet),
                   .heart.z = fmaxf(fx->target.stature * 0.55f, 3),
                   .caster_scale = scale_of(fx->caster.stature),
                   .target_scale = scale_of(fx->target.stature)};
    float apart = hypotf(scene.caster.x, scene.caster.y);
    scene.aim = apart > 1 ? (vec3s){{-scene.caster.x / apart, -scene.caster.y / apart, 0}}
                          : (vec3s){{0, 1, 0}};
    scene.hand = glms_vec3_muladds(scene.aim, 10 * scene.caster_scale, scene.caster);
    scene.hand.z += fmaxf(fx->caster.stature * 0.62f, 8);
    for (size_t i = 0; i < fx->def->layer_count; i++) {
        const FxLayer *layer = &fx->def->layers[i];
        if (fx_plays(fx, layer) && layer->shape < FX_SHAKE)
            play_layer(&scene, layer);
    }
}

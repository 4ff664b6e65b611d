#include <math.h>

#include <cglm/struct/vec3.h>

#include "base/noise.h"
#include "render/fx/brushes.h"

#define TURN (2 * MATHS_PI)
#define OFF_THE_GROUND 2.0f
#define SPARK_BLUR 0.035f // seconds of its flight that a spark shows
#define BOLT_JOINT 9.0f   // texels
#define BOLT_FLICKERS 18  // a second
#define NUDGE 0.01f       // or a line along the edges of texels skips some

enum {
    MOST_STEPS = 1500 // along one line
};

typedef struct Stroke {
    vec3s from, to;
    float from_width, to_width; // to each side
    float from_shade, to_shade;
    float across; // tones lost from its middle to its edge; below 0, from one edge to the other
} Stroke;

static vec3s along(vec3s from, vec3s way, float share)
{
    return glms_vec3_add(from, glms_vec3_scale(way, share));
}

static float shown_length(vec3s way)
{
    return hypotf(way.x, way.y - way.z);
}

// A run of texels across the line for each along it, so that a thin one has no doubled corners.
static void draw(Easel *easel, const Ink *ink, Stroke line)
{
    vec3s way = glms_vec3_sub(line.to, line.from);
    float dx = way.x, dy = way.y - way.z, longer = fmaxf(fabsf(dx), fabsf(dy));
    bool steep = fabsf(dy) > fabsf(dx);
    float stretch = longer > 0 ? hypotf(dx, dy) / longer : 1;
    int steps = (int)fminf(ceilf(longer), MOST_STEPS);
    for (int step = 0; step <= steps; step++) {
        float share = steps > 0 ? (float)step / (float)steps : 0;
        vec3s at = along(line.from, way, share);
        float half = maths_lerp(line.from_width, line.to_width, share) * stretch;
        float shade = maths_lerp(line.from_shade, line.to_shade, share);
        int x = maths_floor(at.x + NUDGE), y = maths_floor(at.y - at.z + NUDGE), reach = (int)half;
        for (int aside = -reach; aside <= reach; aside++) {
            float out = reach > 0 ? (float)aside / (float)reach : 0;
            float lost = line.across < 0 ? -line.across * out : line.across * out * out;
            easel_put(easel, steep ? x + aside : x, steep ? y : y + aside,
                      at.z + OFF_THE_GROUND + half * (1 - fabsf(out)), ink, shade - lost);
        }
    }
}

void brush_spark(Easel *easel, const Dab *dab)
{
    draw(easel, &dab->ink,
         (Stroke){along(dab->at, dab->way, -SPARK_BLUR * dab->size), dab->at, 0, dab->width,
                  .from_shade = -1.5f, .across = 1});
}

// The way it flies, so long that it shows as one texel.
static vec3s heading(const Dab *dab)
{
    float length = shown_length(dab->way);
    return length > 0.01f ? glms_vec3_scale(dab->way, 1 / length) : (vec3s){{0, 0, 1}};
}

void brush_shard(Easel *easel, const Dab *dab)
{
    vec3s way = heading(dab);
    for (int end = 0; end < 2; end++) {
        vec3s tip = along(dab->at, way, dab->size * (end ? 0.7f : -1.3f));
        draw(easel, &dab->ink,
             (Stroke){dab->at, tip, dab->width + 0.5f, 0, 0, end ? 1 : -1, .across = -1});
    }
}

// The shaft has the ink's ramp, and the head and the feathers the layer's other.
void brush_arrow(Easel *easel, const Dab *dab)
{
    vec3s way = heading(dab), tail = along(dab->at, way, -dab->size);
    Ink ink = dab->ink;
    ink.outlined = true;
    draw(easel, &ink, (Stroke){tail, dab->at});
    ink.ramp = dab->layer->cold_ramp ? dab->layer->cold_ramp : ink.ramp;
    draw(easel, &ink, (Stroke){dab->at, along(dab->at, way, 4), 1.5f, 0, 1, 2, .across = -0.8f});
    draw(easel, &ink,
         (Stroke){tail, along(tail, way, 3), dab->width, dab->width / 2, 2, 1, .across = -0.6f});
}

// It narrows to nothing if it is `rough`.
void brush_beam(Easel *easel, const Dab *dab)
{
    float rough = dab->layer->rough;
    draw(easel, &dab->ink,
         (Stroke){dab->at, glms_vec3_add(dab->at, dab->way), dab->width,
                  dab->width * fmaxf(1 - rough, 0), 0.5f, 0.5f - rough, .across = 2.6f});
}

// Square to a line as it shows, and at its depth.
static vec3s square_to(vec3s way)
{
    float length = fmaxf(shown_length(way), 0.01f);
    return (vec3s){{(way.z - way.y) / length, way.x / length, 0}};
}

static void draw_jagged(Easel *easel, const Dab *dab, Stroke whole, uint64_t seed, int forks)
{
    vec3s way = glms_vec3_sub(whole.to, whole.from), aside = square_to(way), from = whole.from;
    int joints = (int)maths_clampf(shown_length(way) / BOLT_JOINT, 2, 64);
    for (int i = 1; i <= joints; i++) {
        float share = (float)i / (float)joints;
        float wander = (noise_cell(i, 0, seed) - 0.5f) * 1.2f +
                       (noise_value((float)i / 3, 0, seed) - 0.5f) * 2.4f * sinf(share * MATHS_PI);
        vec3s to = along(along(whole.from, way, share), aside, i < joints ? wander * dab->size : 0);
        float width = maths_lerp(whole.from_width, whole.to_width, share);
        draw(easel, &dab->ink,
             (Stroke){from, to, width, width, whole.from_shade, whole.from_shade, .across = 2.4f});
        from = to;
        if (noise_cell(i, 1, seed) * (float)joints >= (float)forks)
            continue;
        vec3s tip = along(along(to, heading(dab), dab->size * (dab->layer->inward ? -4 : 4)), aside,
                          (noise_cell(i, 2, seed) - 0.5f) * dab->size * 10);
        draw_jagged(easel, dab, (Stroke){to, tip, .from_shade = -1}, seed + (uint64_t)i, 0);
    }
}

// `size` is how far it strays and `points` how often it forks. One that glows flickers.
void brush_bolt(Easel *easel, const Dab *dab)
{
    uint64_t flicker = dab->ink.glows ? (uint64_t)(dab->seconds * BOLT_FLICKERS) : 0;
    Stroke whole = {dab->at, glms_vec3_add(dab->at, dab->way), dab->width,
                    dab->width * fmaxf(1 - dab->layer->rough, 0)};
    draw_jagged(easel, dab, whole, hash_mix(dab->seed + flicker), (int)dab->layer->points);
}

// A band round a point, lying level or facing the viewer. With a `span` it is a crescent that
// trails from its head.
typedef struct Band {
    float radius, width, squash;
    float head, span; // radians
    float tilt;       // by which it is turned on the screen
    bool upright;
} Band;

static void paint_band_texel(Easel *easel, const Dab *dab, const Band *band, int x, int y)
{
    float dx = (float)x + 0.5f - dab->at.x, dy = (float)y + 0.5f - (dab->at.y - dab->at.z);
    float u = dx, v = dy;
    if (band->tilt != 0) {
        u = dx * cosf(band->tilt) + dy * sinf(band->tilt);
        v = dy * cosf(band->tilt) - dx * sinf(band->tilt);
    }
    v /= band->squash;
    float away = sqrtf(u * u + v * v), inside = band->radius - away;
    if (inside < 0 || inside > band->width + 1 / band->squash)
        return;
    // One texel, measured along the radius.
    float least = fmaxf(fabsf(u), fabsf(v) / band->squash) / fmaxf(away, 0.01f);
    float width = band->width, shade = 0;
    if (band->span != 0) {
        float behind =
            remainderf(band->head - band->span / 2 - atan2f(v, u), TURN) / band->span + 0.5f;
        if (behind < 0 || behind > 1)
            return;
        width *= fminf(behind * 6, (1 - behind) * 1.2f);
        shade = 0.5f - behind * 1.6f;
    }
    float noise = easel_noise(easel, dx * 1.3f + (float)(dab->seed % 64), dy * 1.3f);
    width *= 1 + (noise - 0.6f) * 1.6f * dab->layer->rough;
    Ink ink = dab->ink;
    if (dab->layer->rough > 0)
        ink.fade = noise < ink.fade ? 1 : 0;
    if (inside < fmaxf(width, least))
        easel_put(easel, x, y, dab->at.z + (band->upright ? 14 - dy / 2 : OFF_THE_GROUND), &ink,
                  shade + (width < 2 ? 0 : 0.7f - 2.4f * inside / width));
}

static void draw_band(Easel *easel, const Dab *dab, Band band)
{
    band.squash = fmaxf(band.squash, 0.1f);
    float tall = band.tilt != 0 ? band.radius : band.radius * band.squash;
    float hole = band.tilt != 0 ? 0 : fmaxf(band.radius - band.width - 1 / band.squash, 0);
    TexelRect box = brush_box(easel, dab->at, band.radius, tall, tall);
    for (int y = box.top; y < box.bottom; y++) {
        float v = ((float)y + 0.5f - (dab->at.y - dab->at.z)) / band.squash;
        float empty = sqrtf(fmaxf(hole * hole - v * v, 0)) - 1;
        for (int x = box.left; x < box.right; x++) {
            if (fabsf((float)x - dab->at.x) >= empty)
                paint_band_texel(easel, dab, &band, x, y);
        }
    }
}

// With `points` it is that many wisps, which chase each other round.
void brush_ring(Easel *easel, const Dab *dab)
{
    const FxLayer *layer = dab->layer;
    Band band = {dab->size, dab->width, layer->squash};
    if (layer->points == 0)
        draw_band(easel, dab, band);
    band.span = copysignf(0.75f * TURN / fmaxf(layer->points, 1), layer->spin);
    for (int i = 0; i < (int)layer->points; i++) {
        float turns = noise_cell(0, 0, dab->seed) + dab->seconds * layer->spin;
        band.head = (turns + (float)i / layer->points) * TURN;
        draw_band(easel, dab, band);
    }
}

static vec3s on_circle(const Dab *dab, float radius, float turns)
{
    return (vec3s){{dab->at.x + radius * cosf(turns * TURN),
                    dab->at.y + radius * sinf(turns * TURN) * dab->layer->squash, dab->at.z}};
}

// Two circles with runes between them, round a star of `points`.
void brush_sigil(Easel *easel, const Dab *dab)
{
    const float rim = fminf(6, dab->size / 3), inner = dab->size - rim;
    float turns = dab->seconds * dab->layer->spin;
    int points = (int)dab->layer->points, runes = (int)(dab->size * 0.7f);
    draw_band(easel, dab, (Band){dab->size, 1, dab->layer->squash});
    Dab faint = *dab;
    faint.ink.tone -= 1;
    draw_band(easel, &faint, (Band){inner, 1, dab->layer->squash});
    for (int i = 0; i < runes; i++) {
        float at = (float)i / (float)runes - turns, slope = noise_cell(i, 0, 3) - 0.5f;
        draw(easel, &dab->ink,
             (Stroke){on_circle(dab, inner + 1.5f, at),
                      on_circle(dab, dab->size - 2.5f, at + slope / (float)runes), .to_shade = 1});
    }
    int skip = points < 5 ? 1 : (points - 1) / 2;
    for (int i = 0; i < points; i++) {
        draw(easel, &faint.ink,
             (Stroke){on_circle(dab, inner, turns + (float)i / (float)points),
                      on_circle(dab, inner, turns + (float)(i + skip) / (float)points),
                      .from_shade = 1});
    }
}

// The head crosses the arc in the first half of its life, and the tail follows in the second.
static void swing(Band *band, const Dab *dab, float middle, float half_angle)
{
    float head = 1 - powf(1 - fminf(dab->age * 2, 1), 2);
    float tail = maths_smoothstep(0.2f, 1, dab->age) * 0.98f * head;
    float way = dab->layer->spin < 0 ? -1 : 1;
    band->head = middle + (2 * head - 1) * half_angle * way;
    band->span = fmaxf((head - tail) * 2 * half_angle, 0.01f) * way;
}

void brush_sweep(Easel *easel, const Dab *dab)
{
    Band band = {dab->size, dab->width, dab->layer->squash};
    swing(&band, dab, atan2f(dab->aim.y, dab->aim.x), dab->half_angle);
    draw_band(easel, dab, band);
}

// A cut through its point, turned by `tilt` and away from the caster.
void brush_slash(Easel *easel, const Dab *dab)
{
    bool mirrored = dab->aim.x < 0;
    Band band = {dab->size, dab->width, dab->layer->squash, .upright = true,
                 .tilt = (mirrored ? -1 : 1) * dab->layer->tilt * TURN};
    FxLayer layer = *dab->layer;
    layer.spin = mirrored ? -1 : 1;
    Dab cut = *dab;
    cut.layer = &layer;
    cut.at.x -= sinf(band.tilt) * band.radius * band.squash * 0.7f;
    cut.at.y += cosf(band.tilt) * band.radius * band.squash * 0.7f;
    swing(&band, &cut, -TURN / 4, TURN / 5);
    draw_band(easel, &cut, band);
}

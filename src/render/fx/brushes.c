#include "render/fx/brushes.h"

#include <math.h>

#include "base/noise.h"

TexelRect brush_box(const Easel *easel, vec3s at, float across, float above, float below)
{
    float y = at.y - at.z;
    TexelRect box = {maths_floor(at.x - across), maths_floor(y - above),
                     maths_floor(at.x + across) + 1, maths_floor(y + below) + 1};
    return texel_rect_shared(box, easel->clip);
}

// Small shapes keep their form only if their middle is a texel's.
static vec3s snapped(vec3s at)
{
    return (vec3s){{floorf(at.x) + 0.5f, floorf(at.y - at.z) + 0.5f + at.z, at.z}};
}

static float chance(const Dab *dab, int which)
{
    return noise_cell(which, 0, dab->seed);
}

// It is eaten away from below, and not dithered, as it fades.
void brush_ball(Easel *easel, const Dab *dab)
{
    vec3s at = snapped(dab->at);
    float radius = fmaxf(dab->size, 0.5f), rough = radius < 2 ? 0 : dab->layer->rough;
    float grain = 13 / (radius + 4), left = chance(dab, 0) * EASEL_NOISE_SIDE;
    float top = chance(dab, 1) * EASEL_NOISE_SIDE + dab->seconds * 12;
    float eaten = radius < 2 ? 0 : dab->ink.fade;
    Ink ink = dab->ink;
    ink.fade -= eaten;
    float detail = 0.75f * maths_smoothstep(3, 14, radius); // or a large one is a smooth blob
    float fine = fmaxf(grain * 2.3f, 0.7f), bound = radius * (1 + 0.2f * rough * (1 + detail));
    TexelRect box = brush_box(easel, at, bound, bound, bound);
    for (int y = box.top; y < box.bottom; y++) {
        float dy = (float)y + 0.5f - (at.y - at.z), v = dy / radius;
        for (int x = box.left; x < box.right; x++) {
            float dx = (float)x + 0.5f - at.x, u = dx / radius;
            float noise = easel_noise(easel, left + dx * grain, top + dy * grain) - 0.5f;
            noise += detail * (easel_noise(easel, top + dx * fine, left + dy * fine) - 0.5f);
            float edge = 1 + noise * 0.4f * rough, out = (u * u + v * v) / (edge * edge);
            if (out > 1)
                continue;
            float hollow = sqrtf(u * u + (v - 0.5f) * (v - 0.5f)) + noise * 0.9f;
            if (eaten > 0 && hollow < eaten * 2 - 0.3f)
                continue;
            float lit = (u + 0.25f) * (u + 0.25f) + (v + 0.3f) * (v + 0.3f);
            float shade = radius < 1.5f ? 0
                          : ink.glows   ? 1 - 1.2f * lit - 0.8f * out + noise * 1.4f * rough
                                        : 0.6f - 0.9f * lit + noise * 1.1f * rough;
            easel_put(easel, x, y, at.z - dy / 2 + sqrtf(1 - out) * radius * 0.7f, &ink, shade);
        }
    }
}

// A drop that stands on its point, `width` times as tall as it is wide, and licks upwards.
void brush_flame(Easel *easel, const Dab *dab)
{
    float radius = fmaxf(dab->size, 0.6f), tall = 2 * radius * fmaxf(dab->width, 1);
    float left = chance(dab, 0) * EASEL_NOISE_SIDE, top = dab->seconds * 46;
    float grain = 14 / (radius + 4);
    Ink ink = dab->ink;
    ink.fade = 0;
    TexelRect box = brush_box(easel, dab->at, radius * 1.8f, tall, 0);
    for (int y = box.top; y < box.bottom; y++) {
        float up = dab->at.y - dab->at.z - (float)y, along = maths_clampf(up / tall, 0, 1);
        float girth = along < 0.25f ? sqrtf(along * (8 - 16 * along)) : (1 - along) / 0.75f;
        float lean = (easel_noise(easel, left, top - up * grain * 0.6f) - 0.5f) * along * 2.4f;
        for (int x = box.left; x < box.right; x++) {
            float u = ((float)x + 0.5f - dab->at.x) / radius - lean;
            float noise =
                easel_noise(easel, left + 20 + u * radius * grain, top - up * grain * 0.5f);
            float depth =
                girth - fabsf(u) - (noise - 0.4f) * (along + dab->ink.fade) - dab->ink.fade;
            if (depth > 0)
                easel_put(easel, x, y, dab->at.z + up + 1 + depth * radius * 0.5f, &ink,
                          depth * 3.2f - 1.2f - along * 0.8f);
        }
    }
}

// A twinkle: a cross, which is thicker at its heart when it is large.
void brush_star(Easel *easel, const Dab *dab)
{
    vec3s at = snapped(dab->at);
    float arm = roundf(dab->size);
    TexelRect box = brush_box(easel, at, arm, arm, arm);
    for (int y = box.top; y < box.bottom; y++) {
        float dy = (float)y + 0.5f - (at.y - at.z), v = roundf(fabsf(dy));
        for (int x = box.left; x < box.right; x++) {
            float u = roundf(fabsf((float)x + 0.5f - at.x));
            if (u * v == 0 || (u + 0.5f) * (v + 0.5f) * (u + v) < arm * arm * 0.32f)
                easel_put(easel, x, y, at.z - dy / 2 + arm, &dab->ink,
                          1 - 2 * (u + v) / (arm + 1.5f));
        }
    }
}

void brush_bubble(Easel *easel, const Dab *dab)
{
    vec3s at = snapped(dab->at);
    float radius = dab->size, thick = fmaxf(dab->width, 1);
    TexelRect box = brush_box(easel, at, radius, radius, radius);
    for (int y = box.top; y < box.bottom; y++) {
        float dy = (float)y + 0.5f - (at.y - at.z);
        for (int x = box.left; x < box.right; x++) {
            float dx = (float)x + 0.5f - at.x, inside = radius - sqrtf(dx * dx + dy * dy);
            if (inside >= 0 && inside < thick)
                easel_put(easel, x, y, at.z - dy / 2 + radius / 2, &dab->ink,
                          -0.8f * (dx + dy) / (radius + 0.1f));
        }
    }
}

// A glassy globe, `width` times as tall as it is wide: a rim, a gleam that circles it, and with
// `points` a net of that many meridians.
void brush_shell(Easel *easel, const Dab *dab)
{
    vec3s at = snapped(dab->at);
    float radius = fmaxf(dab->size, 1), tall = radius * fmaxf(dab->width, 0.2f);
    float turn = dab->seconds * dab->layer->spin, points = dab->layer->points;
    TexelRect box = brush_box(easel, at, radius, tall, tall);
    for (int y = box.top; y < box.bottom; y++) {
        float dy = (float)y + 0.5f - (at.y - at.z), v = dy / tall;
        for (int x = box.left; x < box.right; x++) {
            float u = ((float)x + 0.5f - at.x) / radius, out = sqrtf(u * u + v * v);
            if (out > 1)
                continue;
            float inside = (1 - out) * radius, near = sqrtf(1 - out * out);
            float gleam = cosf(atan2f(v, u) - (turn + 0.625f) * 2 * MATHS_PI);
            float round = points > 0 ? (atan2f(u, near) / (2 * MATHS_PI) + turn) * points : 0;
            float mesh = 0.2f * points / radius;
            bool net = points > 0 && (fabsf(remainderf(round + v * 0.9f, 1)) < mesh ||
                                      fabsf(remainderf(round - v * 0.9f, 1)) < mesh);
            bool glint = gleam > 0.88f && inside > 2.5f && inside < 4;
            if (inside < 1 || glint || net || (inside < 3 && (x + y) % 2 == 0))
                easel_put(easel, x, y, at.z - dy / 2 + near * radius + radius / 3, &dab->ink,
                          glint        ? 2
                          : inside < 1 ? gleam
                                       : -0.7f);
        }
    }
}

// A crystal or a fang of rock that stands on its point, `size` tall. It leans the way it was sent.
void brush_spike(Easel *easel, const Dab *dab)
{
    float tall = dab->size, half = dab->width;
    float lean = maths_clampf(dab->way.x / 20, -1, 1) + (chance(dab, 0) - 0.5f) * 0.3f;
    Ink ink = dab->ink;
    ink.outlined = true;
    TexelRect box = brush_box(easel, dab->at, half + tall * fabsf(lean), tall, 1);
    for (int y = box.top; tall >= 1 && y < box.bottom; y++) {
        float up = dab->at.y - dab->at.z - (float)y, along = up / tall;
        float girth = half * fminf(0.8f + along * 0.6f, (1 - along) * 1.5f) + 0.3f;
        for (int x = box.left; x < box.right; x++) {
            float u = ((float)x + 0.5f - dab->at.x - up * lean) / girth;
            if (girth > 0 && fabsf(u) <= 1)
                easel_put(easel, x, y, dab->at.z + up + 2, &ink,
                          (u < -0.35f  ? 0.4f
                           : u < 0.15f ? 1.2f
                                       : -1.2f) +
                              along * 1.2f - 0.5f);
        }
    }
}

// A tumbling lump of flat faces.
void brush_rock(Easel *easel, const Dab *dab)
{
    enum {
        SIDES = 6
    };
    float normals[SIDES][2], reaches[SIDES];
    for (int i = 0; i < SIDES; i++) {
        float turns = ((float)i + chance(dab, i) * 0.5f) / SIDES + dab->seconds * dab->layer->tilt;
        normals[i][0] = cosf(turns * 2 * MATHS_PI);
        normals[i][1] = sinf(turns * 2 * MATHS_PI);
        reaches[i] = fmaxf(dab->size, 0.8f) * (0.75f + 0.25f * chance(dab, SIDES + i));
    }
    Ink ink = dab->ink;
    ink.outlined = true;
    vec3s at = snapped(dab->at);
    float bound = dab->size * 1.3f;
    TexelRect box = brush_box(easel, at, bound, bound, bound);
    for (int y = box.top; y < box.bottom; y++) {
        float dy = (float)y + 0.5f - (at.y - at.z);
        for (int x = box.left; x < box.right; x++) {
            float dx = (float)x + 0.5f - at.x, out = 0.5f, shade = 0.4f;
            for (int i = 0; i < SIDES; i++) {
                float beyond = (dx * normals[i][0] + dy * normals[i][1]) / reaches[i];
                if (beyond > out) {
                    out = beyond;
                    shade = -0.8f * normals[i][0] - 1.3f * normals[i][1];
                }
            }
            if (out <= 1)
                easel_put(easel, x, y, at.z - dy / 2 + dab->size + 2, &ink, shade);
        }
    }
}

// Centred, in the ink's ramp, with its middle tone as the ink's. `size` widens it, from 0 to 1.
void brush_sprite(Easel *easel, const Dab *dab)
{
    const SpriteImage *image = dab->image;
    if (!image || dab->size < 0.05f)
        return;
    vec3s at = snapped(dab->at);
    float wide = (float)image->width / 2, tall = (float)image->height / 2;
    TexelRect box = brush_box(easel, at, wide * dab->size, tall, tall);
    for (int y = box.top; y < box.bottom; y++) {
        float dy = (float)y + 0.5f - (at.y - at.z);
        for (int x = box.left; x < box.right; x++) {
            int column = maths_floor(((float)x + 0.5f - at.x) / dab->size + wide + 0.01f);
            const SpriteTexel *texel = sprite_image_at(image, image->left + column,
                                                       image->top + maths_floor(dy + tall + 0.01f));
            if (texel)
                easel_put(easel, x, y, at.z - dy + dab->width, &dab->ink,
                          sprite_texel_tone(texel) - 4);
        }
    }
}

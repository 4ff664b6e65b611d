#include "render/light/daylight.h"

#include <math.h>

#include <cglm/struct/vec3.h>

#include "base/maths.h"
#include "base/memory.h"

enum {
    HOURS_IN_A_DAY = 24
};

static const Daylight night = {
    .azimuth = 140,
    .elevation = 50,
    .sun = {{0.48f, 0.58f, 0.8f}},
    .sky = {{0.36f, 0.44f, 0.68f}},
    .shift = {{-1.1f, -0.1f, 0.6f}},
    .tint = {{0.42f, 0.6f, 1.15f}},
    .tint_amount = 0.52f,
    .moonlight = 1,
    .lift = {{0.01f, 0.015f, 0.04f}},
    .lamps = 1,
    .windows = 1,
    .wind = 0.75f,
};

static const Daylight morning = {
    .azimuth = 136,
    .elevation = 29,
    .sun = {{1.13f, 0.94f, 0.93f}},
    .sky = {{0.78f, 0.75f, 1.0f}},
    .shift = {{-0.9f, 0.25f, 0.75f}},
    .tint = {{0.86f, 0.68f, 1.05f}},
    .tint_amount = 0.24f,
    .moonlight = 0.45f,
    .lift = {{0.06f, 0.025f, 0.06f}},
    .lamps = 0.2f,
    .windows = 0.6f,
    .clouds = 0.15f,
    .wind = 0.85f,
};

static const Daylight day = {
    .azimuth = 126,
    .elevation = 46,
    .sun = {{1.05f, 1.01f, 0.92f}},
    .sky = {{0.8f, 0.86f, 1.02f}},
    .shift = {{-1.1f, 0.2f, 0.7f}},
    .tint = {{0.6f, 0.7f, 1}},
    .tint_amount = 0.08f,
    .lift = {{0.01f, 0.01f, 0.02f}},
    .windows = 0.4f,
    .clouds = 0.25f,
    .wind = 1,
};

static const Daylight golden = {
    .azimuth = 114,
    .elevation = 27,
    .sun = {{1.16f, 0.99f, 0.78f}},
    .sky = {{0.74f, 0.74f, 0.95f}},
    .shift = {{-1, 0.3f, 0.8f}},
    .tint = {{0.7f, 0.66f, 1}},
    .tint_amount = 0.16f,
    .lift = {{0.03f, 0.01f, 0.02f}},
    .lamps = 0.35f,
    .windows = 0.7f,
    .clouds = 0.1f,
    .wind = 1,
};

static const Daylight dusk = {
    .azimuth = 114,
    .elevation = 24,
    .sun = {{1.0f, 0.76f, 0.62f}},
    .sky = {{0.5f, 0.56f, 0.84f}},
    .shift = {{-1, 0.1f, 0.7f}},
    .tint = {{0.56f, 0.6f, 1.12f}},
    .tint_amount = 0.3f,
    .moonlight = 0.25f,
    .lift = {{0.02f, 0.01f, 0.04f}},
    .lamps = 0.75f,
    .windows = 0.95f,
    .wind = 0.85f,
};

static const struct {
    float hour;
    const Daylight *light;
} schedule[] = {
    {0, &night},    {5, &night},     {6.4f, &morning},
    {8.5f, &day},   {16.2f, &day},   {17.6f, &golden},
    {18.4f, &dusk}, {19.2f, &night}, {HOURS_IN_A_DAY, &night},
};

Daylight daylight_blend(const Daylight *from, const Daylight *to, float t)
{
    return (Daylight){
        .azimuth = maths_lerp(from->azimuth, to->azimuth, t),
        .elevation = maths_lerp(from->elevation, to->elevation, t),
        .sun = glms_vec3_lerp(from->sun, to->sun, t),
        .sky = glms_vec3_lerp(from->sky, to->sky, t),
        .shift = glms_vec3_lerp(from->shift, to->shift, t),
        .tint = glms_vec3_lerp(from->tint, to->tint, t),
        .tint_amount = maths_lerp(from->tint_amount, to->tint_amount, t),
        .moonlight = maths_lerp(from->moonlight, to->moonlight, t),
        .lift = glms_vec3_lerp(from->lift, to->lift, t),
        .lamps = maths_lerp(from->lamps, to->lamps, t),
        .windows = maths_lerp(from->windows, to->windows, t),
        .clouds = maths_lerp(from->clouds, to->clouds, t),
        .wind = maths_lerp(from->wind, to->wind, t),
    };
}

Daylight daylight_at(float hour)
{
    hour -= floorf(hour / HOURS_IN_A_DAY) * HOURS_IN_A_DAY;
    for (size_t i = 1; i < COUNT_OF(schedule); i++) {
        if (hour <= schedule[i].hour) {
            float t = (hour - schedule[i - 1].hour) / (schedule[i].hour - schedule[i - 1].hour);
            return daylight_blend(schedule[i - 1].light, schedule[i].light, t);
        }
    }
    return night;
}

Daylight daylight_underground(void)
{
    Daylight light = night;
    light.sun = light.sky = (vec3s){{0.34f, 0.36f, 0.52f}};
    light.elevation = 84; // so that nothing casts a moon's shadow
    light.wind = 0;
    return light;
}

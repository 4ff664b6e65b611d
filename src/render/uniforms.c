#include "render/uniforms.h"

#include <math.h>

#include "render/gpu/program.h"

enum {
    PLANE_PERIOD = 4096,   // texels after which the shaders' waves repeat
    SECONDS_PERIOD = 10240 // the same for time; it keeps a float exact to a millisecond
};

// In the std140 layout.
typedef struct FrameUniforms {
    int32_t view_size[2], view_origin[2];
    int32_t backdrop_origin[2], backdrop_size[2];
    int32_t shadow_origin[2], shadow_size[2];
    float shadow_offset[2], shadow_window[2];
    float slide[2], ground, seconds;
    vec3s toward_sun;
    float wind;
    vec3s sun;
    float lamps;
    vec3s sky;
    float windows;
    vec3s shift;
    float clouds;
    vec3s tint;
    float tint_amount;
    vec3s lift;
    float moonlight;
    float snow;
    int32_t snow_ramp, padding[2];
} FrameUniforms;

static void describe_shadows(FrameUniforms *uniforms, const Camera *camera, const ShadowMap *map)
{
    TexelRect window = map->grid.window;
    float ground = (float)camera->ground;
    uniforms->toward_sun = map->sun.toward;
    uniforms->slide[0] = map->sun.slide_x;
    uniforms->slide[1] = map->sun.slide_y;
    uniforms->shadow_size[0] = MAX(map->texture.width, 1);
    uniforms->shadow_size[1] = MAX(map->texture.height, 1);
    uniforms->shadow_origin[0] = maths_wrap(window.left, uniforms->shadow_size[0]);
    uniforms->shadow_origin[1] = maths_wrap(window.top, uniforms->shadow_size[1]);
    uniforms->shadow_offset[0] =
        (float)(camera->rect.left - window.left) + ground * map->sun.slide_x;
    uniforms->shadow_offset[1] = (float)(camera->rect.top - window.top) + ground * map->sun.slide_y;
    uniforms->shadow_window[0] = (float)(window.right - window.left);
    uniforms->shadow_window[1] = (float)(window.bottom - window.top);
}

void uniforms_upload(GLuint buffer, const Camera *camera, const Daylight *light,
                     const Backdrop *backdrop, const ShadowMap *shadows, double seconds)
{
    TexelRect rect = camera->rect;
    const Texture *texture = &backdrop->texture;
    FrameUniforms uniforms = {
        .view_size = {rect.right - rect.left, rect.bottom - rect.top},
        .view_origin = {maths_wrap(rect.left, PLANE_PERIOD), maths_wrap(rect.top, PLANE_PERIOD)},
        .backdrop_origin = {maths_wrap(rect.left, texture->width),
                            maths_wrap(rect.top, texture->height)},
        .backdrop_size = {texture->width, texture->height},
        .ground = (float)camera->ground,
        .seconds = (float)fmod(seconds, SECONDS_PERIOD),
        .wind = light->wind,
        .sun = light->sun,
        .lamps = light->lamps,
        .sky = light->sky,
        .windows = light->windows,
        .shift = light->shift,
        .clouds = light->clouds,
        .tint = light->tint,
        .tint_amount = light->tint_amount,
        .lift = light->lift,
        .moonlight = light->moonlight,
        .snow = light->snow,
        .snow_ramp = light->snow_ramp,
    };
    describe_shadows(&uniforms, camera, shadows);
    glBindBufferBase(GL_UNIFORM_BUFFER, PROGRAM_FRAME_BINDING, buffer);
    glBufferData(GL_UNIFORM_BUFFER, sizeof uniforms, &uniforms, GL_STREAM_DRAW);
}

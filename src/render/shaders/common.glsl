// Put before every shader. Positions are texels from the top left of the camera's rectangle.
precision highp float;
precision highp int;
precision highp sampler2D;
precision highp isampler2D;
precision highp usampler2D;

// Matches FrameUniforms in render/uniforms.c.
#define FRAME(X) \
    X(ivec2, u_view_size) \
    X(ivec2, u_view_origin) /* in the picture's plane, wrapped at PLANE_PERIOD */ \
    X(ivec2, u_backdrop_origin) \
    X(ivec2, u_backdrop_size) \
    X(ivec2, u_shadow_origin) /* where the shadow map's window starts in its texture */ \
    X(ivec2, u_shadow_size) \
    X(vec2, u_shadow_offset) /* of the view's ground within that window */ \
    X(vec2, u_shadow_window) \
    X(vec2, u_slide) /* see light/shadow.h */ \
    X(float, u_ground) \
    X(float, u_seconds) \
    X(vec3, u_toward_sun) \
    X(float, u_wind) \
    X(vec3, u_sun) \
    X(float, u_lamps) \
    X(vec3, u_sky) \
    X(float, u_windows) \
    X(vec3, u_shift) \
    X(float, u_clouds) \
    X(vec3, u_tint) \
    X(float, u_tint_amount) \
    X(vec3, u_lift) \
    X(float, u_moonlight) \
    X(float, u_snow) \
    X(int, u_snow_ramp)

// A pass that covers the picture gets them through its vertex shader. Mesa's software driver checks
// the bounds of every read of a uniform, which would take a quarter of the frame.
#define AS_FIELD(type, name) type name;
#define AS_INPUT(type, name) flat in type name;
#define AS_OUTPUT(type, name) flat out type name;
#if defined(COVER) && defined(VERTEX)
layout(std140) uniform Frame { FRAME(AS_FIELD) } frame;
FRAME(AS_OUTPUT)
#elif defined(COVER)
FRAME(AS_INPUT)
#else
layout(std140) uniform Frame { FRAME(AS_FIELD) };
#endif

const float PLANE_PERIOD = 4096.0;
const float TEXELS_PER_METRE = 22.627417;
const float HALF_TILE = 16.0;
const int SHADE_MARGIN = 64; // texels around the view in the stage's shade target

// The G-buffer's layout, from render/texel.h. A lit texel keeps the second word.
const uint KIND_BUILT = 1u;
const uint KIND_LEAF = 2u;
const uint KIND_TUFT = 3u;
const uint KIND_FIGURE = 4u;
const uint KIND_METAL = 5u;
const uint KIND_GROUND = 6u;
const uint KIND_WATER = 7u;
const uint GLOW_WINDOW = 1u;
const uint GLOW_FIRE = 3u;
const uint OBJECT_BUILT = 1u;
const uint OBJECT_VIEWER = 2u;
const uint INDOORS = 1u << 21;
const uint FLASHING = 1u << 30;
const uint HIGHLIGHTED = 1u << 31;

float height_of(uvec2 texel)
{
    return float(int(texel.y << 16) >> 16) * 0.25;
}

uint kind_of(uvec2 texel)
{
    return texel.y >> 16 & 7u;
}

uint glow_of(uvec2 texel)
{
    return texel.y >> 19 & 3u;
}

uint sway_of(uvec2 texel)
{
    return texel.y >> 22 & 3u;
}

uint object_of(uvec2 texel)
{
    return texel.y >> 24 & 63u;
}

// Of a lit texel. Its fourth byte is how much it blooms, or for water, the rows to its mirror image.
vec3 colour_of(uvec2 texel)
{
    return vec3(ivec3(texel.xxx >> uvec3(0u, 8u, 16u) & 255u)) * (1.0 / 255.0);
}

float luminance(vec3 colour)
{
    return dot(colour, vec3(0.3, 0.59, 0.11));
}

// Like a sine with a period of 1, at a fraction of the cost on a software driver.
float wave(float phase)
{
    float ramp = fract(phase) * 2.0 - 1.0;
    return 4.0 * ramp * (abs(ramp) - 1.0);
}

// The 4 by 4 Bayer matrix, from 0 to 15.
int dither(ivec2 at)
{
    int crossed = at.x ^ at.y;
    return (crossed & 1) << 3 | (at.y & 1) << 2 | (crossed & 2) | (at.y & 2) >> 1;
}

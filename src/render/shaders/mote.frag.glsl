// Draws the shapes of render/effects/air.h, with hard edges and a few steps of opacity.
uniform usampler2D u_lit;

flat in vec4 v_rect;
flat in vec4 v_colour;
flat in vec4 v_form;

out vec4 o_colour;

const int PUFF = 0;
const int GLOW = 1;
const int STREAK = 2;
const int SPLASH = 3;

// In each, `at` is texels from the middle and `extent` is half the size. They return the coverage.
float puff(vec2 at, float extent, float phase)
{
    vec2 way = at / extent;
    float lumps = wave(way.x * 0.6 + phase) * wave(way.y * 0.6 + phase * 3.0);
    return float(length(way) < 0.88 + 0.16 * lumps);
}

float glow(vec2 at)
{
    float away = length(at);
    return away < 0.5 ? 1.0 : away < 1.2 ? 0.7 : away < 2.4 ? 0.25 : away < 4.6 ? 0.07 : 0.0;
}

// It is faint at its tail.
float streak(vec2 at, vec2 extent)
{
    float along = (at.y + extent.y) / (2.0 * extent.y);
    return floor(at.x + extent.x) == floor(along * 2.0 * extent.x) ? 0.4 + 0.6 * along : 0.0;
}

float splash(vec2 at, float extent, float age, uint kind)
{
    if (kind == KIND_WATER) {
        float ring = length(at * vec2(1.0, 1.6)) - (0.5 + age * (extent - 1.0));
        return abs(ring) < 0.6 ? 1.3 - age : 0.0;
    }
    // Two droplets hop apart.
    float hop = floor(age * 6.0);
    bool droplet = abs(at.x) == hop && at.y == -min(hop, 1.0) && hop < 3.0;
    return droplet && kind != KIND_LEAF ? 1.2 : 0.0;
}

// The largest flakes are crosses.
float flake(vec2 at)
{
    return float(abs(at.x * at.y) < 0.5);
}

void main()
{
    uvec2 texel = texelFetch(u_lit, ivec2(gl_FragCoord.xy), 0).xy;
    int shape = int(v_form.x);
    vec2 extent = (v_rect.zw - v_rect.xy) * 0.5;
    vec2 at = gl_FragCoord.xy - v_rect.xy - extent;
    float coverage = shape == PUFF     ? puff(at, extent.x, v_form.z)
                     : shape == GLOW   ? glow(at)
                     : shape == STREAK ? streak(at, extent)
                     : shape == SPLASH ? splash(at, extent.x, v_form.z, kind_of(texel))
                                       : flake(at);

    // A round mote is a ball: its front is higher than its middle, and more so further up.
    float front = v_form.y + (extent.y - at.y) * 0.5;
    bool hidden = shape <= GLOW ? height_of(texel) > front : (texel.y & INDOORS) != 0u;
    float opacity = hidden ? 0.0 : floor(coverage * v_colour.a * 16.0 + 0.5) / 16.0;

    // The sun stands to the left, so the lower right of a puff is in shade.
    bool shaded = shape == PUFF && length(at + extent * vec2(0.35, 0.4)) > extent.x * 0.95;
    vec3 light = shaded ? u_sky * 0.85 : shape == PUFF ? u_sun : mix(u_sun, vec3(1.0), 0.3);
    o_colour = shape == GLOW ? vec4(v_colour.rgb, 0.4) * opacity
                             : vec4(v_colour.rgb * light, 1.0) * opacity;
}

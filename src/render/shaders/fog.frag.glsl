// Banks of fog that lie on the ground and drift, in dithered steps. Tall things stand out of them.
uniform usampler2D u_lit;
uniform sampler2D u_noise;
uniform vec2 u_fog; // its strength outdoors, and before rooms

out vec4 o_colour;

const float FOG_DEPTH = 110.0; // texels
const float STEPS = 12.0;

// `repeats` is how often the noise fits into PLANE_PERIOD.
float drifting(vec2 plane, vec2 repeats, vec2 wind)
{
    vec2 at = fract((plane - u_seconds * wind) * repeats / PLANE_PERIOD);
    return texture(u_noise, at * (256.0 / 257.0) + 0.5 / 257.0).a;
}

void main()
{
    ivec2 at = ivec2(gl_FragCoord.xy);
    uvec2 texel = texelFetch(u_lit, at, 0).xy;
    float above = clamp((height_of(texel) - u_ground) / FOG_DEPTH, 0.0, 1.0);
    vec2 plane = vec2(at + u_view_origin);
    float bank = drifting(plane, vec2(2.0, 4.0), vec2(6.0, 0.4)) * 0.65 +
                 drifting(plane, vec2(5.0, 9.0), vec2(-2.0, 0.8)) * 0.35;

    float density = 0.1 + smoothstep(0.34, 0.68, bank) * 0.42 * (1.0 - above * 0.7) +
                    (1.0 - above) * 0.09;
    // The player must still see who is there, and what shines.
    density *= kind_of(texel) == KIND_FIGURE ? 0.55 : glow_of(texel) != 0u ? 0.3 : 1.0;
    density *= (texel.y & INDOORS) != 0u ? u_fog.y : u_fog.x;
    float jitter = (float(dither(at + u_view_origin)) / 16.0 - 0.5) * 0.35;
    float opacity = floor(density * STEPS + 0.5 + jitter) / STEPS;

    // Lamplight makes the fog over it glow.
    vec3 colour = mix(u_sun, vec3(luminance(u_sun)), 0.4) * vec3(0.9, 0.95, 0.98) * luminance(u_sun);
    colour = max(colour * 1.1, colour_of(texel) * 0.9);
    o_colour = vec4(colour, 1.0) * opacity;
}

// A moving light. It lights the G-buffer again in the lamps' bands, and the brighter colour stays.
uniform usampler2D u_lit;
uniform usampler2D u_backdrop;
uniform usampler2D u_stage;
uniform sampler2D u_palette;

flat in vec4 v_rect;
flat in vec4 v_colour; // its alpha is the strength
flat in vec4 v_form;   // y is the height

out vec4 o_colour;

// Near enough to what finish.frag.glsl draws, which must stay dark.
bool is_outlined_by(uvec2 texel, ivec2 at)
{
    uvec2 beside = texelFetch(u_lit, max(at, 0), 0).xy;
    uint kind = kind_of(beside);
    bool same = object_of(beside) == object_of(texel) && kind_of(texel) < KIND_GROUND;
    return kind < KIND_GROUND && kind != KIND_TUFT && glow_of(beside) != GLOW_FIRE && !same &&
           height_of(beside) >= height_of(texel) + (kind == KIND_FIGURE ? -1.0 : 2.3);
}

void main()
{
    ivec2 at = ivec2(gl_FragCoord.xy);
    uvec2 lit = texelFetch(u_lit, at, 0).xy;
    uvec2 actor = texelFetch(u_stage, at, 0).xy;
    ivec2 in_backdrop = at + u_backdrop_origin;
    in_backdrop -= u_backdrop_size * ivec2(greaterThanEqual(in_backdrop, u_backdrop_size));
    uvec2 texel = actor.y == lit.y ? actor : texelFetch(u_backdrop, in_backdrop, 0).xy;
    uint kind = kind_of(texel);

    // From the surface to the light: right, towards the viewer, and up.
    float radius = (v_rect.z - v_rect.x) * 0.5;
    vec2 shown = (v_rect.xy + v_rect.zw) * 0.5 - gl_FragCoord.xy;
    float above = v_form.y - height_of(texel);
    vec3 way = vec3(shown.x, shown.y + above, above);
    float away = length(way) + 0.01;
    vec2 slope = (vec2(ivec2(texel.xx >> uvec2(12u, 18u) & 63u)) * 4.0 - 127.0) / 127.0;
    vec3 normal = vec3(slope.x - slope.y, slope.x + slope.y, 0.0) * 0.9;
    normal.z = 1.0 - abs(slope.x) - abs(slope.y);
    bool level = kind >= KIND_GROUND || kind == KIND_TUFT;
    float facing = level ? 1.0 : clamp(dot(normal, way) / away + (kind == KIND_BUILT ? 0.5 : 0.8), 0.0, 1.2);

    float grain = kind == KIND_GROUND ? float(int(object_of(texel))) / 63.0 - 0.5 : 0.0;
    float near = max(1.0 - away / radius, 0.0);
    float energy = near * (0.3 + near) * v_colour.a * facing * (1.0 + grain * 0.4);
    float band = energy > 0.7 ? 1.0 : energy > 0.4 ? 0.75 : energy > 0.2 ? 0.48
                                                          : energy > 0.07 ? 0.24
                                                                          : 0.0;
    // The sun outshines it.
    band *= (texel.y & INDOORS) != 0u ? 1.0 : 0.5 + 0.5 * u_lamps;

    float tone = clamp(float(int(texel.x >> 6 & 63u)) * 0.125 - 0.2 + band, 0.0, 6.0);
    vec3 base = texelFetch(u_palette, ivec2(int(tone * 16.0), int(texel.x & 63u)), 0).rgb;
    vec3 light = v_colour.rgb / max(max(v_colour.r, v_colour.g), max(v_colour.b, 0.01));
    vec3 warm = mix(base * 1.15, vec3(luminance(base) * 1.45), 0.6) * light;
    bool outlined = is_outlined_by(lit, at + ivec2(1, 0)) || is_outlined_by(lit, at - ivec2(1, 0)) ||
                    is_outlined_by(lit, at + ivec2(0, 1)) || is_outlined_by(lit, at - ivec2(0, 1));
    bool shows = band > 0.0 && glow_of(lit) == 0u && (texel.x & 63u) != 0u;
    o_colour = vec4(shows ? mix(colour_of(lit), warm, band) * (outlined ? 0.4 : 1.0) : vec3(0.0), 0.0);
}

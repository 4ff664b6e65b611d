// Stains and marked tiles, on whatever ground or floor lies near their height.
uniform usampler2D u_lit;
uniform sampler2D u_noise;

flat in vec4 v_rect;
flat in vec4 v_colour;
flat in vec4 v_form; // a stain's roughness, height, phase and squash; or -1, height and edges

out vec4 o_colour;

// `at` runs from -1 to 1 across it.
float stain(vec2 at, float radius)
{
    vec2 place = at * min(radius, 40.0) / 48.0 + v_form.z * 7.0;
    float noise = texture(u_noise, fract(place * vec2(0.25, 0.14))).r - 0.5;
    float inside = 1.0 - length(at) - (0.5 - noise) * v_form.x * 0.55;
    return inside > 0.3 ? 1.0 : inside > 0.0 ? 0.6 : 0.0;
}

// `at` is texels from the middle. Returns the opacity.
float tile(vec2 at, out bool on_line)
{
    int edges = int(v_form.z);
    vec2 way = vec2(at.y + at.x, at.y - at.x) + 0.25; // east and south
    vec4 inside = HALF_TILE + vec4(way.y, -way.x, -way.y, way.x);
    bvec4 drawn = notEqual(ivec4(edges) & ivec4(1, 2, 4, 8), ivec4(0));
    vec4 from_edges = mix(vec4(99.0), inside, drawn);
    float nearest = min(min(from_edges.x, from_edges.y), min(from_edges.z, from_edges.w));
    on_line = nearest < 2.0;
    float opacity = on_line ? 0.9 : v_colour.a * (nearest < 5.0 ? 1.5 : 1.0);
    return any(lessThan(inside, vec4(0.0))) ? 0.0 : opacity;
}

void main()
{
    uvec2 texel = texelFetch(u_lit, ivec2(gl_FragCoord.xy), 0).xy;
    uint kind = kind_of(texel);
    float above = height_of(texel) - v_form.y;
    vec2 at = gl_FragCoord.xy - (v_rect.xy + v_rect.zw) * 0.5;
    bool is_mark = v_form.x < 0.0;
    // Blades of grass would fray a mark's line if it followed them.
    at.y += kind == KIND_TUFT ? 0.0 : above;
    float radius = (v_rect.z - v_rect.x) * 0.5;
    bool on_line = false;
    float opacity = is_mark ? tile(at, on_line)
                            : stain(at / vec2(radius, radius * max(v_form.w, 0.1)), radius) * v_colour.a;

    bool ground = kind == KIND_GROUND || kind == KIND_TUFT || (is_mark && kind == KIND_WATER);
    bool lies = ground ? abs(above) < 24.0 : kind == KIND_BUILT && abs(above) < 3.0;
    opacity = lies && glow_of(texel) == 0u ? floor(min(opacity, 1.0) * 12.0 + 0.5) / 12.0 : 0.0;
    vec3 light = is_mark ? vec3(1.0 - 0.2 * u_lamps) : mix(u_sky, u_sun, 0.6);
    // A pale line shows on ground of the mark's own colour, such as red clay.
    o_colour = vec4(mix(v_colour.rgb, vec3(1.0), on_line ? 0.6 : 0.0) * light, 1.0) * opacity;
}

// Adds what needs a texel's lit neighbours: reflections, outlines and bloom. Alpha marks the viewer.
uniform usampler2D u_lit;
uniform sampler2D u_source; // the blurred glow

out vec4 o_colour;

// Texels of height by which a neighbour must be nearer to draw a line.
const float OUTLINE_GAP = 2.3;
const float BUILT_GAP = 13.0; // between two pieces of architecture, which mostly join

uvec2 lit_at(ivec2 at)
{
    return texelFetch(u_lit, clamp(at, ivec2(0), u_view_size - 1), 0).xy;
}

#ifdef REFLECTIONS
vec3 with_reflection(vec3 colour, uvec2 texel, ivec2 at)
{
    int rows = kind_of(texel) == KIND_WATER ? int(texel.x >> 24) : 0;
    float ripple = wave(float(at.y + u_view_origin.y) * (11.0 / 64.0) + u_seconds * 0.5);
    uvec2 mirrored = lit_at(at + ivec2(int(floor(ripple * 0.9 + 0.5)), -rows));
    bool shows = rows > 0 && rows <= at.y && kind_of(mirrored) < KIND_GROUND;
    return shows ? mix(colour, colour_of(mirrored) * vec3(0.7, 0.85, 0.9), 0.42) : colour;
}
#endif

#ifdef OUTLINES
// Keeps `best`, or takes a neighbour that is nearer still and outlines the texel.
uvec2 outliner(uvec2 best, uvec2 texel, uvec2 beside)
{
    uint kind = kind_of(beside);
    bool same = object_of(beside) == object_of(texel) && kind_of(texel) < KIND_GROUND;
    float gap = same ? BUILT_GAP : kind == KIND_FIGURE ? -1.0 : OUTLINE_GAP;
    bool draws = kind < KIND_GROUND && kind != KIND_TUFT && glow_of(beside) != GLOW_FIRE &&
                 (!same || kind == KIND_BUILT) && height_of(beside) >= height_of(texel) + gap;
    return draws && height_of(beside) > height_of(best) ? beside : best;
}

// The object's own colour, darker and bluer, and always darker than what it covers.
vec3 outline_colour(vec3 covered, uvec2 object)
{
    uint kind = kind_of(object);
    float share = kind == KIND_FIGURE ? 0.3 : kind == KIND_LEAF ? 0.62 : 0.5;
    vec3 line = colour_of(object) * share * vec3(0.95, 0.92, 1.15);
    line *= min(1.0, luminance(covered) * (share + 0.12) / (luminance(line) + 0.001));
    return (object.y & HIGHLIGHTED) != 0u ? vec3(1.0, 0.93, 0.66) : line;
}
#endif

bool is_viewer(uvec2 texel)
{
    return object_of(texel) == OBJECT_VIEWER && kind_of(texel) < KIND_GROUND;
}

void main()
{
    ivec2 at = ivec2(gl_FragCoord.xy);
    uvec2 texel = lit_at(at);
    vec3 colour = colour_of(texel);
    bool viewer = is_viewer(texel);
#ifdef REFLECTIONS
    colour = with_reflection(colour, texel, at);
#endif
#ifdef OUTLINES
    const uvec2 NOTHING = uvec2(0u, 0x8000u);
    uvec2 object = outliner(NOTHING, texel, lit_at(at + ivec2(1, 0)));
    object = outliner(object, texel, lit_at(at - ivec2(1, 0)));
    object = outliner(object, texel, lit_at(at + ivec2(0, 1)));
    object = outliner(object, texel, lit_at(at - ivec2(0, 1)));
    if (object.y != NOTHING.y && glow_of(texel) == 0u) {
        colour = outline_colour(colour, object);
        viewer = viewer || is_viewer(object);
    }
#endif
#ifdef BLOOM
    vec2 glow_at = (gl_FragCoord.xy + vec2(u_view_origin & 3)) * 0.25;
    colour += texture(u_source, glow_at / vec2(textureSize(u_source, 0))).rgb * vec3(0.95, 0.72, 0.45);
#endif
    o_colour = vec4(colour, viewer ? 1.0 : 0.0);
}

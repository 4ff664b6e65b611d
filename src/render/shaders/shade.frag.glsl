// What the stage throws on the world: in red, the height of its shadows, and in green, the height
// of the ground that is darkened underfoot. Both are blended by their maximum.
uniform isampler2D u_source;

flat in ivec4 v_source; // offset into the atlas, base height, dither level
flat in ivec4 v_texel;  // x is set for the patch underfoot
in vec2 v_corner;

out vec4 o_shade;

void main()
{
    ivec2 at = ivec2(gl_FragCoord.xy);
    bool underfoot = v_texel.x != 0;
    int height = underfoot ? 0 : texelFetch(u_source, max(at + v_source.xy, 0), 0).x;
    float level = (float(height + v_source.z) * 0.25 - u_ground + 256.0) / 510.0;
    if (dither(at) < v_source.w)
        level = 0.0;
    float reach = dot(v_corner, v_corner);
    o_shade = underfoot ? vec4(0.0, reach < 1.0 ? level : 0.0, 0.0, 0.0)
                        : vec4(level, 0.0, 0.0, 0.0);
}

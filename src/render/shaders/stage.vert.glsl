// One quad for each thing on the stage. Matches Quad in render/stage/stage.c.
layout(location = 0) in ivec4 a_rect;
layout(location = 1) in ivec4 a_source;
layout(location = 2) in ivec4 a_texel;
layout(location = 3) in ivec4 a_dyes;
layout(location = 4) in ivec4 a_tints;
layout(location = 5) in ivec4 a_more_tints;

flat out ivec4 v_source;
flat out ivec4 v_texel;
flat out ivec4 v_dyes, v_tints, v_more_tints;
out vec2 v_corner; // from -1 to 1

void main()
{
    ivec2 corner = ivec2(gl_VertexID & 1, gl_VertexID >> 1);
    ivec2 at = a_rect.xy + corner * (a_rect.zw - a_rect.xy);
#ifdef SHADE
    ivec2 size = u_view_size + 2 * SHADE_MARGIN;
#else
    ivec2 size = u_view_size;
#endif
    gl_Position = vec4(vec2(at) / vec2(size) * 2.0 - 1.0, 0.0, 1.0);
    v_source = ivec4(a_source.xy - a_rect.xy, a_source.zw);
    v_texel = a_texel;
    v_dyes = a_dyes;
    v_tints = a_tints;
    v_more_tints = a_more_tints;
    v_corner = vec2(corner * 2 - 1);
}

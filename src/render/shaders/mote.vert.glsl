// One quad for each mote. Matches MoteQuad in render/gpu/motes.h.
layout(location = 0) in vec4 a_rect;
layout(location = 1) in vec4 a_colour;
layout(location = 2) in vec4 a_form; // for the fragment shader

flat out vec4 v_rect;
flat out vec4 v_colour;
flat out vec4 v_form;

void main()
{
    vec2 at = mix(a_rect.xy, a_rect.zw, vec2(gl_VertexID & 1, gl_VertexID >> 1));
    gl_Position = vec4(at / vec2(u_view_size) * 2.0 - 1.0, 0.0, 1.0);
    v_rect = a_rect;
    v_colour = a_colour;
    v_form = a_form;
}

// A quad that fills the window, and the part of the picture that it shows.
uniform vec4 u_placement; // the window's bottom left corner in the picture, and its extent; 0 to 1

out vec2 v_picture;

void main()
{
    vec2 corner = vec2(ivec2(gl_VertexID & 1, gl_VertexID >> 1));
    gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0);
    v_picture = u_placement.xy + corner * u_placement.zw;
}

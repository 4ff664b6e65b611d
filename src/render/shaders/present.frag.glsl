// Enlarges the finished texels to the window's pixels.
uniform sampler2D u_source;
uniform vec2 u_nudge; // from the viewer's texel corner to its true place

in vec2 v_picture;

out vec4 o_colour;

void main()
{
    vec4 colour = texture(u_source, v_picture);
#ifdef VIEWER
    // The camera follows the viewer to the pixel. Snapped to texels, the viewer would tremble.
    vec4 moved = texture(u_source, v_picture - u_nudge);
    colour = max(moved.a, colour.a) > 0.5 ? moved : colour;
#endif
    o_colour = vec4(colour.rgb, 1.0);
}

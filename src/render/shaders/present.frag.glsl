// Enlarges the finished texels to the window's pixels.
uniform sampler2D u_source;
uniform vec3 u_placement; // the window's corner in the picture, in pixels; one over the zoom
uniform vec2 u_nudge;     // pixels from the viewer's texel corner to its true place

out vec4 o_colour;

vec4 picture_at(vec2 pixel)
{
    return texelFetch(u_source, ivec2(pixel * u_placement.z), 0);
}

void main()
{
    vec2 pixel = u_placement.xy + vec2(gl_FragCoord.x, -gl_FragCoord.y);
    vec4 colour = picture_at(pixel);
#ifdef VIEWER
    // The camera follows the viewer to the pixel. Snapped to texels, the viewer would tremble.
    vec4 moved = picture_at(pixel - u_nudge);
    colour = max(moved.a, colour.a) > 0.5 ? moved : colour;
#endif
    o_colour = vec4(colour.rgb, 1.0);
}

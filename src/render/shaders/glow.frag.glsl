// Gathers the light of glowing texels, and of nothing else, at a quarter of the size.
uniform usampler2D u_lit;

out vec4 o_glow;

vec3 glow_at(ivec2 at)
{
    uvec2 texel = texelFetch(u_lit, clamp(at, ivec2(0), u_view_size - 1), 0).xy;
    return glow_of(texel) != 0u ? colour_of(texel) * float(int(texel.x >> 24)) : vec3(0.0);
}

void main()
{
    // Cells are fixed to the world, so that a halo does not shimmer as the view scrolls.
    ivec2 corner = ivec2(gl_FragCoord.xy) * 4 - (u_view_origin & 3);
    vec3 sum = vec3(0.0);
    for (int y = 0; y < 4; y++) {
        sum += glow_at(corner + ivec2(y & 1, y)) + glow_at(corner + ivec2((y & 1) + 2, y));
    }
    o_glow = vec4(sum / (8.0 * 255.0), 1.0);
}

// Turns a sprite's texels into G-buffer texels, as texel_from_sprite does, each at its own depth.
uniform usampler2D u_source;

flat in ivec4 v_source; // offset into the atlas, base height, dither level
flat in ivec4 v_texel;  // a speck's own texel, the lamp byte, the bits for the second word
flat in ivec4 v_dyes, v_tints, v_more_tints; // FigureDyes, from raster/figure.h

out uvec2 o_texel;

// The ramp and the tone, as the G-buffer holds them.
uint dyed_colour(uint word)
{
    int ramp = int(word & 255u), tone = int(word >> 8 & 255u);
    ivec4 eight = (ramp & 16) != 0 ? v_more_tints : (ramp & 8) != 0 ? v_tints : v_dyes;
    ivec2 half_of = (ramp & 4) != 0 ? eight.zw : eight.xy;
    int pair = (ramp & 2) != 0 ? half_of.y : half_of.x;
    int dye = (ramp & 1) != 0 ? pair >> 16 : (pair << 16) >> 16;
    if (ramp >= 64) {
        ramp = dye & 63;
        tone = clamp(tone + (dye >> 8), 0, 192);
    }
    return uint(ramp | (tone >> 2) << 6);
}

void main()
{
    ivec2 at = ivec2(gl_FragCoord.xy);
    uvec2 sprite = texelFetch(u_source, max(at + v_source.xy, 0), 0).xy;
    if (v_texel.x != 0)
        sprite = uvec2(v_texel.xy);
    if ((sprite.x & 255u) == 0u || dither(at + v_source.xy) < v_source.w)
        discard;

    uint normal = sprite.x >> 16 ^ 0x8080u;
    uint surface = dyed_colour(sprite.x) | (normal >> 2 & 63u) << 12 |
                   (normal >> 10) << 18 | uint(v_texel.z) << 24;
    int height = (int(sprite.y << 16) >> 16) + v_source.z;
    uint flags = (sprite.y >> 24) << 16 & ~INDOORS;
    o_texel = uvec2(surface, (uint(height) & 0xffffu) | flags | uint(v_texel.w));
    gl_FragDepth = 0.5 - float(height) / 65536.0;
}

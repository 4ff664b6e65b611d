// Lights the G-buffer in toon bands. Light moves a texel along its ramp before it multiplies it.
// Effects are compiled in or out, and so are STAGE and WATER: see render/detail.h.
uniform usampler2D u_backdrop;
uniform usampler2D u_stage;
uniform isampler2D u_shadows;
uniform sampler2D u_shade;
uniform sampler2D u_palette;
uniform sampler2D u_noise;

out uvec2 o_lit;

#ifdef STAGE
const bool HAS_STAGE = true;
#else
const bool HAS_STAGE = false;
#endif

const int NOISE_MASK = 255;
const vec3 ROOM_SKY = vec3(0.8, 0.72, 0.76); // what is left of the sky's light indoors

struct Surface {
    uint ramp, kind;
    float tone, height;
    vec3 normal;
    float grain; // from -0.5 to 0.5 on the ground; frays the edges of light and shade
    bool level;  // lit like the ground
    bool bladed, figure, indoors;
};

ivec2 wrapped(ivec2 at, ivec2 size)
{
    return at - size * ivec2(greaterThanEqual(at, size));
}

uvec2 backdrop_at(ivec2 at)
{
    return texelFetch(u_backdrop, wrapped(at + u_backdrop_origin, u_backdrop_size), 0).xy;
}

vec3 ramp_colour(uint ramp, float tone)
{
    return texelFetch(u_palette, ivec2(int(clamp(tone, 0.0, 6.0) * 16.0 + 0.5), int(ramp)), 0).rgb;
}

// Long gusts that cross the land, from -1 to 1. Every wavelength divides PLANE_PERIOD.
float gust_at(vec2 plane)
{
    vec2 turns = plane / PLANE_PERIOD;
    float bend = wave(dot(turns, vec2(-7.0, 17.0)) + u_seconds * 0.05);
    return wave(dot(turns, vec2(11.0, 5.0)) - u_seconds * 0.22 + bend * 0.2);
}

#ifdef WIND
// Foliage moves by whole texels: a texel shows its neighbour where the wind leans on either.
uvec2 blown(uvec2 texel, ivec2 at, vec2 plane, float gust)
{
    vec2 turns = plane / PLANE_PERIOD;
    float flutter = wave(dot(turns, vec2(73.0, 131.0)) - u_seconds * 0.65 +
                         0.3 * wave(dot(turns, vec2(157.0, -89.0))));
    float push = (gust * 0.55 + flutter * 0.4) * u_wind;
    uvec2 beside = backdrop_at(ivec2(max(at.x - (push > 0.0 ? 1 : -1), 0), at.y));
    uvec2 nearer = height_of(beside) > height_of(texel) ? beside : texel;
    float sway = kind_of(nearer) < KIND_GROUND ? float(sway_of(nearer)) : 0.0;
    return sway > 0.0 && abs(push) > 0.95 - 0.17 * sway ? beside : texel;
}
#endif

Surface unpack(uvec2 texel)
{
    Surface surface;
    surface.ramp = texel.x & 63u;
    surface.kind = kind_of(texel);
    surface.tone = float(int(texel.x >> 6 & 63u)) * 0.125;
    surface.height = height_of(texel);
    surface.level = surface.kind >= KIND_GROUND || surface.kind == KIND_TUFT;
    surface.figure = HAS_STAGE && surface.kind == KIND_FIGURE;
    surface.indoors = (texel.y & INDOORS) != 0u;
    surface.bladed = surface.kind == KIND_GROUND && sway_of(texel) != 0u;
    surface.grain = surface.kind == KIND_GROUND ? float(int(object_of(texel))) / 63.0 - 0.5 : 0.0;

    vec2 flat_normal = (vec2(ivec2(texel.xx >> uvec2(12u, 18u) & 63u)) * 4.0 - 127.0) / 127.0;
    float up = 1.0 - abs(flat_normal.x) - abs(flat_normal.y);
    flat_normal -= sign(flat_normal) * max(-up, 0.0);
    bool has_normal = surface.kind != KIND_WATER && surface.kind != KIND_TUFT;
    surface.normal = has_normal ? normalize(vec3(flat_normal, up)) : vec3(0.0, 0.0, 1.0);
    return surface;
}

// Where a surface is filed among the shadows, relative to the view's ground, and in z the height
// from which something must come to shade it.
vec3 shadow_place(Surface surface, vec2 at)
{
    bool leaf = surface.kind == KIND_LEAF;
    vec3 away = surface.normal * (leaf ? 0.15 : surface.level ? 0.0 : 0.11);
    float rise = away.z * TEXELS_PER_METRE;
    float height = surface.height + rise;
    at += vec2(away.x - away.y, away.x + away.y) * HALF_TILE - vec2(0.0, rise);
    if (surface.bladed)
        at.y += surface.grain * 3.0;
    float sunward = leaf ? 0.9 : surface.figure ? 0.3 : 0.12;
    return vec3(at + (height - u_ground) * u_slide,
                height + sunward * TEXELS_PER_METRE * u_toward_sun.z);
}

#ifdef SHADOWS
// How much of the sun gets past the statics: none, a half at a shadow's edge, or all.
float sun_past_statics(vec3 place)
{
    vec2 in_window = place.xy + u_shadow_offset;
    vec2 clamped = clamp(in_window, vec2(1.0), u_shadow_window - 2.0);
    int heights = texelFetch(u_shadows, wrapped(ivec2(clamped) + u_shadow_origin, u_shadow_size), 0).x;
    int height = int(place.z * 4.0);
    float seen = heights >> 16 >= height ? 0.0 : (heights << 16) >> 16 >= height ? 0.5 : 1.0;
    return clamped == in_window ? seen : 1.0;
}
#endif

#ifdef CLOUDS
// From 0 in the clear to 1 under a cloud.
float cloud_cover(Surface surface, vec2 place)
{
    vec2 drifted = place + vec2(u_view_origin) + u_ground * u_slide - u_seconds * vec2(8.0, 2.0);
    vec2 at = fract(drifted / PLANE_PERIOD) * (256.0 / 257.0) + 0.5 / 257.0;
    float thickness = texture(u_noise, at).a + surface.grain * 0.012 - (0.8 - u_clouds * 0.7);
    return u_clouds > 0.0 ? clamp(floor(thickness * 45.0) * 0.5, 0.0, 1.0) : 0.0;
}
#endif

// Foam that laps the shore, and glints on the open water. Returns the tone.
float water_tone(float tone, uvec2 texel, ivec2 plane)
{
    float shore = float(int(object_of(texel)));
    int sway = int(wave(u_seconds * 0.15 + float(plane.y & 63) / 64.0) * 3.0 + 4.0);
    vec3 noise = texelFetch(u_noise, (plane + ivec2(sway, 0)) & NOISE_MASK, 0).rgb;
    float tide = wave(u_seconds * 0.25 + noise.b * 2.0);
    if (shore < 1.2 + tide * 0.9 && noise.r > 0.33)
        return 5.2;
    float ripple = fract(shore / 16.0 + u_seconds * 0.125 + noise.b * 1.5);
    if (ripple < 0.07 && noise.r > 0.36 + shore * 0.02)
        return tone + 1.0;
    float glint = noise.g + 0.06 * wave(u_seconds * 0.2 + noise.b * 5.0);
    return glint > 0.985 ? 5.3 : glint > 0.91 ? tone + 0.5 : tone;
}

float flicker_at(vec2 plane)
{
    float phase = wave(plane.x * (3.0 / PLANE_PERIOD)) + wave(plane.y * (5.0 / PLANE_PERIOD));
    float beat = floor(u_seconds * 10.0);
    return wave(beat * 0.17 + phase) * 0.6 + wave(beat * 0.41 - phase) * 0.4;
}

#ifdef LAMPS
// By LampHue, in render/light/lamps.h.
vec3 lamp_colour(uint hue)
{
    return hue == 0u   ? vec3(1.12, 0.97, 0.76)
           : hue == 1u ? vec3(1.2, 0.93, 0.66)
           : hue == 2u ? vec3(1.25, 0.68, 0.56)
           : hue == 3u ? vec3(0.72, 1.12, 0.72)
           : hue == 4u ? vec3(0.64, 0.88, 1.45)
                       : vec3(1.0, 0.74, 1.25);
}

vec3 add_lamplight(vec3 colour, Surface surface, uvec2 texel, float flicker)
{
    uint hue = texel.x >> 29;
    float root = float(int(texel.x >> 24 & 31u)) / 31.0;
    float energy = root * root * (surface.indoors ? 1.0 : u_lamps);
    energy *= 1.0 + flicker * (hue == 1u ? 0.13 : hue == 0u ? 0.04 : 0.0);
    energy *= 1.0 + surface.grain * (surface.bladed ? 0.4 : 0.14);
    float band = energy > 0.62 ? 1.0 : energy > 0.36 ? 0.75 : energy > 0.17 ? 0.46
                                                            : energy > 0.06 ? 0.2
                                                                            : 0.0;
    vec3 light = lamp_colour(hue);
    vec3 warm = ramp_colour(surface.ramp, surface.tone - 0.5 + band) * light;
    warm = mix(warm, light * luminance(warm), hue > 1u ? 0.7 : 0.33); // or blue on grass is green
    return mix(colour, vec3(max(warm.rg, colour.rg), warm.b), band);
}
#endif

#ifdef WEATHER
// Snow settles first on what is level and pale, so it follows the leaves and tussocks. Bare
// ground stays darker, so that roads can still be followed.
Surface under_snow(Surface surface, uint glow)
{
    uint kind = surface.kind;
    float paleness = (surface.tone - 3.5) * (kind == KIND_BUILT ? 0.05 : 0.17);
    float lie = surface.normal.z + paleness + surface.grain * 0.25;
    float reach = kind == KIND_LEAF ? 0.64 : 0.98;
    bool open = !surface.indoors && !surface.figure && glow == 0u && kind != KIND_WATER &&
                kind != KIND_METAL;
    if (open && u_snow > 0.0 && lie > 1.45 - u_snow * reach) {
        bool trodden = kind == KIND_GROUND && !surface.bladed;
        surface.ramp = uint(u_snow_ramp);
        surface.tone = (trodden ? 1.5 : 2.7) + surface.tone * 0.55;
    }
    return surface;
}
#endif

// The band of sunlight: 0 in shadow, 1 at a glancing angle, 2 in the sun and 3 facing it.
float sun_band(Surface surface, float sun_seen)
{
    float facing = surface.level ? 0.5 : dot(surface.normal, u_toward_sun);
    float glancing = surface.kind == KIND_LEAF ? 0.04 : 0.14;
    float band = facing > 0.74 ? 3.0 : facing > 0.3 ? 2.0 : facing > glancing ? 1.0 : 0.0;
    band = sun_seen < 0.5 ? 0.0 : sun_seen < 0.7 ? min(band, 1.0) : band;
    return surface.figure ? max(band, 0.5) : band;
}

// Hillsides that face the sun are paler, and those that face away darker, in half tones.
float hillside(Surface surface)
{
    float tilt = dot(surface.normal, u_toward_sun) - u_toward_sun.z;
    return floor(clamp(tilt * 2.6, -1.5, 1.0) * 2.0 + 0.5 + surface.grain * 0.5) * 0.5;
}

// A glowing surface has its own colour; `shift` is then the whole change of tone.
vec3 daylit(Surface surface, float band, float cloud, bool glows)
{
    float shift = band > 2.5 ? u_shift.z : mix(u_shift.x, u_shift.y, band * 0.5);
    if (band == 0.0 && surface.kind == KIND_LEAF && surface.normal.z < 0.15)
        shift -= 0.5;
    if (band > 2.5 && surface.kind == KIND_METAL)
        shift += 0.5;
    if (band >= 2.0)
        shift -= cloud * 0.45;
    vec3 base = ramp_colour(surface.ramp, surface.tone + (glows ? 0.0 : shift));

    vec3 sky = surface.indoors ? u_sky * ROOM_SKY : u_sky;
    vec3 light = mix(sky, u_sun, band >= 2.0 ? 1.0 - cloud * 0.3 : band * 0.6);
    vec3 colour = base * light;
    if (surface.figure)
        colour *= 1.0 + max(0.8 - luminance(light), 0.0) * 1.1;
    float tinted = u_tint_amount * (band >= 2.0 ? u_moonlight : 1.0) * (surface.figure ? 0.6 : 1.0);
    colour = mix(colour, u_tint * (luminance(colour) / luminance(u_tint)), tinted);
    return glows ? base : colour + u_lift * (band >= 2.0 ? 0.5 : 1.0);
}

// The tones by which a glowing texel burns above or below its own.
float burning(Surface surface, uint glow, vec2 plane, float flicker)
{
    if (glow != GLOW_FIRE)
        return (surface.indoors && glow != GLOW_WINDOW ? 1.0 : u_windows) - 1.0;
    if (surface.kind == KIND_GROUND) // lava heaves slowly
        return floor(wave(surface.tone * 0.45 + u_seconds * 0.15) * 1.2 + 0.5) * 0.5;
    if (surface.kind == KIND_METAL) // spells are steady
        return 0.0;
    return floor(wave(plane.y * 0.125 + floor(u_seconds * 10.0) * 0.3 + flicker) + 0.5) * 0.5;
}

uvec2 nearest_texel(ivec2 at, vec2 plane, float gust)
{
    uvec2 texel = backdrop_at(at);
#ifdef WIND
    texel = blown(texel, at, plane, gust);
#endif
#ifdef STAGE
    // Feet stay whole where the ground rises a little before them.
    uvec2 actor = texelFetch(u_stage, at, 0).xy;
    float allowance = kind_of(texel) == KIND_GROUND ? 5.0 : kind_of(texel) == KIND_TUFT ? 2.0 : 1.0;
    texel = actor.x != 0u && height_of(actor) + allowance >= height_of(texel) ? actor : texel;
#endif
    return texel;
}

void main()
{
    ivec2 at = ivec2(gl_FragCoord.xy);
    vec2 plane = vec2(at + u_view_origin);
    float gust = gust_at(plane);
    float flicker = flicker_at(plane);
    uvec2 texel = nearest_texel(at, plane, gust);
    Surface surface = unpack(texel);
    uint glow = glow_of(texel);
#ifdef WEATHER
    surface = under_snow(surface, glow);
#endif

    vec3 place = shadow_place(surface, gl_FragCoord.xy);
    ivec2 shade_at = clamp(ivec2(place.xy) + SHADE_MARGIN, ivec2(0), u_view_size + 2 * SHADE_MARGIN - 1);
    vec2 shade = HAS_STAGE ? texelFetch(u_shade, shade_at, 0).rg * 510.0 - 256.0 + u_ground : vec2(0.0);
    float sun_seen = surface.indoors ? 0.0 : 1.0;
#ifdef SHADOWS
    sun_seen = HAS_STAGE && shade.r > place.z && !surface.figure ? 0.0 : sun_past_statics(place);
#endif
    float cloud = 0.0;
#ifdef CLOUDS
    cloud = cloud_cover(surface, place.xy);
#endif

#ifdef WATER
    float water = water_tone(surface.tone, texel, at + u_view_origin);
#else
    float water = surface.tone;
#endif
    if (glow != 0u)
        surface.tone += burning(surface, glow, plane, flicker);
    else if (surface.kind == KIND_WATER)
        surface.tone = water;
    else if (surface.kind == KIND_GROUND)
        surface.tone += hillside(surface);
    if (HAS_STAGE && surface.normal.z > 0.8 && !surface.figure && abs(shade.g - surface.height) < 5.0)
        surface.tone -= 0.75;
#ifdef WIND
    if (surface.bladed && gust * u_wind + surface.grain * 1.6 > 1.42)
        surface.tone += 0.35; // blades bend, and show their paler sides
#endif

    vec3 colour = daylit(surface, sun_band(surface, sun_seen), cloud, glow != 0u);
#ifdef LAMPS
    colour = add_lamplight(colour, surface, glow != 0u ? uvec2(0u) : texel, flicker);
#endif
    if (HAS_STAGE && (texel.y & HIGHLIGHTED) != 0u)
        colour += 0.07;
    if ((texel.y & FLASHING) != 0u)
        colour = mix(colour, vec3(1.0, 0.98, 0.92), 0.85);
    if (surface.ramp == 0u)
        colour = vec3(0.02, 0.02, 0.04);

    float bloom = glow == 0u ? 0.0 : glow == GLOW_WINDOW ? 0.4 : surface.level ? 0.2 : 1.0;
    bloom *= surface.indoors ? 0.6 : max(u_lamps, glow == GLOW_FIRE ? 0.3 : 0.0);
    uint extra = surface.kind == KIND_WATER ? texel.x >> 12 & 255u : uint(int(bloom * 255.0));
    uvec3 bytes = uvec3(ivec3(clamp(colour, 0.0, 1.0) * 255.0 + 0.5));
    o_lit = uvec2(bytes.r | bytes.g << 8 | bytes.b << 16 | extra << 24, texel.y);
}

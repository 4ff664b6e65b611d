#include "render/scene/piece.h"

#include "base/hash.h"

enum {
    TALL = 36,        // texels
    CLEARANCE = 8,    // texels by which something must be nearer than a figure to be cut
    KEPT_HEIGHT = 7,  // texels above its feet below which nothing is
    CUT_FACE_TONE = 2 // of the top of a sawn-off wall
};

uint64_t piece_name(Place place, const char *key)
{
    return hash_bytes(&place, sizeof place, hash_text(key));
}

uint64_t piece_hash(const Piece *piece)
{
    const PieceLook *look = &piece->look;
    uint64_t state = (uint64_t)(uint16_t)look->lean << 40 | (uint64_t)(uint16_t)look->cut << 24 |
                     (uint64_t)look->dissolved << 16 | (uint64_t)look->bared << 8 | look->flashing;
    return hash_mix(piece->id + state + look->image_hash);
}

bool piece_is_plain(const Piece *piece)
{
    const PieceLook *look = &piece->look;
    return !look->image && look->lean == 0 && look->cut == 0 && look->dissolved == 0 &&
           look->bared == 0 && !look->flashing;
}

bool piece_is_tall(const Piece *piece)
{
    const Static *fixture = piece->fixture;
    return piece->likeness->tallest > TALL || (fixture->kind->traits & STATIC_ROOF) ||
           fixture->place.level > 0;
}

// Saws a texel off. Where the cut passes through it, the cut face shows instead.
static bool saw(SpriteTexel *texel, int cut)
{
    if (sprite_texel_front(texel) <= (float)cut)
        return true;
    if (sprite_texel_back(texel) > (float)cut)
        return false;
    *texel = (SpriteTexel){
        .ramp = texel->ramp,
        .tone = CUT_FACE_TONE * SPRITE_TONE_STEPS,
        .front = (int16_t)(cut * SPRITE_HEIGHT_STEPS),
        .flags = texel->flags & SPRITE_KIND_MASK,
    };
    return true;
}

bool piece_texel(const Piece *piece, int x, int y, SceneTexel *texel)
{
    const PieceLook *look = &piece->look;
    const Likeness *likeness = piece->likeness;
    int dither = texel_dither(x, y);
    if (dither < look->dissolved)
        return false;
    const SpriteImage *image = look->image ? look->image : likeness->image;
    if (dither < look->bared && likeness->bare)
        image = likeness->bare;

    int row = y - piece->y;
    int lean = look->lean * maths_clamp(-row, 0, likeness->tallest) / MAX(likeness->tallest, 1);
    const SpriteTexel *found = sprite_image_at(image, x - piece->x - lean, row);
    if (!found)
        return false;
    SpriteTexel source = *found;
    if (look->cut > 0 && !saw(&source, look->cut))
        return false;
    uint8_t object = texel_object(piece->id) | (look->flashing ? TEXEL_FLASHING : 0);
    *texel = texel_from_sprite(&source, piece->height * SPRITE_HEIGHT_STEPS, object);
    return true;
}

TexelRect peephole_rect(const Peephole *hole)
{
    return texel_rect_grown((TexelRect){hole->x, hole->y, hole->x, hole->y}, hole->radius);
}

bool peephole_is_behind(const Peephole *hole, int y, const SceneTexel *texel)
{
    int height = texel->height / SPRITE_HEIGHT_STEPS;
    return height > hole->feet_height + KEPT_HEIGHT && y + height > hole->ground_y + CLEARANCE;
}

bool peephole_cuts(const Peephole *hole, int x, int y, const SceneTexel *texel)
{
    int dx = x - hole->x;
    int dy = y - hole->y;
    // The core, half of the circle's area, is clear; the rim thins out in a dither.
    int area = hole->radius * hole->radius;
    int openness = (area - dx * dx - dy * dy) * 2 * TEXEL_DITHER_LEVELS;
    return openness > (texel_dither(dx, dy) + 1) * area && peephole_is_behind(hole, y, texel);
}

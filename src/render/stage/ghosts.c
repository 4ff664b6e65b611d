#include "render/stage/ghosts.h"

#include "base/hash.h"
#include "base/memory.h"

enum {
    OFFSTAGE_MARGIN = 160 // texels
};

static const struct {
    const char *ramp;
    float fade;
} HUES[GHOST_HUE_COUNT] = {
    [GHOST_FITS] = {"mint", 0},
    [GHOST_REFUSED] = {"blood", 0},
    [GHOST_DOOMED] = {"glow", 0},
    [GHOST_PLANNED] = {"ice", 0.25f},
};

void ghosts_free(Ghosts *ghosts)
{
    IDMAP_FOR_EACH (SpriteImage, image, &ghosts->images)
        sprite_image_free(image);
    idmap_free_with_values(&ghosts->images);
}

// It glows, to be seen by night and indoors, so its own light and shade go into its tones.
static void bleach(SpriteTexel *texel, const Palette *palette)
{
    float rgb[3];
    vec3s normal = sprite_texel_normal(texel);
    palette_colour(palette, texel->ramp, sprite_texel_tone(texel), rgb);
    float brightness = 0.3f * rgb[0] + 0.6f * rgb[1] + 0.1f * rgb[2];
    float tone = 0.4f + 5 * brightness - 0.5f * normal.x + 0.5f * normal.y + 0.6f * normal.z;
    texel->ramp = FIGURE_FIRST_DYE;
    texel->tone = (uint8_t)(maths_clampf(tone, 0, PALETTE_TONES - 1) * SPRITE_TONE_STEPS);
    texel->flags = SPRITE_METAL | SPRITE_GLOW_FIRE << SPRITE_GLOW_SHIFT;
}

static const SpriteImage *image_of(Ghosts *ghosts, const Likeness *likeness)
{
    SpriteImage *image = idmap_get(&ghosts->images, likeness->id);
    if (image)
        return image;
    const SpriteImage *own = likeness->image;
    image = MEMORY_NEW(SpriteImage);
    *image = sprite_image_make(own->left, own->top, own->width, own->height);
    for (int i = 0; i < own->width * own->height; i++) {
        image->texels[i] = own->texels[i];
        if (own->texels[i].ramp != PALETTE_NO_RAMP)
            bleach(&image->texels[i], pack_palette(ghosts->pack));
    }
    idmap_put(&ghosts->images, likeness->id, image);
    return image;
}

bool ghosts_enter(Ghosts *ghosts, Stage *stage, const Camera *camera, const RenderFrame *frame)
{
    uint8_t ramps[GHOST_HUE_COUNT];
    for (size_t hue = 0; frame->ghost_count && hue < GHOST_HUE_COUNT; hue++)
        ramps[hue] = palette_find(pack_palette(ghosts->pack), HUES[hue].ramp);
    TexelRect seen = texel_rect_grown(camera->rect, OFFSTAGE_MARGIN);
    bool complete = true;
    for (size_t i = 0; i < frame->ghost_count; i++) {
        const Ghost *ghost = &frame->ghosts[i];
        TexelPoint at = camera_project(ghost->origin);
        if (!texel_rect_contains(seen, at.x, at.y))
            continue;
        const Sprite *sprite = likenesses_find_sprite(ghosts->likenesses, ghost->sprite);
        const Likeness *likeness = likenesses_get(ghosts->likenesses, sprite, ghost->variant, 0);
        complete = complete && likeness;
        if (!likeness)
            continue;
        stage_add_sprite(
            stage, &(StageSprite){image_of(ghosts, likeness), hash_mix(likeness->id + 1),
                                  ghost->origin, .dyes.colours[0].ramp = ramps[ghost->hue],
                                  .object = TEXEL_OBJECT_BUILT, .fade = HUES[ghost->hue].fade});
    }
    return complete;
}

#include "render/scene/likeness.h"

#include "base/hash.h"
#include "base/idmap.h"
#include "base/log.h"
#include "base/memory.h"

enum {
    FOOTING_HEIGHT = 10, // texels; what is lower than this shades the ground under it
    FOOTING_BLUR = 4,
    PLACEHOLDER_SIDE = 20,
    PLACEHOLDER_CHECK = 5,
};

struct Likenesses {
    Pack *pack;
    IdMap by_frame;
    IdMap reported; // hashes of the keys that were logged
    SpriteImage placeholder_image;
    Likeness *placeholder;
};

static uint8_t *mark_feet(const SpriteImage *image, TexelRect rect)
{
    int width = rect.right - rect.left;
    uint8_t *feet = MEMORY_NEW_ARRAY(uint8_t, (size_t)width * (size_t)(rect.bottom - rect.top));
    const SpriteTexel *texel = image->texels;
    for (int y = image->top; y < image->top + image->height; y++) {
        for (int x = image->left; x < image->left + image->width; x++, texel++) {
            float back = sprite_texel_back(texel);
            if (texel->ramp == 0 || sprite_texel_kind(texel) == SPRITE_TUFT ||
                back > FOOTING_HEIGHT)
                continue;
            int ground_y = y + (int)MAX(back, 0);
            if (ground_y >= rect.top)
                feet[(ground_y - rect.top) * width + x - rect.left] = UINT8_MAX;
        }
    }
    return feet;
}

// A box blur of `count` cells that lie `stride` apart.
static void blur_line(const uint8_t *from, uint8_t *to, size_t count, size_t stride)
{
    int sum = 0;
    for (size_t i = 0; i < count + FOOTING_BLUR; i++) {
        if (i < count)
            sum += from[i * stride];
        if (i > (size_t)2 * FOOTING_BLUR)
            sum -= from[(i - (size_t)2 * FOOTING_BLUR - 1) * stride];
        if (i >= FOOTING_BLUR)
            to[(i - FOOTING_BLUR) * stride] = (uint8_t)(sum / (2 * FOOTING_BLUR + 1));
    }
}

static void make_footing(Likeness *likeness)
{
    const int footprint_above = 48; // rows over the origin in which feet can lie
    TexelRect rect = texel_rect_grown(texel_rect_of_image(likeness->image, 0, 0), FOOTING_BLUR);
    rect.bottom += FOOTING_HEIGHT;
    rect.top = MAX(rect.top, MIN(-footprint_above, rect.bottom - 1));
    size_t width = (size_t)(rect.right - rect.left);
    size_t height = (size_t)(rect.bottom - rect.top);
    uint8_t *footing = mark_feet(likeness->image, rect);
    uint8_t *across = MEMORY_NEW_ARRAY(uint8_t, width * height);
    for (size_t y = 0; y < height; y++)
        blur_line(&footing[y * width], &across[y * width], width, 1);
    for (size_t x = 0; x < width; x++)
        blur_line(&across[x], &footing[x], height, width);
    free(across);
    likeness->footing_rect = rect;
    likeness->footing = footing;
}

static Likeness *likeness_create(const SpriteFrame *frame, const SpriteImage *image,
                                 const SpriteImage *bare)
{
    Likeness *likeness = MEMORY_NEW(Likeness);
    *likeness = (Likeness){.frame = frame, .image = image, .bare = bare};
    likeness->id = hash_mix(frame ? frame->id + UINT64_C(2) : 1);
    for (int i = 0; i < image->width * image->height; i++)
        likeness->tallest = MAX(likeness->tallest, image->texels[i].front / SPRITE_HEIGHT_STEPS);
    make_footing(likeness);
    return likeness;
}

static void likeness_destroy(Likeness *likeness)
{
    shadow_free(&likeness->shadows[0]);
    shadow_free(&likeness->shadows[1]);
    free(likeness->footing);
    free(likeness);
}

// An upright chequered board, which nobody could take for art.
static SpriteImage make_placeholder(const Palette *palette)
{
    SpriteImage image = sprite_image_make(-PLACEHOLDER_SIDE / 2, -PLACEHOLDER_SIDE,
                                          PLACEHOLDER_SIDE, PLACEHOLDER_SIDE);
    uint8_t ramp = MAX(palette_find(palette, "violet"), PALETTE_NO_RAMP + 1);
    for (int y = 0; y < PLACEHOLDER_SIDE; y++) {
        for (int x = 0; x < PLACEHOLDER_SIDE; x++) {
            bool light = (x / PLACEHOLDER_CHECK + y / PLACEHOLDER_CHECK) % 2 == 0;
            image.texels[y * PLACEHOLDER_SIDE + x] = (SpriteTexel){
                .ramp = ramp,
                .tone = light ? 5 * SPRITE_TONE_STEPS : SPRITE_TONE_STEPS,
                .front = (int16_t)((PLACEHOLDER_SIDE - y) * SPRITE_HEIGHT_STEPS),
                .thickness = 2,
            };
        }
    }
    return image;
}

Likenesses *likenesses_create(Pack *pack)
{
    Likenesses *likenesses = MEMORY_NEW(Likenesses);
    likenesses->pack = pack;
    likenesses->placeholder_image = make_placeholder(pack_palette(pack));
    likenesses->placeholder = likeness_create(NULL, &likenesses->placeholder_image, NULL);
    return likenesses;
}

void likenesses_destroy(Likenesses *likenesses)
{
    if (!likenesses)
        return;
    IDMAP_FOR_EACH (Likeness, likeness, &likenesses->by_frame)
        likeness_destroy(likeness);
    likeness_destroy(likenesses->placeholder);
    sprite_image_free(&likenesses->placeholder_image);
    idmap_free(&likenesses->by_frame);
    idmap_free(&likenesses->reported);
    free(likenesses);
}

static void report_once(Likenesses *likenesses, const char *key, const char *fault)
{
    uint64_t hash = hash_text(key);
    if (idmap_get(&likenesses->reported, hash))
        return;
    idmap_put(&likenesses->reported, hash, likenesses);
    log_warning("the sprite \"%s\" is %s: drawing a placeholder", key, fault);
}

const Sprite *likenesses_find_sprite(Likenesses *likenesses, const char *key)
{
    const Sprite *sprite = pack_find_sprite(likenesses->pack, key);
    if (!sprite)
        report_once(likenesses, key, "not in the art");
    return sprite;
}

Likeness *likenesses_get(Likenesses *likenesses, const Sprite *sprite, uint32_t variant,
                         uint32_t facing)
{
    if (!sprite)
        return likenesses->placeholder;
    const SpriteFrame *frame = sprite_frame(sprite, variant, facing);
    Likeness *likeness = idmap_get(&likenesses->by_frame, frame->id);
    if (likeness)
        return likeness;

    const SpriteImage *image = pack_image(likenesses->pack, frame);
    const SpriteImage *bare = frame->bare ? pack_image(likenesses->pack, frame->bare) : NULL;
    if (!image || (frame->bare && !bare)) {
        if (pack_pending_chunks(likenesses->pack) > 0)
            return NULL;
        report_once(likenesses, sprite->key, "damaged");
        return likenesses->placeholder;
    }
    likeness = likeness_create(frame, image, bare);
    idmap_put(&likenesses->by_frame, frame->id, likeness);
    return likeness;
}

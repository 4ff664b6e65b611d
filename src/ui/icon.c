// Sprites hold ramps and normals, not colours, so an icon is lit here, from the upper left.
#include <math.h>
#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"
#include "ui/widgets.h"

// Keeps icons apart from glyphs among the canvas's images.
#define ICON_KEY_BIT (UINT64_C(1) << 63)

#define TONES_OF_LIGHT 1.3f
#define TONES_OF_SHADE 0.4f

static Colour light_texel(const Palette *palette, const SpriteTexel *texel)
{
    vec3s normal = sprite_texel_normal(texel);
    float facing_light = fmaxf(-0.2f * normal.x + 0.55f * normal.y + 0.8f * normal.z, 0);
    float tone = sprite_texel_tone(texel) + facing_light * TONES_OF_LIGHT - TONES_OF_SHADE;
    float rgb[3];
    palette_colour(palette, texel->ramp, roundf(tone), rgb);
    return (Colour){(uint8_t)(rgb[0] * 255), (uint8_t)(rgb[1] * 255), (uint8_t)(rgb[2] * 255), 255};
}

static const CanvasImage *find_icon(Canvas *canvas, Pack *pack, const SpriteFrame *frame)
{
    const CanvasImage *icon = canvas_find_image(canvas, ICON_KEY_BIT | frame->id);
    const SpriteImage *image = icon ? NULL : pack_image(pack, frame);
    if (!image)
        return icon;
    size_t count = (size_t)image->width * image->height;
    Colour *pixels = MEMORY_NEW_ARRAY(Colour, count);
    for (size_t i = 0; i < count; i++)
        if (image->texels[i].ramp != PALETTE_NO_RAMP)
            pixels[i] = light_texel(pack_palette(pack), &image->texels[i]);
    CanvasImage centred = {image->width, image->height, -image->width / 2, -image->height / 2};
    icon = canvas_add_image(canvas, ICON_KEY_BIT | frame->id, centred, pixels);
    free(pixels);
    return icon;
}

void widget_icon(Ui *ui, Rect box, Pack *pack, const char *sprite_key)
{
    const Sprite *sprite = pack_find_sprite(pack, sprite_key);
    const CanvasImage *icon =
        sprite ? find_icon(ui->canvas, pack, sprite_frame(sprite, 0, 0)) : NULL;
    if (!icon || icon->width == 0 || icon->height == 0)
        return;
    // Pixel art only grows by whole numbers.
    float fit = canvas_scale(ui->canvas) *
                fminf(box.width / (float)icon->width, box.height / (float)icon->height);
    float largest = ceilf(canvas_scale(ui->canvas) * 2);
    canvas_image(ui->canvas, icon, rect_centre(box), fit < 1 ? fit : fminf(floorf(fit), largest),
                 COLOUR_WHITE);
}

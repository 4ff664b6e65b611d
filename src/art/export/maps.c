#include "art/export/export.h"

#include "base/files.h"
#include "base/json_writer.h"
#include "base/maths.h"
#include "base/memory.h"
#include "base/png.h"
#include "pack/index.h"

enum {
    MAPS_FORMAT = 1,
    HEIGHT_BIAS = 32768,
};

// False if the texel is not part of that map.
typedef bool (*MapColour)(const Palette *palette, const SpriteTexel *texel, uint8_t rgb[3]);

static bool albedo(const Palette *palette, const SpriteTexel *texel, uint8_t rgb[3])
{
    float colour[3];
    palette_colour(palette, texel->ramp, sprite_texel_tone(texel), colour);
    for (int i = 0; i < 3; i++)
        rgb[i] = (uint8_t)maths_round(colour[i] * UINT8_MAX);
    return true;
}

static bool emissive(const Palette *palette, const SpriteTexel *texel, uint8_t rgb[3])
{
    return sprite_texel_glow(texel) != SPRITE_GLOW_NONE && albedo(palette, texel, rgb);
}

static bool debris(const Palette *palette, const SpriteTexel *texel, uint8_t rgb[3])
{
    return texel->flags & SPRITE_VANISHES && albedo(palette, texel, rgb);
}

static bool normal(const Palette *palette, const SpriteTexel *texel, uint8_t rgb[3])
{
    (void)palette;
    vec3s direction = sprite_texel_normal(texel);
    for (int i = 0; i < 3; i++)
        rgb[i] = (uint8_t)maths_round((direction.raw[i] + 1) / 2 * UINT8_MAX);
    return true;
}

static bool height(const Palette *palette, const SpriteTexel *texel, uint8_t rgb[3])
{
    (void)palette;
    rgb[0] = (uint8_t)((texel->front + HEIGHT_BIAS) >> 8);
    rgb[1] = (uint8_t)(texel->front + HEIGHT_BIAS);
    rgb[2] = texel->thickness;
    return true;
}

static bool material(const Palette *palette, const SpriteTexel *texel, uint8_t rgb[3])
{
    (void)palette;
    rgb[0] = texel->ramp;
    rgb[1] = texel->tone;
    rgb[2] = texel->flags;
    return true;
}

// A map with nothing in it is not written.
static bool write_map(Pack *pack, const Sprite *sprite, MapColour colour, const char *path,
                      Error *err)
{
    int width = 0, depth = 0;
    for (size_t i = 0; i < sprite_frame_total(sprite); i++) {
        width += sprite->frames[i].width;
        depth = MAX(depth, sprite->frames[i].height);
    }
    uint8_t *rgba = MEMORY_NEW_ARRAY(uint8_t, 4 * (size_t)width * (size_t)depth + 1);
    bool ok = true, any = false;
    for (size_t i = 0, left = 0; ok && i < sprite_frame_total(sprite); i++) {
        const SpriteImage *image = pack_image(pack, &sprite->frames[i]);
        ok = image || error_set(err, "the image of '%s' is malformed", sprite->key);
        for (int at = 0; image && at < image->width * image->height; at++) {
            uint8_t *pixel = rgba + 4 * (left + (size_t)(at / image->width * width) +
                                         (size_t)(at % image->width));
            if (image->texels[at].ramp && colour(pack_palette(pack), &image->texels[at], pixel)) {
                pixel[3] = UINT8_MAX;
                any = true;
            }
        }
        left += (size_t)sprite->frames[i].width;
    }
    ok = ok && (!any || png_save(path, rgba, width, depth, err));
    free(rgba);
    return ok;
}

static bool write_description(const Sprite *sprite, const char *path, Error *err)
{
    Buffer text = {0};
    JsonWriter json = {.out = &text};
    json_begin_object(&json, NULL);
    json_put_int(&json, "format", MAPS_FORMAT);
    json_begin_array(&json, "frames");
    int x = 0;
    for (uint32_t i = 0; i < sprite_frame_total(sprite); i++) {
        const SpriteFrame *frame = &sprite->frames[i];
        json_begin_object(&json, NULL);
        json_put_int(&json, "variant", i / sprite->facings % sprite->variants);
        json_put_int(&json, "facing", i % sprite->facings);
        json_put_bool(&json, "bare", i >= sprite->facings * sprite->variants);
        json_put_int(&json, "x", x);
        json_put_int(&json, "width", frame->width);
        json_put_int(&json, "height", frame->height);
        json_put_int(&json, "left", frame->left);
        json_put_int(&json, "top", frame->top);
        json_end_object(&json);
        x += frame->width;
    }
    json_end_array(&json);
    json_end_object(&json);
    bool ok = files_write(path, text.bytes, text.size, FILE_WRITE_CACHE, err);
    buffer_free(&text);
    return ok;
}

bool art_export_maps(Pack *pack, const Sprite *sprite, const char *folder, Error *err)
{
    static const struct {
        const char *name;
        MapColour colour;
    } MAPS[] = {{"albedo", albedo},     {"normal", normal},     {"height", height},
                {"material", material}, {"emissive", emissive}, {"debris", debris}};
    for (size_t i = 0; i < COUNT_OF(MAPS); i++)
        if (!write_map(pack, sprite, MAPS[i].colour,
                       files_path("%s/%s.%s.png", folder, sprite->key, MAPS[i].name).text, err))
            return false;
    return write_description(sprite, files_path("%s/%s.json", folder, sprite->key).text, err);
}

// Sprites hold ramps and normals, not colours, so a picture is lit here, from the upper left.
#include "ui/picture.h"

#include <stdlib.h>

#include "base/hash.h"
#include "base/maths.h"
#include "base/memory.h"
#include "base/projection.h"
#include "pack/tint.h"
#include "raster/figure_bones.h"
#include "ui/theme.h"

#define TONES_OF_LIGHT 1.6f
#define TONES_OF_SHADE 0.3f
#define MOST_ZOOM 4.0f  // points to a texel
#define ICON_TEXELS 18  // anything smaller is enlarged as if it were this, so that icons match
#define FOOT_ROOM 0.12f // of a figure's height, below its origin
#define HEAD_ROOM 0.25f
#define PORTRAIT_SHARE 0.55f
#define FACE_HEIGHT 0.68f // of a figure's
#define FACE_TEXELS 2.0f  // above the joint of a head

static Colour colour_at(const Palette *palette, uint8_t ramp, float tone)
{
    float rgb[3];
    palette_colour(palette, ramp, tone, rgb);
    return (Colour){(uint8_t)(rgb[0] * 255), (uint8_t)(rgb[1] * 255), (uint8_t)(rgb[2] * 255), 255};
}

// An empty texel beside the thing is its outline, in the darkest tone of what it touches.
static Colour light_texel(const Palette *palette, const SpriteImage *image, int x, int y)
{
    const SpriteTexel *texel = sprite_image_at(image, x, y);
    if (texel) {
        vec3s normal = sprite_texel_normal(texel);
        float facing_light = fmaxf(-0.2f * normal.x + 0.55f * normal.y + 0.8f * normal.z, 0);
        float tone = sprite_texel_tone(texel) + facing_light * TONES_OF_LIGHT - TONES_OF_SHADE;
        return colour_at(palette, texel->ramp, roundf(tone));
    }
    for (Direction way = DIRECTION_N; way < DIRECTION_COUNT; way += 2)
        if ((texel = sprite_image_at(image, x + direction_dx(way), y + direction_dy(way))))
            return colour_at(palette, texel->ramp, 0);
    return (Colour){0};
}

// Each pixel is the mean of the texels that it covers, `shrink` to a side.
static const CanvasImage *add_picture(Canvas *canvas, uint64_t key, const Palette *palette,
                                      const SpriteImage *image, float shrink)
{
    int width = image->width + 2, height = image->height + 2;
    CanvasImage shape = {(int)ceilf((float)width / shrink), (int)ceilf((float)height / shrink),
                         image->left - 1, image->top - 1};
    size_t count = (size_t)shape.width * shape.height;
    struct {
        uint32_t r, g, b, a, texels;
    } *sums = memory_alloc(count, sizeof *sums);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            Colour lit = light_texel(palette, image, shape.left + x, shape.top + y);
            size_t at = (size_t)((float)y / shrink) * shape.width + (size_t)((float)x / shrink);
            sums[at].r += lit.r;
            sums[at].g += lit.g;
            sums[at].b += lit.b;
            sums[at].a += lit.a;
            sums[at].texels++;
        }
    }
    Colour *pixels = MEMORY_NEW_ARRAY(Colour, count);
    for (size_t i = 0; i < count; i++) {
        uint32_t n = MAX(sums[i].texels, 1);
        pixels[i] = (Colour){sums[i].r / n, sums[i].g / n, sums[i].b / n, sums[i].a / n};
    }
    const CanvasImage *added = canvas_add_image(canvas, key, shape, pixels);
    free(pixels);
    free(sums);
    return added;
}

// Places an image by its own middle instead of its origin.
static void draw_centred(Ui *ui, const CanvasImage *image, Point at, float zoom, Colour tint)
{
    CanvasImage centred = *image;
    centred.left = -image->width / 2;
    centred.top = -image->height / 2;
    canvas_image(ui->canvas, &centred, at, zoom, tint);
}

// In eighths, so that resizing a pane does not fill the texture with near copies.
static float shrink_for(float fit)
{
    return fit >= 1 ? 1 : ceilf(8 / fmaxf(fit, 0.01f)) / 8;
}

static bool draw_sprite(Ui *ui, Rect box, Pack *pack, const char *key, uint32_t variant,
                        FigureColour dye, Colour tint)
{
    const Sprite *sprite = pack_find_sprite(pack, key);
    if (!sprite)
        return false;
    const SpriteFrame *frame = sprite_frame(sprite, variant, 0);
    float scale = canvas_scale(ui->canvas);
    float fit = scale * fminf(box.width / (float)MAX(frame->width + 1, ICON_TEXELS),
                              box.height / (float)MAX(frame->height + 1, ICON_TEXELS));
    float shrink = shrink_for(fit);
    uint64_t id = hash_bytes(&shrink, sizeof shrink, hash_text(pack_hash(pack)) + frame->id);
    id = hash_bytes(&dye, sizeof dye, id);
    const CanvasImage *picture = canvas_find_image(ui->canvas, id);
    const SpriteImage *image = picture ? NULL : pack_image(pack, frame);
    SpriteImage dyed = image ? tint_image(pack, key, image, dye) : (SpriteImage){0};
    if (dyed.texels)
        picture = add_picture(ui->canvas, id, pack_palette(pack), &dyed, shrink);
    sprite_image_free(&dyed);
    if (picture)
        draw_centred(ui, picture, rect_centre(box), maths_clampf(floorf(fit), 1, MOST_ZOOM * scale),
                     tint);
    return true;
}

bool picture_item(Ui *ui, Rect box, Pack *pack, const char *key, FigureColour dye, Colour tint)
{
    return draw_sprite(ui, box, pack, key, 0, dye, tint);
}

bool picture_variant(Ui *ui, Rect box, Pack *pack, const char *key, uint32_t variant, Colour tint)
{
    return draw_sprite(ui, box, pack, key, variant, (FigureColour){PALETTE_NO_RAMP}, tint);
}

bool picture_sprite(Ui *ui, Rect box, Pack *pack, const char *key, Colour tint)
{
    return picture_variant(ui, box, pack, key, 0, tint);
}

static void release_raster(void *block)
{
    figure_raster_destroy(*(FigureRaster **)block);
}

static const CanvasImage *find_pose(Ui *ui, const Palette *palette, const FigurePose *pose,
                                    float shrink)
{
    const uint64_t numbers[] = {(uint64_t)(shrink * 8), (uintptr_t)pose->figure,
                                (uint64_t)pose->clip, (uint64_t)pose->frame, pose->facing};
    uint64_t id =
        hash_bytes(numbers, sizeof numbers, hash_bytes(&pose->look, sizeof pose->look, 0));
    const CanvasImage *picture = canvas_find_image(ui->canvas, id);
    if (picture)
        return picture;
    FigureRaster **raster = ui_remember(ui, hash_text("figures"), sizeof *raster, release_raster);
    if (!*raster)
        *raster = figure_raster_create();
    SpriteImage image = {0};
    if (figure_raster_draw(*raster, pose, &image, NULL))
        picture = add_picture(ui->canvas, id, palette, &image, shrink);
    sprite_image_free(&image);
    return picture;
}

void picture_figure(Ui *ui, Rect box, const Palette *palette, const FigurePose *pose)
{
    float scale = canvas_scale(ui->canvas), height = pose->figure->label_height;
    // The scale leaves room for the tallest, so that heights can be compared.
    float fit = fminf(box.height / (height * (1 + FOOT_ROOM + HEAD_ROOM)), MOST_ZOOM) * scale;
    float zoom = fmaxf(floorf(fit), 1);
    Point feet = rect_centre(box);
    feet.y += height * (1 + HEAD_ROOM - FOOT_ROOM) / 2 * zoom / scale;
    ui_push_clip(ui, box);
    canvas_image(ui->canvas, find_pose(ui, palette, pose, 1), feet, zoom, COLOUR_WHITE);
    ui_pop(ui);
}

void picture_whole(Ui *ui, Rect box, const Palette *palette, const FigurePose *pose)
{
    const CanvasImage *picture = find_pose(ui, palette, pose, 1);
    if (!picture)
        return;
    float points = fminf(box.width / (float)picture->width, box.height / (float)picture->height);
    float fit = fminf(points, MOST_ZOOM) * canvas_scale(ui->canvas);
    picture = find_pose(ui, palette, pose, shrink_for(fit));
    if (picture)
        draw_centred(ui, picture, rect_centre(box), fmaxf(floorf(fit), 1), COLOUR_WHITE);
}

void picture_portrait(Ui *ui, Rect box, const Palette *palette, const FigurePose *pose)
{
    float scale = canvas_scale(ui->canvas), height = pose->figure->label_height;
    float zoom = fmaxf(roundf(box.height * scale / (height * PORTRAIT_SHARE)), 1);
    vec3s neck;
    float face = figure_locate_bone(pose, "head", &neck) ? neck.z * TEXELS_PER_METRE + FACE_TEXELS
                                                         : FACE_HEIGHT * height;
    Point feet = rect_centre(box);
    feet.y += face * zoom / scale;
    ui_push_clip(ui, box);
    canvas_image(ui->canvas, find_pose(ui, palette, pose, 1), feet, zoom, COLOUR_WHITE);
    ui_pop(ui);
}

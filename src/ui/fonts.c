#include "ui/fonts.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/idmap.h"
#include "base/log.h"
#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"

#include <stb/stb_truetype.h>

enum {
    MAX_REMEMBERED = 8192,
    FONT_HEADER_SIZE = 12,
    TABLE_RECORD_SIZE = 16,
    PIXELS_PER_HALO_PIXEL = 20,
};

// Thin light strokes on a dark ground read too faint when coverage is used as it is.
#define COVERAGE_GAMMA 0.72f
#define HALO_OPACITY 0.85f

typedef enum FaceState {
    FACE_AWAITED,
    FACE_LOADED,
    FACE_UNUSABLE
} FaceState;

typedef struct Face {
    FaceState state;
    stbtt_fontinfo info;
} Face;

// Where a character's outline is, whatever its size.
typedef struct Outline {
    const stbtt_fontinfo *font; // NULL if no face is loaded
    int index;
    float em_scale; // from font units to ems
    float advance;  // in ems
    bool blank;
} Outline;

struct Fonts {
    Face faces[FONT_FACE_COUNT];
    IdMap outlines; // by face and character
};

Fonts *fonts_create(void)
{
    return MEMORY_NEW(Fonts);
}

static void forget_outlines(Fonts *fonts)
{
    idmap_free_with_values(&fonts->outlines);
    fonts->outlines = (IdMap){0};
}

void fonts_destroy(Fonts *fonts)
{
    if (!fonts)
        return;
    forget_outlines(fonts);
    free(fonts);
}

static uint64_t big_endian(const uint8_t *bytes, int size)
{
    uint64_t value = 0;
    for (int i = 0; i < size; i++)
        value = value << 8 | bytes[i];
    return value;
}

// stb_truetype is never told a font's size, so at least its tables must lie within it.
static bool tables_fit(const uint8_t *bytes, size_t size)
{
    if (size < FONT_HEADER_SIZE)
        return false;
    uint64_t count = big_endian(bytes + 4, 2);
    if (FONT_HEADER_SIZE + count * TABLE_RECORD_SIZE > size)
        return false;
    for (uint64_t i = 0; i < count; i++) {
        const uint8_t *record = bytes + FONT_HEADER_SIZE + i * TABLE_RECORD_SIZE;
        if (big_endian(record + 8, 4) + big_endian(record + 12, 4) > size)
            return false;
    }
    return true;
}

static FaceState load_face(Face *face, Pack *pack, const char *key)
{
    const PackBlob *blob = pack_find_blob(pack, PACK_BLOB_FONT, key);
    const uint8_t *bytes = blob ? pack_blob_bytes(pack, blob) : NULL;
    if (blob && !bytes)
        return FACE_AWAITED;
    if (bytes && tables_fit(bytes, blob->span.size) && stbtt_InitFont(&face->info, bytes, 0))
        return FACE_LOADED;
    log_warning("the art pack has no usable \"%s\" font", key);
    return FACE_UNUSABLE;
}

bool fonts_load(Fonts *fonts, Pack *pack)
{
    static const char *const keys[FONT_FACE_COUNT] = {"serif", "mono", "fallback"};
    bool settled = true;
    for (int i = 0; i < FONT_FACE_COUNT; i++) {
        Face *face = &fonts->faces[i];
        if (face->state != FACE_AWAITED)
            continue;
        face->state = load_face(face, pack, keys[i]);
        settled = settled && face->state != FACE_AWAITED;
        forget_outlines(fonts);
    }
    return settled;
}

static Outline search_faces(const Fonts *fonts, Glyph glyph)
{
    const FontFace order[] = {glyph.face, FONT_FALLBACK};
    const uint32_t characters[] = {glyph.character < ' ' ? ' ' : glyph.character, TEXT_REPLACEMENT};
    for (size_t c = 0; c < COUNT_OF(characters); c++) {
        for (size_t i = 0; i < COUNT_OF(order); i++) {
            const Face *face = &fonts->faces[order[i]];
            int index = face->state == FACE_LOADED
                            ? stbtt_FindGlyphIndex(&face->info, (int)characters[c])
                            : 0;
            if (index == 0)
                continue;
            int advance = 0;
            stbtt_GetGlyphHMetrics(&face->info, index, &advance, NULL);
            float em_scale = stbtt_ScaleForMappingEmToPixels(&face->info, 1);
            return (Outline){&face->info, index, em_scale, (float)advance * em_scale,
                             stbtt_IsGlyphEmpty(&face->info, index)};
        }
    }
    return (Outline){.blank = true};
}

static const Outline *find_outline(Fonts *fonts, Glyph glyph)
{
    uint64_t key = (uint64_t)glyph.face << 32 | glyph.character;
    Outline *outline = idmap_get(&fonts->outlines, key);
    if (outline)
        return outline;
    if (fonts->outlines.count >= MAX_REMEMBERED)
        forget_outlines(fonts);
    Outline found = search_faces(fonts, glyph);
    outline = memory_copy(&found, sizeof found);
    idmap_put(&fonts->outlines, key, outline);
    return outline;
}

float fonts_advance(Fonts *fonts, Glyph glyph)
{
    return find_outline(fonts, glyph)->advance * (float)glyph.pixels;
}

// How much ink lies within `radius` of a pixel, from 0 to 1.
static float ink_near(const uint8_t *coverage, const CanvasImage *shape, int x, int y, int radius)
{
    int sum = 0;
    for (int row = MAX(y - radius, 0); row <= MIN(y + radius, shape->height - 1); row++)
        for (int column = MAX(x - radius, 0); column <= MIN(x + radius, shape->width - 1); column++)
            sum += coverage[row * shape->width + column];
    return fminf((float)sum / (255.0f * (float)radius), 1);
}

static Colour *shade_coverage(const uint8_t *coverage, const CanvasImage *shape, int halo)
{
    Colour *pixels = MEMORY_NEW_ARRAY(Colour, (size_t)shape->width * shape->height);
    for (int y = 0; y < shape->height; y++) {
        for (int x = 0; x < shape->width; x++) {
            float ink = powf((float)coverage[y * shape->width + x] / 255, COVERAGE_GAMMA);
            float ring = halo ? ink_near(coverage, shape, x, y, halo) * HALO_OPACITY : 0;
            uint8_t white = (uint8_t)(ink * 255);
            uint8_t alpha = (uint8_t)((ink + ring * (1 - ink)) * 255);
            pixels[y * shape->width + x] = (Colour){white, white, white, alpha};
        }
    }
    return pixels;
}

const CanvasImage *fonts_image(Fonts *fonts, Canvas *canvas, Glyph glyph)
{
    const Outline *outline = find_outline(fonts, glyph);
    if (outline->blank)
        return NULL;
    uint64_t key = (uint64_t)glyph.pixels << 40 | (uint64_t)glyph.halo << 36 |
                   (uint64_t)glyph.face << 32 | glyph.character;
    const CanvasImage *image = canvas_find_image(canvas, key);
    if (image)
        return image;

    float scale = outline->em_scale * (float)glyph.pixels;
    int left = 0, top = 0, right = 0, bottom = 0;
    stbtt_GetGlyphBitmapBox(outline->font, outline->index, scale, scale, &left, &top, &right,
                            &bottom);
    int halo = glyph.halo ? 1 + glyph.pixels / PIXELS_PER_HALO_PIXEL / 2 : 0;
    CanvasImage shape = {right - left + 2 * halo, bottom - top + 2 * halo, left - halo, top - halo};
    if (right <= left || bottom <= top || MAX(shape.width, shape.height) > CANVAS_MAX_IMAGE_SIDE)
        return NULL;

    uint8_t *coverage = MEMORY_NEW_ARRAY(uint8_t, (size_t)shape.width * shape.height);
    stbtt_MakeGlyphBitmap(outline->font, coverage + halo * shape.width + halo, right - left,
                          bottom - top, shape.width, scale, scale, outline->index);
    Colour *pixels = shade_coverage(coverage, &shape, halo);
    image = canvas_add_image(canvas, key, shape, pixels);
    free(pixels);
    free(coverage);
    return image;
}

#include "paperdoll/draw/swatches.h"

#include <string.h>

#include <cglm/struct.h>

#include "base/text.h"
#include "import/bitmap.h"
#include "import/srgb.h"

enum {
    MAX_SIDE = 4096
};

static bool add(Swatches *out, const uint8_t colour[3], Error *err)
{
    for (int i = out->count; i-- > 0;)
        if (memcmp(out->colours[i], colour, 3) == 0)
            return true;
    if (out->count == SWATCHES_MAX)
        return error_set(err, "it has more than %d colours", SWATCHES_MAX);
    memcpy(out->colours[out->count], colour, 3);
    out->places[out->count++] = srgb_oklab(
        (vec3s){{srgb_decode(colour[0]), srgb_decode(colour[1]), srgb_decode(colour[2])}});
    return true;
}

static bool read_picture(const Buffer *file, Swatches *out, Error *err)
{
    Bitmap bitmap;
    bool ok = bitmap_decode(file->bytes, file->size, MAX_SIDE, &bitmap, err);
    for (size_t i = 0; ok && i < bitmap_size(&bitmap); i += 4)
        ok = bitmap.rgba[i + 3] == 0 || add(out, bitmap.rgba + i, err);
    bitmap_free(&bitmap);
    return ok;
}

static bool parse_hex(const char *line, uint8_t colour[3])
{
    line += *line == '#';
    if (strspn(line, "0123456789abcdefABCDEF") != 6 || !strchr(" \t\r\n", line[6]))
        return false;
    long value = strtol(line, NULL, 16);
    for (int i = 0; i < 3; i++)
        colour[i] = (uint8_t)(value >> (16 - 8 * i));
    return true;
}

static bool parse_decimal(const char *line, uint8_t colour[3])
{
    for (int i = 0; i < 3; i++) {
        line += strspn(line, " \t");
        size_t digits = strspn(line, "0123456789");
        long value = strtol(line, NULL, 10);
        if (digits == 0 || value > UINT8_MAX)
            return false;
        colour[i] = (uint8_t)value;
        line += digits;
    }
    return true;
}

static bool read_lines(const char *text, Swatches *out, Error *err)
{
    bool is_gimp = text_starts_with(text, "GIMP Palette");
    for (int number = 1; *text; number++) {
        const char *line = text + strspn(text, " \t");
        text += strcspn(text, "\r\n");
        text += text_starts_with(text, "\r\n") ? 2 : *text != '\0';
        uint8_t colour[3];
        if (is_gimp ? parse_decimal(line, colour) : parse_hex(line, colour)) {
            if (!add(out, colour, err))
                return false;
        } else if (!strchr("#;\r\n", *line) && !(is_gimp && strchr("GNC", *line))) { // its heading
            return error_set(err, "line %d is not a colour", number);
        }
    }
    return true;
}

bool swatches_decode(const Buffer *file, Swatches *out, Error *err)
{
    out->count = 0;
    const char *text = buffer_text(file);
    bool ok = text_starts_with(text, "\x89PNG")
                  ? read_picture(file, out, err)
                  : read_lines(text + (text_starts_with(text, "\xEF\xBB\xBF") ? 3 : 0), out, err);
    return ok && (out->count > 0 || error_set(err, "it has no colours"));
}

const uint8_t *swatches_nearest(const Swatches *swatches, vec3s light)
{
    vec3s place = srgb_oklab(light);
    int nearest = 0;
    float least = INFINITY;
    for (int i = 0; i < swatches->count; i++) {
        float distance = glms_vec3_distance2(place, swatches->places[i]);
        nearest = distance < least ? i : nearest;
        least = distance < least ? distance : least;
    }
    return swatches->colours[nearest];
}

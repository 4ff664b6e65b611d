#include "pack/ground.h"

#include "base/buffer.h"
#include "base/text.h"
#include "pack/palette.h"

enum {
    MAX_SIZE = 1024,
    MAX_BORDER = 16,
    MAX_BANK_HEIGHT = 6,
};

static float read_number(Reader *reader, float min, float max)
{
    float value = reader_f32(reader);
    if (value >= min && value <= max)
        return value;
    reader->failed = true;
    return min;
}

static uint8_t read_byte(Reader *reader, int max)
{
    uint8_t value = reader_u8(reader);
    if (value <= max)
        return value;
    reader->failed = true;
    return 0;
}

static uint8_t read_ramp(Reader *reader)
{
    return read_byte(reader, PALETTE_MAX_RAMPS - 1);
}

static float read_tone(Reader *reader)
{
    return read_number(reader, -PALETTE_TONES, PALETTE_TONES);
}

static GroundDrift read_drift(Reader *reader)
{
    GroundDrift drift;
    drift.size = read_number(reader, 0, MAX_SIZE);
    drift.above = read_number(reader, 0, 1);
    if (drift.size < 1)
        drift.size = 0;
    return drift;
}

static void read_pattern(Reader *reader, GroundPattern *pattern)
{
    pattern->kind = (GroundPatternKind)read_byte(reader, GROUND_PATTERN_KIND_COUNT - 1);
    pattern->ramp = read_ramp(reader);
    pattern->accent = read_ramp(reader);
    pattern->glows = read_byte(reader, 1);
    pattern->width = read_number(reader, 1, MAX_SIZE);
    pattern->height = read_number(reader, 1, MAX_SIZE);
    pattern->tone = read_tone(reader);
    pattern->accent_tone = read_tone(reader);
    pattern->share = read_number(reader, 0, 1);
    pattern->drift = read_drift(reader);
}

static void read_cover(Reader *reader, GroundCover *cover)
{
    reader_string(reader, cover->sprite, sizeof cover->sprite);
    cover->chance = read_number(reader, 0, 1);
    cover->edge_chance = read_number(reader, 0, 1);
    cover->drift = read_drift(reader);
    cover->blends = read_byte(reader, 1);
}

static void read_material(Reader *reader, GroundMaterial *material)
{
    reader_string(reader, material->key, sizeof material->key);
    material->ramp = read_ramp(reader);
    material->tone = read_tone(reader);
    material->bladed = read_byte(reader, 1);
    material->liquid = read_byte(reader, 1);
    material->rank = reader_u8(reader);
    material->wander = read_number(reader, 0, MAX_BORDER);
    material->ragged = read_number(reader, 0, MAX_BORDER);
    material->lip = read_tone(reader);
    material->rim_width = read_number(reader, 0, MAX_BORDER);
    material->rim_tone = read_tone(reader);
    material->bank_ramp = read_ramp(reader);
    material->bank_height = read_byte(reader, MAX_BANK_HEIGHT);
    material->bank_tone = read_tone(reader);

    material->pattern_count = read_byte(reader, GROUND_MAX_PATTERNS);
    for (size_t i = 0; i < material->pattern_count; i++)
        read_pattern(reader, &material->patterns[i]);
    material->cover_count = read_byte(reader, GROUND_MAX_COVERS);
    for (size_t i = 0; i < material->cover_count; i++)
        read_cover(reader, &material->covers[i]);
}

bool ground_art_decode(const void *bytes, size_t size, GroundArt *art, Error *err)
{
    Reader reader = reader_over(bytes, size);
    int format = reader_u8(&reader);
    if (format != GROUND_FORMAT)
        return error_set(err, "the ground art has format %d, not %d", format, GROUND_FORMAT);
    art->count = read_byte(&reader, GROUND_MAX_MATERIALS);
    for (size_t i = 0; i < art->count; i++)
        read_material(&reader, &art->materials[i]);
    if (!reader_finished(&reader))
        return error_set(err, "the ground art is damaged, or has a value out of range");
    return true;
}

const GroundMaterial *ground_art_find(const GroundArt *art, const char *key)
{
    for (size_t i = 0; i < art->count; i++) {
        if (text_equal(art->materials[i].key, key))
            return &art->materials[i];
    }
    return NULL;
}

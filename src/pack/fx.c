#include "pack/fx.h"

#include <math.h>

#include "base/buffer.h"
#include "base/maths.h"
#include "base/memory.h"
#include "pack/palette.h"

#define LARGEST_NUMBER 2000.0f
#define LONGEST_TIME 20.0f
#define SHORTEST_ROUND 0.02f
#define MOST_ROUNDS_ALIVE 50.0f
#define LEAST_ENDING 0.3f // seconds, in which what is held fades

static int take_choice(Reader *reader, int count)
{
    int value = reader_u8(reader);
    reader->failed |= value >= count;
    return reader->failed ? 0 : value;
}

static float take_number(Reader *reader)
{
    float value = reader_f32(reader);
    reader->failed |= fabsf(value) > LARGEST_NUMBER;
    return value;
}

static FxRange take_range(Reader *reader)
{
    float min = take_number(reader);
    FxRange range = {min, take_number(reader)};
    reader->failed |= range.max < range.min;
    return range;
}

static FxCurve take_curve(Reader *reader)
{
    FxCurve curve = {.count = 1 + take_choice(reader, FX_MAX_POINTS)};
    for (int i = 0; i < curve.count; i++) {
        curve.points[i] = take_number(reader);
        reader->failed |= curve.points[i] < 0 || curve.points[i] > FX_MAX_SIZE;
    }
    return curve;
}

static bool is_within(float value, float min, float max)
{
    return value >= min && value <= max;
}

// What bounds the work of playing it.
static bool is_playable(const FxLayer *layer)
{
    bool repeats = fx_part_lasts(layer->part) && layer->seconds > 0;
    return is_within(layer->start, 0, LONGEST_TIME) && is_within(layer->seconds, 0, LONGEST_TIME) &&
           is_within(layer->life.min, 0, LONGEST_TIME) && layer->life.max <= LONGEST_TIME &&
           is_within(layer->count, 0, FX_MAX_PARTICLES) && layer->per_tile >= 0 &&
           is_within(layer->cluster, 1, FX_MAX_PARTICLES) && is_within(layer->points, 0, 16) &&
           is_within(layer->squash, 0, 1) && is_within(layer->vary, 0, 1) && layer->drag >= 0 &&
           is_within(layer->rough, 0, 4) && is_within(layer->pitch, -24, 24) &&
           (!repeats || (layer->seconds >= SHORTEST_ROUND &&
                         layer->life.max <= layer->seconds * MOST_ROUNDS_ALIVE));
}

static void take_layer(Reader *reader, FxLayer *layer)
{
    layer->part = take_choice(reader, FX_PART_COUNT);
    layer->shape = take_choice(reader, FX_SHAPE_COUNT);
    layer->at = take_choice(reader, FX_ANCHOR_COUNT);
    layer->toward = take_choice(reader, FX_ANCHOR_COUNT);
    layer->forms = (uint8_t)take_choice(reader, 1 << FX_FORM_COUNT);
    layer->ramp = (uint8_t)take_choice(reader, PALETTE_MAX_RAMPS);
    layer->cold_ramp = (uint8_t)take_choice(reader, PALETTE_MAX_RAMPS);
    reader_string(reader, layer->name, sizeof layer->name);
#define TAKE_FLAG(name) layer->name = take_choice(reader, 2);
#define TAKE_NUMBER(name) layer->name = take_number(reader);
#define TAKE_RANGE(name) layer->name = take_range(reader);
#define TAKE_CURVE(name) layer->name = take_curve(reader);
    FX_FLAGS(TAKE_FLAG)
    FX_NUMBERS(TAKE_NUMBER)
    FX_RANGES(TAKE_RANGE)
    FX_CURVES(TAKE_CURVE)
    reader->failed |= !is_playable(layer);
}

FxDef *fx_def_decode(const void *bytes, size_t size, Error *err)
{
    Reader reader = reader_over(bytes, size);
    int format = reader_u8(&reader);
    if (format != FX_FORMAT) {
        error_write(err, "the effect has format %d, but this program reads format %d", format,
                    FX_FORMAT);
        return NULL;
    }
    size_t count = (size_t)take_choice(&reader, FX_MAX_LAYERS + 1);
    FxDef *def = memory_alloc(1, sizeof *def + count * sizeof def->layers[0]);
    def->layer_count = count;
    reader_string(&reader, def->clip, sizeof def->clip);
    def->arc = take_number(&reader);
    def->chains = take_choice(&reader, 2);
    def->reach = (float)take_choice(&reader, 16);
    def->form = take_choice(&reader, FX_FORM_COUNT);
    for (size_t i = 0; i < count; i++)
        take_layer(&reader, &def->layers[i]);
    if (reader_finished(&reader))
        return def;
    free(def);
    error_write(err, "the effect is malformed");
    return NULL;
}

bool fx_def_has(const FxDef *def, FxPart part)
{
    for (size_t i = 0; i < def->layer_count; i++) {
        if (def->layers[i].part == part)
            return true;
    }
    return false;
}

bool fx_part_lasts(FxPart part)
{
    return part == FX_GATHER || part == FX_FLIGHT || part == FX_FUSE || part == FX_AURA;
}

float fx_def_seconds(const FxDef *def, FxPart part)
{
    float seconds = part == FX_AURA ? LEAST_ENDING : 0;
    for (const FxLayer *layer = def->layers; layer < def->layers + def->layer_count; layer++) {
        float births = fx_part_lasts(part) ? 0 : layer->start + layer->seconds;
        if (layer->part == part)
            seconds = fmaxf(seconds, births + layer->life.max);
    }
    return seconds;
}

float fx_curve_at(const FxCurve *curve, float age)
{
    float along = maths_clampf(age, 0, 1) * (float)(curve->count - 1);
    int before = (int)along;
    return maths_lerp(curve->points[before], curve->points[MIN(before + 1, curve->count - 1)],
                      along - (float)before);
}

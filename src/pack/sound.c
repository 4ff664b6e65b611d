// Samples go in blocks. Each block names a predictor and a step, and holds one small number for
// each sample: how many steps it lies from its prediction. The chunk's zlib does the rest.
#include "pack/sound.h"

#include <math.h>
#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"

enum {
    FORMAT = 1,
    BLOCK = 64,
    STEPS_TO_PEAK = 24,  // of the largest miss in a block
    STEPS_TO_LEVEL = 80, // of its largest sample: finer steps than these would not be heard
    LEAST_STEP = 3,
    PREDICTOR_COUNT = 4,
};

// Weights of the last two samples, in sixteenths: for hiss, noise, and high and low tones.
static const int PREDICTORS[PREDICTOR_COUNT][2] = {{0, 0}, {14, 0}, {24, -13}, {31, -15}};

typedef struct History {
    int32_t last, before;
} History;

static int32_t predict(History history, int predictor)
{
    return (history.last * PREDICTORS[predictor][0] + history.before * PREDICTORS[predictor][1]) /
           16;
}

static int16_t rebuild(History *history, int predictor, int32_t miss)
{
    int32_t sample = maths_clamp(predict(*history, predictor) + miss, -INT16_MAX, INT16_MAX);
    *history = (History){sample, history->last};
    return (int16_t)sample;
}

static int32_t largest_miss(History history, int predictor, const int16_t *samples, uint32_t count)
{
    int32_t largest = 0;
    for (uint32_t i = 0; i < count; i++) {
        int32_t miss = abs(samples[i] - predict(history, predictor));
        largest = MAX(largest, miss);
        history = (History){samples[i], history.last};
    }
    return largest;
}

static void encode_block(History *history, const int16_t *samples, uint32_t count, Buffer *out)
{
    int32_t level = largest_miss(*history, 0, samples, count), least = level;
    int predictor = 0;
    for (int other = 1; other < PREDICTOR_COUNT; other++) {
        int32_t miss = largest_miss(*history, other, samples, count);
        if (miss < least) {
            least = miss;
            predictor = other;
        }
    }
    int32_t step = MAX(MAX(least / STEPS_TO_PEAK, level / STEPS_TO_LEVEL), LEAST_STEP);
    buffer_put_u16(out, (uint16_t)(step * PREDICTOR_COUNT + predictor));
    uint8_t *codes = buffer_extend(out, count);
    for (uint32_t i = 0; i < count; i++) {
        float steps = (float)(samples[i] - predict(*history, predictor)) / (float)step;
        int32_t code = maths_clamp(maths_round(steps), INT8_MIN, INT8_MAX);
        codes[i] = (uint8_t)(code - INT8_MIN);
        rebuild(history, predictor, code * step);
    }
}

void sound_encode(const Sound *sound, Buffer *out)
{
    buffer_put_u8(out, FORMAT);
    buffer_put_u8(out, sound->bus);
    buffer_put_u8(out, (uint8_t)sound->priority);
    buffer_put_u8(out, sound->loops);
    buffer_put_f32(out, sound->reach);
    buffer_put_f32(out, sound->spread);
    buffer_put_u8(out, (uint8_t)sound->take_count);
    for (const SoundTake *take = sound->takes; take < sound->takes + sound->take_count; take++) {
        buffer_put_f32(out, take->gain);
        buffer_put_u32(out, take->count);
        History history = {0};
        for (uint32_t at = 0; at < take->count; at += BLOCK)
            encode_block(&history, take->samples + at, MIN(take->count - at, BLOCK), out);
    }
}

static bool decode_take(Reader *reader, SoundTake *take)
{
    take->gain = reader_f32(reader);
    take->count = reader_u32(reader);
    if (take->gain < 0 || take->gain > 1 || take->count < BLOCK || take->count > reader->left ||
        take->count > SOUND_MAX_SECONDS * SOUND_RATE)
        return false;
    take->samples = MEMORY_NEW_ARRAY(int16_t, take->count);
    History history = {0};
    for (uint32_t at = 0; at < take->count; at += BLOCK) {
        uint32_t count = MIN(take->count - at, BLOCK);
        int header = reader_u16(reader);
        const uint8_t *codes = reader_bytes(reader, count);
        if (!codes)
            return false;
        for (uint32_t i = 0; i < count; i++)
            take->samples[at + i] = rebuild(&history, header % PREDICTOR_COUNT,
                                            (codes[i] + INT8_MIN) * (header / PREDICTOR_COUNT));
    }
    return true;
}

bool sound_decode(const void *bytes, size_t size, Sound *sound, Error *err)
{
    Reader reader = reader_over(bytes, size);
    int format = reader_u8(&reader);
    if (format != FORMAT)
        return error_set(err, "the sound has format %d, but this program reads format %d", format,
                         FORMAT);
    sound->bus = reader_u8(&reader);
    sound->priority = reader_u8(&reader);
    sound->loops = reader_u8(&reader);
    sound->reach = reader_f32(&reader);
    sound->spread = reader_f32(&reader);
    int takes = reader_u8(&reader);
    bool ok = sound->bus < SOUND_BUS_COUNT && sound->priority <= SOUND_MAX_PRIORITY &&
              sound->reach >= 1 && sound->reach <= SOUND_MAX_REACH && sound->spread >= 0 &&
              sound->spread <= SOUND_MAX_SPREAD && takes >= 1 && takes <= SOUND_MAX_TAKES;
    while (ok && sound->take_count < takes)
        ok = decode_take(&reader, &sound->takes[sound->take_count++]);
    if (ok && reader_finished(&reader))
        return true;
    sound_free(sound);
    return error_set(err, "the sound is malformed");
}

void sound_free(Sound *sound)
{
    for (int i = 0; i < sound->take_count; i++)
        free(sound->takes[i].samples);
    *sound = (Sound){0};
}

#include "audio/score.h"

#include <math.h>

#include "base/buffer.h"
#include "base/maths.h"

enum {
    FORMAT = 1,
    HOURS_A_DAY = 24,
};

static float take_number(Reader *reader, float min, float max)
{
    float value = reader_f32(reader);
    reader->failed |= value < min || value > max;
    return value;
}

static int take_byte(Reader *reader, int min, int max)
{
    int value = reader_u8(reader);
    reader->failed |= value < min || value > max;
    return reader->failed ? min : value;
}

static Hours take_hours(Reader *reader)
{
    float from = take_number(reader, 0, HOURS_A_DAY);
    return (Hours){from, take_number(reader, 0, HOURS_A_DAY)};
}

static Ambient take_ambient(Reader *reader)
{
    Ambient ambient = {0};
    reader_string(reader, ambient.sound, sizeof ambient.sound);
    ambient.every = take_number(reader, 0, 3600);
    ambient.hours = take_hours(reader);
    ambient.underground = take_byte(reader, 0, 1);
    for (AmbientSky sky = 0; sky < AMBIENT_SKY_COUNT; sky++)
        ambient.skies[sky] = take_number(reader, 0, 1);
    for (int left = take_byte(reader, 0, UINT8_MAX); left > 0; left--) {
        char key[KEY_SIZE] = "";
        reader_string(reader, key, sizeof key);
        float weight = take_number(reader, 0, 20);
        Terrain terrain;
        if (terrain_from_key(key, &terrain))
            ambient.terrains[terrain] = weight;
    }
    ambient.prop_count = take_byte(reader, 0, AMBIENT_MAX_PROPS);
    for (int i = 0; i < ambient.prop_count; i++)
        reader_string(reader, ambient.props[i], sizeof ambient.props[i]);
    return ambient;
}

static Mood take_mood(Reader *reader)
{
    Mood mood = {.hours = take_hours(reader)};
    mood.underground = take_byte(reader, 0, 1);
    mood.tempo = take_byte(reader, 30, 160);
    mood.beats = take_byte(reader, 2, 6);
    mood.root = take_byte(reader, 36, 84);
    for (int i = 0; i < MOOD_SCALE_SIZE; i++)
        mood.scale[i] = take_byte(reader, 0, 11);
    for (Instrument *each = mood.instruments; each < mood.instruments + MUSIC_ROLE_COUNT; each++) {
        reader_string(reader, each->sound, sizeof each->sound);
        each->note = take_byte(reader, 0, 127);
        each->held = take_byte(reader, 0, 1);
    }
    return mood;
}

bool score_decode(const void *bytes, size_t size, Score *score, Error *err)
{
    Reader reader = reader_over(bytes, size);
    int format = reader_u8(&reader);
    if (format != FORMAT)
        return error_set(err, "the score has format %d, but this program reads format %d", format,
                         FORMAT);
    for (int left = take_byte(&reader, 0, SCORE_MAX_AMBIENTS); left > 0; left--)
        ARRAY_PUSH(&score->ambients, take_ambient(&reader));
    for (int left = take_byte(&reader, 0, SCORE_MAX_MOODS); left > 0; left--)
        ARRAY_PUSH(&score->moods, take_mood(&reader));
    if (reader_finished(&reader))
        return true;
    score_free(score);
    return error_set(err, "the score is malformed");
}

void score_free(Score *score)
{
    ARRAY_FREE(&score->ambients);
    ARRAY_FREE(&score->moods);
}

float hours_share(Hours hours, float hour)
{
    float length = fmodf(hours.to - hours.from + HOURS_A_DAY, HOURS_A_DAY);
    if (length == 0)
        return 1;
    float from_middle = fabsf(remainderf(hour - hours.from - length / 2, HOURS_A_DAY));
    return 1 - maths_smoothstep(-0.5f, 0.5f, from_middle - length / 2);
}

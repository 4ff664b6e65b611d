#include "audio/voice.h"

#include <math.h>

#include "base/maths.h"

#define BLOCK_SECONDS ((float)VOICE_BLOCK / MIXER_RATE)
#define NOTE_RELEASE_SECONDS 0.45f
#define EASING 0.04f // of the way to a new gain that one block goes
#define MUFFLED_HZ 700.0f
#define CLEAR_HZ 16000.0f
#define INAUDIBLE 1e-5f

Voice voice_start(VoiceId id, const Playing *playing)
{
    const Sound *sound = playing->sound;
    const SoundTake *take = &sound->takes[maths_wrap(playing->take, sound->take_count)];
    float semitones = maths_clampf(playing->semitones, -36, 36);
    return (Voice){
        .id = id,
        .sound = sound,
        .take = take,
        .placement = playing->placement,
        .position =
            sound->loops ? maths_clampf(playing->offset, 0, 1) * (double)(take->count - 1) : 0,
        .step = exp2(semitones / 12.0) * SOUND_RATE / MIXER_RATE,
        .age = -(int64_t)(fmaxf(playing->delay, 0) * MIXER_RATE),
        .released_at = playing->seconds > 0 ? (int64_t)(playing->seconds * MIXER_RATE) : INT64_MAX,
        .fade = 1,
        .fade_step = BLOCK_SECONDS / NOTE_RELEASE_SECONDS,
        .muffle = playing->placement.muffle,
    };
}

void voice_release(Voice *voice, float seconds)
{
    voice->released_at = MIN(voice->released_at, voice->age);
    voice->fade_step = BLOCK_SECONDS / seconds;
    if (voice->age <= 0)
        voice->id = 0;
}

bool voice_is_released(const Voice *voice)
{
    return voice->age >= voice->released_at;
}

static float sample_at(const Voice *voice, int64_t index)
{
    int64_t count = voice->take->count;
    if (index >= 0 && index < count)
        return voice->take->samples[index];
    return voice->sound->loops ? (float)voice->take->samples[(index + count) % count] : 0;
}

// A cubic through the four nearest samples.
static float next_sample(Voice *voice)
{
    int64_t index = (int64_t)voice->position;
    float t = (float)(voice->position - (double)index);
    float a = sample_at(voice, index - 1), b = sample_at(voice, index);
    float c = sample_at(voice, index + 1), d = sample_at(voice, index + 2);
    voice->position += voice->step;
    if (voice->sound->loops && voice->position >= voice->take->count)
        voice->position -= voice->take->count;
    return b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}

// Both sides together keep the same power wherever it is, and in the middle each has gain 1.
static void find_gains(const Voice *voice, float volume, float gains[2])
{
    float pan = maths_clampf(voice->placement.pan, -1, 1);
    float gain = voice->placement.gain * volume * voice->take->gain / INT16_MAX;
    gains[0] = gain * sqrtf(1 - pan);
    gains[1] = gain * sqrtf(1 + pan);
}

static void ease(Voice *voice, float volume)
{
    float wanted[2];
    find_gains(voice, volume, wanted);
    for (int side = 0; side < 2; side++) {
        bool near = fabsf(wanted[side] - voice->gains[side]) * INT16_MAX < INAUDIBLE;
        voice->gains[side] = maths_lerp(voice->gains[side], wanted[side], near ? 1 : EASING);
    }
    float muffle = voice->placement.muffle;
    voice->muffle =
        maths_lerp(voice->muffle, muffle, fabsf(muffle - voice->muffle) < INAUDIBLE ? 1 : EASING);
    if (voice_is_released(voice))
        voice->fade = fmaxf(voice->fade - voice->fade_step, 0);
}

void voice_mix(Voice *voice, float volume, Block *block)
{
    // A take starts from silence by itself, and keeps its attack; a loop has to be faded in.
    if (voice->age <= 0 && !voice->sound->loops)
        find_gains(voice, volume, voice->gains);
    float fade = voice->fade * voice->fade;
    float from[2] = {voice->gains[0] * fade, voice->gains[1] * fade};
    ease(voice, volume);
    fade = voice->fade * voice->fade;
    float to[2] = {voice->gains[0] * fade, voice->gains[1] * fade};

    float hz = CLEAR_HZ * powf(MUFFLED_HZ / CLEAR_HZ, maths_clampf(voice->muffle, 0, 1));
    float openness = 1 - expf(-2 * MATHS_PI * hz / MIXER_RATE);
    for (int i = voice->age < 0 ? (int)MIN(-voice->age, VOICE_BLOCK) : 0; i < VOICE_BLOCK; i++) {
        // The small constant keeps a dying filter out of the slow, denormal numbers.
        voice->smoothed[0] += (next_sample(voice) + INAUDIBLE - voice->smoothed[0]) * openness;
        voice->smoothed[1] += (voice->smoothed[0] - voice->smoothed[1]) * openness;
        float share = (float)(i + 1) / VOICE_BLOCK;
        for (int side = 0; side < 2; side++)
            block->frames[i][side] += voice->smoothed[1] * maths_lerp(from[side], to[side], share);
    }
    voice->age += VOICE_BLOCK;
    if (voice->fade == 0 || voice->position >= voice->take->count)
        voice->id = 0;
}

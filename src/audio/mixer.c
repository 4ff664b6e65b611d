#include "audio/mixer.h"

#include <math.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "audio/voice.h"
#include "base/idmap.h"
#include "base/log.h"
#include "base/maths.h"
#include "base/memory.h"

enum {
    SLOTS = MIXER_VOICES + 24, // the rest are for voices that are dying away
    QUEUE_SIZE = 1024,
    KEPT_FOR_STOPS = 128, // places in the queue: a lost stop would leave a loop running
};

#define STEAL_SECONDS 0.012f
#define STOP_SECONDS 0.3f
#define CEILING 0.94f
#define RECOVERY 0.006f // of its way back to 1 that the limiter goes in a block

typedef enum OrderType {
    ORDER_PLAY,
    ORDER_MOVE,
    ORDER_STOP,
    ORDER_STOP_ALL,
} OrderType;

typedef struct Order {
    OrderType type;
    VoiceId voice;
    Playing playing;
} Order;

struct Mixer {
    // The ordering thread's.
    IdMap sounds; // a damaged one has no takes
    VoiceId last_voice;

    Order queue[QUEUE_SIZE];
    atomic_uint written, read;
    _Atomic float volumes[SOUND_BUS_COUNT];

    // The rendering thread's.
    Voice voices[SLOTS];
    Block ready, ahead; // the limiter sees one block into the future
    size_t frames_left; // of `ready`
    float limit;
};

Mixer *mixer_create(void)
{
    Mixer *mixer = MEMORY_NEW(Mixer);
    mixer->limit = 1;
    for (SoundBus bus = 0; bus < SOUND_BUS_COUNT; bus++)
        mixer_set_volume(mixer, bus, 1);
    return mixer;
}

void mixer_destroy(Mixer *mixer)
{
    if (!mixer)
        return;
    IDMAP_FOR_EACH (Sound, sound, &mixer->sounds)
        sound_free(sound);
    idmap_free_with_values(&mixer->sounds);
    free(mixer);
}

const Sound *mixer_find_sound(Mixer *mixer, Pack *pack, const char *key)
{
    uint64_t id = hash_mix(hash_text(pack_hash(pack))) ^ hash_text(key);
    Sound *sound = idmap_get(&mixer->sounds, id);
    if (!sound) {
        const PackBlob *blob = pack_find_blob(pack, PACK_BLOB_SOUND, key);
        const uint8_t *bytes = blob ? pack_blob_bytes(pack, blob) : NULL;
        if (!bytes)
            return NULL;
        Error err;
        sound = MEMORY_NEW(Sound);
        if (!sound_decode(bytes, blob->span.size, sound, &err))
            log_warning("cannot play '%s': %s", key, err.text);
        idmap_put(&mixer->sounds, id, sound);
    }
    return sound->take_count > 0 ? sound : NULL;
}

// Orders pile up only while nothing renders, and then nobody misses them.
static bool give_order(Mixer *mixer, Order order)
{
    unsigned written = atomic_load(&mixer->written);
    unsigned room = order.type >= ORDER_STOP ? QUEUE_SIZE : QUEUE_SIZE - KEPT_FOR_STOPS;
    if (written - atomic_load(&mixer->read) >= room)
        return false;
    mixer->queue[written % QUEUE_SIZE] = order;
    atomic_store(&mixer->written, written + 1);
    return true;
}

VoiceId mixer_play(Mixer *mixer, const Playing *playing)
{
    VoiceId voice = mixer->last_voice = mixer->last_voice % UINT32_MAX + 1;
    return give_order(mixer, (Order){ORDER_PLAY, voice, *playing}) ? voice : 0;
}

void mixer_move(Mixer *mixer, VoiceId voice, Placement placement)
{
    give_order(mixer, (Order){ORDER_MOVE, voice, {.placement = placement}});
}

void mixer_stop(Mixer *mixer, VoiceId voice)
{
    give_order(mixer, (Order){.type = ORDER_STOP, .voice = voice});
}

void mixer_stop_all(Mixer *mixer)
{
    give_order(mixer, (Order){.type = ORDER_STOP_ALL});
}

void mixer_set_volume(Mixer *mixer, SoundBus bus, float gain)
{
    atomic_store(&mixer->volumes[bus], gain);
}

// Priority first, then how much of it is still to be heard.
static float importance(const Voice *voice)
{
    float left = voice->sound->loops ? 1 : 1 - (float)voice->position / (float)voice->take->count;
    return (float)voice->sound->priority + fminf(voice->placement.gain * left, 1) / 2;
}

// The least important of the voices that play `sound`, or of all, if they are as many as `most`.
static Voice *find_rival(Mixer *mixer, const Sound *sound, int most)
{
    Voice *least = NULL;
    for (Voice *voice = mixer->voices; voice < mixer->voices + SLOTS; voice++) {
        if (!voice->id || voice_is_released(voice) || (sound && voice->sound != sound))
            continue;
        most--;
        if (!least || importance(voice) < importance(least))
            least = voice;
    }
    return most <= 0 ? least : NULL;
}

static Voice *find_free_slot(Mixer *mixer)
{
    for (Voice *voice = mixer->voices; voice < mixer->voices + SLOTS; voice++)
        if (!voice->id)
            return voice;
    return NULL;
}

static void admit(Mixer *mixer, Voice voice)
{
    bool is_effect = voice.sound->bus == SOUND_BUS_EFFECTS;
    Voice *rival = is_effect ? find_rival(mixer, voice.sound, MIXER_COPIES) : NULL;
    rival = rival ? rival : find_rival(mixer, NULL, MIXER_VOICES);
    Voice *slot = find_free_slot(mixer);
    if (!slot || (rival && importance(rival) >= importance(&voice)))
        return;
    if (rival)
        voice_release(rival, STEAL_SECONDS);
    *slot = voice;
}

static void obey(Mixer *mixer, const Order *order)
{
    if (order->type == ORDER_PLAY) {
        admit(mixer, voice_start(order->voice, &order->playing));
        return;
    }
    for (Voice *voice = mixer->voices; voice < mixer->voices + SLOTS; voice++) {
        if (!voice->id || (order->type != ORDER_STOP_ALL && voice->id != order->voice))
            continue;
        if (order->type == ORDER_MOVE)
            voice->placement = order->playing.placement;
        else
            voice_release(voice, STOP_SECONDS);
    }
}

static float find_peak(const Block *block)
{
    float peak = 0;
    for (int i = 0; i < VOICE_BLOCK; i++)
        peak = fmaxf(peak, fmaxf(fabsf(block->frames[i][0]), fabsf(block->frames[i][1])));
    return peak;
}

static void mix_block(Mixer *mixer)
{
    unsigned written = atomic_load(&mixer->written);
    for (unsigned read = atomic_load(&mixer->read); read != written; read++)
        obey(mixer, &mixer->queue[read % QUEUE_SIZE]);
    atomic_store(&mixer->read, written);

    mixer->ready = mixer->ahead;
    mixer->ahead = (Block){0};
    for (Voice *voice = mixer->voices; voice < mixer->voices + SLOTS; voice++)
        if (voice->id)
            voice_mix(voice, atomic_load(&mixer->volumes[voice->sound->bus]), &mixer->ahead);

    float peak = fmaxf(fmaxf(find_peak(&mixer->ready), find_peak(&mixer->ahead)), CEILING);
    float limit = fminf(maths_lerp(mixer->limit, 1, RECOVERY), CEILING / peak);
    for (int i = 0; i < VOICE_BLOCK; i++)
        for (int side = 0; side < 2; side++)
            mixer->ready.frames[i][side] *= maths_lerp(mixer->limit, limit, (float)i / VOICE_BLOCK);
    mixer->limit = limit;
    mixer->frames_left = VOICE_BLOCK;
}

void mixer_render(Mixer *mixer, int16_t *samples, size_t frames)
{
    for (size_t i = 0; i < frames; i++) {
        if (mixer->frames_left == 0)
            mix_block(mixer);
        const float *frame = mixer->ready.frames[VOICE_BLOCK - mixer->frames_left--];
        for (int side = 0; side < 2; side++)
            *samples++ = (int16_t)maths_round(frame[side] * INT16_MAX);
    }
}

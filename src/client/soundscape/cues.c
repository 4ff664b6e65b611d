#include "base/text.h"
#include "client/soundscape/state.h"

enum {
    MAX_WAITING = 32
};

#define PATIENCE 0.25 // seconds; a sound that comes later would no longer belong to its cause
#define FAINTEST 0.01f

static Pack *art_of(const Soundscape *scape)
{
    return player_shard(scape->player)->art;
}

SoundKey cue_key(const Soundscape *scape, const char *first, const char *second,
                 const char *fallback)
{
    SoundKey key;
    if (!TEXT_FORMAT(key.text, "%s_%s", first, second) ||
        !pack_find_blob(art_of(scape), PACK_BLOB_SOUND, key.text))
        TEXT_COPY(key.text, fallback ? fallback : "");
    return key;
}

Spot cue_spot(const Soundscape *scape, const Puppet *puppet)
{
    const Glide *glide = &puppet->glide;
    return hearing_spot(player_shard(scape->player)->map, glide->x, glide->y, glide->level);
}

void cue_fetch(Soundscape *scape, SoundKey key)
{
    mixer_find_sound(scape->mixer, art_of(scape), key.text);
}

// Never the same twice running.
static int choose_take(Soundscape *scape, const Cue *cue, const Sound *sound)
{
    uint8_t *last = &scape->last_takes[hash_text(cue->key.text) % sizeof scape->last_takes];
    if (sound->take_count > 1)
        *last = (uint8_t)((*last + rng_range(&scape->rng, 1, sound->take_count - 1)) %
                          sound->take_count);
    return *last;
}

// False if its sound is not here.
static bool try_cue(Soundscape *scape, const Cue *cue)
{
    const Sound *sound = mixer_find_sound(scape->mixer, art_of(scape), cue->key.text);
    if (!sound)
        return false;
    Playing playing = {
        .sound = sound,
        .placement = cue->everywhere ? (Placement){.gain = 1}
                                     : hearing_place(scape->ear, cue->spot, sound->reach),
        .semitones = cue->semitones + rng_float(&scape->rng, -1, 1) * sound->spread,
        .delay = (float)(cue->due_at - scape->now),
    };
    playing.placement.gain *= cue->gain > 0 ? cue->gain : 1;
    // Nothing would ever stop a loop.
    if (playing.placement.gain >= FAINTEST && !sound->loops) {
        playing.take = choose_take(scape, cue, sound);
        mixer_play(scape->mixer, &playing);
    }
    return true;
}

void cue_play(Soundscape *scape, Cue cue)
{
    if (!cue.key.text[0])
        return;
    if (cue.from)
        cue.spot = cue_spot(scape, cue.from);
    cue.from = NULL;
    cue.due_at = scape->now + cue.delay;
    if (!try_cue(scape, &cue) && scape->waiting.count < MAX_WAITING)
        ARRAY_PUSH(&scape->waiting, cue);
}

void cue_play_waiting(Soundscape *scape)
{
    for (size_t i = scape->waiting.count; i-- > 0;) {
        const Cue *cue = &scape->waiting.items[i];
        if (scape->now > cue->due_at + PATIENCE || try_cue(scape, cue))
            ARRAY_SWAP_REMOVE(&scape->waiting, i);
    }
}

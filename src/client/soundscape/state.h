// The inside of a Soundscape, shared by the files of this folder.
#ifndef CLIENT_SOUNDSCAPE_STATE_H
#define CLIENT_SOUNDSCAPE_STATE_H

#include "audio/music.h"
#include "client/soundscape/soundscape.h"

typedef struct SoundKey {
    char text[KEY_SIZE]; // empty for silence
} SoundKey;

// A sound that is to be played once.
typedef struct Cue {
    SoundKey key;
    const Puppet *from; // or else `spot`
    Spot spot;
    bool everywhere;
    float gain; // 0 selects 1
    float delay, semitones;
    double due_at; // for cue_play to set
} Cue;

struct Soundscape {
    Mixer *mixer;
    const Player *player;
    Rng rng;
    double now;
    Spot ear;

    ARRAY(Cue) waiting;     // for their sounds to arrive
    uint8_t last_takes[64]; // by the hash of a key
    IdMap bodies;

    bool score_read;
    Score score;
    Surround surround;
    Music music;
};

// "FIRST_SECOND" if the pack has such a sound, and otherwise the fallback, which may be NULL.
SoundKey cue_key(const Soundscape *scape, const char *first, const char *second,
                 const char *fallback);

void cue_play(Soundscape *scape, Cue cue);
void cue_fetch(Soundscape *scape, SoundKey key); // ahead of need
void cue_play_waiting(Soundscape *scape);

Spot cue_spot(const Soundscape *scape, const Puppet *puppet);

// What a body says: "call", "alert", "attack", "hurt", "death" or "step".
SoundKey bodies_voice(const Soundscape *scape, const Puppet *puppet, const char *occasion);

// What its weapon does: "swing" or "hit". With no puppet, what a fist does.
SoundKey bodies_weapon(const Soundscape *scape, const Puppet *puppet, const char *occasion);

// Footsteps, doors and calls.
void bodies_update(Soundscape *scape, const Stage *stage);

// The sounds of the view's events.
void happenings_play(Soundscape *scape, const Stage *stage);

#endif

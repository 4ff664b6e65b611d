// Turns the world around the player, and what happens in it, into sound.
#ifndef CLIENT_SOUNDSCAPE_SOUNDSCAPE_H
#define CLIENT_SOUNDSCAPE_SOUNDSCAPE_H

#include "audio/mixer.h"
#include "client/stage.h"
#include "render/frame.h"

// NULL is a soundscape that makes no sound and fetches none: every function accepts it.
typedef struct Soundscape Soundscape;

// Borrows both. NULL if there is no mixer.
Soundscape *soundscape_create(Mixer *mixer, const Player *player, uint64_t seed);
void soundscape_destroy(Soundscape *scape); // what it has started dies away

// Once a frame while the character is in the world, after stage_cast. The frame gives the hour
// and the weather.
void soundscape_update(Soundscape *scape, const Stage *stage, const RenderFrame *frame);

// A sound that comes from nowhere in the world, such as "ui_click".
void soundscape_play(Soundscape *scape, const char *key);

// One that comes from a point, so many seconds from now and semitones from its own pitch.
void soundscape_play_at(Soundscape *scape, const char *key, WorldPoint at, int level, float delay,
                        float semitones);
void soundscape_fetch(Soundscape *scape, const char *key); // ahead of need

#endif

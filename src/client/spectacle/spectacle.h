// Turns the shard's combat events and statuses into effects, clips, telegraphs and their sounds.
#ifndef CLIENT_SPECTACLE_SPECTACLE_H
#define CLIENT_SPECTACLE_SPECTACLE_H

#include "client/soundscape/soundscape.h"
#include "client/stage.h"
#include "render/fx/book.h"

enum {
    SPECTACLE_MAX_SHOWS = 384 // at once; further ones do not play
};

// One part of an effect, and whom it is about. Times are the stage's.
typedef struct Show {
    Fx fx;
    double begins_at;
    Id caster, target; // each end follows its body, if it has one
    int level;
    char key[KEY_SIZE]; // of the power, missile or status
    bool heard;
    Area warning; // is marked on the ground while it lasts, if it has a power
} Show;

// A zeroed spectacle is empty.
typedef struct Spectacle {
    FxBook book;
    bool fetched;
    uint64_t seed;
    ARRAY(Show) shows;

    // For the frame.
    ARRAY(Fx) fx;
    TileMarks marks;
} Spectacle;

void spectacle_free(Spectacle *spectacle);

// Once a frame, after stage_update. It fills `fx` and `marks` afresh, and has puppets perform.
void spectacle_update(Spectacle *spectacle, Stage *stage, const Player *player,
                      Soundscape *soundscape);

#endif

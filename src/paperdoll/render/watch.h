// How another thread follows a render and stops it. The render never waits for it.
#ifndef PAPERDOLL_RENDER_WATCH_H
#define PAPERDOLL_RENDER_WATCH_H

#include "paperdoll/draw/maps.h"

// The six passes of one view.
typedef struct RenderPasses {
    uint8_t *albedo, *detail; // RGBA, at VIEW_SAMPLES times the size of the maps
    Maps maps;                // as they were written
    char caption[256];        // the clip, frame and view
} RenderPasses;

typedef enum RenderStage {
    RENDER_DRAWING,
    RENDER_PACKING, // the atlases and the .ppda
} RenderStage;

typedef struct RenderProgress {
    size_t item; // in the queue
    RenderStage stage;
    size_t done, total; // of that stage: views, or rows of the four atlases
} RenderProgress;

typedef struct RenderWatch RenderWatch;

RenderWatch *render_watch_create(void);
void render_watch_destroy(RenderWatch *watch); // accepts NULL

void render_watch_cancel(RenderWatch *watch);
bool render_watch_is_cancelled(RenderWatch *watch);
RenderProgress render_watch_progress(RenderWatch *watch);

// Hands over the passes of a recent view, if there is a new one, and asks for the next. They are
// drawn only when asked for. Free them with render_passes_free.
bool render_watch_take_passes(RenderWatch *watch, RenderPasses *out);
void render_passes_free(RenderPasses *passes); // accepts zeroed ones

// For the render's own threads.
void render_watch_begin(RenderWatch *watch, size_t item, RenderStage stage, size_t total);
void render_watch_advance(RenderWatch *watch);
bool render_watch_claim_passes(RenderWatch *watch); // true for one caller, who must then offer them
void render_watch_offer_passes(RenderWatch *watch, RenderPasses *passes); // takes them over

#endif

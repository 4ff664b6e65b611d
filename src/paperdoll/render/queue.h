// Renders a project: each body, then each set on each body that it is for. Everything is loaded
// and checked when the queue is made, so later edits do not touch it.
#ifndef PAPERDOLL_RENDER_QUEUE_H
#define PAPERDOLL_RENDER_QUEUE_H

#include "paperdoll/preset.h"
#include "paperdoll/render/watch.h"

// Zero selects everything, with the project's own choice of clips.
typedef struct RenderChoice {
    bool without[SEX_COUNT];
    const char *set;        // "body" or a preset's name
    const FilePaths *clips; // each must be a clip of some body that is chosen
    bool fresh;             // do not go on from an unfinished render
    int threads;            // 0 selects all cores
    bool portable;          // do without AVX2
} RenderChoice;

typedef enum RenderState {
    RENDER_WAITING,
    RENDER_DONE,
    RENDER_SKIPPED, // it could not be started
    RENDER_FAILED,
    RENDER_CANCELLED,
} RenderState;

typedef struct RenderItem {
    Sex sex;
    char set[PRESET_NAME_SIZE];
    RenderState state;
    Error why;       // if it was skipped or failed
    FilePath folder; // of its result
    bool resumable;  // an unfinished render of just this is on the disk
    size_t views;    // planned
    size_t kept;     // of those, the ones that an unfinished render had right
    size_t cropped;  // views in which something is outside the frame
    size_t clamped;  // pixels outside the depth range
} RenderItem;

typedef struct RenderQueue RenderQueue;

// NULL if the choice names what the project lacks, or leaves nothing.
RenderQueue *render_queue_create(const Project *project, const RenderChoice *choice, Error *err);
void render_queue_destroy(RenderQueue *queue); // accepts NULL

// While the queue runs, other threads may read only an item's sex and set.
size_t render_queue_count(const RenderQueue *queue);
const RenderItem *render_queue_item(const RenderQueue *queue, size_t index);

// An item that fails does not stop the rest. Whatever happens, the last good result stays whole.
void render_queue_run(RenderQueue *queue, RenderWatch *watch);

#endif

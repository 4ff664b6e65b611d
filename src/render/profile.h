// Where a frame's time goes. The renderer waits for the driver after each phase, so a profiled
// frame is slower than a plain one.
#ifndef RENDER_PROFILE_H
#define RENDER_PROFILE_H

#define RENDER_PHASES(X)  \
    X(SCENERY, "scenery") \
    X(EFFECTS, "effects") \
    X(SHADOWS, "shadows") \
    X(CHORES, "chores")   \
    X(UPLOAD, "upload")   \
    X(STAGE, "stage")     \
    X(LIGHT, "light")     \
    X(FINISH, "finish")   \
    X(VEIL, "veil")       \
    X(PRESENT, "present")

#define AS_PHASE_ID(id, name) PHASE_##id,
typedef enum RenderPhase {
    RENDER_PHASES(AS_PHASE_ID) PHASE_COUNT
} RenderPhase;
#undef AS_PHASE_ID

// Set the clock and leave the rest zeroed. A software driver's work counts as the process's CPU
// time.
typedef struct RenderProfile {
    double (*clock)(void);
    double seconds[PHASE_COUNT];
    double last;
} RenderProfile;

// Both accept NULL, and then do nothing.
void render_profile_begin(RenderProfile *profile);
void render_profile_charge(RenderProfile *profile,
                           RenderPhase phase); // with the time since the last

const char *render_phase_name(RenderPhase phase);

#endif

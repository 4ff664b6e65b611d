// The orthographic camera. It circles the pivot, above the origin: yaw 0 sees the front, yaw 90
// the body's left, and a positive pitch looks down.
#ifndef PAPERDOLL_LENS_H
#define PAPERDOLL_LENS_H

#include "paperdoll/doll.h"

#define LENS_DISTANCE 10.0f // metres from the pivot

typedef enum PivotSource {
    PIVOT_MANUAL,
    PIVOT_NECK,
    PIVOT_FALLBACK, // the frame's centre, for a body with no one neck
    PIVOT_SOURCE_COUNT
} PivotSource;

extern const char *const PIVOT_SOURCE_NAMES[PIVOT_SOURCE_COUNT];

// A framing with nothing left to choose. It never changes with the clip, view or equipment.
typedef struct Lens {
    int width, height; // pixels
    int32_t height_mm, centre_mm, pivot_mm, depth_mm;
    PivotSource pivot_source;
    float scale;
} Lens;

// The camera's axes in the world.
typedef struct LensView {
    vec3s right, up, back;
} LensView;

Lens lens_resolve(const Doll *doll, const RenderSettings *settings);
LensView lens_view(float pitch, float yaw); // degrees

float lens_near(const Lens *lens);
float lens_far(const Lens *lens);

// Pixels from the cell's top left, and metres from the camera.
vec3s lens_project(const Lens *lens, const LensView *view, vec3s point);

// Sets the height and centre of the doll's framing so that the named clips fit in every view, with
// 5 % to spare on each side; or with NULL for `clips`, its rest pose with room to move. If no frame
// could hold the model, sets its scale too, and says so.
void lens_fit(const Doll *doll, const FilePaths *clips, RenderSettings *settings, Buffer *notes);

#endif

// Follows the character, and can be zoomed and panned away from it.
#ifndef CLIENT_CAMERA_H
#define CLIENT_CAMERA_H

#include "render/view.h"

// A zeroed camera chooses its zoom to suit the window.
typedef struct Camera {
    View view;
    int chosen_zoom;
    ScreenPoint pan; // texels
} Camera;

void camera_follow(Camera *camera, WorldPoint feet, int width, int height, float elapsed);
void camera_zoom_by(Camera *camera, int steps);

// Pans in a screen direction, each part from -1 to 1.
void camera_pan(Camera *camera, ScreenPoint direction, float elapsed);
void camera_ease_home(Camera *camera, float elapsed);

// How many tiles from the character the picture reaches.
int camera_reach(const Camera *camera);

#endif

#include "client/camera.h"

#include <math.h>

#include "base/maths.h"
#include "base/projection.h"

enum {
    NATURAL_HEIGHT = 400, // texels that the window shows at the default zoom
    CHEST_HEIGHT = 20,    // texels
    LARGEST_EASED_RISE = 64,
    PAN_SPEED = 320, // texels a second
    PAN_LIMIT = 320,
};

#define EASE_RATE 9.0f // e-foldings a second

static float eased(float from, float to, float elapsed)
{
    return fabsf(to - from) < 0.25f ? to : maths_lerp(to, from, expf(-EASE_RATE * elapsed));
}

void camera_follow(Camera *camera, WorldPoint feet, int width, int height, float elapsed)
{
    View *view = &camera->view;
    // A step up onto a floor is sudden for the feet, but should not jolt the picture.
    float wanted = feet.height + CHEST_HEIGHT;
    bool near = view->zoom > 0 && fabsf(wanted - view->focus.height) < LARGEST_EASED_RISE;
    view->focus = (WorldPoint){
        .x = feet.x + projection_world_x(camera->pan.x, camera->pan.y, 0),
        .y = feet.y + projection_world_y(camera->pan.x, camera->pan.y, 0),
        .height = near ? eased(view->focus.height, wanted, elapsed) : wanted,
    };
    view->width = width;
    view->height = height;
    int natural = (height + NATURAL_HEIGHT / 2) / NATURAL_HEIGHT;
    view->zoom = maths_clamp(camera->chosen_zoom ? camera->chosen_zoom : natural, VIEW_MIN_ZOOM,
                             VIEW_MAX_ZOOM);
}

void camera_zoom_by(Camera *camera, int steps)
{
    int zoom = camera->chosen_zoom ? camera->chosen_zoom : camera->view.zoom;
    camera->chosen_zoom = maths_clamp(zoom + steps, VIEW_MIN_ZOOM, VIEW_MAX_ZOOM);
}

void camera_pan(Camera *camera, ScreenPoint direction, float elapsed)
{
    float distance = PAN_SPEED * elapsed;
    camera->pan.x = maths_clampf(camera->pan.x + direction.x * distance, -PAN_LIMIT, PAN_LIMIT);
    camera->pan.y = maths_clampf(camera->pan.y + direction.y * distance, -PAN_LIMIT, PAN_LIMIT);
}

void camera_ease_home(Camera *camera, float elapsed)
{
    camera->pan = (ScreenPoint){eased(camera->pan.x, 0, elapsed), eased(camera->pan.y, 0, elapsed)};
}

int camera_reach(const Camera *camera)
{
    const View *view = &camera->view;
    float across = (float)view->width / (float)view->zoom / 2 + fabsf(camera->pan.x);
    float down = (float)view->height / (float)view->zoom / 2 + fabsf(camera->pan.y);
    return (int)ceilf(projection_world_x(across, down, 0));
}

#include "render/effects/body.h"

#include <math.h>

#include <cglm/struct/vec3.h>

#include "base/maths.h"
#include "base/projection.h"
#include "world/surface.h"

static const float SKID = 0.55f;     // the share of its speed along the ground that a bounce keeps
static const float LEAST_HOP = 0.7f; // metres a second

static void land(Body *body)
{
    float hop = fabsf(body->velocity.z) * body->kind->bounce;
    body->velocity = (vec3s){{body->velocity.x * SKID, body->velocity.y * SKID, hop}};
    body->spin *= SKID;
    body->resting = hop < LEAST_HOP;
}

void body_step(Body *body, const WorldMap *map, float seconds)
{
    body->age += seconds;
    if (body->resting)
        return;
    const BodyKind *kind = body->kind;
    body->turns += body->spin * seconds;
    body->velocity.z -= kind->gravity * seconds;
    body->velocity = glms_vec3_scale(body->velocity, 1 - kind->drag * seconds);

    float sway = kind->flutter * sinf(body->turns * 2 * MATHS_PI);
    WorldPoint *at = &body->position;
    at->x += (double)((body->velocity.x + sway) * seconds);
    at->y += (double)((body->velocity.y - sway) * seconds);
    at->height += body->velocity.z * seconds * TEXELS_PER_METRE;
    if (body->velocity.z >= 0)
        return;
    float lowest =
        world_footing_height(map, (float)at->x, (float)at->y, body->level) + body->clearance;
    if (at->height <= lowest) {
        at->height = lowest;
        land(body);
    }
}

float body_ending(const Body *body, float seconds)
{
    return maths_clampf(1 - (body->life - body->age) / seconds, 0, 1);
}

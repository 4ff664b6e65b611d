#include "client/glide.h"

#include <math.h>
#include <string.h>

enum {
    LONGEST_LEG = 4
}; // tiles

#define TOLERATED_LAG 0.1 // seconds
#define MOST_HURRY 0.5    // the share of a step's time that catching up may take from it
#define GAIT_LINGER 0.09  // seconds

void glide_jump(Glide *glide, Place place)
{
    glide->from = place;
    glide->leg_count = 0;
    glide->x = place.x + 0.5;
    glide->y = place.y + 0.5;
    glide->level = place.level;
    glide->moved_at = -INFINITY;
}

Place glide_destination(const Glide *glide)
{
    return glide->leg_count > 0 ? glide->legs[glide->leg_count - 1].to : glide->from;
}

void glide_add(Glide *glide, Place to, double began, double duration)
{
    if (glide->leg_count == GLIDE_MAX_LEGS ||
        place_distance(glide_destination(glide), to) > LONGEST_LEG) {
        glide_jump(glide, to);
        return;
    }
    GlideLeg leg = {to, began, duration};
    if (glide->leg_count > 0) {
        const GlideLeg *last = &glide->legs[glide->leg_count - 1];
        leg.began = fmax(began, last->began + last->duration);
        leg.duration -= fmin(fmax(leg.began - began - TOLERATED_LAG, 0) / 2, duration * MOST_HURRY);
    }
    glide->legs[glide->leg_count++] = leg;
    glide->pace = duration;
}

static void move_along(Glide *glide, const GlideLeg *leg, double share, double now)
{
    double x = glide->from.x + 0.5 + (leg->to.x - glide->from.x) * share;
    double y = glide->from.y + 0.5 + (leg->to.y - glide->from.y) * share;
    glide->metres += hypot(x - glide->x, y - glide->y);
    glide->x = x;
    glide->y = y;
    glide->level = share < 0.5 ? glide->from.level : leg->to.level;
    glide->heading = direction_between(glide->from, leg->to);
    glide->moved_at = fmin(now, leg->began + leg->duration);
}

void glide_advance(Glide *glide, double now)
{
    while (glide->leg_count > 0 && now >= glide->legs[0].began) {
        const GlideLeg *leg = &glide->legs[0];
        if (now < leg->began + leg->duration) {
            move_along(glide, leg, (now - leg->began) / leg->duration, now);
            return;
        }
        move_along(glide, leg, 1, now);
        glide->from = leg->to;
        glide->leg_count--;
        memmove(glide->legs, glide->legs + 1, (size_t)glide->leg_count * sizeof *leg);
    }
}

bool glide_is_moving(const Glide *glide, double now)
{
    return now - glide->moved_at < GAIT_LINGER;
}

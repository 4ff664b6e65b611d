#include "client/glide.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_LEG = 4
}; // tiles

// In seconds.
#define TOLERATED_LAG 0.1
#define GAIT_LINGER 0.09
#define LEAST_SLACK 0.1 // two ticks: the mover's own link is uneven too
#define MOST_SLACK 0.35

#define SLACK_PER_JITTER 2.0
#define CATCH_UP 0.4    // the share of an error that one step makes up
#define MOST_HURRY 0.5  // the share of a step's time that catching up may take from it
#define MOST_DAWDLE 0.1 // and that regaining slack may add to it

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

// False if the place was jumped to.
static bool can_reach(Glide *glide, Place to)
{
    Place from = glide_destination(glide);
    if (glide->leg_count < GLIDE_MAX_LEGS && place_distance(from, to) <= LONGEST_LEG &&
        abs(to.level - from.level) <= 1)
        return true;
    glide_jump(glide, to);
    return false;
}

static double free_at(const Glide *glide)
{
    if (glide->leg_count == 0)
        return -INFINITY;
    const GlideLeg *last = &glide->legs[glide->leg_count - 1];
    return last->began + last->duration;
}

// Queues a step that starts `late`, or early if that is negative, and makes up for some of it.
static void add_leg(Glide *glide, GlideLeg leg, double late)
{
    glide->pace = leg.duration;
    leg.duration -=
        fmin(fmax(late * CATCH_UP, -leg.duration * MOST_DAWDLE), leg.duration * MOST_HURRY);
    glide->legs[glide->leg_count++] = leg;
}

void glide_add(Glide *glide, Place to, double began, double duration)
{
    double start = fmax(began, free_at(glide));
    if (can_reach(glide, to))
        add_leg(glide, (GlideLeg){to, start, duration}, fmax(start - began - TOLERATED_LAG, 0));
}

void glide_follow(Glide *glide, Place to, double now, double duration, double slack)
{
    if (!can_reach(glide, to))
        return;
    // A leg that ended since the last frame has not been seen to end, so the next can still join
    // it.
    double start = free_at(glide) > now - slack / 2 ? free_at(glide) : now + slack;
    // Jitter itself must not bend the pace, so only what lies outside this band counts.
    double wait = start - now, usual = fmin(fmax(wait, slack / 2), slack * 3 / 2 + TOLERATED_LAG);
    add_leg(glide, (GlideLeg){to, start, duration}, wait - usual);
}

double glide_slack(int jitter_ms)
{
    return fmin(LEAST_SLACK + SLACK_PER_JITTER * jitter_ms / 1000, MOST_SLACK);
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

// The town guard. A region keeps a few at its gates and on its streets, and more come when they are
// called. They hunt the wanted on guarded ground, and nothing can harm them.
#ifndef RULES_LAW_GUARDS_H
#define RULES_LAW_GUARDS_H

#include "rules/arena.h"
#include "rules/carrier.h"

enum {
    GUARDS_MAX_POSTS = 5
};

typedef struct GuardPost {
    Place place;
    Direction facing;
    bool patrols; // its guard walks from post to post
    Id guard;
    int64_t seen_at;
} GuardPost;

// Those of one region.
typedef struct TownGuard {
    bool surveyed;
    size_t count;
    GuardPost posts[GUARDS_MAX_POSTS];
} TownGuard;

void guards_step(Arena *arena); // mans the posts, and lets townsfolk raise the alarm
void guards_carry(Carrier carrier, TownGuard *watch);
void guards_overhear(Arena *arena, const Body *player, const char *text);

void guard_step(Arena *arena, Body *guard);

// Finds the region's posts: see posts.c.
void guards_survey(const Arena *arena, TownGuard *watch);

#endif

// A mount has no body: it is part of its rider, and so goes wherever that goes.
#ifndef RULES_PETS_RIDING_H
#define RULES_PETS_RIDING_H

#include "rules/arena.h"
#include "rules/outcome.h"

Outcome riding_mount(Arena *arena, Body *rider, Pet *pet);
Outcome riding_dismount(Arena *arena, Body *rider);

void riding_step(Arena *arena, Body *rider); // sets down one who does what needs both feet
void riding_refresh(Body *rider, const Catalog *catalog); // after a change to its pets
const Pet *riding_mount_of(const Body *rider);            // NULL if it is on foot

#endif

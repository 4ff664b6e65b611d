// Builds the dungeons that a plan has placed. See docs/dungeons.md.
#ifndef ATLAS_DUNGEONS_DUNGEONS_H
#define ATLAS_DUNGEONS_DUNGEONS_H

#include "atlas/dungeons/delve.h"
#include "atlas/plan.h"

// Gives each its delve, in parallel.
bool dungeons_build_all(Plan *plan, Error *err);

// Adds to a draft, whose ground is laid, all of any dungeon that lies in it.
void dungeons_stamp(const Plan *plan, Draft *draft);

#endif

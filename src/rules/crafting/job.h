// One try at a job: making, repairing or salvaging a piece, or a rite upon it.
#ifndef RULES_CRAFTING_JOB_H
#define RULES_CRAFTING_JOB_H

#include "catalog/crafts.h"
#include "rules/arena.h"
#include "rules/outcome.h"

// A job with its keys looked up. It lasts until the next change to the player's items.
typedef struct JobPlan {
    const CraftDef *craft;
    const RecipeDef *recipe; // of the piece, whatever is done to it
    const MaterialDef *material;
    const RiteDef *rite;
    const Item *piece;
    int32_t affix;  // the slot that a rite rolls again
    int32_t needed; // skill
    int32_t mana;
    Bill bill;
    Id tool; // 0 if it needs none
    Place station;
} JobPlan;

// Checks all but the makings, which an earlier job may yet make.
Outcome job_plan(const Arena *arena, const Body *player, const ProtoJob *job, JobPlan *plan);

// Whether the makings are at hand, and there is room for what comes of them. It changes nothing,
// but the plan is stale afterwards.
Outcome job_rehearse(Arena *arena, Body *player, const ProtoJob *job);

// A refusal changes nothing. A failed roll is no refusal: it wastes some of the makings.
Outcome job_try(Arena *arena, Body *player, const ProtoJob *job, bool *succeeded);

#endif

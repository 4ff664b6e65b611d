// The inside of an arena, shared by the files of the rules and by nothing else.
#ifndef RULES_ARENA_STATE_H
#define RULES_ARENA_STATE_H

#include "base/idmap.h"
#include "base/rng.h"
#include "rules/arena.h"
#include "rules/border.h"
#include "rules/combat/placed.h"
#include "rules/creatures/spawns.h"
#include "rules/delivery.h"
#include "rules/estate/tenure.h"
#include "rules/folk/round.h"
#include "rules/gathering/regrowth.h"
#include "rules/ground/soil.h"
#include "rules/law/guards.h"
#include "rules/outcome.h"
#include "rules/quests/staging.h"
#include "rules/siege/engine.h"
#include "rules/siege/siege.h"
#include "rules/tape/tape.h"
#include "rules/trade/deals.h"
#include "rules/trade/keepers.h"

// A body that has left for another node, and when viewers are told so.
typedef struct Farewell {
    Id body;
    int64_t gone_at;
} Farewell;

struct Arena {
    ArenaDesc desc;
    uint64_t lineage; // the epoch in which it was made; moving to another node keeps it
    const Ruleset *ruleset;
    int64_t now;
    bool stepped;
    bool store_failing;
    Pathfinder *pathfinder; // during a step

    // Tiles that searches may still expand in this step. Creatures cannot use up the players'.
    int64_t search_budget, creature_search_budget;

    Rng rng;
    Tape *tape; // NULL unless it is being recorded

    ARRAY(Body *) bodies; // in order of arrival, which is the order in which they act
    IdMap bodies_by_id;
    Holdings ground;
    Spawns spawns;
    Shops shops;
    TownGuard watch;
    Residents residents;
    Deals deals;
    Neighbours neighbours;
    Mirrors mirrors; // as of the last report
    ARRAY(Farewell) farewells;
    ARRAY(PendingEffect) pending;
    Placings placings;
    EnginePark engines;
    Sieges sieges;
    Regrowth regrowth;
    Soil soil;
    Tenures tenures;
    Extras extras;

    ArenaOutput out;
    size_t item_changes_noted; // by arena_note_item_changes
};

void arena_prefetch(const Arena *arena); // before a pass over its bodies

void arena_emit(Arena *arena, ProtoEvent event);

// A creature is told nothing.
void arena_notify(Arena *arena, const Body *body, const char *text);
void arena_notify_refusal(Arena *arena, const Body *body, Outcome outcome);

// `message` is a literal, or NULL for the error's own.
void arena_reply(Arena *arena, const Body *player, int64_t seq, ProtoError error,
                 const char *message);

// Tells holders and onlookers of the item changes made since the last call.
void arena_note_item_changes(Arena *arena);
void arena_free_output(Arena *arena);

#endif

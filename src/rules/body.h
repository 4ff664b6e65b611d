// A player's or a creature's presence in the world. A body carries all of its state, commands that
// wait included, so handing it to another arena loses nothing and repeats nothing. A field that is
// added here needs a line in travel.c.
#ifndef RULES_BODY_H
#define RULES_BODY_H

#include "catalog/formulas.h"
#include "proto/command.h"
#include "proto/entity.h"
#include "rules/character.h"
#include "rules/combat/fighter.h"
#include "rules/creatures/creature.h"
#include "rules/folk/habit.h"
#include "rules/pets/pet.h"
#include "rules/progress/work.h"

enum {
    RUN_STEP_MS = 1 * AP_MS,
    FIGHT_STEP_MS = 2 * AP_MS,

    BODY_ROUTE_MAX = 256,
    PLAYER_INBOX_MAX = 128,
    PLAYER_FOLLOWER_SLOTS = 5,
};

typedef struct WaitingStep {
    int64_t seq;
    int64_t came_at;
    Direction direction;
    bool behind_order; // it came after the order that waits
} WaitingStep;

// Who has the name that a player wrote on a parcel.
typedef struct Addressee {
    char asked[NAME_SIZE];
    Id id; // 0 if nobody
    char name[NAME_SIZE];
} Addressee;

// What a player knows of a creature that it has summoned. See powers/summons.h.
typedef struct Follower {
    Id id;
    const PowerDef *conjuring;
    int64_t ends_at;
    Place place; // these two as last seen
    int32_t hits;
    int32_t misses; // times in a row that it was looked for in vain
    bool stored;    // and not seen since
} Follower;

typedef struct Player {
    uint64_t generation; // of the claim under which it was loaded
    bool game_master;
    const BuildDef *autoplay; // while a mind plays it
    bool learns_nothing;      // its skills and stats stay as they are, as they do under a mind
    bool needs_kit;           // new: the first arena to admit it creates its starting items

    int64_t stalled_until; // when the first command gives up waiting for another arena; else 0
    WaitingStep steps[PROTO_STEPS_WAITING_MAX];
    Place jump;

    Addressee addressee;  // the last; another node asks afresh
    bool knows_of_parcel; // that waits for room

    int64_t wakes_at; // while dead
    uint64_t saved_hash, save_count;
    Follower followers[PLAYER_FOLLOWER_SLOTS];
    Task task; // while it is `working`

    Effect arrival; // if it has a power, it happens where the jump ends

    // From the arrival's power to the character's name is read every tick, and so is kept short.
    ARRAY(ProtoCommand) inbox;
    size_t step_count, follower_count;
    Pets pets;
    Id engine; // that it keeps up with; see siege/engine.h
    int64_t save_due_at;
    bool unsaved; // it goes into this tick's changes
    bool jumping; // to `jump`, as soon as its arena is running
    bool working;
    bool on_errand; // its first command needs the body in `errand`
    RegionId errand;
    Character character;
} Player;

typedef struct Route {
    uint8_t steps[BODY_ROUTE_MAX]; // Direction
    size_t count, taken;
    Place goal;
    bool onward;       // the steps end short of the goal, and the next leg is planned from there
    uint32_t road;     // one more than the point of the RoadMap that it goes on from; else 0
    int64_t replan_at; // searches wait until then after one has failed
    uint8_t failures;  // in a row; each doubles a creature's wait
} Route;

// A tick mostly waits for memory, so what it reads of every body lies together: from the route's
// count to the head of the fighter.
struct Body {
    Creature creature;
    Route route;

    Id id;
    Place place;
    Direction facing;
    int32_t hits;      // 0 is dead
    bool removed;      // leaves the world at the end of the tick
    bool sitting;      // until it moves or fights
    uint8_t riding_ms; // of its mount's step, as riding_refresh finds it; 0 on foot

    int64_t ready_at;
    int64_t fight_until;

    Id target;
    int64_t target_seen_at;
    StaticName struck; // a static that it attacks in place of a target
    bool pursuing;     // walks up to what it attacks

    Player *player; // NULL for a creature
    bool travelled; // it has just come from another node
    bool is_shown;  // viewers know it as `shown`, which is of that revision of its character
    uint32_t shown_revision;
    int64_t show_again_at;
    Fighter fighter;
    Threat threats[CREATURE_THREATS_MAX]; // a creature's
    Tactics tactics;
    Collar collar;
    Habit habit;
    ProtoEntity shown;
};

Body *body_create_player(Id id, const char *name, Place place);
Body *body_create_creature(Id id, const SpeciesDef *species, Place place, const Catalog *catalog);
void body_destroy(Body *body); // accepts NULL

// A player's stored JSON, which the caller frees. To load, insert its items first; a NULL state
// makes a new character.
char *body_state_write(const Body *body);
bool body_state_read(Body *body, const char *state, const Catalog *catalog, Error *err);

// Hints that a tick is about to read it. The second needs what the first fetches.
void body_prefetch(const Body *body);
void body_prefetch_rest(const Body *body);

bool body_is_dead(const Body *body);
bool body_is_fighting(const Body *body, int64_t now);
int32_t body_step_ms(const Body *body, int64_t now);

void body_drop_orders(Body *player); // and answers none of them
void body_forget_target(Body *body);
void body_clear_route(Body *body);
ProtoEntity body_entity(const Body *body, int64_t now);

// Brings `shown` up to date, and returns the fields that viewers must be told.
ProtoMask body_show(Body *body, int64_t now);

#endif

// An arena is the live state of one region, and the game's rules over it. It reads no clock and
// does no I/O: the same calls with the same seed give the same output.
//
// A tick is: deliver commands and borders, arena_step, carry out the crossings with arena_release
// and arena_admit, arena_report, take the output, arena_clear_output. A new call that changes
// an arena must also go on its tape: see rules/tape/tape.h.
#ifndef RULES_ARENA_H
#define RULES_ARENA_H

#include "proto/event.h"
#include "proto/reply.h"
#include "rules/body.h"
#include "rules/items/parcel.h"
#include "rules/tape/sink.h"
#include "world/estate/news.h"
#include "world/manifest.h"
#include "world/patch.h"
#include "world/path.h"
#include "world/provinces.h"
#include "world/road_map.h"
#include "world/townships.h"

enum {
    ARENA_TICK_MS = 50,
    ARENA_HYSTERESIS = 2,    // a body changes arena once it is this many tiles outside
    ARENA_OVERHANG = 8,      // and waits this far outside if the next arena is not running yet
    ARENA_MIRROR_DEPTH = 24, // how far into its neighbours an arena knows who and what is there
    ARENA_IDS_WANTED = 512,  // grant more whenever fewer are left
};

typedef struct Arena Arena;
typedef struct Gazette Gazette;

typedef struct ArenaDesc {
    RegionId region;
    uint64_t epoch;
    uint64_t seed;
    int64_t now;
    const Catalog *catalog;     // borrowed
    const WorldMap *map;        // borrowed; holds this region and those around it
    const RoadMap *roads;       // borrowed; optional
    const Townships *townships; // likewise
    const WorldManifest *world; // likewise
    int32_t world_size;
    Place shrine;                 // where the dead wake
    TapeSink tape;                // optional: records it
    const Gazette *gazette;       // borrowed; optional. It may change between steps.
    const ProvinceMap *provinces; // borrowed; optional
} ArenaDesc;

typedef struct ArenaInput {
    int64_t now;            // shard time
    bool store_failing;     // refuse what would need a commit, or another node
    Pathfinder *pathfinder; // scratch memory
} ArenaInput;

typedef struct ArenaReply {
    Id character;
    ProtoReply reply;  // its message is a literal, and its items belong to the arena
    bool durable;      // hold it until every change so far is committed
    bool owns_message; // it is no literal, but came from an office
} ArenaReply;

typedef struct Crossing {
    Id body;
    RegionId to;
} Crossing;

// A player needs to know who has a name.
typedef struct Inquiry {
    Id character;
    char name[NAME_SIZE];
} Inquiry;

// A player's command for an office: see offices/petition.h.
typedef struct Petition {
    RegionId office;
    Id character;
    ProtoCommand command;
    int64_t deadline; // the same in each repeat
} Petition;

typedef struct SavedCharacter {
    Id id;
    uint64_t generation;
    uint64_t serial; // two arenas may save it in one tick; the higher is the later
    Place place;
    char *state;
} SavedCharacter;

SavedCharacter saved_character_of(Body *player); // the caller frees its state

typedef struct ArenaOutput {
    ARRAY(ArenaReply) replies;
    ARRAY(Crossing) crossings; // asked for again each tick until they happen
    ARRAY(Inquiry) inquiries;  // likewise, until they are answered
    ARRAY(Petition) petitions; // likewise, every few ticks
    Buffer dispatches;         // see offices/dispatch.h

    // What viewers should be told, complete after arena_report.
    Buffer entities; // what changed in each, by proto_entity_pack
    ARRAY(Id) gone;
    ARRAY(ProtoEvent) events;

    // What must be committed together, complete after arena_report.
    ItemBook items;
    ARRAY(SavedCharacter) characters;
    ARRAY(StaticPatch) patches;  // the caller also applies these to the map
    ARRAY(StaticPatch) placings; // likewise, but they are not stored
    EstateNews estates;          // likewise; they are stored with the state
    char *state;                 // the arena's own, if it changed
} ArenaOutput;

Arena *arena_create(const ArenaDesc *desc);
void arena_destroy(Arena *arena); // and its bodies; accepts NULL

// Before the first step: what the store held. Takes over the ground's items; `state` may be NULL.
bool arena_restore(Arena *arena, Holdings *ground, const char *state, Error *err);

uint64_t arena_ids_left(const Arena *arena);
void arena_grant_ids(Arena *arena, IdRange ids); // in place of any that are left

// The arena owns a body from admission to release.
void arena_admit(Arena *arena, Body *body);
Body *arena_release(Arena *arena, Id id);
// Releases a body that another node will show. Viewers keep it meanwhile, so it does not blink.
Body *arena_see_off(Arena *arena, Id id);
Body *arena_body(const Arena *arena, Id id); // NULL if it is not here
size_t arena_body_count(const Arena *arena);

void arena_appoint(Arena *arena, Body *player, bool game_master);

// Queues a command for the next step. Each gets exactly one reply.
void arena_submit(Arena *arena, Body *player, const ProtoCommand *command);

// Stops what the player was told to do, and answers every waiting command with `cancelled`.
void arena_cancel_orders(Arena *arena, Body *player);

// Each is for a player who is here. A parcel is refused while the backpack has no room for it.
// One for no character is a letter to the region.
void arena_answer_inquiry(Arena *arena, Id character, const Addressee *answer);
void arena_answer_petition(Arena *arena, Id character, Reader answer); // from office_answer
bool arena_receive_parcel(Arena *arena, Id character, Parcel *parcel);

// Adds the player, as it is now, to the output.
void arena_save_player(Arena *arena, Body *player);

void arena_step(Arena *arena, const ArenaInput *input);
void arena_report(Arena *arena);
const ArenaOutput *arena_output(const Arena *arena);
void arena_clear_replies(Arena *arena);
void arena_clear_output(Arena *arena);

// Everything that a viewer who has seen nothing needs, in the form of ArenaOutput.entities.
void arena_pack_entities(const Arena *arena, Buffer *out);

// What a neighbour should know: bodies and items near it, and effects that it has not confirmed.
// Call it after arena_report.
// Writes nothing and returns false if there is no news. Borders may be lost or arrive late.
bool arena_write_border(Arena *arena, RegionId neighbour, Buffer *out);
bool arena_read_border(Arena *arena, Reader *in); // false if it is damaged

#endif

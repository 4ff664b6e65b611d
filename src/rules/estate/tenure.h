// The claims whose stones stand in an arena's region. It owns every piece of them, and what their
// chests hold, however far into its neighbours they reach: so a piece and the materials that it
// took are in one commit, and one writer says what supports what. docs/realms.md has the rules.
#ifndef RULES_ESTATE_TENURE_H
#define RULES_ESTATE_TENURE_H

#include "rules/arena.h"
#include "rules/carrier.h"
#include "rules/charters/state.h"
#include "rules/outcome.h"
#include "world/estate/proposal.h"

enum {
    TENURE_MAX_GRANTS = 64,
    TENURE_MAX_UNDOS = 32,
};

// What has been paid for, and waits for the registry's word.
typedef struct Application {
    Id applicant; // 0 if there is none
    TileBox box;
    int32_t gold; // none for a claim stone
} Application;

typedef struct Alteration {
    Id builder;
    int64_t made_at;
    EstateChanges changes;
    Invoice cost, refund;
} Alteration;

typedef struct StallPrice {
    Id item;
    int32_t gold; // for each
} StallPrice;

typedef struct Tenure {
    Estate *estate;
    bool granted; // until then nobody sees it
    Application application;
    int64_t coffer, paid_until;
    int32_t terms_decayed;
    bool gratis; // building there takes no materials
    int64_t hurt_at;
    Charter charter;
    ARRAY(StallPrice) prices;
    ProtoPieces strays; // whose keys the content has dropped; they are kept as they are

    ARRAY(Alteration) undos; // oldest first; lost when the region moves or sleeps
    int64_t ordered_at;
    int32_t orders;         // to build, in that tick
    int64_t filing_due_at;  // when the registry is next told, if it has the claim wrong
    bool untold;            // its claim or its grants have changed in this tick
    Buffer stored_pieces;   // their JSON, when its digest was
    uint64_t stored_digest; // this
} Tenure;

// Somebody who has come into the world at that place, and may have no right to be there.
typedef struct Newcomer {
    Id id;
    Place place;
    int64_t until;
} Newcomer;

typedef struct Tenures {
    ARRAY(Tenure *) list;
    ARRAY(Newcomer) newcomers;
    bool unsaved;
    int64_t save_due_at; // for damage, which can wait a moment; else 0
} Tenures;

void alteration_free(Alteration *alteration);

void tenures_free(Tenures *tenures);
void tenures_step(Arena *arena);   // a few times a second
void tenures_report(Arena *arena); // before the arena's state is saved

// stored.c
void tenures_write(Tenures *tenures, JsonWriter *json);
bool tenures_read(Arena *arena, JsonValue state, Error *err);
void tenures_carry(Carrier carrier, Tenures *tenures);

Tenure *tenure_find(const Arena *arena, Id claim); // NULL unless it is this arena's, and granted
Tenure *tenure_add(Arena *arena, const ProtoClaim *claim); // not yet granted
void tenure_grant(Arena *arena, Tenure *tenure);
void tenure_drop(Arena *arena, Tenure *tenure); // its chests spill, and the land is free again

// Call it after changing anything in a tenure but its pieces: its owner, say, or its coffer.
void tenure_touch(Arena *arena, Tenure *tenure);

// Changes a piece, and makes or spills the container that it is. Check tenure_has_room first.
void tenure_change(Arena *arena, Tenure *tenure, EstateChange change);
bool tenure_has_room(const Arena *arena, const EstateChanges *changes);

// For a command: the claim that it names, or else the one on the tile. If the result is NULL,
// return the outcome, which may take the player to the claim's region.
Tenure *tenure_approach(Arena *arena, Body *player, Id claim, Place tile, Outcome *outcome);

int32_t tenure_upkeep(const Arena *arena, const Tenure *tenure); // gold for a term
int64_t tenure_falls_at(const Arena *arena, const Tenure *tenure);
void tenure_settle_upkeep(Arena *arena, Tenure *tenure); // which may drop it

#endif

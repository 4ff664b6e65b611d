// A siege on the ground. The attackers win by holding the claim's stone while their standard
// stands; the defenders by felling that, or by lasting out the window. The stone's arena keeps the
// count, and tells those round it every second.
#ifndef RULES_SIEGE_SIEGE_H
#define RULES_SIEGE_SIEGE_H

#include "base/json_reader.h"
#include "base/json_writer.h"
#include "proto/estate.h"
#include "rules/carrier.h"
#include "rules/powers/effects.h"

enum {
    SIEGE_INTERVAL_MS = 500 // between two calls of sieges_step
};

typedef enum SiegeEnd {
    SIEGE_UNDECIDED,
    SIEGE_TAKEN,
    SIEGE_LIFTED,
} SiegeEnd;

// What an arena knows of one that is near it.
typedef struct Siege {
    Id claim;
    int64_t opens_at, closes_at; // which tell it from the next at the same claim
    SiegeEnd end;
    bool reported; // by the stone's arena, to the realms
    Id besieger;   // who planted the standard
    int32_t held_ms;
    int32_t edge; // attackers at the stone, less defenders
    Place standard;
    int32_t standard_percent; // 0 while there is none
    int64_t standard_heard_at;
    int64_t over_at; // 0 while its window is open
} Siege;

typedef struct Sieges {
    ARRAY(Siege) list;
    bool unsaved;
} Sieges;

bool siege_is_open(const Arena *arena, const ProtoClaim *claim); // a town's plot never is
const ProtoClaim *siege_claim(const Arena *arena, Id claim);     // NULL if it is unknown

// Within this, the two camps are at each other's throats and their fallen wake in waves.
TileBox siege_field(const Arena *arena, const ProtoClaim *claim);

// The one in which a body of that camp, there, is fighting; NULL if there is none.
const Siege *siege_of(const Arena *arena, const Body *body);

// Whether it may force its way in there, as by a ladder.
Outcome siege_check_entry(const Arena *arena, const Source *source, Place place);

// For the fallen. Each leaves what it is given alone unless the siege has something better.
void siege_time_waking(const Arena *arena, const Body *player, int64_t *wakes_at);
bool siege_place_waking(const Arena *arena, const Body *player, Place *place);

void sieges_step(Arena *arena);
void sieges_hear(Arena *arena, Body *nobody, Reader news);
void sieges_write(const Arena *arena, JsonWriter *json);
bool sieges_read(Sieges *sieges, JsonValue state, int64_t now, Error *err);
void sieges_carry(Carrier carrier, Sieges *sieges);

// For the siege's own files.
Siege *siege_find(const Arena *arena, Id claim);
void siege_tell(Arena *arena, const Siege *siege, RegionId to, bool of_standard, bool wakes);
void siege_count(Arena *arena, Siege *siege, const ProtoClaim *claim); // in the stone's arena

#endif

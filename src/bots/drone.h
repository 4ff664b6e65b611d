// A light bot for load and fault trials. It needs no map, catalog, socket or clock: tell it what
// the shard said, and ask it what to send. The same seed and inputs give the same commands.
#ifndef BOTS_DRONE_H
#define BOTS_DRONE_H

#include <stdbool.h>
#include <stdint.h>

#include "proto/command.h"
#include "proto/message.h"

typedef struct Drone Drone;

typedef enum DroneKind {
    DRONE_WALKER,  // goes from spot to spot, by steps and now and then by `walk`
    DRONE_FIGHTER, // attacks creatures and other fighters
    DRONE_PASSER,  // drops gold, takes any that it sees, and checks what it holds
    DRONE_TALKER,
    DRONE_IDLER,
    DRONE_PACER, // steps four times a second and does nothing else
    DRONE_KIND_COUNT,
} DroneKind;

enum {
    DRONE_PREFIX_MAX = 7,
    DRONE_NUMBER_MAX = 26 * 26 * 26 * 26 - 1,
};

// A square of the world.
typedef struct DroneArea {
    int32_t west, north, side;
} DroneArea;

typedef struct DroneDesc {
    DroneKind kind;
    uint64_t seed;
    int32_t roam; // how far from home it goes; 0 selects 24 tiles

    // A game master jumps home, gives itself gold and summons wolves. Any other drone makes its
    // home where it enters.
    bool game_master;
    Place home;
    // If it cannot take a step there, it draws another home from `area`. Drones with one
    // `area_seed` draw the same ones, and so stay together. A side of 0 keeps it where it is.
    DroneArea area;
    uint64_t area_seed;
} DroneDesc;

// A passer's gold, as the shard acknowledged it. Doubtful commands are those that got `no_answer`
// or lost their link.
typedef struct DroneLedger {
    int64_t given, given_doubtful; // created by `gm give`
    int64_t dropped, taken;
    int64_t moves, doubtful_moves;
    int64_t held; // at the last check
    // Each check compares `items` with what the acknowledgements allow.
    int64_t checks, failed_checks;
    int64_t lost, gained; // gold by which the failed ones were out
} DroneLedger;

const char *drone_kind_name(DroneKind kind); // "walker"

// Such as "Bot fighter aaab". Fighters know each other by it. The prefix is letters.
void drone_name(const char *prefix, DroneKind kind, int32_t number, char out[NAME_SIZE]);

Drone *drone_create(const DroneDesc *desc);
void drone_destroy(Drone *drone); // accepts NULL

// Gives it a snapshot or delta. `self` is the character's id.
void drone_see(Drone *drone, Id self, const ProtoMessage *update);

// Fills in a command, all but its seq, if one is due. There is no other until drone_hear has had
// the reply, which is `cancelled` if the link broke first.
bool drone_think(Drone *drone, int64_t now_ms, ProtoCommand *command);
void drone_hear(Drone *drone, int64_t now_ms, const ProtoCommand *command, const ProtoReply *reply);

int64_t drone_due_ms(const Drone *drone); // drone_think has nothing before this

// From now on it starts nothing new, and a passer checks its gold a last time.
void drone_retire(Drone *drone);
bool drone_is_retired(const Drone *drone);

bool drone_is_home(const Drone *drone); // it has found its first home and begun its work
const DroneLedger *drone_ledger(const Drone *drone);

#endif

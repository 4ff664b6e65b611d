// What the parts of a drone share: drone.c finds it a home, drone_habits.c keeps it busy there,
// and drone_passer.c does the same for a passer.
#ifndef BOTS_DRONE_STATE_H
#define BOTS_DRONE_STATE_H

#include "base/rng.h"
#include "bots/drone.h"
#include "sdk/live_view.h"

typedef enum DroneStage {
    DRONE_STAGE_JUMPING,
    DRONE_STAGE_TRYING_GROUND,
    DRONE_STAGE_WORKING,
} DroneStage;

typedef struct DronePurse {
    bool known;          // the bounds hold
    int64_t least, most; // of what it can be holding
    bool check_due;
    int moves_unchecked;
    Id stack; // its largest
    int32_t stack_amount;
} DronePurse;

struct Drone {
    DroneDesc desc;
    Rng rng, area_rng;
    LiveView view;
    Id self;

    DroneStage stage;
    bool has_been_home;
    bool waiting; // for a reply
    bool retiring;
    int64_t due_ms;

    Place goal;
    Direction heading;
    int steps_left;    // before it chooses another goal
    int steps_blocked; // in a row
    int lonely_turns;  // a fighter's, with no foe in view

    DronePurse purse;
    DroneLedger ledger;
};

// Fills in the drone's next command, or leaves it a `ping` to send nothing. Returns the time from
// this turn to the next.
typedef int DroneHabit(Drone *drone, const ProtoEntity *self, ProtoCommand *command);

DroneHabit drone_walk, drone_fight, drone_pass, drone_talk, drone_idle, drone_pace;

void drone_pass_hear(Drone *drone, const ProtoCommand *command, const ProtoReply *reply);

Place drone_spot_near(Drone *drone, Place centre, int32_t radius);
ProtoCommand drone_walk_to(Place goal);
ProtoCommand drone_gm(const char *format, ...) PRINTF_LIKE(1);

// The nearest entity on the drone's level that `wanted` accepts; NULL if there is none.
const ProtoEntity *drone_nearest(const Drone *drone, const ProtoEntity *self,
                                 bool (*wanted)(const ProtoEntity *));

#endif

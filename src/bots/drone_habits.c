#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "bots/drone_state.h"

enum {
    STEP_MS = 250,
    WALK_ONE_LEG_IN = 4,
    BLOCKED_STEPS_MAX = 2,
    WALK_DISTANCE_MAX = 20,
    FIGHT_TURN_MS = 1500,
    LONELY_TURNS_MAX = 4,
    TALK_MIN_MS = 3000,
    TALK_MAX_MS = 9000,
    STROLL = 4,
    IDLE_MS = 10000,
};

// After a blocked step it tries the next heading round, which gets it past a tree or a wall's end.
static ProtoCommand step_to_goal(Drone *drone, Place here)
{
    if (drone->steps_blocked == 0)
        drone->heading = direction_between(here, drone->goal);
    drone->steps_left--;
    return (ProtoCommand){.type = PROTO_COMMAND_STEP, .step.dir = drone->heading};
}

static bool renew_goal(Drone *drone, Place here)
{
    if (drone->steps_left > 0 && place_distance(here, drone->goal) > 0)
        return false;
    drone->goal = drone_spot_near(drone, drone->desc.home, drone->desc.roam);
    drone->steps_left = place_distance(here, drone->goal);
    return true;
}

int drone_pace(Drone *drone, const ProtoEntity *self, ProtoCommand *command)
{
    renew_goal(drone, proto_entity_place(self));
    *command = step_to_goal(drone, proto_entity_place(self));
    return STEP_MS;
}

int drone_walk(Drone *drone, const ProtoEntity *self, ProtoCommand *command)
{
    Place here = proto_entity_place(self);
    // In a fight a step would wait out a swing, which would pass for a pause of the shard's.
    bool fighting = self->target || self->step_ms > STEP_MS;
    bool stuck = drone->steps_blocked > BLOCKED_STEPS_MAX;
    bool new_leg = renew_goal(drone, here);
    if (!fighting && !stuck && !(new_leg && rng_chance(&drone->rng, 1, WALK_ONE_LEG_IN))) {
        *command = step_to_goal(drone, here);
        return STEP_MS;
    }
    Place goal = drone->goal;
    goal.x = maths_clamp(goal.x, here.x - WALK_DISTANCE_MAX, here.x + WALK_DISTANCE_MAX);
    goal.y = maths_clamp(goal.y, here.y - WALK_DISTANCE_MAX, here.y + WALK_DISTANCE_MAX);
    *command = drone_walk_to(goal);
    drone->steps_left = drone->steps_blocked = 0;
    return MAX(place_distance(here, goal), 1) * STEP_MS;
}

static bool is_foe(const ProtoEntity *entity)
{
    return !entity->dead &&
           ((entity->kind == PROTO_KIND_CREATURE && !entity->tame) ||
            (entity->kind == PROTO_KIND_PLAYER && strstr(entity->name, " fighter ")));
}

int drone_fight(Drone *drone, const ProtoEntity *self, ProtoCommand *command)
{
    const ProtoEntity *foe = drone_nearest(drone, self, is_foe);
    drone->lonely_turns = foe ? 0 : drone->lonely_turns + 1;
    if (foe) {
        *command = (ProtoCommand){.type = PROTO_COMMAND_ATTACK, .attack.target = foe->id};
    } else if (drone->lonely_turns > LONELY_TURNS_MAX && drone->desc.game_master) {
        *command = drone_gm("spawn grey_wolf");
        drone->lonely_turns = 0;
    } else {
        *command = drone_walk_to(drone_spot_near(drone, drone->desc.home, drone->desc.roam));
    }
    return FIGHT_TURN_MS;
}

int drone_talk(Drone *drone, const ProtoEntity *self, ProtoCommand *command)
{
    static const char *const lines[] = {
        "Hail, and well met.",
        "Has anyone seen wolves on the north road today?",
        "Buying iron ingots, any amount, paid in gold.",
        "The rain will be here before dusk, mark my words, and the ford will be under water.",
    };
    (void)self;
    if (rng_chance(&drone->rng, 1, WALK_ONE_LEG_IN)) {
        int32_t radius = MIN(STROLL, drone->desc.roam);
        *command = drone_walk_to(drone_spot_near(drone, drone->desc.home, radius));
    } else {
        *command = (ProtoCommand){.type = PROTO_COMMAND_SAY};
        TEXT_COPY(command->say.text, lines[rng_next(&drone->rng) % COUNT_OF(lines)]);
    }
    return rng_range(&drone->rng, TALK_MIN_MS, TALK_MAX_MS);
}

int drone_idle(Drone *drone, const ProtoEntity *self, ProtoCommand *command)
{
    (void)drone;
    (void)self;
    (void)command;
    return IDLE_MS;
}

#include "bots/drone.h"

#include <stdarg.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "bots/drone_state.h"

enum {
    DEFAULT_ROAM = 24,
    SCATTER = 3,         // around a home that several share
    STRAYED_BEYOND = 48, // past its roaming: it has died and woken in the village
    RETRY_MS = 250,
    TRY_GROUND_MS = 50,
    FIRST_TURN_WITHIN_MS = 1000, // so that those who arrive together do not act together
    LETTERS = 26,
};

static const struct {
    const char *name;
    DroneHabit *habit;
} kinds[DRONE_KIND_COUNT] = {
    [DRONE_WALKER] = {"walker", drone_walk}, [DRONE_FIGHTER] = {"fighter", drone_fight},
    [DRONE_PASSER] = {"passer", drone_pass}, [DRONE_TALKER] = {"talker", drone_talk},
    [DRONE_IDLER] = {"idler", drone_idle},   [DRONE_PACER] = {"pacer", drone_pace},
};

const char *drone_kind_name(DroneKind kind)
{
    return kinds[kind].name;
}

void drone_name(const char *prefix, DroneKind kind, int32_t number, char out[NAME_SIZE])
{
    char letters[] = "aaaa";
    for (size_t i = sizeof letters - 1; i-- > 0; number /= LETTERS)
        letters[i] = (char)('a' + number % LETTERS);
    text_format(out, NAME_SIZE, "%s %s %s", prefix, kinds[kind].name, letters);
}

Drone *drone_create(const DroneDesc *desc)
{
    Drone *drone = MEMORY_NEW(Drone);
    drone->desc = *desc;
    drone->desc.roam = desc->roam ? desc->roam : DEFAULT_ROAM;
    drone->rng = rng_seeded(desc->seed);
    drone->area_rng = rng_seeded(desc->area_seed);
    return drone;
}

void drone_destroy(Drone *drone)
{
    if (!drone)
        return;
    live_view_free(&drone->view);
    free(drone);
}

Place drone_spot_near(Drone *drone, Place centre, int32_t radius)
{
    centre.x += rng_range(&drone->rng, -radius, radius);
    centre.y += rng_range(&drone->rng, -radius, radius);
    return (Place){MAX(centre.x, 0), MAX(centre.y, 0), centre.level};
}

ProtoCommand drone_walk_to(Place goal)
{
    return (ProtoCommand){.type = PROTO_COMMAND_WALK, .walk = {.x = goal.x, .y = goal.y}};
}

ProtoCommand drone_gm(const char *format, ...)
{
    ProtoCommand command = {.type = PROTO_COMMAND_GM};
    va_list args;
    va_start(args, format);
    text_format_list(command.gm.line, sizeof command.gm.line, format, args);
    va_end(args);
    return command;
}

const ProtoEntity *drone_nearest(const Drone *drone, const ProtoEntity *self,
                                 bool (*wanted)(const ProtoEntity *))
{
    const ProtoEntity *nearest = NULL;
    int32_t least = INT32_MAX;
    IDMAP_FOR_EACH (const ProtoEntity, entity, &drone->view.entities) {
        if (entity == self || entity->level != self->level || !wanted(entity))
            continue;
        int32_t distance = place_distance(proto_entity_place(self), proto_entity_place(entity));
        if (distance < least) {
            least = distance;
            nearest = entity;
        }
    }
    return nearest;
}

void drone_see(Drone *drone, Id self, const ProtoMessage *update)
{
    drone->self = self;
    live_view_apply(&drone->view, update, NULL);
    live_view_forget_news(&drone->view);
    if (update->type == PROTO_MESSAGE_SNAPSHOT)
        drone->purse.check_due = true;
}

static void begin_work(Drone *drone, int64_t now_ms)
{
    drone->stage = DRONE_STAGE_WORKING;
    drone->has_been_home = true;
    drone->steps_left = 0;
    drone->due_ms = now_ms + rng_range(&drone->rng, RETRY_MS, FIRST_TURN_WITHIN_MS);
}

static bool has_strayed(const Drone *drone, const ProtoEntity *self)
{
    return place_distance(proto_entity_place(self), drone->desc.home) >
           drone->desc.roam + STRAYED_BEYOND;
}

static int take_turn(Drone *drone, const ProtoEntity *self, ProtoCommand *command)
{
    if (drone->retiring) {
        if (!drone_is_retired(drone))
            command->type = PROTO_COMMAND_ITEMS;
        return RETRY_MS;
    }
    if (self->dead)
        return RETRY_MS;
    if (drone->stage == DRONE_STAGE_WORKING && !has_strayed(drone, self))
        return kinds[drone->desc.kind].habit(drone, self, command);
    if (drone->stage == DRONE_STAGE_TRYING_GROUND) {
        *command = (ProtoCommand){.type = PROTO_COMMAND_STEP, .step.dir = drone->heading};
        return TRY_GROUND_MS;
    }
    if (drone->desc.game_master) {
        Place spot = drone_spot_near(drone, drone->desc.home, MIN(SCATTER, drone->desc.roam));
        *command = drone_gm("go %d %d", spot.x, spot.y);
        drone->stage = DRONE_STAGE_JUMPING;
    } else {
        drone->desc.home = proto_entity_place(self);
        begin_work(drone, drone->due_ms);
    }
    return RETRY_MS;
}

bool drone_think(Drone *drone, int64_t now_ms, ProtoCommand *command)
{
    if (now_ms < drone_due_ms(drone))
        return false;
    const ProtoEntity *self = live_view_entity(&drone->view, drone->self);
    command->type = PROTO_COMMAND_PING;
    int interval = self ? take_turn(drone, self, command) : RETRY_MS;
    // Turns that were missed are not made up, but the beat is kept: otherwise a pause would leave
    // every drone acting in the same tick.
    drone->due_ms = now_ms + interval - (now_ms - drone->due_ms) % interval;
    drone->waiting = command->type != PROTO_COMMAND_PING;
    return drone->waiting;
}

static void hear_step(Drone *drone, int64_t now_ms, ProtoError error)
{
    if (error == PROTO_OK) {
        drone->steps_blocked = 0;
        if (drone->stage == DRONE_STAGE_TRYING_GROUND)
            begin_work(drone, now_ms);
    }
    if (error != PROTO_ERROR_BLOCKED)
        return;
    drone->heading = direction_turned(drone->heading, 1);
    if (++drone->steps_blocked < DIRECTION_COUNT || drone->stage != DRONE_STAGE_TRYING_GROUND)
        return;
    DroneArea area = drone->desc.area;
    drone->steps_blocked = 0;
    if (area.side == 0) {
        begin_work(drone, now_ms);
        return;
    }
    drone->desc.home.x = area.west + rng_range(&drone->area_rng, 0, area.side - 1);
    drone->desc.home.y = area.north + rng_range(&drone->area_rng, 0, area.side - 1);
    drone->stage = DRONE_STAGE_JUMPING;
}

void drone_hear(Drone *drone, int64_t now_ms, const ProtoCommand *command, const ProtoReply *reply)
{
    drone->waiting = false;
    ProtoError error = reply->error;
    if (command->type == PROTO_COMMAND_STEP) {
        hear_step(drone, now_ms, error);
    } else if (command->type == PROTO_COMMAND_GM && drone->stage == DRONE_STAGE_JUMPING) {
        drone->steps_blocked = 0;
        if (error == PROTO_OK)
            drone->stage = DRONE_STAGE_TRYING_GROUND;
    } else if (drone->desc.kind == DRONE_PASSER) {
        drone_pass_hear(drone, command, reply);
    }
    // It asks again soon, so that the time until it is served measures the shard.
    if (error == PROTO_ERROR_RETRY || error == PROTO_ERROR_UNAVAILABLE ||
        error == PROTO_ERROR_NO_ANSWER || error == PROTO_ERROR_CANCELLED)
        drone->due_ms = MIN(drone->due_ms, now_ms + RETRY_MS);
}

int64_t drone_due_ms(const Drone *drone)
{
    return drone->waiting ? INT64_MAX : drone->due_ms;
}

void drone_retire(Drone *drone)
{
    drone->retiring = true;
    drone->purse.check_due = true;
    drone->due_ms = 0;
}

bool drone_is_retired(const Drone *drone)
{
    return drone->retiring && !drone->waiting &&
           !(drone->desc.kind == DRONE_PASSER && drone->purse.check_due);
}

bool drone_is_home(const Drone *drone)
{
    return drone->has_been_home;
}

const DroneLedger *drone_ledger(const Drone *drone)
{
    return &drone->ledger;
}

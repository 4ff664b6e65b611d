// A passer keeps bounds on the gold that it holds. An `ok` moves both, a refusal neither, and a
// command of unknown outcome widens them. `items` must always lie between the two.
#include "base/maths.h"
#include "base/text.h"
#include "bots/drone_state.h"

enum {
    FIRST_GOLD = 500,
    DROP_MAX = 20,
    REACH = 2,
    FETCH_DISTANCE = 10,
    STROLL = 6,
    MOVES_BETWEEN_CHECKS = 8,
    TURN_MIN_MS = 500,
    TURN_MAX_MS = 1500,
    CHECK_MS = 100,
};

static bool is_gold(const ProtoEntity *entity)
{
    return entity->kind == PROTO_KIND_ITEM && text_equal(entity->key, "gold");
}

static ProtoCommand choose(Drone *drone, const ProtoEntity *self)
{
    const DronePurse *purse = &drone->purse;
    if (purse->most == 0 && drone->ledger.given == 0 && drone->desc.game_master)
        return drone_gm("give gold %d", FIRST_GOLD);

    // It fetches more often than it drops, so that gold does not pile up on the ground.
    const ProtoEntity *pile = drone_nearest(drone, self, is_gold);
    int32_t distance =
        pile ? place_distance(proto_entity_place(self), proto_entity_place(pile)) : INT32_MAX;
    if (distance <= FETCH_DISTANCE && rng_chance(&drone->rng, 3, 4))
        return distance > REACH
                   ? drone_walk_to(proto_entity_place(pile))
                   : (ProtoCommand){.type = PROTO_COMMAND_TAKE, .take = {pile->id, pile->amount}};
    if (purse->stack_amount > 0 && rng_chance(&drone->rng, 2, 3)) {
        int32_t amount = rng_range(&drone->rng, 1, MIN(DROP_MAX, purse->stack_amount));
        return (ProtoCommand){.type = PROTO_COMMAND_DROP, .drop = {purse->stack, amount}};
    }
    return drone_walk_to(drone_spot_near(drone, drone->desc.home, MIN(STROLL, drone->desc.roam)));
}

int drone_pass(Drone *drone, const ProtoEntity *self, ProtoCommand *command)
{
    if (drone->purse.check_due) {
        command->type = PROTO_COMMAND_ITEMS;
        return CHECK_MS;
    }
    *command = choose(drone, self);
    return rng_range(&drone->rng, TURN_MIN_MS, TURN_MAX_MS);
}

static void check(Drone *drone, const ProtoReply *reply)
{
    DronePurse *purse = &drone->purse;
    DroneLedger *ledger = &drone->ledger;
    DronePurse found = {.known = true};
    for (size_t i = 0; i < reply->item_count; i++) {
        const ProtoItem *item = &reply->items[i];
        if (!text_equal(item->key, "gold"))
            continue;
        found.least = found.most += item->amount;
        if (item->amount > found.stack_amount) {
            found.stack = item->id;
            found.stack_amount = item->amount;
        }
    }
    ledger->held = found.most;
    if (purse->known) {
        ledger->checks++;
        ledger->failed_checks += ledger->held < purse->least || ledger->held > purse->most;
        ledger->lost += MAX(purse->least - ledger->held, 0);
        ledger->gained += MAX(ledger->held - purse->most, 0);
    }
    *purse = found;
}

static void account(Drone *drone, ProtoCommandType type, int32_t change, ProtoError error)
{
    DronePurse *purse = &drone->purse;
    DroneLedger *ledger = &drone->ledger;
    if (error == PROTO_OK) {
        purse->least += change;
        purse->most += change;
        purse->stack_amount += MIN(change, 0);
        purse->check_due |=
            ++purse->moves_unchecked >= MOVES_BETWEEN_CHECKS || purse->stack_amount == 0;
        ledger->moves++;
        ledger->given += type == PROTO_COMMAND_GM ? change : 0;
        ledger->taken += type == PROTO_COMMAND_TAKE ? change : 0;
        ledger->dropped -= type == PROTO_COMMAND_DROP ? change : 0;
    } else if (error == PROTO_ERROR_NO_ANSWER || error == PROTO_ERROR_CANCELLED) {
        purse->least += MIN(change, 0);
        purse->most += MAX(change, 0);
        purse->check_due = true;
        ledger->doubtful_moves++;
        ledger->given_doubtful += type == PROTO_COMMAND_GM ? change : 0;
    }
}

void drone_pass_hear(Drone *drone, const ProtoCommand *command, const ProtoReply *reply)
{
    if (command->type == PROTO_COMMAND_ITEMS && reply->error == PROTO_OK)
        check(drone, reply);
    else if (command->type == PROTO_COMMAND_GM)
        account(drone, command->type, FIRST_GOLD, reply->error);
    else if (command->type == PROTO_COMMAND_TAKE)
        account(drone, command->type, command->take.amount, reply->error);
    else if (command->type == PROTO_COMMAND_DROP)
        account(drone, command->type, -command->drop.amount, reply->error);
}

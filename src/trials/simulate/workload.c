// What the actors do. A new command gets a function here and a row in DEEDS, or in fighting.c or
// commerce.c. If it changes how much of a Ware its sender holds, it goes through
// actor_send_staking.
#include "base/memory.h"
#include "base/text.h"
#include "trials/simulate/turn.h"
#include "world/passages.h"

enum {
    MAX_COINS = 40,
    MAX_DAGGERS = 3,
    MAX_ITEMS = 20,
};

static Ware any_ware(Turn turn)
{
    return rng_chance(turn.rng, 7, 8) ? WARE_GOLD : WARE_DAGGER;
}

static bool step(Turn turn)
{
    if (turn.actor->unanswered > 2)
        return false;
    Place goal = turn_near_corner(turn, simulation_nearest_corner(turn.place));
    Direction way = direction_between(turn.place, goal);
    ProtoCommand command = {.type = PROTO_COMMAND_STEP, .step.dir = way};
    for (int32_t count = rng_range(turn.rng, 1, PROTO_STEPS_WAITING_MAX); count > 0; count--)
        actor_send(turn.run, turn.actor, command)->step = way;
    return true;
}

static bool walk(Turn turn)
{
    Place goal = turn_near_corner(turn, simulation_nearest_corner(turn.place));
    return turn_send(turn, (ProtoCommand){.type = PROTO_COMMAND_WALK, .walk = {goal.x, goal.y}});
}

static bool jump(Turn turn)
{
    Place goal = turn_near_corner(turn, simulation_any_corner(turn.rng));
    ProtoCommand command = {.type = PROTO_COMMAND_GM};
    TEXT_FORMAT(command.gm.line, "go %d %d", goal.x, goal.y);
    return turn_send(turn, command);
}

static bool pass(Turn turn)
{
    Place corner = simulation_nearest_corner(turn.place);
    if (place_distance(turn.place, corner) > PASSAGE_REACH)
        return turn_send(turn, (ProtoCommand){.type = PROTO_COMMAND_PASSAGES});
    return turn_send(turn,
                     (ProtoCommand){.type = PROTO_COMMAND_PASS, .pass = {corner.x, corner.y}});
}

static bool say(Turn turn)
{
    ARRAY_PUSH(&turn.run->speeches, (Speech){0});
    ProtoCommand command = {.type = PROTO_COMMAND_SAY};
    TEXT_FORMAT(command.say.text, "%zu", turn.run->speeches.count);
    actor_send(turn.run, turn.actor, command)->speech = turn.run->speeches.count;
    return true;
}

static bool gesture(Turn turn)
{
    const ProtoCommand gestures[] = {{.type = PROTO_COMMAND_SIT},
                                     {.type = PROTO_COMMAND_EMOTE, .emote = {"wave"}}};
    return turn_send(turn, gestures[rng_range(turn.rng, 0, 1)]);
}

// Parties and channels put the gazette and dispatches on the tape.
static bool mingle(Turn turn)
{
    static const char *const PARTY_DEEDS[] = {"invite", "invite", "accept", "accept", "leave", ""};
    static const char *const CHANNELS[] = {"whisper", "party", "province"};
    const char *name =
        turn.run->actors[rng_range(turn.rng, 0, (int32_t)turn.run->actor_count - 1)].name;
    ProtoCommand command = {.type = PROTO_COMMAND_PARTY};
    if (rng_chance(turn.rng, 1, 3)) {
        command = (ProtoCommand){PROTO_COMMAND_CHAT, .chat.text = "Hail"};
        TEXT_COPY(command.chat.channel, CHANNELS[rng_range(turn.rng, 0, COUNT_OF(CHANNELS) - 1)]);
        TEXT_COPY(command.chat.to, name);
    } else {
        TEXT_COPY(command.party.deed,
                  PARTY_DEEDS[rng_range(turn.rng, 0, COUNT_OF(PARTY_DEEDS) - 1)]);
        TEXT_COPY(command.party.name, text_equal(command.party.deed, "invite") ? name : "");
    }
    return turn_send(turn, command);
}

static bool conjure(Turn turn)
{
    Ware ware = any_ware(turn);
    if (turn.actor->holds[ware] >= (ware == WARE_GOLD ? 10 * MAX_COINS : MAX_DAGGERS))
        return false;
    int32_t amount = ware == WARE_GOLD ? rng_range(turn.rng, MAX_COINS, 5 * MAX_COINS) : 1;
    ProtoCommand command = {.type = PROTO_COMMAND_GM};
    TEXT_FORMAT(command.gm.line, "give %s %d", ware_key(ware), amount);
    return actor_send_staking(turn.run, turn.actor, command, ware, amount);
}

static bool drop(Turn turn)
{
    Ware ware = any_ware(turn);
    const ProtoItem *item = turn_any_held(turn, ware_key(ware));
    if (!item || !turn_any_seen(turn, PROTO_KIND_PLAYER, NULL, PROTO_VIEW_MIN))
        return false;
    int32_t amount = rng_range(turn.rng, 1, MIN(item->amount, MAX_COINS));
    ProtoCommand command = {.type = PROTO_COMMAND_DROP, .drop = {item->id, amount}};
    return actor_send_staking(turn.run, turn.actor, command, ware, -amount);
}

static bool take(Turn turn)
{
    Ware ware = any_ware(turn);
    const ProtoEntity *pile = turn_any_seen(turn, PROTO_KIND_ITEM, ware_key(ware), TAKING_RADIUS);
    if (!pile)
        return false;
    int32_t amount =
        rng_chance(turn.rng, 3, 4) ? pile->amount : rng_range(turn.rng, 1, pile->amount);
    ProtoCommand command = {.type = PROTO_COMMAND_TAKE, .take = {pile->id, amount}};
    return actor_send_staking(turn.run, turn.actor, command, ware, amount);
}

static bool split(Turn turn)
{
    const ProtoItem *stack = turn_any_held(turn, ware_key(WARE_GOLD));
    const ProtoItem *pack = turn_any_held(turn, "backpack");
    if (!stack || !pack || stack->amount <= MAX_COINS || turn.actor->items.count >= MAX_ITEMS)
        return false;
    // Were the stack on the ground by now, this would take a coin from it.
    if (turn.actor->stakes.count > 0 || turn.actor->staked_at_ms >= turn.actor->listed_at_ms)
        return false;
    ProtoCommand command = {.type = PROTO_COMMAND_MOVE, .move = {stack->id, 1, pack->id}};
    return actor_send_staking(turn.run, turn.actor, command, WARE_GOLD, 0);
}

static bool post(Turn turn)
{
    Actor *actor = turn.actor;
    if (actor->number % 2 == 1 || actor->number + 1 == turn.run->actor_count || !actor[1].id)
        return false;
    const ProtoItem *item = turn_any_held(turn, ware_key(WARE_INGOT));
    if (!item) {
        ProtoCommand give = {.type = PROTO_COMMAND_GM, .gm.line = "give verite_ingot 100"};
        return actor_send_staking(turn.run, actor, give, WARE_INGOT, 100);
    }
    int32_t amount = rng_range(turn.rng, 1, MIN(item->amount, MAX_COINS));
    ProtoCommand command = {.type = PROTO_COMMAND_SEND,
                            .send = {.item = item->id, .amount = amount}};
    TEXT_COPY(command.send.to, actor[1].name);
    if (!actor_send_staking(turn.run, actor, command, WARE_INGOT, -amount))
        return false;
    actor->posted_at_most += amount;
    return true;
}

static bool drink(Turn turn)
{
    const ProtoItem *potion = turn_any_held(turn, ware_key(WARE_POTION));
    if (!potion) {
        ProtoCommand give = {.type = PROTO_COMMAND_GM, .gm.line = "give strength_potion 2"};
        return actor_send_staking(turn.run, turn.actor, give, WARE_POTION, 2);
    }
    ProtoCommand command = {.type = PROTO_COMMAND_USE, .use.item = potion->id};
    return actor_send_staking(turn.run, turn.actor, command, WARE_POTION, -1);
}

// Swords are no Ware, since an `ok` does not tell whether one came from the ground or the pack.
static bool wield(Turn turn)
{
    const ProtoEntity *lying = turn_any_seen(turn, PROTO_KIND_ITEM, "longsword", TAKING_RADIUS);
    const ProtoItem *held = turn_any_held(turn, "longsword");
    if (lying)
        return turn_send(turn,
                         (ProtoCommand){.type = PROTO_COMMAND_EQUIP, .equip.item = lying->id});
    if (held && held->in.container)
        return turn_send(turn, (ProtoCommand){.type = PROTO_COMMAND_EQUIP, .equip.item = held->id});
    return held &&
           turn_send(turn, (ProtoCommand){.type = PROTO_COMMAND_DROP, .drop.item = held->id});
}

// There is no counter in this world, so the bank must refuse.
static bool keep(Turn turn)
{
    ProtoCommand belt = {PROTO_COMMAND_BELT,
                         .belt = {rng_range(turn.rng, 1, PROTO_BELT_SLOTS), "strength_potion"}};
    return turn_send(turn, rng_chance(turn.rng, 1, 2) ? belt : (ProtoCommand){PROTO_COMMAND_BANK});
}

static bool gather(Turn turn)
{
    Place corner = simulation_nearest_corner(turn.place);
    ProtoGather herb = {corner.x, corner.y + 1}, vein = {corner.x - 2, corner.y - 1};
    if (!turn_any_held(turn, "pickaxe") && rng_chance(turn.rng, 1, 2))
        return turn_gm(turn, "give pickaxe");
    return turn_send(turn, (ProtoCommand){PROTO_COMMAND_GATHER,
                                          .gather = rng_chance(turn.rng, 1, 4) ? herb : vein});
}

static bool work_ground(Turn turn)
{
    static const char *const WORKS[] = {"plough", "plough", "sow_turnip", "sow_turnip", "restore"};
    if (!turn_any_held(turn, "shovel"))
        return turn_gm(turn, "give shovel");
    if (!turn_any_held(turn, "turnip"))
        return turn_gm(turn, "give turnip 5");
    ProtoCommand command = {PROTO_COMMAND_EARTHWORK,
                            .earthwork = {.x = turn.place.x & ~1, .y = turn.place.y & ~1}};
    TEXT_COPY(command.earthwork.key, WORKS[rng_range(turn.rng, 0, COUNT_OF(WORKS) - 1)]);
    return turn_send(turn, command);
}

static bool list(Turn turn)
{
    return actor_ask_for_items(turn.run, turn.actor);
}

static bool ask_for_stats(Turn turn)
{
    bool powers = rng_chance(turn.rng, 1, 4);
    return turn_send(turn,
                     (ProtoCommand){.type = powers ? PROTO_COMMAND_POWERS : PROTO_COMMAND_STATS});
}

static bool stop(Turn turn)
{
    return turn_send(turn, (ProtoCommand){.type = PROTO_COMMAND_STOP});
}

static bool log_out(Turn turn)
{
    turn.actor->leaving = true;
    turn.actor->token[0] = '\0';
    return turn_send(turn, (ProtoCommand){.type = PROTO_COMMAND_LOGOUT});
}

static bool hang_up(Turn turn)
{
    simulation_trace(turn.run, "hangs up");
    actor_hang_up(turn.run, turn.actor);
    return true;
}

static const Deed DEEDS[] = {
    {step, 40},          {walk, 12},        {jump, 4},         {pass, 4},        {say, 20},
    {conjure, 12},       {drop, 36},        {take, 80},        {split, 4},       {list, 6},
    {stop, 2},           {log_out, 1},      {hang_up, 2},      {post, 16},       {ask_for_stats, 2},
    {drink, 4},          {wield, 8},        {gesture, 2},      {keep, 2},        {fighting_act, 90},
    {training_act, 12},  {questing_act, 4}, {crafting_act, 6}, {gather, 6},      {taming_act, 8},
    {commerce_act, 900}, {mingle, 10},      {building_act, 4}, {work_ground, 4},
};

void workload_act(Simulation *run, Actor *actor)
{
    Turn turn = {run, actor, &run->rng, proto_entity_place(actor_self(actor))};
    turn_do_any(turn, DEEDS, COUNT_OF(DEEDS));
}

// Smithing at the corners' anvils, and whatever can be done to a piece.
#include "base/memory.h"
#include "trials/simulate/turn.h"

static bool forge(Turn turn)
{
    if (!turn_any_held(turn, "smiths_hammer"))
        return turn_gm(turn, "give smiths_hammer");
    if (!turn_any_held(turn, "iron_ingot"))
        return turn_gm(turn, "give iron_ingot 20");
    ProtoCraft order = {"buckler", .amount = rng_range(turn.rng, 1, 3)};
    return turn_send(turn, (ProtoCommand){PROTO_COMMAND_CRAFT, .craft = order});
}

static bool rework(Turn turn)
{
    const ProtoItem *piece =
        turn_any_held(turn, rng_chance(turn.rng, 1, 3) ? "smiths_hammer" : "buckler");
    if (!piece)
        return false;
    const ProtoCommand commands[] = {
        {PROTO_COMMAND_SALVAGE, .salvage = {piece->id}},
        {PROTO_COMMAND_REPAIR, .repair = {piece->id}},
        {PROTO_COMMAND_RITE, .rite = {piece->id, "lesser_waking"}},
    };
    return turn_send(turn, commands[rng_range(turn.rng, 0, COUNT_OF(commands) - 1)]);
}

static bool unqueue(Turn turn)
{
    return turn_send(turn, (ProtoCommand){PROTO_COMMAND_UNQUEUE, .unqueue = {1}});
}

bool crafting_act(Turn turn)
{
    static const Deed DEEDS[] = {{forge, 6}, {rework, 3}, {unqueue, 1}};
    turn_do_any(turn, DEEDS, COUNT_OF(DEEDS));
    return true;
}

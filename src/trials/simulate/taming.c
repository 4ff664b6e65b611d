// Pets: won, ridden, set on creatures and let go.
#include "base/memory.h"
#include "base/text.h"
#include "trials/simulate/turn.h"

enum {
    COAXING_RADIUS = 3,
    SEEING_RADIUS = 8,
};

static bool tame(Turn turn)
{
    const ProtoEntity *animal = turn_any_seen(turn, PROTO_KIND_CREATURE, NULL, COAXING_RADIUS);
    if (!animal || animal->master)
        return false;
    return turn_send(turn,
                     (ProtoCommand){PROTO_COMMAND_SKILL, .skill = {"animal_taming", animal->id}});
}

static bool prepare(Turn turn)
{
    static const char *const LINES[] = {"set animal_taming 100",
                                        "set musicianship 100",
                                        "give lute",
                                        "spawn horse",
                                        "pet horse",
                                        "pet horse",
                                        "pet grey_wolf"};
    return turn_gm(turn, LINES[rng_range(turn.rng, 0, (int32_t)COUNT_OF(LINES) - 1)]);
}

static bool order(Turn turn)
{
    static const char *const ORDERS[] = {"ride",   "ride", "dismount", "follow", "guard",  "stay",
                                         "attack", "name", "feed",     "revive", "release"};
    const ProtoEntity *seen = turn_any_seen(turn, PROTO_KIND_CREATURE, NULL, SEEING_RADIUS);
    ProtoCommand command = {PROTO_COMMAND_PET, .pet.name = "Bess"};
    TEXT_COPY(command.pet.order, ORDERS[rng_range(turn.rng, 0, (int32_t)COUNT_OF(ORDERS) - 1)]);
    if (seen)
        *(seen->master ? &command.pet.pet : &command.pet.target) = seen->id;
    return turn_send(turn, command);
}

static bool list(Turn turn)
{
    return turn_send(turn, (ProtoCommand){PROTO_COMMAND_PETS});
}

bool taming_act(Turn turn)
{
    static const Deed DEEDS[] = {{tame, 4}, {prepare, 8}, {order, 8}, {list, 1}};
    turn_do_any(turn, DEEDS, COUNT_OF(DEEDS));
    return true;
}

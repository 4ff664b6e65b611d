// What the actors do in a fight. Nothing here may change how much of a Ware they hold.
#include "base/memory.h"
#include "base/text.h"
#include "trials/simulate/turn.h"

static bool open_remains(Turn turn)
{
    const ProtoEntity *remains = turn_any_seen(turn, PROTO_KIND_ITEM, "corpse", TAKING_RADIUS);
    return remains &&
           turn_send(turn, (ProtoCommand){.type = PROTO_COMMAND_OPEN, .open.item = remains->id});
}

static bool attack(Turn turn)
{
    ProtoKind kind = rng_chance(turn.rng, 2, 3) ? PROTO_KIND_CREATURE : PROTO_KIND_PLAYER;
    const ProtoEntity *foe = turn_any_seen(turn, kind, NULL, 2 * HAUNT_RADIUS);
    return foe &&
           turn_send(turn, (ProtoCommand){.type = PROTO_COMMAND_ATTACK, .attack.target = foe->id});
}

static bool spawn(Turn turn)
{
    const Catalog *catalog = turn.run->desc.catalog;
    char line[2 * KEY_SIZE];
    TEXT_FORMAT(line, "spawn %s",
                catalog->species[rng_range(turn.rng, 0, (int32_t)catalog->species_count - 1)].key);
    return !turn_any_seen(turn, PROTO_KIND_CREATURE, NULL, HAUNT_RADIUS) && turn_gm(turn, line);
}

static bool strike(Turn turn)
{
    Place corner = simulation_nearest_corner(turn.place);
    ProtoStrike barrel = {.x = corner.x + 1, .y = corner.y - 1, .key = "barrel"};
    return turn_send(turn, (ProtoCommand){.type = PROTO_COMMAND_STRIKE, .strike = barrel});
}

static bool shoot(Turn turn)
{
    const ProtoItem *bow = turn_any_held(turn, "bow");
    if (!bow || !turn_any_held(turn, "arrow"))
        return turn_gm(turn, bow ? "give arrow 5" : "give bow");
    if (bow->in.container)
        return turn_send(turn, (ProtoCommand){.type = PROTO_COMMAND_EQUIP, .equip.item = bow->id});
    return attack(turn);
}

// Half the time one that leaves something behind or moves its user, and else any in the content.
static const PowerDef *any_power(Turn turn)
{
    static const char *const STAPLES[] = {"fireball",    "wall_of_stone",   "fire_field", "mark",
                                          "gate_travel", "summon_creature", "recall",     "cleave"};
    const Catalog *catalog = turn.run->desc.catalog;
    const PowerDef *staple =
        catalog_power(catalog, STAPLES[rng_range(turn.rng, 0, COUNT_OF(STAPLES) - 1)]);
    if (staple && rng_chance(turn.rng, 1, 2))
        return staple;
    return &catalog->powers[rng_range(turn.rng, 0, (int32_t)catalog->power_count - 1)];
}

// At a body or a tile. Many are refused, which must be harmless too.
static bool cast(Turn turn)
{
    const PowerDef *power = any_power(turn);
    if (!turn.actor->outfitted) {
        turn.actor->outfitted = turn_gm(turn, "build mage_5");
        return turn.actor->outfitted;
    }
    if (!turn_any_held(turn, "full_spellbook"))
        return !turn.actor->unanswered && turn_gm(turn, "give full_spellbook");
    if (power->aim == AIM_ITEM && !turn_any_held(turn, "recall_rune"))
        return turn_gm(turn, "give recall_rune");
    if (actor_self(turn.actor)->next[0] && rng_chance(turn.rng, 3, 4))
        return false;
    ProtoCommand command = {.type = PROTO_COMMAND_CAST};
    TEXT_COPY(command.cast.key, power->key);
    const ProtoEntity *foe = turn_any_seen(turn, PROTO_KIND_CREATURE, NULL, 2 * HAUNT_RADIUS);
    Place tile = turn_near_corner(turn, simulation_nearest_corner(turn.place));
    if (power->aim == AIM_GROUND) {
        command.cast.x = (ProtoMaybeInt){true, tile.x};
        command.cast.y = (ProtoMaybeInt){true, tile.y};
    } else if (!power->helpful) {
        foe = foe ? foe : turn_any_seen(turn, PROTO_KIND_PLAYER, NULL, 2 * HAUNT_RADIUS);
        command.cast.target = foe ? foe->id : 0;
    }
    return turn_send(turn, command);
}

static bool train(Turn turn)
{
    static const char *const LINES[] = {
        "heal",
        "heal",
        "heal",
        "heal",
        "status poison 6",
        "status chilled 3",
        "status hiding 2",
        "status burning 2 1000",
        "set tactics 100",
        "rouse",
    };
    return turn_gm(turn, LINES[rng_range(turn.rng, 0, COUNT_OF(LINES) - 1)]);
}

static bool play_itself(Turn turn)
{
    turn.actor->may_be_moved_until = INT64_MAX;
    return turn_gm(turn, rng_chance(turn.rng, 2, 3) ? "auto mage_5" : "auto off");
}

static bool take_stance(Turn turn)
{
    bool on = rng_chance(turn.rng, 1, 2);
    const ProtoCommand stances[] = {{.type = PROTO_COMMAND_GUARD, .guard.on = on},
                                    {.type = PROTO_COMMAND_HOLD, .hold.on = false},
                                    {.type = PROTO_COMMAND_PARRY},
                                    {.type = PROTO_COMMAND_MEDITATE},
                                    {.type = PROTO_COMMAND_PRAY}};
    return turn_send(turn, stances[rng_range(turn.rng, 0, COUNT_OF(stances) - 1)]);
}

static bool plant_keg(Turn turn)
{
    const ProtoItem *keg = turn_any_held(turn, "powder_keg");
    if (!keg)
        return turn_gm(turn, "give powder_keg 2");
    Place tile = place_toward(turn.place, (Direction)rng_range(turn.rng, 0, DIRECTION_COUNT - 1));
    ProtoUse use = {keg->id, .x = {true, tile.x}, .y = {true, tile.y}};
    return turn_send(turn, (ProtoCommand){.type = PROTO_COMMAND_USE, .use = use});
}

static bool work_door(Turn turn)
{
    Place corner = simulation_nearest_corner(turn.place);
    ProtoCommand command = {.type = PROTO_COMMAND_DOOR, .door = {corner.x - 1, corner.y}};
    TEXT_COPY(command.door.key, rng_chance(turn.rng, 1, 2) ? "door_x" : "door_shut_x");
    return place_distance(turn.place, corner) <= 2 && turn_send(turn, command);
}

bool fighting_act(Turn turn)
{
    static const Deed DEEDS[] = {
        {attack, 6},    {open_remains, 4}, {spawn, 4},       {strike, 2},
        {shoot, 4},     {cast, 40},        {train, 10},      {take_stance, 6},
        {plant_keg, 4}, {work_door, 24},   {play_itself, 1},
    };
    if (actor_self(turn.actor)->dead && rng_chance(turn.rng, 1, 8))
        return turn_gm(turn, "heal");
    turn_do_any(turn, DEEDS, COUNT_OF(DEEDS));
    return true;
}

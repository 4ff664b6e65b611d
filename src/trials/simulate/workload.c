// What the actors do. A new command gets a function here and a row in DEEDS. If it changes how
// much of a Ware its sender holds, it goes through actor_send_staking.
#include "base/memory.h"
#include "base/text.h"
#include "trials/simulate/state.h"
#include "world/passages.h"

enum {
    HAUNT_RADIUS = 4,  // round a corner: far enough to change region, near enough to trade
    TAKING_RADIUS = 3, // one more than can be reached
    MAX_COINS = 40,
    MAX_DAGGERS = 3,
    MAX_ITEMS = 20,
};

// The actor and its surroundings, as it sees them.
typedef struct Turn {
    Simulation *run;
    Actor *actor;
    Rng *rng;
    Place place;
} Turn;

static bool send(Turn turn, ProtoCommand command)
{
    return actor_send(turn.run, turn.actor, command) != NULL;
}

static Place near_corner(Turn turn, Place corner)
{
    corner.x += rng_range(turn.rng, -HAUNT_RADIUS - 1, HAUNT_RADIUS);
    corner.y += rng_range(turn.rng, -HAUNT_RADIUS - 1, HAUNT_RADIUS);
    return corner;
}

// Any other entity of a kind within the radius, with the key unless that is NULL.
static const ProtoEntity *any_seen(Turn turn, ProtoKind kind, const char *key, int32_t radius)
{
    const ProtoEntity *chosen = NULL;
    int32_t count = 0;
    IDMAP_FOR_EACH (const ProtoEntity, entity, &turn.actor->view)
        if (entity->kind == kind && entity->id != turn.actor->id &&
            (!key || text_equal(entity->key, key)) &&
            place_distance(turn.place, proto_entity_place(entity)) <= radius &&
            rng_chance(turn.rng, 1, ++count))
            chosen = entity;
    return chosen;
}

static const ProtoItem *any_held(Turn turn, const char *key)
{
    const ProtoItem *chosen = NULL;
    int32_t count = 0;
    ARRAY_FOR_EACH (const ProtoItem, item, &turn.actor->items)
        if (text_equal(item->key, key) && rng_chance(turn.rng, 1, ++count))
            chosen = item;
    return chosen;
}

static Ware any_ware(Turn turn)
{
    return rng_chance(turn.rng, 7, 8) ? WARE_GOLD : WARE_DAGGER;
}

static bool step(Turn turn)
{
    if (turn.actor->unanswered > 2)
        return false;
    Place goal = near_corner(turn, simulation_nearest_corner(turn.place));
    Direction way = direction_between(turn.place, goal);
    ProtoCommand command = {.type = PROTO_COMMAND_STEP, .step.dir = way};
    for (int32_t count = rng_range(turn.rng, 1, PROTO_STEPS_WAITING_MAX); count > 0; count--)
        actor_send(turn.run, turn.actor, command)->step = way;
    return true;
}

static bool walk(Turn turn)
{
    Place goal = near_corner(turn, simulation_nearest_corner(turn.place));
    return send(turn, (ProtoCommand){.type = PROTO_COMMAND_WALK, .walk = {goal.x, goal.y}});
}

static bool jump(Turn turn)
{
    Place goal = near_corner(turn, simulation_any_corner(turn.rng));
    ProtoCommand command = {.type = PROTO_COMMAND_GM};
    TEXT_FORMAT(command.gm.line, "go %d %d", goal.x, goal.y);
    return send(turn, command);
}

static bool pass(Turn turn)
{
    Place corner = simulation_nearest_corner(turn.place);
    if (place_distance(turn.place, corner) > PASSAGE_REACH)
        return send(turn, (ProtoCommand){.type = PROTO_COMMAND_PASSAGES});
    return send(turn, (ProtoCommand){.type = PROTO_COMMAND_PASS, .pass = {corner.x, corner.y}});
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
    return send(turn, gestures[rng_range(turn.rng, 0, 1)]);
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
    const ProtoItem *item = any_held(turn, ware_key(ware));
    if (!item || !any_seen(turn, PROTO_KIND_PLAYER, NULL, PROTO_VIEW_MIN))
        return false;
    int32_t amount = rng_range(turn.rng, 1, MIN(item->amount, MAX_COINS));
    ProtoCommand command = {.type = PROTO_COMMAND_DROP, .drop = {item->id, amount}};
    return actor_send_staking(turn.run, turn.actor, command, ware, -amount);
}

static bool take(Turn turn)
{
    Ware ware = any_ware(turn);
    const ProtoEntity *pile = any_seen(turn, PROTO_KIND_ITEM, ware_key(ware), TAKING_RADIUS);
    if (!pile)
        return false;
    int32_t amount =
        rng_chance(turn.rng, 3, 4) ? pile->amount : rng_range(turn.rng, 1, pile->amount);
    ProtoCommand command = {.type = PROTO_COMMAND_TAKE, .take = {pile->id, amount}};
    return actor_send_staking(turn.run, turn.actor, command, ware, amount);
}

static bool split(Turn turn)
{
    const ProtoItem *stack = any_held(turn, ware_key(WARE_GOLD));
    const ProtoItem *pack = any_held(turn, "backpack");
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
    const ProtoItem *item = any_held(turn, ware_key(WARE_INGOT));
    if (!item) {
        ProtoCommand give = {.type = PROTO_COMMAND_GM, .gm.line = "give iron_ingot 100"};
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
    const ProtoItem *potion = any_held(turn, ware_key(WARE_POTION));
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
    const ProtoEntity *lying = any_seen(turn, PROTO_KIND_ITEM, "longsword", TAKING_RADIUS);
    const ProtoItem *held = any_held(turn, "longsword");
    if (lying)
        return send(turn, (ProtoCommand){.type = PROTO_COMMAND_EQUIP, .equip.item = lying->id});
    if (held && held->in.container)
        return send(turn, (ProtoCommand){.type = PROTO_COMMAND_EQUIP, .equip.item = held->id});
    return held && send(turn, (ProtoCommand){.type = PROTO_COMMAND_DROP, .drop.item = held->id});
}

static bool list(Turn turn)
{
    return actor_ask_for_items(turn.run, turn.actor);
}

static bool open_remains(Turn turn)
{
    const ProtoEntity *remains = any_seen(turn, PROTO_KIND_ITEM, "corpse", TAKING_RADIUS);
    return remains &&
           send(turn, (ProtoCommand){.type = PROTO_COMMAND_OPEN, .open.item = remains->id});
}

static bool attack(Turn turn)
{
    ProtoKind kind = rng_chance(turn.rng, 2, 3) ? PROTO_KIND_CREATURE : PROTO_KIND_PLAYER;
    const ProtoEntity *foe = any_seen(turn, kind, NULL, 2 * HAUNT_RADIUS);
    return foe &&
           send(turn, (ProtoCommand){.type = PROTO_COMMAND_ATTACK, .attack.target = foe->id});
}

static bool summon(Turn turn)
{
    return !any_seen(turn, PROTO_KIND_CREATURE, NULL, PROTO_VIEW_MIN) &&
           send(turn, (ProtoCommand){.type = PROTO_COMMAND_GM, .gm.line = "spawn grey_wolf"});
}

static bool strike(Turn turn)
{
    Place corner = simulation_nearest_corner(turn.place);
    ProtoStrike barrel = {.x = corner.x + 1, .y = corner.y - 1, .key = "barrel"};
    return send(turn, (ProtoCommand){.type = PROTO_COMMAND_STRIKE, .strike = barrel});
}

static bool gm(Turn turn, const char *line)
{
    ProtoCommand command = {.type = PROTO_COMMAND_GM};
    TEXT_COPY(command.gm.line, line);
    return send(turn, command);
}

static bool shoot(Turn turn)
{
    const ProtoItem *bow = any_held(turn, "bow");
    if (!bow || !any_held(turn, "arrow"))
        return gm(turn, bow ? "give arrow 5" : "give bow");
    if (bow->in.container)
        return send(turn, (ProtoCommand){.type = PROTO_COMMAND_EQUIP, .equip.item = bow->id});
    return attack(turn);
}

// False if the actor has all that the power takes.
static bool fetch_supplies(Turn turn, const PowerDef *power)
{
    if (power->page && !any_held(turn, "full_spellbook"))
        return gm(turn, "give full_spellbook");
    if (power->aim == AIM_ITEM && !any_held(turn, "recall_rune"))
        return gm(turn, "give recall_rune");
    for (int32_t i = 0; i < power->reagents_count; i++) {
        char line[2 * KEY_SIZE];
        TEXT_FORMAT(line, "give %s 20", power->reagents[i].item);
        if (!any_held(turn, power->reagents[i].item))
            return gm(turn, line);
    }
    return false;
}

// Whatever the content has, at a body or a tile; most are refused, which must be harmless too.
static bool cast(Turn turn)
{
    const Catalog *catalog = turn.run->desc.catalog;
    const PowerDef *power =
        &catalog->powers[rng_range(turn.rng, 0, (int32_t)catalog->power_count - 1)];
    static const char *const STAPLES[] = {"fireball", "heal",   "cleave",      "wall_of_stone",
                                          "mark",     "recall", "gate_travel", "summon_creature"};
    const PowerDef *staple =
        catalog_power(catalog, STAPLES[rng_range(turn.rng, 0, COUNT_OF(STAPLES) - 1)]);
    power = staple && rng_chance(turn.rng, 1, 2) ? staple : power;
    if (fetch_supplies(turn, power))
        return true;
    ProtoCommand command = {.type = PROTO_COMMAND_CAST};
    TEXT_COPY(command.cast.key, power->key);
    const ProtoEntity *foe = any_seen(turn, PROTO_KIND_CREATURE, NULL, 2 * HAUNT_RADIUS);
    Place tile = near_corner(turn, simulation_nearest_corner(turn.place));
    if (power->aim == AIM_GROUND) {
        command.cast.x = (ProtoMaybeInt){true, tile.x};
        command.cast.y = (ProtoMaybeInt){true, tile.y};
    } else if (!power->helpful) {
        foe = foe ? foe : any_seen(turn, PROTO_KIND_PLAYER, NULL, 2 * HAUNT_RADIUS);
        command.cast.target = foe ? foe->id : 0;
    }
    return send(turn, command);
}

static bool train(Turn turn)
{
    static const char *const LINES[] = {
        "set magery 90", "set intelligence 100", "set tactics 90",   "heal",
        "heal",          "status poison 6",      "status chilled 3", "status hiding 2",
    };
    return gm(turn, LINES[rng_range(turn.rng, 0, COUNT_OF(LINES) - 1)]);
}

static bool take_stance(Turn turn)
{
    bool on = rng_chance(turn.rng, 1, 2);
    const ProtoCommand stances[] = {{.type = PROTO_COMMAND_GUARD, .guard.on = on},
                                    {.type = PROTO_COMMAND_HOLD, .hold.on = false},
                                    {.type = PROTO_COMMAND_PARRY},
                                    {.type = PROTO_COMMAND_MEDITATE},
                                    {.type = PROTO_COMMAND_PRAY}};
    return send(turn, stances[rng_range(turn.rng, 0, COUNT_OF(stances) - 1)]);
}

static bool plant_keg(Turn turn)
{
    const ProtoItem *keg = any_held(turn, "powder_keg");
    if (!keg)
        return gm(turn, "give powder_keg 2");
    Place tile = place_toward(turn.place, (Direction)rng_range(turn.rng, 0, DIRECTION_COUNT - 1));
    ProtoUse use = {keg->id, .x = {true, tile.x}, .y = {true, tile.y}};
    return send(turn, (ProtoCommand){.type = PROTO_COMMAND_USE, .use = use});
}

static bool work_door(Turn turn)
{
    Place corner = simulation_nearest_corner(turn.place);
    ProtoCommand command = {.type = PROTO_COMMAND_DOOR, .door = {corner.x - 1, corner.y}};
    TEXT_COPY(command.door.key, rng_chance(turn.rng, 1, 2) ? "door_x" : "door_shut_x");
    return place_distance(turn.place, corner) <= 2 && send(turn, command);
}

static bool ask_for_stats(Turn turn)
{
    bool powers = rng_chance(turn.rng, 1, 4);
    return send(turn, (ProtoCommand){.type = powers ? PROTO_COMMAND_POWERS : PROTO_COMMAND_STATS});
}

static bool stop(Turn turn)
{
    return send(turn, (ProtoCommand){.type = PROTO_COMMAND_STOP});
}

static bool log_out(Turn turn)
{
    turn.actor->leaving = true;
    turn.actor->token[0] = '\0';
    return send(turn, (ProtoCommand){.type = PROTO_COMMAND_LOGOUT});
}

static bool hang_up(Turn turn)
{
    simulation_trace(turn.run, "hangs up");
    actor_hang_up(turn.run, turn.actor);
    return true;
}

static const struct {
    bool (*act)(Turn turn); // false if there is no occasion for it
    int32_t weight;
} DEEDS[] = {
    {step, 40},     {walk, 12},        {jump, 4},    {pass, 4},          {say, 20},
    {conjure, 12},  {drop, 36},        {take, 80},   {split, 4},         {list, 6},
    {attack, 6},    {open_remains, 4}, {summon, 2},  {strike, 2},        {stop, 2},
    {log_out, 1},   {hang_up, 2},      {post, 16},   {ask_for_stats, 2}, {drink, 4},
    {wield, 8},     {shoot, 6},        {cast, 20},   {train, 8},         {take_stance, 6},
    {plant_keg, 4}, {work_door, 24},   {gesture, 2},
};

void workload_act(Simulation *run, Actor *actor)
{
    Turn turn = {run, actor, &run->rng, proto_entity_place(actor_self(actor))};
    int32_t total = 0;
    for (size_t i = 0; i < COUNT_OF(DEEDS); i++)
        total += DEEDS[i].weight;
    for (bool done = false; !done;) {
        size_t deed = 0;
        for (int32_t lot = rng_range(turn.rng, 0, total - 1); lot >= DEEDS[deed].weight; deed++)
            lot -= DEEDS[deed].weight;
        done = DEEDS[deed].act(turn);
    }
}

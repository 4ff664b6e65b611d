// What each kind of soldier does with half a second.
#include "base/text.h"
#include "trials/siege/soldier.h"
#include "world/sight.h"

enum {
    REPEAT_MS = 4000, // an order that should have worked by now is given again
    MELEE_NOTICE = 6,
    BOW_RANGE = 9,
    POT_RANGE = 6,
    KITS_EACH = 3,
    STANDARD_ALARM = 85, // percent of it, below which the attackers look behind them
};

typedef struct Turn {
    Soldier *soldier;
    Battle *battle;
    const WorldMap *map;
    const ProtoEntity *self;
    Place here;
    int64_t now;
} Turn;

static bool is_due(const Turn *turn)
{
    if (turn->now - turn->soldier->ordered_at < REPEAT_MS)
        return false;
    turn->soldier->ordered_at = turn->now;
    return true;
}

// True once it is there.
static bool go(const Turn *turn, Place goal, int32_t slack)
{
    Soldier *soldier = turn->soldier;
    world_nearest_free(turn->map, goal, 3, NULL, NULL, &goal);
    if (turn->here.level == goal.level && place_distance(turn->here, goal) <= slack)
        return true;
    bool stuck = place_equal(turn->here, soldier->was_at) && is_due(turn);
    if (stuck || goal.level != soldier->goal.level || place_distance(goal, soldier->goal) > slack) {
        soldier->goal = goal;
        soldier->ordered_at = turn->now;
        soldier_send(soldier, (ProtoCommand){PROTO_COMMAND_WALK,
                                             .walk = {goal.x, goal.y, {goal.level, true}}});
    }
    return false;
}

typedef enum Reach {
    BY_HAND,
    BY_BOW,
    BY_POT, // at an engine, over anything
} Reach;

static const ProtoEntity *nearest_foe(const Turn *turn, int32_t range, Reach reach)
{
    const ProtoEntity *nearest = NULL;
    int32_t least = range + 1;
    IDMAP_FOR_EACH (const ProtoEntity, other, &turn->soldier->view.entities) {
        Place there = proto_entity_place(other);
        // It keeps to the one that it has, and among equals chooses by id.
        int32_t distance = place_distance(turn->here, there);
        int32_t score = other->id == turn->self->target && distance <= range ? 0 : distance;
        if (score > least || (score == least && (!nearest || other->id > nearest->id)) ||
            other->dead || !other->camp[0] || text_equal(other->camp, turn->self->camp) ||
            (reach == BY_POT && !other->master) || (reach == BY_BOW && other->master))
            continue;
        if (reach == BY_HAND
                ? there.level == turn->here.level && world_can_handle(turn->map, turn->here, there)
                : reach == BY_POT || world_can_see(turn->map, turn->here, there)) {
            nearest = other;
            least = score;
        }
    }
    return nearest;
}

static bool fight(const Turn *turn, int32_t range)
{
    bool shoots = turn->soldier->squad->duty == DUTY_ARCHER;
    const ProtoEntity *foe =
        nearest_foe(turn, shoots ? BOW_RANGE : range, shoots ? BY_BOW : BY_HAND);
    if (!foe)
        return false;
    if (foe->id != turn->self->target || is_due(turn))
        soldier_send(turn->soldier, (ProtoCommand){PROTO_COMMAND_ATTACK, .attack = {foe->id}});
    turn->soldier->goal = (Place){0};
    return true;
}

static bool use(const Turn *turn, const char *key, Id target)
{
    Id item = soldier_item(turn->soldier, key);
    if (item)
        soldier_send(turn->soldier, (ProtoCommand){PROTO_COMMAND_USE, .use = {item, target}});
    return item != 0;
}

// False once the baggage has no more for it.
static bool unpack(const Turn *turn)
{
    Soldier *soldier = turn->soldier;
    if (turn->self->casting[0] || use(turn, soldier->squad->kit, 0))
        return true;
    if (soldier->kits_drawn++ < KITS_EACH)
        soldier_gm(soldier, "give %s", soldier->squad->kit);
    return soldier->kits_drawn <= KITS_EACH;
}

// A spot of its own among those round a place.
static Place spot_by(const Turn *turn, Place place, int32_t radius)
{
    int32_t side = 2 * radius + 1, lot = (int32_t)(turn->self->id * 7 % (Id)(side * side));
    return (Place){place.x + lot % side - radius, place.y + lot / side - radius, place.level};
}

static void do_foot(const Turn *turn)
{
    const Battle *battle = turn->battle;
    const ProtoEvent *news = &battle->news;
    bool attacks = turn->soldier->squad->host == HOST_ATTACK;
    bool pressed = battle_reached(battle, MILESTONE_ASSAULT);
    Place standard = {news->from_x, news->from_y, 0};
    bool at_stone = place_distance(turn->here, PLAN_STONE) <= MELEE_NOTICE;
    if (fight(turn, pressed && at_stone && news->change > 0 ? 2 : MELEE_NOTICE))
        return;
    if (attacks && news->hits && news->hits < STANDARD_ALARM &&
        (!pressed || turn->soldier->rank % 4 == 3))
        go(turn, spot_by(turn, standard, 2), 1);
    else
        go(turn, pressed ? spot_by(turn, PLAN_STONE, 2) : turn->soldier->post, 1);
}

static void do_lord(const Turn *turn)
{
    if (turn->soldier->squad->host == HOST_DEFENCE || turn->battle->news.hits)
        turn->soldier->duty = DUTY_FOOT;
    else if (go(turn, turn->soldier->post, 0))
        unpack(turn);
}

static void do_archer(const Turn *turn)
{
    const ProtoEntity *engine = nearest_foe(turn, POT_RANGE, BY_POT);
    if (engine && rng_chance(&turn->battle->rng, 1, 20) && use(turn, "pitch_pot", engine->id))
        return;
    if (battle_reached(turn->battle, MILESTONE_ASSAULT))
        do_foot(turn);
    else if (!fight(turn, 0))
        go(turn, turn->soldier->post, 0);
}

// The wall on one storey of a box that is nearest to its middle.
static const Static *wall_on(const Turn *turn, TileBox box, int32_t level)
{
    const Static *best = NULL;
    Place middle = {box.x + box.width / 2, box.y + box.depth / 2, 0};
    for (int32_t i = 0; i < box.width * box.depth; i++) {
        size_t count = 0;
        Place tile = {box.x + i % box.width, box.y + i / box.width, level};
        for (const Static *each = world_statics_at(turn->map, tile, &count); count; count--, each++)
            if (!each->broken &&
                (each->kind->traits & (STATIC_BLOCKS_NORTH | STATIC_BLOCKS_WEST)) &&
                (!best || place_distance(tile, middle) < place_distance(best->place, middle)))
                best = each;
    }
    return best;
}

// From the ground up to the mark's level.
static const Static *wall_in(const Turn *turn, PlanBox mark)
{
    const Static *wall = NULL;
    for (int32_t level = 0; !wall && mark.width && level <= mark.level; level++)
        wall = wall_on(turn, plan_tiles(mark), level);
    return wall;
}

static const ProtoEntity *own_engine(const Turn *turn)
{
    Id leader = session_character(turn->soldier->leader->session);
    IDMAP_FOR_EACH (const ProtoEntity, entity, &turn->soldier->view.entities)
        if (entity->master == leader)
            return entity;
    return NULL;
}

static void do_crew(const Turn *turn)
{
    Soldier *soldier = turn->soldier;
    const Squad *squad = soldier->squad;
    const ProtoEntity *engine = own_engine(turn);
    const Static *wall = wall_in(turn, squad->mark);
    if ((squad->mark.width && !wall) ||
        (battle_reached(turn->battle, MILESTONE_HOLD) && soldier->rank)) {
        soldier->duty = DUTY_FOOT;
    } else if (fight(turn, 2)) {
        return;
    } else if (!engine) {
        if (go(turn, soldier->post, 0) && soldier == soldier->leader && !unpack(turn))
            soldier->duty = DUTY_FOOT;
    } else if (place_distance(turn->here, proto_entity_place(engine)) > 3) {
        go(turn, proto_entity_place(engine), 2);
    } else if (is_due(turn)) {
        ProtoCommand order = {PROTO_COMMAND_ENGINE, .engine = {engine->id, "crew"}};
        if (wall && !soldier->rank) {
            order.engine = (ProtoEngine){engine->id,    "fire",        0,
                                         wall->place.x, wall->place.y, wall->place.level};
            TEXT_COPY(order.engine.key, wall->kind->key);
        }
        soldier_send(soldier, order);
    }
}

static bool stands(const Turn *turn, Place place, const char *key)
{
    const Static *fixture = world_find_static(turn->map, place, key);
    return fixture && !fixture->broken;
}

// Sappers and climbers go in once the engines have begun, and its mark is the foot of the wall.
static bool go_in(const Turn *turn, const char *works)
{
    Soldier *soldier = turn->soldier;
    Place foot = plan_corner(soldier->squad->mark);
    if (!battle_reached(turn->battle, MILESTONE_FIRST_STONE))
        go(turn, soldier->post, 1);
    else if (stands(turn, foot, works))
        return go(turn, foot, 1);
    else if (go(turn, foot, 0) && soldier == soldier->leader && !unpack(turn))
        soldier->duty = DUTY_FOOT;
    return false;
}

static void do_sapper(const Turn *turn)
{
    Soldier *soldier = turn->soldier;
    Place foot = plan_corner(soldier->squad->mark);
    if (stands(turn, foot, SIEGE_FIRED_SAP) || battle_reached(turn->battle, MILESTONE_ASSAULT))
        soldier->duty = DUTY_FOOT;
    else if (go_in(turn, SIEGE_SAP) && turn->now >= soldier->works_until)
        soldier_send(soldier, (ProtoCommand){PROTO_COMMAND_SAP, .sap = {foot.x, foot.y}});
}

static void do_climber(const Turn *turn)
{
    Soldier *soldier = turn->soldier;
    Place foot = plan_corner(soldier->squad->mark);
    if (battle_reached(turn->battle, MILESTONE_ASSAULT))
        soldier->duty = DUTY_FOOT;
    else if (turn->here.level > 0)
        fight(turn, 2 * MELEE_NOTICE);
    else if (go_in(turn, SIEGE_LADDER) && turn->now >= soldier->works_until)
        soldier_send(soldier, (ProtoCommand){PROTO_COMMAND_CLIMB, .climb = {foot.x, foot.y}});
}

static void do_raider(const Turn *turn)
{
    const ProtoEvent *news = &turn->battle->news;
    Place standard = {news->from_x, news->from_y, 0};
    if (turn->soldier->fallen)
        turn->soldier->duty = DUTY_FOOT;
    else if (turn->now < turn->battle->raid_at || !news->hits)
        go(turn, turn->soldier->post, 1);
    else if (!fight(turn, 1) && go(turn, standard, 3) && is_due(turn))
        soldier_send(turn->soldier,
                     (ProtoCommand){PROTO_COMMAND_STRIKE,
                                    .strike = {standard.x, standard.y, 0, SIEGE_STANDARD}});
}

void soldier_think(Soldier *soldier)
{
    static void (*const duties[DUTY_COUNT])(const Turn *turn) = {
        do_lord, do_foot, do_archer, do_crew, do_sapper, do_climber, do_raider};
    Battle *battle = soldier->battle;
    const ProtoEntity *self = soldier_self(soldier);
    if (!self || !self->camp[0] || self->dead || session_is_waiting(soldier->session))
        return;
    Turn turn = {soldier,
                 battle,
                 player_shard(battle->herald)->map,
                 self,
                 proto_entity_place(self),
                 battle_now(battle)};
    if (self->hits * 3 > self->max_hits || !rng_chance(&battle->rng, 1, 4) ||
        !use(&turn, "healing_potion", 0))
        duties[soldier->duty](&turn);
    soldier->was_at = turn.here;
}

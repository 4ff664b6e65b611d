#include "rules/folk/wayfarers.h"

#include "base/hash.h"
#include "base/text.h"
#include "catalog/phrases.h"
#include "rules/arena_state.h"
#include "rules/combat/timeline.h"
#include "rules/commands.h"
#include "rules/creatures/mind.h"
#include "rules/folk/census.h"
#include "rules/folk/folk.h"
#include "rules/movement.h"
#include "rules/trade/purse.h"

#define THANKS "thanks"

enum {
    TEND_MS = 500,
    HIDDEN_FROM = 24, // tiles from the nearest player, between which a party sets out
    HIDDEN_TO = 44,
    UNSEEN_MS = 20000, // after which it is gone
    LOOK_MS = 500,
    RETRY_MS = 1000,
    FILE_GAP = 3,
    STRETCH = 2,
    STRAGGLE_TILES = 18,
    ALERT_TILES = 9,
    RAID_AUDIENCE_TILES = 14,
    AMBUSH_TILES = 8,
    RAID_THREAT = 10,
};

static bool is_hostile(const Body *body)
{
    return !body->player && body->fighter.side == SIDE_WILD && !body_is_dead(body) &&
           body->creature.species->behaviour != BEHAVIOUR_PREY;
}

// One that is in a fight, with anyone.
static const Body *find_trouble(const Arena *arena, const Body *body)
{
    for (size_t i = 0; i < arena->bodies.count; i++) {
        const Body *other = arena->bodies.items[i];
        if (other->target && is_hostile(other) && other->place.level == body->place.level &&
            place_distance(other->place, body->place) <= ALERT_TILES)
            return other;
    }
    return NULL;
}

// The points next to one, along its own road and those that meet it there.
static size_t list_onward(const RoadMap *roads, uint32_t point, uint32_t onward[ROAD_ROUTE_MAX])
{
    size_t count = 0;
    uint32_t at = point;
    do {
        if (!roads->points.items[at].first && count < ROAD_ROUTE_MAX)
            onward[count++] = at - 1;
        if (at + 1 < roads->points.count && !roads->points.items[at + 1].first &&
            count < ROAD_ROUTE_MAX)
            onward[count++] = at + 1;
        at = roads->points.items[at].twin;
    } while (at != point);
    return count;
}

// It turns back only where the road ends.
static void pass_point(const RoadMap *roads, Body *leader)
{
    Habit *habit = &leader->habit;
    uint32_t onward[ROAD_ROUTE_MAX], next = habit->last;
    size_t count = list_onward(roads, habit->point, onward);
    for (size_t i = 0; i < count; i++) {
        uint32_t each = onward[(hash_mix(leader->id + habit->point) % count + i) % count];
        if (!place_equal(road_map_place(roads, each), road_map_place(roads, habit->last)))
            next = each;
    }
    habit->last = habit->point;
    habit->point = next;
}

static void raid(Arena *arena, Body *leader)
{
    const Conduct *conduct = &leader->creature.keeper.def->conduct;
    ARRAY(Body *) victims = {0};
    for (size_t i = 0; i < arena->bodies.count; i++) {
        Body *each = arena->bodies.items[i];
        const KeeperDef *role = each->player ? NULL : each->creature.keeper.def;
        if (!each->player && each->habit.leader == leader->id && (!role || role->conduct.mortal))
            ARRAY_PUSH(&victims, each);
    }
    for (int32_t i = 0; victims.count && i < conduct->raiders_count; i++) {
        Direction side = direction_turned(leader->facing, i % 2 ? 2 : -2);
        Place lair = {leader->place.x + direction_dx(side) * AMBUSH_TILES,
                      leader->place.y + direction_dy(side) * AMBUSH_TILES};
        const SpeciesDef *species =
            catalog_species(arena->desc.catalog, conduct->raiders[i].species);
        Body *raider = world_is_guarded(arena->desc.map, lair)
                           ? NULL
                           : spawns_summon(arena, species, lair, FILE_GAP);
        if (!raider)
            continue;
        Source victim = fighter_source(victims.items[(size_t)i % victims.count]);
        mind_incite(arena, raider, &victim, RAID_THREAT);
        leader->habit.raided_at = arena->now;
        leader->habit.marked = false;
    }
    ARRAY_FREE(&victims);
    if (leader->habit.raided_at)
        folk_murmur(arena, leader,
                    phrases_pick(arena->desc.catalog, "cries", "raided", leader->id).text);
}

// The shortest way between two points would cut across the fields, so it aims along their line.
static Place aim_along(const RoadMap *roads, const Body *leader)
{
    Place from = road_map_place(roads, leader->habit.last);
    Place to = road_map_place(roads, leader->habit.point);
    int32_t length = MAX(place_distance(from, to), 1);
    int32_t gone = MIN((place_distance(from, leader->place) / STRETCH + 2) * STRETCH, length);
    return (Place){from.x + (to.x - from.x) * gone / length,
                   from.y + (to.y - from.y) * gone / length};
}

static void lead(Arena *arena, Body *leader)
{
    const RoadMap *roads = arena->desc.roads;
    Habit *habit = &leader->habit;
    if (!roads || MAX(habit->point, habit->last) >= roads->points.count) {
        leader->removed = true;
        return;
    }
    if (place_distance(leader->place, road_map_place(roads, habit->point)) <= 1)
        pass_point(roads, leader);
    TileBox within = movement_surroundings(arena);
    // Once it has had to find a way round, it keeps to that.
    Place point = road_map_place(roads, habit->point);
    bool detours = place_equal(leader->route.goal, point) && leader->route.count > 0;
    if ((!detours && folk_approach(arena, leader, aim_along(roads, leader), 1, within)) ||
        folk_approach(arena, leader, point, 1, within))
        return;
    // Such as a gate that is shut.
    uint32_t back = habit->last;
    habit->last = habit->point;
    habit->point = back;
    leader->ready_at = arena->now + RETRY_MS;
}

static void follow(Arena *arena, Body *body)
{
    Sighting ahead;
    bool found = sighting_find(arena, body->habit.ahead, &ahead) ||
                 sighting_find(arena, body->habit.leader, &ahead);
    int32_t gap = found ? place_distance(ahead.place, body->place) : 0;
    body->creature.running = gap > 2 * FILE_GAP + 1;
    if (gap >= FILE_GAP &&
        !folk_approach(arena, body, ahead.place, 1, movement_surroundings(arena)))
        body->ready_at = arena->now + RETRY_MS;
}

static void look_about(Arena *arena, Body *body)
{
    Habit *habit = &body->habit;
    Creature *creature = &body->creature;
    creature->looks_at = arena->now + LOOK_MS;
    creature->home = body->place;
    int32_t audience = folk_nearest_player(arena, body->place);
    Sighting leader;
    bool led = habit->leader && sighting_find(arena, habit->leader, &leader) &&
               place_distance(leader.place, body->place) <= STRAGGLE_TILES;
    habit->seen_at = audience <= HIDDEN_TO ? arena->now : habit->seen_at;
    body->removed = !led && arena->now - habit->seen_at >= UNSEEN_MS;
    if (habit->marked && audience <= RAID_AUDIENCE_TILES &&
        !world_is_guarded(arena->desc.map, body->place))
        raid(arena, body);

    const Body *foe = find_trouble(arena, body);
    if (foe && creature->species->behaviour != BEHAVIOUR_PREY) {
        Source source = fighter_source(foe);
        mind_incite(arena, body, &source, RAID_THREAT);
    } else if (foe) {
        habit->waits_until = MAX(habit->waits_until, arena->now + 8 * (int64_t)LOOK_MS);
    }
}

void wayfarer_step(Arena *arena, Body *body)
{
    Creature *creature = &body->creature;
    timeline_advance(arena, body);
    if (body->removed)
        return;
    if (creature->mood != MOOD_IDLE) {
        mind_step(arena, body);
        return;
    }
    if (arena->now >= creature->looks_at)
        look_about(arena, body);
    if (creature->mood != MOOD_IDLE || !timeline_is_ready(arena, body) ||
        arena->now < body->habit.waits_until)
        return;
    if (body->habit.leader)
        follow(arena, body);
    else
        lead(arena, body);
}

static Body *add_member(Arena *arena, const TrainLine *line, Place place, const Township *town,
                        Life life)
{
    const Catalog *catalog = arena->desc.catalog;
    const KeeperDef *role = catalog_keeper(catalog, line->role);
    if (!role)
        return folk_admit_beast(arena, catalog_species(catalog, line->species), place);
    Persona persona =
        persona_draw(catalog, arena->desc.townships, town, role, arena->out.items.ids.next);
    return folk_admit(arena, role, &persona, place, life);
}

Body *wayfarers_set_out(Arena *arena, const KeeperDef *role, uint32_t from, uint32_t to)
{
    const Conduct *conduct = &role->conduct;
    if (arena_ids_left(arena) <= (uint64_t)conduct->train_count)
        return NULL;
    Place place = road_map_place(arena->desc.roads, from);
    const Township *town = township_nearest(arena->desc.townships, place);
    TrainLine own = {0};
    TEXT_COPY(own.role, role->key);
    Body *leader = add_member(arena, &own, place, town, LIFE_ROAD);
    leader->habit.last = from;
    leader->habit.point = to;
    leader->habit.marked = conduct->raiders_count && (int32_t)(hash_mix(leader->id) % 100) <
                                                         arena->ruleset->townlife.raid_percent;
    Id ahead = leader->id;
    for (int32_t i = 0; i < conduct->train_count; i++) {
        Body *member = add_member(arena, &conduct->train[i], place, town, LIFE_FOLLOW);
        member->habit.ahead = ahead;
        member->habit.leader = leader->id;
        ahead = member->id;
    }
    return leader;
}

static bool has_traffic(const Arena *arena)
{
    for (size_t i = 0; i < arena->bodies.count; i++)
        if (!arena->bodies.items[i]->player &&
            arena->bodies.items[i]->creature.keeper.life == LIFE_ROAD)
            return true;
    return false;
}

// From a point that nobody sees, toward one that is nearer to somebody.
static bool find_approach(const Arena *arena, uint32_t point, uint32_t *to)
{
    const RoadMap *roads = arena->desc.roads;
    Place place = road_map_place(roads, point);
    if (region_id_of(place) != arena->desc.region || !world_can_stand(arena->desc.map, place))
        return false;
    int32_t tiles = folk_nearest_player(arena, place);
    uint32_t onward[ROAD_ROUTE_MAX];
    size_t count =
        tiles >= HIDDEN_FROM && tiles <= HIDDEN_TO ? list_onward(roads, point, onward) : 0;
    for (size_t i = 0; i < count; i++) {
        *to = onward[i];
        if (folk_nearest_player(arena, road_map_place(roads, *to)) < tiles)
            return true;
    }
    return false;
}

// It throws dice of its own, so that it changes no roll of a fight.
void wayfarers_tend(Arena *arena)
{
    const RoadMap *roads = arena->desc.roads;
    uint64_t turns = (uint64_t)arena->ruleset->townlife.traffic_seconds * 1000 / TEND_MS;
    uint64_t dice = hash_mix((uint64_t)(arena->now / TEND_MS) ^ hash_mix(arena->desc.region));
    if (!turns || dice % turns || !roads || !arena->desc.townships ||
        !arena->desc.townships->towns.count || has_traffic(arena))
        return;
    for (size_t i = 0; i < roads->points.count; i++) {
        uint32_t from = (uint32_t)(dice >> 63 ? i : roads->points.count - 1 - i), to;
        if (!find_approach(arena, from, &to))
            continue;
        const Township *town = township_nearest(arena->desc.townships, road_map_place(roads, from));
        const KeeperDef *role =
            census_draw_role(arena->desc.catalog, LIFE_ROAD, town->realm, hash_mix(dice));
        if (role)
            wayfarers_set_out(arena, role, from, to);
        return;
    }
}

static bool owes_thanks(const Talk *talk)
{
    int64_t raided_at = talk->body->habit.raided_at;
    return raided_at && talk->player->fight_until > raided_at + FIGHT_MS &&
           !find_trouble(talk->arena, talk->body);
}

void wayfarers_offer(Talk *talk)
{
    if (owes_thanks(talk))
        talk_offer(talk, THANKS, "quest_done", "That is the last of them.");
}

bool wayfarers_choose(Talk *talk, const char *key, Outcome *outcome)
{
    Arena *arena = talk->arena;
    if (!text_equal(key, THANKS) || !owes_thanks(talk))
        return false;
    *outcome = arena->store_failing
                   ? (Outcome){PROTO_ERROR_UNAVAILABLE, COMMAND_STORE_FAILING}
                   : purse_receive(arena, talk->player, arena->ruleset->townlife.raid_gold,
                                   (Payment){"reward", .party = talk->speech.name});
    if (outcome->error)
        return true;
    outcome->durable = true;
    talk->body->habit.raided_at = 0;
    talk_recite(talk, "after", "raid");
    return true;
}

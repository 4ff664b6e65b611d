#include "rules/gathering/camp.h"

#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/combat/attack.h"
#include "rules/combat/status.h"
#include "rules/items/exchange.h"
#include "rules/player.h"
#include "rules/progress/skill.h"
#include "world/sight.h"

#define CAMPING "camping"

enum {
    KINDLING_MS = 2000,
    GRAND_MASTER = 1000,
};

static const FuelDef *find_fuel(const Catalog *catalog, const Body *player)
{
    for (size_t i = 0; i < catalog->fuel_count; i++)
        if (item_count(&player->player->character.holdings, catalog->fuels[i].key) > 0)
            return &catalog->fuels[i];
    return NULL;
}

static bool has_room(const Arena *arena, const Body *player, const FuelDef *fuel, Place place)
{
    const WorldMap *map = arena->desc.map;
    return place.level <= 0 && !world_building_at(map, place) &&
           world_terrain(map, place.x, place.y) != TERRAIN_WATER &&
           world_can_handle(map, player->place, place) &&
           !world_find_static(map, place, fuel->prop) &&
           placed_fits(arena, catalog_prop(arena->desc.catalog, fuel->prop), place);
}

static Outcome check_camp(const Arena *arena, const Body *player, const FuelDef *fuel)
{
    if (!fuel)
        return (Outcome){PROTO_ERROR_BAD_STATE, "You need kindling."};
    if (body_is_fighting(player, arena->now))
        return (Outcome){PROTO_ERROR_BAD_STATE, "You cannot make camp in a fight."};
    return (Outcome){0};
}

#define NO_ROOM "There is no open ground for a fire here."

Outcome camp_use_skill(Arena *arena, Body *player, const SkillCall *call)
{
    (void)call;
    const FuelDef *fuel = find_fuel(arena->desc.catalog, player);
    Outcome outcome = check_camp(arena, player, fuel);
    if (outcome.error)
        return outcome;
    for (int turn = 0; turn < DIRECTION_COUNT; turn++) {
        Place place = place_toward(player->place, direction_turned(player->facing, turn));
        if (has_room(arena, player, fuel, place))
            return task_begin(
                arena, player,
                &(Task){"kindle", "gather", "Lighting a fire", KINDLING_MS, TASK_ENDLESS, place});
    }
    return (Outcome){PROTO_ERROR_BLOCKED, NO_ROOM};
}

typedef struct Fireside {
    Arena *arena;
    const FuelDef *fuel;
    Effect rest;
} Fireside;

static bool invite(void *context, const Sighting *sighting)
{
    Fireside *circle = context;
    circle->rest.target = sighting->id;
    if (sighting->is_player && !sighting->dead &&
        attack_carries(circle->arena, circle->rest.place, sighting->place, circle->fuel->radius))
        delivery_later(circle->arena, &circle->rest, 0);
    return false;
}

void camp_take_rest(Arena *arena, Body *target, const Effect *rest)
{
    const Catalog *catalog = arena->desc.catalog;
    if (rest->item >= catalog->fuel_count)
        return;
    const StatusDef *status = catalog_status(catalog, catalog->fuels[rest->item].status);
    status_give(arena, target, status, 0, rest->amount, &rest->source);
}

Outcome camp_finish_kindling(Arena *arena, Body *player, Task *task)
{
    const Catalog *catalog = arena->desc.catalog;
    const FuelDef *fuel = find_fuel(catalog, player);
    Outcome outcome = check_camp(arena, player, fuel);
    if (outcome.error)
        return outcome;
    if (!has_room(arena, player, fuel, task->place))
        return (Outcome){PROTO_ERROR_BLOCKED, NO_ROOM};
    if (!skill_attempt(arena, player, CAMPING, fuel->low, fuel->high))
        return (Outcome){0};
    Exchange burning = {&(ItemNeed){fuel->key, 1}, 1, .into = player_backpack(player),
                        .reason = "use"};
    ProtoError error =
        item_exchange(&arena->out.items, &player->player->character.holdings, &burning);
    if (error)
        return (Outcome){error};

    Effect fire = {EFFECT_PLACE, fighter_source(player), .amount = fuel->burn_seconds * 1000,
                   .fixture.place = task->place};
    TEXT_COPY(fire.fixture.key, fuel->prop);
    delivery_now(arena, &fire);

    int64_t skill = MAX(MIN(fighter_skill(player, CAMPING), GRAND_MASTER), 0);
    int64_t seconds =
        fuel->min_seconds + (fuel->max_seconds - fuel->min_seconds) * skill / GRAND_MASTER;
    Fireside circle = {arena,
                       fuel,
                       {EFFECT_SKILL, fire.source, .item = (Id)(fuel - catalog->fuels),
                        .amount = (int32_t)seconds * 1000, .place = task->place,
                        .fixture.key = CAMPING}};
    sighting_any(arena, invite, &circle);
    task->rounds = 1;
    return (Outcome){0};
}

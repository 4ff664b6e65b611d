#include "rules/gathering/charts.h"

#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/creatures/remains.h"
#include "rules/errand.h"
#include "rules/gathering/survey.h"
#include "rules/items/decay.h"
#include "rules/items/exchange.h"
#include "rules/items/wear.h"
#include "rules/player.h"
#include "rules/progress/skill.h"

#define CARTOGRAPHY "cartography"
#define CHARTED_SKILL "mining"

enum {
    STUDY_MS = 3000,
    DIGGING_MS = 2000,
    DIGGING_ROUNDS = 4,
    DIGGING_REACH = 2,
    NEAREST_HOARD = 20, // tiles from where the map is made out
    HOARD_TRIES = 64,
    HOARD_SEARCHES = 3,
    HOARD_SEARCH_BUDGET = 1024,
    GUARDIANS_ROAM = 4,
};

// A map that the player carries, or the reason why there is none.
typedef struct Map {
    const Item *item;
    const ChartDef *def;
    Outcome outcome;
} Map;

static Map find_map(const Arena *arena, const Body *player, Id id)
{
    const Holdings *holdings = &player->player->character.holdings;
    Map map = {holdings_find(holdings, id)};
    if (!map.item || holdings_is_banked(holdings, map.item))
        map.outcome = (Outcome){PROTO_ERROR_NOT_FOUND, "You are not carrying that."};
    else if (!(map.def = catalog_chart(arena->desc.catalog, map.item->key)))
        map.outcome = (Outcome){PROTO_ERROR_BAD_STATE, "That is not a map."};
    return map;
}

static bool is_wild(const WorldMap *map, Place place)
{
    return world_can_stand(map, place) && !world_is_guarded(map, place) &&
           !world_building_at(map, place) &&
           terrain_is_walkable(world_terrain(map, place.x, place.y));
}

// Somewhere that can be walked to from here.
static bool bury(Arena *arena, Place from, Place *hoard)
{
    int searches = 0;
    for (int i = 0; i < HOARD_TRIES && searches < HOARD_SEARCHES; i++) {
        *hoard = from;
        hoard->x += rng_range(&arena->rng, -SURVEY_RADIUS, SURVEY_RADIUS);
        hoard->y += rng_range(&arena->rng, -SURVEY_RADIUS, SURVEY_RADIUS);
        if (place_distance(from, *hoard) < NEAREST_HOARD || !is_wild(arena->desc.map, *hoard))
            continue;
        searches++;
        PathRequest way = {from, *hoard, .budget = HOARD_SEARCH_BUDGET,
                           .within = tile_box_around(from.x, from.y, SURVEY_RADIUS - 1)};
        if (pathfinder_find(arena->pathfinder, arena->desc.map, &way).outcome == PATH_FOUND)
            return true;
    }
    return false;
}

static void tell_of_mark(Arena *arena, const Body *player, const ChartDef *def, Place mark)
{
    survey_tell_way(arena, player, def->danger ? "The cross lies" : "The charted vein lies", mark);
}

static Outcome draw_chart(Arena *arena, Body *player, Map blank)
{
    const Static *vein = survey_richest(arena, player->place, CHARTED_SKILL);
    if (!vein)
        return (Outcome){PROTO_ERROR_BAD_STATE, "No vein near here is worth charting."};
    Item chart = item_model(catalog_item(arena->desc.catalog, blank.def->becomes), 1);
    chart.traits.marked = true;
    chart.traits.mark = vein->place;
    Exchange drawing = {&(ItemNeed){.id = blank.item->id, .amount = 1},
                        1,
                        &chart,
                        1,
                        player_backpack(player),
                        "charted",
                        .rehearsal = true,
                        .wrought = true};
    Holdings *holdings = &player->player->character.holdings;
    ProtoError error = item_exchange(&arena->out.items, holdings, &drawing);
    if (error)
        return (Outcome){error};
    bool drawn = skill_attempt(arena, player, CARTOGRAPHY, blank.def->low, blank.def->high);
    drawing.rehearsal = false;
    drawing.make_count = drawn;
    item_exchange(&arena->out.items, holdings, &drawing);
    char lead[PROTO_TEXT_MAX];
    TEXT_FORMAT(lead, "You chart the %s", catalog_prop(arena->desc.catalog, vein->kind->key)->name);
    if (drawn)
        survey_tell_way(arena, player, lead, vein->place);
    else
        arena_notify(arena, player, "Your bearings do not meet, and the sheet is spoilt.");
    return (Outcome){0};
}

static Outcome make_out(Arena *arena, Body *player, Map map)
{
    ItemTraits traits = map.item->traits;
    if (player->place.level != 0 || !bury(arena, player->place, &traits.mark))
        return (Outcome){PROTO_ERROR_BAD_STATE, "No landmark here fits it. Try in open country."};
    if (!skill_attempt(arena, player, CARTOGRAPHY, map.def->low, map.def->high)) {
        arena_notify(arena, player, "You cannot make out the map.");
        return (Outcome){0};
    }
    traits.marked = true;
    item_set_traits(&arena->out.items, &player->player->character.holdings, map.item->id, &traits);
    tell_of_mark(arena, player, map.def, traits.mark);
    return (Outcome){0};
}

Outcome charts_finish_study(Arena *arena, Body *player, Task *task)
{
    Map map = find_map(arena, player, task->target);
    if (map.outcome.error)
        return map.outcome;
    return map.def->becomes[0] ? draw_chart(arena, player, map) : make_out(arena, player, map);
}

static Outcome find_shovel(const Body *player, const ChartDef *def, Task *task)
{
    const Item *tool = item_find_carried(&player->player->character.holdings, def->tool);
    if (!tool)
        return (Outcome){PROTO_ERROR_BAD_STATE, "This is the spot, but you need a shovel."};
    task->tool = tool->id;
    return (Outcome){0};
}

// The map goes in the commit that makes the chest, so it is dug up once.
static Outcome raise_hoard(Arena *arena, Body *player, Map map, Place place)
{
    const Catalog *catalog = arena->desc.catalog;
    const ChartDef *def = map.def;
    const DangerDef *danger = catalog_danger(catalog, def->danger);
    Item chest = item_model(catalog_item(catalog, def->chest), 1);
    ItemSpot inside = {.holdings = &arena->ground, .place = place};
    Exchange digging = {&(ItemNeed){.id = map.item->id, .amount = 1},
                        1,
                        &chest,
                        1,
                        decay_spot(arena, place),
                        "treasure",
                        .made = &inside.container};
    ProtoError error =
        item_exchange(&arena->out.items, &player->player->character.holdings, &digging);
    if (error)
        return (Outcome){error};
    for (int32_t i = 0; danger && i < def->rolls; i++)
        remains_roll_loot(arena, danger->chest_loot, danger->chest_loot_count, inside);
    for (int32_t i = 0; i < def->guardians_count; i++)
        spawns_summon(arena, catalog_species(catalog, def->guardians[i].key), place,
                      GUARDIANS_ROAM);
    arena_notify(arena, player, "Your shovel strikes a chest.");
    return (Outcome){0};
}

Outcome charts_finish_digging(Arena *arena, Body *player, Task *task)
{
    Map map = find_map(arena, player, task->target);
    Outcome outcome = map.outcome.error ? map.outcome : find_shovel(player, map.def, task);
    if (outcome.error || task->rounds > 1)
        return outcome;
    if (!(outcome = raise_hoard(arena, player, map, task->place)).error)
        item_wear(arena, player, task->tool, 1);
    return outcome;
}

static Outcome follow(Arena *arena, Body *player, Map map)
{
    Place mark = map.item->traits.mark;
    if (!map.def->danger || mark.level != player->place.level ||
        place_distance(player->place, mark) > DIGGING_REACH) {
        tell_of_mark(arena, player, map.def, mark);
        return (Outcome){0};
    }
    Task task = {
        "unearth", "gather", "Digging", DIGGING_MS, DIGGING_ROUNDS, mark, .target = map.item->id};
    Outcome outcome = find_shovel(player, map.def, &task);
    if (outcome.error)
        return outcome;
    if (region_id_of(mark) == arena->desc.region)
        return task_begin(arena, player, &task);
    return errand_to_region(player, region_id_of(mark));
}

Outcome charts_use_skill(Arena *arena, Body *player, const SkillCall *call)
{
    Map map = find_map(arena, player, call->target);
    if (map.outcome.error)
        return map.outcome;
    if (map.item->traits.marked)
        return follow(arena, player, map);
    if (!map.def->becomes[0] && !map.def->danger)
        return (Outcome){PROTO_ERROR_BAD_STATE, "Nothing is marked on it."};
    if (fighter_skill(player, CARTOGRAPHY) < map.def->low)
        return (Outcome){PROTO_ERROR_FORBIDDEN, "That map is beyond your Cartography."};
    Task task = {"chart", "craft", "Studying the map", STUDY_MS, .target = map.item->id};
    return task_begin(arena, player, &task);
}

#include "rules/ground/working.h"

#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/commands.h"
#include "rules/errand.h"
#include "rules/estate/footing.h"
#include "rules/estate/rights.h"
#include "rules/items/exchange.h"
#include "rules/items/wear.h"
#include "rules/player.h"
#include "rules/progress/skill.h"
#include "world/earth/stroke.h"
#include "world/estate/laid.h"
#include "world/sight.h"

enum {
    TEACHES_UP_TO = 1000
};

// A stroke that may be made now.
typedef struct Job {
    const EarthworkDef *work;
    Place tile;
    Stroke stroke;
    bool wild;
    Id tool;
} Job;

// Where its walls could be broken, anyone may fill its moat.
static Outcome check_rights(const Arena *arena, const Body *player, const Job *job)
{
    const Estate *estate = world_estate_at(arena->desc.map, job->tile.x, job->tile.y);
    if (!estate)
        return (Outcome){0};
    bool besieged = claim_is_besieged(arena, &estate->claim);
    if (job->stroke.drains &&
        (besieged || estate->claim.lapsed || world_is_lawless(arena->desc.map, job->tile)))
        return (Outcome){0};
    if (job->work->deed == EARTH_REAP)
        return claim_rights(arena, estate, player->id) & RIGHT_STORE
                   ? (Outcome){0}
                   : (Outcome){PROTO_ERROR_FORBIDDEN, "That is another's harvest."};
    if (!(claim_rights(arena, estate, player->id) & RIGHT_BUILD))
        return (Outcome){PROTO_ERROR_FORBIDDEN, "You may not work another's land."};
    if (besieged || estate->claim.lapsed)
        return (Outcome){PROTO_ERROR_FORBIDDEN,
                         besieged ? "Nothing is dug during a siege."
                                  : "The claim has lapsed: pay its upkeep first."};
    return (Outcome){0};
}

static Outcome check_room(const Arena *arena, const Job *job)
{
    const WorldMap *map = arena->desc.map;
    const EarthRules *rules = &arena->ruleset->earth;
    if (job->work->deed == EARTH_SOW && arena->soil.crops.count >= (size_t)rules->crops)
        return (Outcome){PROTO_ERROR_TOO_MANY, "The soil hereabouts will bear no more."};
    size_t added = 0;
    for (size_t i = 0; i < job->stroke.patch_count; i++)
        added += job->stroke.patches[i].place.level < 0 ||
                 !world_earth_at(map, job->tile.x, job->tile.y).worked;
    if (added &&
        (soil_count_worked(arena, false) + added > EARTH_MAX_TILES ||
         (job->wild && soil_count_worked(arena, true) + added > (size_t)rules->wild_tiles)))
        return (Outcome){PROTO_ERROR_TOO_MANY, "Too much has been dug hereabouts."};
    return (Outcome){0};
}

static Outcome check_means(const Body *player, Job *job)
{
    const Holdings *holdings = &player->player->character.holdings;
    const EarthworkDef *work = job->work;
    for (int32_t i = 0; !job->tool && i < work->tools_count; i++) {
        const Item *tool = item_find_carried(holdings, work->tools[i].key);
        job->tool = tool ? tool->id : 0;
    }
    if (work->tools_count && !job->tool)
        return (Outcome){PROTO_ERROR_BAD_STATE, "You lack the tool for that."};
    if (work->needs.item[0] && item_count(holdings, work->needs.item) < work->needs.amount)
        return (Outcome){PROTO_ERROR_NO_REAGENTS, work->deed == EARTH_SOW
                                                      ? "You have no more of that to sow."
                                                      : "You lack the materials for that."};
    return (Outcome){0};
}

static bool stands_on(void *context, const Sighting *sighting)
{
    return place_equal(sighting->place, *(const Place *)context);
}

// The map shows a change only after the tick.
static bool is_changing(const Arena *arena, Place tile)
{
    ARRAY_FOR_EACH (const StaticPatch, patch, &arena->out.patches)
        if (patch->place.x == tile.x && patch->place.y == tile.y)
            return true;
    ARRAY_FOR_EACH (const StaticPatch, patch, &arena->out.placings)
        if (patch->place.x == tile.x && patch->place.y == tile.y)
            return true;
    return false;
}

static Outcome prepare(Arena *arena, Body *player, int32_t height, Job *job)
{
    const WorldMap *map = arena->desc.map;
    Place tile = job->tile;
    if (tile.level != player->place.level ||
        place_distance(player->place, tile) > arena->ruleset->earth.reach)
        return (Outcome){PROTO_ERROR_TOO_FAR};
    if (!world_can_see(map, player->place, tile))
        return (Outcome){PROTO_ERROR_NO_SIGHT};
    if (region_id_of(tile) != arena->desc.region)
        return errand_to_region(player, region_id_of(tile));
    if (footing_is_unknown(arena, tile) || is_changing(arena, tile))
        return (Outcome){.stalled = true};
    job->stroke = earth_stroke(map, arena->desc.catalog, job->work, tile, height);
    job->wild = !world_estate_at(map, tile.x, tile.y);
    if (job->stroke.verdict != STROKE_WORKS)
        return (Outcome){PROTO_ERROR_BLOCKED, job->stroke.why};
    Outcome outcome = check_rights(arena, player, job);
    outcome = outcome.error ? outcome : check_means(player, job);
    outcome = outcome.error ? outcome : check_room(arena, job);
    if (!outcome.error && job->stroke.floods && sighting_any(arena, stands_on, &tile))
        return (Outcome){PROTO_ERROR_BLOCKED, "Somebody is standing there."};
    return outcome;
}

static const char *kind_of(const EarthworkDef *work)
{
    if (work->deed == EARTH_SOW || work->deed == EARTH_REAP)
        return "tend";
    return work->deed == EARTH_TUNNEL || work->needs.item[0] ? "hew" : "delve";
}

Outcome working_begin(Arena *arena, Body *player, const EarthworkDef *work, Place tile,
                      int32_t height)
{
    Job job = {work, tile};
    Outcome outcome = prepare(arena, player, height, &job);
    if (outcome.error || outcome.stalled)
        return outcome;
    Task task = {.clip = "gather",
                 .ms = work->ms,
                 .rounds = TASK_ENDLESS,
                 .place = tile,
                 .tool = job.tool,
                 .amount = height};
    TEXT_COPY(task.kind, kind_of(work));
    TEXT_COPY(task.label, work->label);
    TEXT_COPY(task.key, work->key);
    return task_begin(arena, player, &task);
}

Outcome command_earthwork(Arena *arena, Body *player, const ProtoCommand *command)
{
    const ProtoEarthwork *asked = &command->earthwork;
    const EarthworkDef *work = catalog_earthwork(arena->desc.catalog, asked->key);
    if (!work)
        return (Outcome){PROTO_ERROR_NOT_FOUND, "There is no such earthwork."};
    Place tile = {asked->x, asked->y, player->place.level};
    int32_t height =
        asked->height.present
            ? asked->height.value
            : earth_default_height(arena->desc.map, arena->desc.catalog, work, tile, player->place);
    return working_begin(arena, player, work, tile, height);
}

static ProtoError exchange(Arena *arena, Body *player, const Job *job)
{
    const EarthworkDef *work = job->work;
    const EarthworkDef *source =
        work->deed == EARTH_REAP && job->stroke.crop ? job->stroke.crop : work;
    int32_t skill = work->skill[0] ? fighter_skill(player, work->skill) : 0;
    Item yields[HARVEST_MAX_YIELDS];
    size_t count = 0;
    for (int32_t i = 0; work->deed != EARTH_SOW && i < source->yields_count; i++) {
        const YieldLine *line = &source->yields[i];
        if (skill >= line->skill && rng_chance(&arena->rng, line->chance, YIELD_CERTAIN))
            yields[count++] = item_model(catalog_item(arena->desc.catalog, line->item),
                                         rng_range(&arena->rng, line->min, line->max));
    }
    if (!count && !work->needs.item[0])
        return PROTO_OK;
    Exchange exchange = {&(ItemNeed){work->needs.item, work->needs.amount},
                         work->needs.item[0] != '\0',
                         yields,
                         count,
                         player_backpack(player),
                         "earthwork"};
    return item_exchange(&arena->out.items, &player->player->character.holdings, &exchange);
}

Outcome working_finish_stroke(Arena *arena, Body *player, Task *task)
{
    Job job = {catalog_earthwork(arena->desc.catalog, task->key), task->place};
    if (!job.work || region_id_of(job.tile) != arena->desc.region)
        return (Outcome){PROTO_ERROR_TOO_FAR};
    Outcome outcome = prepare(arena, player, task->amount, &job);
    if (outcome.error || outcome.stalled || (outcome.error = exchange(arena, player, &job)))
        return outcome;
    for (size_t i = 0; i < job.stroke.patch_count; i++)
        ARRAY_PUSH(&arena->out.patches, job.stroke.patches[i]);
    if (job.stroke.crop)
        soil_uproot(arena, job.tile);
    if (job.work->deed == EARTH_SOW)
        soil_sow(arena, job.tile, job.work);
    soil_note_work(arena, job.wild);
    if (job.work->skill[0])
        skill_attempt(arena, player, job.work->skill, -TEACHES_UP_TO, TEACHES_UP_TO);
    if (job.tool && rng_chance(&arena->rng, job.work->wear_percent, 100))
        item_wear(arena, player, job.tool, 1);
    if (job.stroke.last)
        task->rounds = 1;
    return outcome;
}

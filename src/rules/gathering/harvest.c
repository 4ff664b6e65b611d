#include "rules/gathering/harvest.h"

#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/combat/status.h"
#include "rules/commands.h"
#include "rules/gathering/node.h"
#include "rules/gathering/survey.h"
#include "rules/ground/working.h"
#include "rules/items/exchange.h"
#include "rules/items/wear.h"
#include "rules/player.h"
#include "rules/progress/skill.h"
#include "world/earth/stroke.h"

enum {
    STRAYING = 4 // tiles that an animal may shy during a stroke
};

static const Item *find_tool(const Body *player, const HarvestDef *harvest)
{
    const Item *tool = NULL;
    for (int32_t i = 0; !tool && i < harvest->tools_count; i++)
        tool = item_find_carried(&player->player->character.holdings, harvest->tools[i].key);
    return tool;
}

static Outcome refuse_for_tool(const HarvestDef *harvest)
{
    static const char *const LACKS[HARVEST_WORK_COUNT] = {
        [HARVEST_PICK] = "You lack the tool for that.",
        [HARVEST_MINE] = "You need a pickaxe.",
        [HARVEST_CHOP] = "You need an axe.",
        [HARVEST_DIG] = "You need a shovel.",
        [HARVEST_FISH] = "You need a fishing pole.",
        [HARVEST_CUT] = "You need a knife.",
    };
    return (Outcome){PROTO_ERROR_BAD_STATE, LACKS[harvest->work]};
}

static Outcome begin(Arena *arena, Body *player, const NodeAim *aim)
{
    Node node;
    Outcome outcome = node_find(arena, player, aim, 0, &node);
    if (outcome.error || outcome.stalled)
        return outcome;
    const HarvestDef *harvest = node.harvest;
    const Item *tool = find_tool(player, harvest);
    if (harvest->tools_count && !tool)
        return refuse_for_tool(harvest);
    Task task = {.clip = "gather",
                 .ms = harvest->ms,
                 .rounds = TASK_ENDLESS,
                 .place = node.place,
                 .target = aim->entity,
                 .tool = tool ? tool->id : 0};
    TEXT_COPY(task.kind, harvest_work_key(harvest->work));
    TEXT_COPY(task.label, harvest->label);
    TEXT_COPY(task.key, aim->fixture.key);
    return task_begin(arena, player, &task);
}

Outcome command_gather(Arena *arena, Body *player, const ProtoCommand *command)
{
    const ProtoGather *asked = &command->gather;
    NodeAim aim = {.entity = asked->target};
    if (!asked->target) {
        aim.fixture.place = (Place){asked->x, asked->y, asked->level};
        const EarthworkDef *reaping = earthwork_of_deed(arena->desc.catalog, EARTH_REAP);
        if (reaping && earth_crop_at(arena->desc.map, arena->desc.catalog, aim.fixture.place, NULL))
            return working_begin(arena, player, reaping, aim.fixture.place, 0);
        TEXT_COPY(aim.fixture.key, asked->key);
        if (!asked->key[0])
            node_at(arena, aim.fixture.place, NULL, &aim);
    }
    return begin(arena, player, &aim);
}

Outcome harvest_use_skill(Arena *arena, Body *player, const SkillCall *call)
{
    NodeAim aim;
    if (node_at(arena, call->place, call->skill->key, &aim))
        return begin(arena, player, &aim);
    const Static *found = survey_nearest(arena, player->place, call->skill->key);
    if (!found)
        return (Outcome){PROTO_ERROR_BAD_STATE, "That skill finds nothing to work on there."};
    char lead[PROTO_TEXT_MAX];
    TEXT_FORMAT(lead, "The nearest %s is",
                catalog_prop(arena->desc.catalog, found->kind->key)->name);
    survey_tell_way(arena, player, lead, found->place);
    return (Outcome){0};
}

static bool comes_up(Arena *arena, const YieldLine *line, int32_t skill)
{
    return skill >= line->skill && rng_chance(&arena->rng, line->chance, YIELD_CERTAIN);
}

static void tell_of_yield(Arena *arena, const Body *player, const Node *node, const char *key,
                          int32_t amount)
{
    ProtoEvent event = {PROTO_EVENT_GATHERED, player->id,         .amount = amount,
                        .x = node->place.x,   .y = node->place.y, .level = node->place.level};
    TEXT_COPY(event.key, key);
    arena_emit(arena, event);
}

static ProtoError give(Arena *arena, Body *player, const Node *node, const YieldLine *line)
{
    Item yield = item_model(catalog_item(arena->desc.catalog, line->item),
                            rng_range(&arena->rng, line->min, line->max));
    ProtoError error =
        item_create(&arena->out.items, &yield, player_backpack(player), "gathered", NULL);
    if (!error)
        tell_of_yield(arena, player, node, yield.key, yield.amount);
    return error;
}

// Onlookers see the chips fly, and at the last the tree fall.
static void show_blow(Arena *arena, const Body *player, const Node *node, bool last)
{
    HarvestWork work = node->harvest->work;
    if (!node->name.fixture.key[0] || (work != HARVEST_MINE && work != HARVEST_CHOP))
        return;
    ProtoEvent event = {PROTO_EVENT_STRUCK,         player->id,
                        .x = node->place.x,         .y = node->place.y,
                        .level = node->place.level, .broken = last && !node->harvest->stays};
    TEXT_COPY(event.key, node->name.fixture.key);
    arena_emit(arena, event);
}

// A stroke that could not be carried off is refused before its roll, so it teaches nothing.
static Outcome strike(Arena *arena, Body *player, const Node *node, bool *last)
{
    const HarvestDef *harvest = node->harvest;
    int32_t skill = harvest->skill[0] ? fighter_skill(player, harvest->skill) : 0;
    const YieldLine *line = harvest->yields;
    while (line + 1 < harvest->yields + harvest->yields_count && !comes_up(arena, line, skill))
        line++;
    Item most = item_model(catalog_item(arena->desc.catalog, line->item), line->max);
    ProtoError error = item_check_create(&arena->out.items, &most, player_backpack(player));
    if (error)
        return (Outcome){error};
    if (line->low < line->high &&
        !skill_attempt(arena, player, harvest->skill, line->low, line->high)) {
        tell_of_yield(arena, player, node, line->item, 0);
        return (Outcome){0};
    }
    if ((error = give(arena, player, node, line)))
        return (Outcome){error};
    for (int32_t i = 0; i < harvest->extras_count; i++)
        if (comes_up(arena, &harvest->extras[i], skill))
            give(arena, player, node, &harvest->extras[i]);
    // An animal may wander into another region, so it bears the mark itself.
    if (node->animal)
        status_give(arena, node->animal, catalog_status(arena->desc.catalog, harvest->marks), 0,
                    harvest->regrow_seconds * 1000, NULL);
    *last = node->animal || regrowth_draw(arena, &node->name, harvest);
    return (Outcome){0};
}

Outcome harvest_finish_stroke(Arena *arena, Body *player, Task *task)
{
    NodeAim aim = {.entity = task->target};
    if (!task->target) {
        aim.fixture.place = task->place;
        TEXT_COPY(aim.fixture.key, task->key);
    }
    Node node;
    Outcome outcome = node_find(arena, player, &aim, task->target ? STRAYING : 0, &node);
    if (outcome.stalled) {
        player->player->on_errand = false;
        return (Outcome){PROTO_ERROR_TOO_FAR};
    }
    if (outcome.error)
        return outcome;
    const Item *tool = find_tool(player, node.harvest);
    if (node.harvest->tools_count && !tool)
        return refuse_for_tool(node.harvest);
    task->tool = tool ? tool->id : 0;

    bool last = false;
    if ((outcome = strike(arena, player, &node, &last)).error)
        return outcome;
    show_blow(arena, player, &node, last);
    if (task->tool && rng_chance(&arena->rng, node.harvest->wear_percent, 100))
        item_wear(arena, player, task->tool, 1);
    if (last)
        task->rounds = 1;
    return (Outcome){0};
}

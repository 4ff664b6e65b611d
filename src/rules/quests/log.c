#include "rules/quests/log.h"

#include "base/maths.h"
#include "base/text.h"
#include "catalog/crafts.h"
#include "rules/arena_state.h"
#include "rules/folk/persona.h"
#include "rules/quests/rewards.h"
#include "rules/quests/venture.h"

enum {
    SOURCE_TILES = 24, // round a step's place, within which its source is looked for
};

typedef struct Log {
    ARRAY(ProtoQuest) rows;
    ARRAY(ProtoReward) rewards;
} Log;

static bool yields(const HarvestDef *harvest, const char *item)
{
    for (int32_t i = 0; harvest && i < harvest->yields_count; i++)
        if (text_equal(harvest->yields[i].item, item))
            return true;
    return false;
}

static bool is_source(const Venture *venture, const Static *fixture)
{
    const Arena *arena = venture->arena;
    const Catalog *catalog = arena->desc.catalog;
    const QuestStep *step = venture->step;
    if (step->kind == STEP_CRAFT)
        return craft_works_at(catalog_craft(catalog, catalog_recipe(catalog, step->item)->craft),
                              fixture->kind->key);
    const HarvestDef *harvest = harvest_of_prop(catalog, fixture->kind->key);
    NodeName name = {.fixture.place = fixture->place};
    TEXT_COPY(name.fixture.key, fixture->kind->key);
    return yields(harvest, step->item) && !regrowth_is_spent(arena, &name) &&
           !(harvest->not_in_towns && world_is_guarded(arena->desc.map, fixture->place));
}

// The nearest thing to gather from or to work at: by the step's place, or else anywhere at hand.
static const Static *find_source(const Venture *venture, const Goal *goal)
{
    const Arena *arena = venture->arena;
    Place here = venture->player->place;
    const Static *nearest = NULL;
    for (int32_t i = 0; i < 9; i++) {
        Place origin = region_id_origin(arena->desc.region);
        const Region *region =
            world_map_region_at(arena->desc.map, origin.x + (i % 3 - 1) * REGION_TILES,
                                origin.y + (i / 3 - 1) * REGION_TILES);
        for (size_t j = 0; region && j < region->statics.count; j++) {
            const Static *each = &region->statics.items[j];
            if (each->broken || each->place.level != 0 ||
                (goal->placed && place_distance(each->place, goal->place) > SOURCE_TILES) ||
                (nearest &&
                 place_distance(here, each->place) >= place_distance(here, nearest->place)))
                continue;
            nearest = is_source(venture, each) ? each : nearest;
        }
    }
    return nearest;
}

static void describe_work(const Venture *venture, Goal *goal, ProtoQuest *row)
{
    const QuestStep *step = venture->step;
    TEXT_COPY(row->species, step->species);
    bool has_source = step->kind == STEP_CRAFT || (step->kind == STEP_GATHER && !step->species[0]);
    const Static *source = has_source ? find_source(venture, goal) : NULL;
    if (source) {
        TEXT_COPY(row->source, source->kind->key);
        *goal = (Goal){NEED_WORK, true, source->place, .name = goal->name};
    } else if (step->kind == STEP_CRAFT && !goal->placed) {
        const Township *town = venture->binding.town;
        *goal = (Goal){NEED_WORK, true, town->square, .name = town->name};
    }
}

static void describe_task(const Venture *venture, const Goal *goal, ProtoQuest *row)
{
    const QuestStep *step = venture->step;
    const QuestDef *quest = venture->binding.quest;
    const char *verb = step_kind_name(step->kind);
    bool counts = venture_need(venture) > 0 && step->kind != STEP_DELIVER;
    VENTURE_EXPAND(venture, goal->need == NEED_ACCEPT ? quest->offer : step->text, row->text);
    if (goal->need == NEED_ACCEPT) {
        verb = "accept";
        TEXT_FORMAT(row->task, "Speak to %s", row->person);
    } else if (goal->need == NEED_FOLLOWER) {
        verb = "fetch";
        TEXT_FORMAT(row->task, "Go back for the %s",
                    catalog_keeper(venture->binding.catalog, step->follower)->name);
    } else if (goal->need == NEED_CLAIM) {
        verb = "claim";
        TEXT_COPY(row->task, venture->undertaking->owed ? "Make room in your pack" : "Done");
    } else if (goal->need == NEED_REPORT && counts) {
        verb = "talk";
        TEXT_FORMAT(row->task, "Report to %s", row->person);
    } else {
        VENTURE_EXPAND(venture, step->task, row->task);
        VENTURE_EXPAND(venture, step->hint, row->hint);
    }
    TEXT_COPY(row->verb, verb);
}

static void add_rewards(Log *log, const Venture *venture)
{
    Rewards rewards = rewards_of(venture->binding.catalog, &venture->player->player->character,
                                 venture->step, NULL);
    for (const Item *model = rewards.models; model < rewards.models + rewards.count; model++) {
        ProtoReward reward = {.amount = model->amount, .make = model->traits.make};
        TEXT_COPY(reward.quest, venture->binding.quest->key);
        TEXT_COPY(reward.key, model->key);
        ARRAY_PUSH(&log->rewards, reward);
    }
}

static ProtoQuest begin_row(const QuestDef *quest, const char *state)
{
    ProtoQuest row = {.xp_level = quest->level, .steps = quest->steps_count};
    TEXT_COPY(row.key, quest->key);
    TEXT_COPY(row.name, quest->name);
    TEXT_COPY(row.kind, quest_kind_name(quest->kind));
    TEXT_COPY(row.state, state);
    return row;
}

static void add_row(Log *log, const Venture *venture)
{
    const QuestBinding *binding = &venture->binding;
    const QuestStep *step = venture->step;
    Goal goal = venture_goal(venture);
    const char *state = goal.need == NEED_REPORT || goal.need == NEED_CLAIM ? PROTO_QUEST_READY
                        : goal.need != NEED_ACCEPT                          ? PROTO_QUEST_ACTIVE
                        : venture_is_too_hard(venture->arena, venture->player, binding->quest)
                            ? PROTO_QUEST_LOCKED
                            : PROTO_QUEST_OFFERED;
    ProtoQuest row = begin_row(binding->quest, state);
    row.step = (int32_t)(step - binding->quest->steps) + 1;
    row.xp = step->xp;
    if (goal.need != NEED_ACCEPT) {
        TEXT_COPY(row.subject, step->kind == STEP_KILL ? step->species : step->item);
        row.have = venture_have(venture);
        row.need = venture_need(venture);
    }
    if (goal.need == NEED_WORK)
        describe_work(venture, &goal, &row);
    if (goal.person && goal.need != NEED_WORK) {
        TEXT_COPY(row.role, goal.person->keeper);
        TEXT_COPY(row.person, persona_of(binding->catalog, binding->townships, goal.person).name);
    }
    row.x = goal.place.x;
    row.y = goal.place.y;
    TEXT_COPY(row.place, goal.name ? goal.name : "");
    describe_task(venture, &goal, &row);
    ARRAY_PUSH(&log->rows, row);
    add_rewards(log, venture);
}

// A chain is offered from any distance, so that a newcomer who strays can find the way back.
static void consider(Log *log, Arena *arena, Body *player, const QuestDef *quest,
                     const Township *town)
{
    const Undertaking *taken = quest_book_find(&player->player->character.quests, quest->key);
    bool offered =
        venture_is_offered(arena, player, quest) &&
        (quest->kind == QUEST_CHAIN || (town && binding_giver(arena->desc.townships, quest, town)));
    Venture venture;
    if ((offered || undertaking_is_active(taken)) && venture_open(&venture, arena, player, quest))
        add_row(log, &venture);
    else if (taken && taken->done_at)
        ARRAY_PUSH(&log->rows, begin_row(quest, PROTO_QUEST_DONE));
}

void quests_reply(Arena *arena, Body *player, int64_t seq, bool durable)
{
    const Catalog *catalog = arena->desc.catalog;
    const Township *town = township_at(arena->desc.townships, player->place);
    Log log = {0};
    for (size_t i = 0; i < catalog->quest_count; i++)
        consider(&log, arena, player, &catalog->quests[i], town);
    ARRAY(ProtoMembership) orders = {0};
    ARRAY_FOR_EACH (const ProtoMembership, order, &player->player->character.quests.orders)
        ARRAY_PUSH(&orders, *order);
    ProtoReply reply = {.seq = seq,
                        .has_quests = true,
                        .quests = log.rows.items,
                        .rewards = log.rewards.items,
                        .memberships = orders.items,
                        .quest_count = log.rows.count,
                        .reward_count = log.rewards.count,
                        .membership_count = orders.count};
    ARRAY_PUSH(&arena->out.replies, (ArenaReply){player->id, reply, durable});
}

Outcome command_quests(Arena *arena, Body *player, const ProtoCommand *command)
{
    quests_reply(arena, player, command->seq, false);
    return (Outcome){.taken_over = true};
}

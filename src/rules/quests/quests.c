#include "rules/quests/quests.h"

#include "base/maths.h"
#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/folk/escort.h"
#include "rules/progress/experience.h"
#include "rules/quests/log.h"
#include "rules/quests/rewards.h"

enum {
    STAGE_TILES = 22, // within what neighbours mirror, and beyond what most screens show
    SPRING_TILES = 9,
    AMBUSH_AHEAD = 8,
    FOLLOWER_TILES = 20,
    ARRIVAL_TILES = 8,
    FOLLOWER_PATIENCE_MS = 20000,
};

#define NO_ROOM "Your pack has no room for the reward. It will keep until you make some."

static void tell(const Venture *venture, const char *how, int32_t amount, const char *text)
{
    ProtoEvent event = {PROTO_EVENT_QUEST, venture->player->id, .amount = amount};
    TEXT_COPY(event.key, venture->binding.quest->key);
    TEXT_COPY(event.how, how);
    VENTURE_EXPAND(venture, text, event.text);
    arena_emit(venture->arena, event);
    venture->player->player->unsaved = true;
}

static int32_t count_active(const Arena *arena, const QuestBook *book)
{
    int32_t count = 0;
    ARRAY_FOR_EACH (const Undertaking, each, &book->list)
        count += undertaking_is_active(each) && catalog_quest(arena->desc.catalog, each->key);
    return count;
}

static void fetch_follower(Venture *venture)
{
    venture->undertaking->follower = escort_begin(venture->arena, venture->player,
                                                  venture->step->follower, venture->player->place);
    venture->undertaking->lost_at = venture->arena->now + FOLLOWER_PATIENCE_MS;
}

static void dismiss_follower(Venture *venture)
{
    if (venture->undertaking->follower)
        escort_end(venture->arena, venture->player, venture->undertaking->follower);
    venture->undertaking->follower = 0;
}

static void begin_step(Venture *venture)
{
    Goal goal = venture_goal(venture);
    if (goal.need == NEED_FOLLOWER && venture_is_at(venture, &goal))
        fetch_follower(venture);
}

static Outcome take_up(Venture *venture)
{
    Arena *arena = venture->arena;
    const QuestBinding *binding = &venture->binding;
    const QuestDef *quest = binding->quest;
    QuestBook *book = &venture->player->player->character.quests;
    if (venture_is_too_hard(arena, venture->player, quest))
        return (Outcome){PROTO_ERROR_FORBIDDEN, "That is beyond you as yet. Gain a level or two."};
    if (count_active(arena, book) >= arena->ruleset->quests.at_once)
        return (Outcome){PROTO_ERROR_TOO_MANY, "You have too many quests. Finish or abandon one."};
    if (!venture->undertaking || venture->undertaking->done_at) {
        ProtoError refusal = rewards_settle(arena, venture->player, NULL, venture->step);
        if (refusal)
            return (Outcome){refusal, "Your pack has no room for what you are to be given."};
        if (!venture->undertaking) {
            ARRAY_PUSH(&book->list, (Undertaking){0});
            venture->undertaking = ARRAY_LAST(&book->list);
        }
        *venture->undertaking = (Undertaking){0};
        TEXT_COPY(venture->undertaking->key, quest->key);
    }
    venture->undertaking->shelved = false;
    venture->undertaking->town = binding->town->square;
    tell(venture, "accepted", 0, "");
    begin_step(venture);
    return (Outcome){.durable = true};
}

// The step moves on in the same commit as its items, or not at all.
static Outcome end_step(Venture *venture)
{
    Arena *arena = venture->arena;
    const QuestDef *quest = venture->binding.quest;
    const QuestStep *step = venture->step;
    Undertaking *taken = venture->undertaking;
    bool last = taken->step == quest->steps_count - 1;
    ProtoError refusal = rewards_settle(arena, venture->player, step, last ? NULL : step + 1);
    if (refusal)
        return (Outcome){refusal, refusal == PROTO_ERROR_FULL ? NO_ROOM : NULL};

    dismiss_follower(venture);
    // A person says these words, and a place has nobody to.
    tell(venture, last ? "done" : "stepped", taken->step + 1, step->to[0] ? "" : step->done);
    *taken = (Undertaking){.town = taken->town, .step = taken->step + 1};
    TEXT_COPY(taken->key, quest->key);
    experience_grant(arena, venture->player, step->xp, quest->key);
    if (!last) {
        venture->step++;
        begin_step(venture);
        return (Outcome){.durable = true};
    }
    taken->done_at = MAX(arena->now, 1);
    const OrderDef *order = catalog_order(arena->desc.catalog, quest->joins);
    if (order) {
        quest_book_join(&venture->player->player->character.quests, order->key);
        tell(venture, "joined", 0, "");
    }
    return (Outcome){.durable = true};
}

static void set_count(Venture *venture, int32_t count)
{
    venture->undertaking->count = count;
    tell(venture, count >= venture_need(venture) ? "ready" : "counted", count, "");
}

Outcome quest_advance(Venture *venture)
{
    const QuestBinding *binding = &venture->binding;
    Goal goal = venture_goal(venture);
    if (goal.need == NEED_ACCEPT &&
        (!venture_is_offered(venture->arena, venture->player, binding->quest) ||
         !binding_giver(binding->townships, binding->quest, binding->town)))
        return (Outcome){PROTO_ERROR_BAD_STATE, "Nobody here offers you that quest now."};
    if (goal.need == NEED_WORK && venture->step->kind != STEP_INVESTIGATE)
        return (Outcome){PROTO_ERROR_BAD_STATE, "You have not done that yet."};
    if (!venture_is_at(venture, &goal))
        return (Outcome){PROTO_ERROR_TOO_FAR};
    if (goal.need == NEED_ACCEPT)
        return take_up(venture);
    if (goal.need == NEED_FOLLOWER) {
        fetch_follower(venture);
        if (!venture->undertaking->follower)
            return (Outcome){PROTO_ERROR_RETRY};
        tell(venture, "followed", 0, "");
    } else if (goal.need == NEED_WORK) {
        set_count(venture, 1);
        if (!venture->step->to[0])
            end_step(venture); // with no room, the search stands and the reward waits
    } else {
        return end_step(venture);
    }
    return (Outcome){.durable = true};
}

static Outcome abandon(Venture *venture)
{
    if (!undertaking_is_active(venture->undertaking))
        return (Outcome){PROTO_ERROR_BAD_STATE, "You are not on that quest."};
    dismiss_follower(venture);
    venture->undertaking->shelved = true;
    tell(venture, "abandoned", 0, "");
    return (Outcome){.durable = true};
}

Outcome command_quest(Arena *arena, Body *player, const ProtoCommand *command)
{
    const ProtoQuestDeed *asked = &command->quest;
    bool abandons = text_equal(asked->deed, PROTO_DEED_ABANDON);
    if (!abandons && asked->deed[0] && !text_equal(asked->deed, PROTO_DEED_ADVANCE))
        return (Outcome){PROTO_ERROR_BAD_FIELD, "The deed is advance or abandon."};
    Venture venture;
    if (!venture_open(&venture, arena, player, catalog_quest(arena->desc.catalog, asked->key)))
        return (Outcome){PROTO_ERROR_NOT_FOUND, "There is no such quest."};
    Outcome outcome = abandons ? abandon(&venture) : quest_advance(&venture);
    if (outcome.error)
        return outcome;
    quests_reply(arena, player, command->seq, true);
    return (Outcome){.taken_over = true};
}

static bool open_active(Venture *venture, Arena *arena, Body *player, const Undertaking *taken)
{
    return undertaking_is_active(taken) &&
           venture_open(venture, arena, player, catalog_quest(arena->desc.catalog, taken->key));
}

static void note(Arena *arena, Body *player, StepKind kind, const char *key)
{
    ARRAY_FOR_EACH (Undertaking, taken, &player->player->character.quests.list) {
        Venture venture;
        if (!open_active(&venture, arena, player, taken) || venture.step->kind != kind ||
            !text_equal(kind == STEP_KILL ? venture.step->species : venture.step->item, key))
            continue;
        Goal goal = venture_goal(&venture);
        bool there = kind != STEP_KILL ||
                     place_distance(player->place, goal.place) <= arena->ruleset->quests.kill_range;
        if (goal.need == NEED_WORK && there)
            set_count(&venture, taken->count + 1);
    }
}

void quests_note_kill(Arena *arena, Body *player, const char *species)
{
    if (player->player)
        note(arena, player, STEP_KILL, species);
}

void quests_note_craft(Arena *arena, Body *player, const char *recipe)
{
    note(arena, player, STEP_CRAFT, recipe);
}

static void stage(Venture *venture, Place place, bool may_spring)
{
    Undertaking *taken = venture->undertaking;
    const QuestStep *step = venture->step;
    Staging staging = {venture->binding.quest, taken->step, place, step->pack,
                       may_spring && step->foes_count && !taken->sprung};
    if (step->kind == STEP_KILL)
        staging.pack = MIN(step->pack, step->count - taken->count);
    taken->sprung |= staging.springs;
    staging_ask(venture->arena, venture->player, &staging);
}

// Not the ground that the goal is moved to, which a prop of the step's own may change.
static Place site_of(const Venture *venture, Place goal)
{
    const BoundPlace *at = binding_place(&venture->binding, venture->step->at);
    return at ? at->place : goal;
}

// An ambush waits half way, and outside the walls.
static void lay_ambush(Venture *venture, Place goal)
{
    const Workplace *person = NULL;
    Place from = binding_origin(&venture->binding, venture->step, &person);
    Place here = venture->player->place, ahead = here;
    for (int i = 0; i < AMBUSH_AHEAD; i++)
        ahead = place_toward(ahead, direction_between(here, goal));
    if (place_distance(here, goal) <= place_distance(from, goal) / 2 &&
        !world_is_guarded(venture->arena->desc.map, here) &&
        !world_is_guarded(venture->arena->desc.map, ahead))
        stage(venture, ahead, true);
}

static void lead_follower(Venture *venture, Place goal)
{
    Arena *arena = venture->arena;
    Undertaking *taken = venture->undertaking;
    if (escort_is_near(arena, venture->player, taken->follower, FOLLOWER_TILES)) {
        taken->lost_at = arena->now + FOLLOWER_PATIENCE_MS;
    } else if (arena->now >= taken->lost_at) {
        dismiss_follower(venture);
        tell(venture, "lost", 0, "");
        return;
    }
    if (venture->step->foes_count && !taken->sprung)
        lay_ambush(venture, goal);
    if (place_distance(venture->player->place, goal) <= STAGE_TILES)
        stage(venture, site_of(venture, goal), false);
    if (place_distance(venture->player->place, goal) <= ARRIVAL_TILES &&
        escort_is_near(arena, venture->player, taken->follower, ARRIVAL_TILES)) {
        dismiss_follower(venture);
        set_count(venture, 1);
    }
}

static void follow_up(Venture *venture)
{
    Undertaking *taken = venture->undertaking;
    StepKind kind = venture->step->kind;
    if ((kind == STEP_GATHER || kind == STEP_DELIVER) && venture_have(venture) != taken->count)
        set_count(venture, venture_have(venture));
    Goal goal = venture_goal(venture);
    Place here = venture->player->place;
    if (goal.need == NEED_CLAIM && !venture->arena->store_failing) {
        if (end_step(venture).error == PROTO_ERROR_FULL && !taken->owed) {
            taken->owed = true;
            tell(venture, "owed", 0, NO_ROOM);
        }
    } else if (goal.need == NEED_WORK && kind == STEP_ESCORT) {
        lead_follower(venture, goal.place);
    } else if (goal.need == NEED_WORK && goal.placed && here.level == 0 &&
               place_distance(here, goal.place) <= STAGE_TILES) {
        stage(venture, site_of(venture, goal.place),
              kind == STEP_KILL || place_distance(here, goal.place) <= SPRING_TILES);
    }
}

void quests_step(Arena *arena)
{
    staging_step(arena);
    for (size_t i = 0; i < arena->bodies.count; i++) {
        Body *body = arena->bodies.items[i];
        if (!body->player || body_is_dead(body) || body->player->jumping)
            continue;
        ARRAY_FOR_EACH (const Undertaking, taken, &body->player->character.quests.list) {
            Venture venture;
            if (open_active(&venture, arena, body, taken))
                follow_up(&venture);
        }
    }
}

bool quests_may_study(const Catalog *catalog, const Character *character, const char *school)
{
    bool taught = false;
    for (size_t i = 0; i < catalog->order_count; i++) {
        if (!order_teaches(&catalog->orders[i], school))
            continue;
        if (quest_book_is_member(&character->quests, catalog->orders[i].key))
            return true;
        taught = true;
    }
    return !taught;
}

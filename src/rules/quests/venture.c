#include "rules/quests/venture.h"

#include "base/maths.h"
#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/items/exchange.h"

enum {
    GROUND_RADIUS = 10
};

bool venture_open(Venture *venture, Arena *arena, Body *player, const QuestDef *quest)
{
    if (!quest)
        return false;
    Undertaking *taken = quest_book_find(&player->player->character.quests, quest->key);
    bool begun = taken && !taken->done_at;
    *venture = (Venture){arena, player, .undertaking = taken};
    // The content may have lost steps since.
    if (begun)
        taken->step = MIN(taken->step, quest->steps_count - 1);
    venture->step = &quest->steps[begun ? taken->step : 0];
    return binding_make(&venture->binding, arena->desc.catalog, arena->desc.townships, quest,
                        begun && !taken->shelved ? taken->town : player->place);
}

static bool is_of_faction(const Catalog *catalog, const Character *character, const char *faction)
{
    const PeopleDef *people = catalog_people(catalog, character->people);
    return !faction[0] || (people && text_equal(faction, faction_name(people->faction)));
}

bool venture_is_offered(const Arena *arena, const Body *player, const QuestDef *quest)
{
    const Catalog *catalog = arena->desc.catalog;
    const Character *character = &player->player->character;
    const QuestBook *book = &character->quests;
    const Undertaking *taken = quest_book_find(book, quest->key);
    if (taken && !taken->done_at)
        return taken->shelved;
    if (taken && (!quest->repeat_minutes ||
                  arena->now < taken->done_at + (int64_t)quest->repeat_minutes * 60000))
        return false;
    const Undertaking *earlier = quest_book_find(book, quest->after);
    const OrderDef *joined = catalog_order(catalog, quest->joins);
    return (!quest->people[0] ||
            text_equal(quest->people, book->home[0] ? book->home : character->people)) &&
           (!quest->after[0] || (earlier && earlier->done_at)) &&
           (!quest->order[0] || quest_book_is_member(book, quest->order)) &&
           is_of_faction(catalog, character, quest->faction) &&
           (!joined || is_of_faction(catalog, character, joined->faction));
}

bool venture_is_too_hard(const Arena *arena, const Body *player, const QuestDef *quest)
{
    return quest->level > player->player->character.level + arena->ruleset->quests.levels_ahead;
}

int32_t venture_need(const Venture *venture)
{
    const QuestStep *step = venture->step;
    if (step->kind == STEP_INVESTIGATE || step->kind == STEP_ESCORT)
        return 1;
    bool is_words = step->kind == STEP_TALK || (step->kind == STEP_DELIVER && !step->item[0]);
    return is_words ? 0 : step->count;
}

int32_t venture_have(const Venture *venture)
{
    const QuestStep *step = venture->step;
    int64_t have = venture->undertaking ? venture->undertaking->count : 0;
    if (step->kind == STEP_GATHER || step->kind == STEP_DELIVER)
        have = item_count(&venture->player->player->character.holdings, step->item);
    return (int32_t)MIN(have, venture_need(venture));
}

Place venture_ground(const Arena *arena, Place place)
{
    Place free = place;
    return world_map_region_at(arena->desc.map, place.x, place.y) &&
                   world_nearest_free(arena->desc.map, place, GROUND_RADIUS, NULL, NULL, &free)
               ? free
               : place;
}

static Goal go_to(const Venture *venture, VentureNeed need, const Workplace *person)
{
    return (Goal){need, true, person->place, person,
                  venture->binding.townships->towns.items[person->town].name};
}

Goal venture_goal(const Venture *venture)
{
    const QuestBinding *binding = &venture->binding;
    const QuestStep *step = venture->step;
    if (!undertaking_is_active(venture->undertaking))
        return go_to(venture, NEED_ACCEPT, binding->giver);
    const Workplace *person = binding_person(binding, step);
    if (venture_have(venture) >= venture_need(venture))
        return person ? go_to(venture, NEED_REPORT, person) : (Goal){NEED_CLAIM};
    if (step->kind == STEP_ESCORT && !venture->undertaking->follower) {
        Place origin = binding_origin(binding, step, &person);
        return person ? go_to(venture, NEED_FOLLOWER, person)
                      : (Goal){NEED_FOLLOWER, true, venture_ground(venture->arena, origin)};
    }
    const BoundPlace *at = binding_place(binding, step->at);
    if (!at && person && step->kind == STEP_ESCORT)
        return go_to(venture, NEED_WORK, person);
    if (!at && step->props_count)
        return (Goal){NEED_WORK, true, binding->town->square, .name = binding->town->name};
    if (!at)
        return (Goal){NEED_WORK};
    return (Goal){NEED_WORK, true, venture_ground(venture->arena, at->place), .name = at->name};
}

bool venture_is_person(const Workplace *wanted, const Workplace *met)
{
    return wanted && wanted->town == met->town && text_equal(wanted->keeper, met->keeper);
}

static bool is_in_reach(const Venture *venture, Place place)
{
    Place here = venture->player->place;
    return here.level == place.level &&
           place_distance(here, place) <= venture->arena->ruleset->quests.reach;
}

bool venture_is_at(const Venture *venture, const Goal *goal)
{
    ARRAY_FOR_EACH (const Workplace, each, &venture->binding.townships->workplaces)
        if (venture_is_person(goal->person, each) && is_in_reach(venture, each->place))
            return true;
    return !goal->placed || is_in_reach(venture, goal->place);
}

void venture_expand(const Venture *venture, const char *text, char *out, size_t out_size)
{
    binding_expand(&venture->binding, venture->step, venture->player->player->character.name, text,
                   out, out_size);
}

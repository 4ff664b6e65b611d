// Which quest to follow, and what its row in the log asks for next.
#include "base/text.h"
#include "bots/adventurer/mind.h"

enum {
    WORK_TILES = 18,   // from a step's place, within which it looks for what the step is about
    ARRIVAL_TILES = 3, // near enough to be sure that whatever is brought there has been
    QUARRY_TILES = 24,
    PATIENCE_MS = 15000, // at a place where nothing turns up, before it looks about
};

// Higher is sooner, and 0 is never. It finishes what it has begun, and takes no work above its
// level.
static int32_t appeal(const Adventurer *bot, const ProtoQuest *quest)
{
    if (bot->only_quest[0] && !text_equal(quest->key, bot->only_quest))
        return 0;
    if (quest_is_under_way(quest))
        return INT32_MAX;
    if (!text_equal(quest->state, PROTO_QUEST_OFFERED) ||
        (!bot->only_quest[0] && quest->xp_level > bot->self->xp_level))
        return 0;
    return (text_equal(quest->kind, "chain") ? 2000 : 1000) - quest->xp_level % 1000;
}

static const ProtoQuest *choose(const Adventurer *bot)
{
    const ProtoQuest *best = NULL;
    ARRAY_FOR_EACH (const ProtoQuest, quest, &player_follow_quests(bot->player)->rows)
        if (appeal(bot, quest) > (best ? appeal(bot, best) : 0))
            best = quest;
    return best;
}

bool questing_needs(const Adventurer *bot, const char *item)
{
    ARRAY_FOR_EACH (const ProtoQuest, quest, &player_follow_quests(bot->player)->rows)
        if (quest_is_under_way(quest) && text_equal(quest->subject, item))
            return true;
    return false;
}

static bool advance(Adventurer *bot, const ProtoQuest *quest)
{
    if (quest_has_place(quest) &&
        trek_toward(bot, quest_goal(quest), bot->catalog->ruleset.quests.reach - 1))
        return true;
    player_advance_quest(bot->player, quest);
    mind_idle(bot, 600);
    return true;
}

static bool is_quarry(const Adventurer *bot, const ProtoEntity *entity, const void *context)
{
    const ProtoQuest *quest = context;
    (void)bot;
    return entity->kind == PROTO_KIND_CREATURE && !entity->dead && !entity->master &&
           text_equal(entity->species, quest->species) &&
           place_distance(proto_entity_place(entity), quest_goal(quest)) <= QUARRY_TILES;
}

static bool work(Adventurer *bot, const ProtoQuest *quest)
{
    const RecipeDef *recipe = catalog_recipe(bot->catalog, quest->subject);
    const ProtoEntity *quarry = quest->species[0] ? mind_nearest(bot, is_quarry, quest) : NULL;
    if (quarry)
        return battle_engage(bot, quarry);
    Place there = quest_has_place(quest) ? quest_goal(quest) : bot->place;
    bool near = place_distance(bot->place, there) <= WORK_TILES;
    if (text_equal(quest->verb, "craft") && recipe)
        return supply_for_craft(bot, recipe) || (near && supply_craft(bot, recipe, there));
    if (text_equal(quest->verb, "deliver"))
        return supply_buy(bot, quest->subject, quest->need - quest->have, INT32_MAX) ||
               supply_gather(bot, quest->subject, bot->place);
    if (!text_equal(quest->verb, "gather") || quest->species[0])
        return false;
    return supply_for_gathering(bot, quest->subject) ||
           (near && supply_gather(bot, quest->subject, there));
}

static bool wait_there(Adventurer *bot, const ProtoQuest *quest)
{
    if (!quest_has_place(quest))
        return false;
    if (trek_toward(bot, quest_goal(quest), ARRIVAL_TILES)) {
        bot->waits_since = bot->now;
    } else if (bot->now - bot->waits_since > PATIENCE_MS) {
        bot->waits_since = bot->now;
        trek_roam(bot, quest_goal(quest), WORK_TILES / 2);
    }
    return true;
}

bool questing_pursue(Adventurer *bot)
{
    const QuestLog *log = player_follow_quests(bot->player);
    const ProtoQuest *quest = choose(bot);
    if (log->stale || !quest)
        return log->stale;
    if (!text_equal(quest->state, PROTO_QUEST_ACTIVE) || text_equal(quest->verb, "investigate") ||
        text_equal(quest->verb, "fetch"))
        return advance(bot, quest) && mind_does(bot, "%s", quest->task);
    return work(bot, quest) || (wait_there(bot, quest) && mind_does(bot, "%s", quest->task));
}

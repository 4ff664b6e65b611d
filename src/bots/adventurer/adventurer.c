#include "base/memory.h"
#include "base/text.h"
#include "bots/adventurer/mind.h"

enum {
    TURN_MS = 200,
    LONGEST_CHORE_MS = 45000, // past this it is walking at something that will not give way
};

Adventurer *adventurer_create(uint64_t seed)
{
    Adventurer *bot = MEMORY_NEW(Adventurer);
    bot->rng = rng_seeded(seed);
    mind_does(bot, "entering the world");
    return bot;
}

void adventurer_destroy(Adventurer *bot)
{
    if (!bot)
        return;
    ARRAY_FREE(&bot->shunned);
    ARRAY_FREE(&bot->staples);
    ARRAY_FREE(&bot->battle.menaces);
    free(bot);
}

void adventurer_keep_to(Adventurer *bot, const char *quest)
{
    TEXT_COPY(bot->only_quest, quest ? quest : "");
}

// A chore is begun once, and then runs by itself until its walk, its command and its work are over.
static bool is_busy(Adventurer *bot)
{
    bool busy = player_has_course(bot->player) || player_sheet(bot->player)->work_until ||
                session_is_waiting(player_session(bot->player));
    if (!busy || bot->now - bot->busy_since > LONGEST_CHORE_MS) {
        bot->busy_since = bot->now;
        if (busy)
            player_cease(bot->player);
    }
    return busy || bot->now < bot->idle_until;
}

static void take_turn(Adventurer *bot)
{
    static bool (*const chores[])(Adventurer *) = {
        pack_loot, pack_improve, care_rest, supply_restock, questing_pursue,
    };
    if (bot->self->dead) {
        bot->trek.under_way = false;
        mind_does(bot, "lying dead");
        return;
    }
    care_treat_wounds(bot);
    if (battle_dodge(bot) || battle_defend(bot)) {
        bot->busy_since = bot->now;
        return;
    }
    if (is_busy(bot))
        return;
    for (size_t i = 0; i < COUNT_OF(chores); i++)
        if (chores[i](bot))
            return;
    trek_stop(bot);
    mind_does(bot, "waiting for something to do");
}

void adventurer_update(Adventurer *bot, Player *player, int64_t now_ms)
{
    player_follow_stats(player);
    bot->self = player_self(player);
    if (!bot->self || player_sheet(player)->revision == 0)
        return;
    bot->player = player;
    bot->catalog = player_shard(player)->catalog;
    bot->map = player_shard(player)->map;
    bot->place = player_place(player);
    bot->now = now_ms;
    battle_listen(bot);
    if (now_ms < bot->next_turn_at)
        return;
    bot->next_turn_at = now_ms + TURN_MS;
    take_turn(bot);
}

const char *adventurer_doing(const Adventurer *bot)
{
    return bot->doing;
}

AdventurerRecord adventurer_record(const Adventurer *bot)
{
    return bot->record;
}

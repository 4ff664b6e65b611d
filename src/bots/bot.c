#include "bots/bot.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/rng.h"
#include "base/text.h"
#include "bots/adventurer/adventurer.h"

enum {
    WANDER_RADIUS = 14,
    WANDER_TRIES = 8,
    // No multiple of a step's time, so that turns fall at every phase of a step.
    CIRCLE_TURN_MS = 430,
    SQUARE_SIDE = 8,
};

typedef void BotThink(Bot *bot, Player *player, int64_t now_ms);

struct Bot {
    BotThink *think;
    Rng rng;
    int turns;
    Adventurer *adventurer; // in place of `think`
};

static void wander(Bot *bot, Player *player, int64_t now_ms)
{
    (void)now_ms;
    for (int i = 0; i < WANDER_TRIES && !player_has_course(player); i++) {
        Place goal = player_place(player);
        goal.x += rng_range(&bot->rng, -WANDER_RADIUS, WANDER_RADIUS);
        goal.y += rng_range(&bot->rng, -WANDER_RADIUS, WANDER_RADIUS);
        if (world_can_stand(player_shard(player)->map, goal))
            player_walk_to(player, goal);
    }
}

static void circle(Bot *bot, Player *player, int64_t now_ms)
{
    (void)bot;
    player_run(player, (Direction)(now_ms / CIRCLE_TURN_MS % DIRECTION_COUNT));
}

static void square(Bot *bot, Player *player, int64_t now_ms)
{
    (void)now_ms;
    if (player_has_course(player))
        return;
    Direction heading = direction_turned(DIRECTION_E, 2 * (bot->turns++ % 4));
    Place goal = player_place(player);
    goal.x += SQUARE_SIDE * direction_dx(heading);
    goal.y += SQUARE_SIDE * direction_dy(heading);
    player_walk_to(player, goal);
}

Bot *bot_create(const char *kind, uint64_t seed, Error *err)
{
    static const struct {
        const char *name;
        BotThink *think;
    } kinds[] = {{"wander", wander}, {"circle", circle}, {"square", square}};

    if (text_equal(kind, "adventurer"))
        return memory_copy(&(Bot){.adventurer = adventurer_create(seed)}, sizeof(Bot));
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (text_equal(kind, kinds[i].name))
            return memory_copy(&(Bot){kinds[i].think, rng_seeded(seed), 0}, sizeof(Bot));
    error_write(err, "there is no bot \"%s\": choose adventurer, wander, circle or square", kind);
    return NULL;
}

void bot_destroy(Bot *bot)
{
    if (bot)
        adventurer_destroy(bot->adventurer);
    free(bot);
}

void bot_update(Bot *bot, Player *player, int64_t now_ms)
{
    const ProtoEntity *self = player_self(player);
    if (bot->adventurer)
        adventurer_update(bot->adventurer, player, now_ms);
    else if (self && !self->dead)
        bot->think(bot, player, now_ms);
}

#include "bots/adventurer/mind.h"

#include "base/hash.h"
#include "base/maths.h"
#include "base/text.h"

// Ids are below 2^53, so no other token is one.
#define NOT_AN_ID (UINT64_C(1) << 63)

bool mind_does(Adventurer *bot, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    text_format_list(bot->doing, sizeof bot->doing, format, args);
    va_end(args);
    return true;
}

void mind_idle(Adventurer *bot, int32_t ms)
{
    bot->idle_until = bot->now + ms;
}

void mind_shun(Adventurer *bot, uint64_t token, int32_t ms)
{
    for (size_t i = bot->shunned.count; i-- > 0;)
        if (bot->shunned.items[i].until <= bot->now)
            ARRAY_SWAP_REMOVE(&bot->shunned, i);
    ARRAY_PUSH(&bot->shunned, (Shunned){token, bot->now + ms});
}

bool mind_shuns(const Adventurer *bot, uint64_t token)
{
    ARRAY_FOR_EACH (const Shunned, shunned, &bot->shunned)
        if (shunned->token == token && shunned->until > bot->now)
            return true;
    return false;
}

uint64_t token_of_key(const char *key)
{
    return hash_text(key) | NOT_AN_ID;
}

uint64_t token_of_place(Place place)
{
    return hash_bytes(&place, sizeof place, 0) | NOT_AN_ID;
}

int32_t mind_hits_percent(const Adventurer *bot)
{
    return (int32_t)((int64_t)bot->self->hits * 100 / MAX(bot->self->max_hits, 1));
}

int32_t mind_stat(const Adventurer *bot, const char *key)
{
    enum {
        MOST_BELIEVED = 100000
    };
    int64_t total = sheet_total(player_sheet(bot->player), key);
    return (int32_t)MIN(MAX(total, 0), MOST_BELIEVED);
}

bool mind_is_cooling(const Adventurer *bot, const char *key)
{
    float share;
    return sheet_cooldown(player_sheet(bot->player), key, bot->now, &share) > 0;
}

int64_t mind_count(const Adventurer *bot, const char *item)
{
    return item_list_total(&player_view(bot->player)->held, item);
}

const ProtoEntity *mind_nearest(const Adventurer *bot, EntityTest *test, const void *context)
{
    const ProtoEntity *nearest = NULL;
    int32_t least = INT32_MAX;
    IDMAP_FOR_EACH (const ProtoEntity, entity, &player_view(bot->player)->entities) {
        int32_t distance = place_distance(bot->place, proto_entity_place(entity));
        if (distance < least && entity->level == bot->place.level && test(bot, entity, context) &&
            !mind_shuns(bot, entity->id)) {
            nearest = entity;
            least = distance;
        }
    }
    return nearest;
}

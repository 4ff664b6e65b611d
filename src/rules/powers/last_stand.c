#include "rules/powers/last_stand.h"

#include "rules/arena_state.h"
#include "rules/combat/status.h"
#include "rules/powers/casting.h"

static bool try_power(Arena *arena, Body *body, const char *key)
{
    const PowerDef *power = key[0] ? catalog_power(arena->desc.catalog, key) : NULL;
    if (!power || !power->last_stand || status_find(body, power->barred_by) ||
        fighter_is_cooling(&body->fighter, power->key, arena->now))
        return false;
    casting_unleash(arena, body, power);
    return true;
}

bool last_stand_saves(Arena *arena, Body *body)
{
    // A blast that is due in this tick comes before the status is taken away.
    ARRAY_FOR_EACH (const Status, status, &body->fighter.statuses)
        if (status->def->undying && (!status->ends_at || arena->now < status->ends_at))
            return true;
    if (body->player) {
        ARRAY_FOR_EACH (const Item, item, &body->player->character.holdings.items)
            if (item->def && item->def->grants[0] &&
                !holdings_is_banked(&body->player->character.holdings, item) &&
                try_power(arena, body, item->def->grants))
                return true;
        return false;
    }
    const SpeciesDef *species = body->creature.species;
    for (int32_t i = 0; i < species->powers_count; i++)
        if (try_power(arena, body, species->powers[i].power))
            return true;
    return false;
}

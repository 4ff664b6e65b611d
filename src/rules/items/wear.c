#include "rules/items/wear.h"

#include "base/maths.h"
#include "base/text.h"
#include "catalog/gear.h"
#include "rules/arena_state.h"

static bool is_failing(int32_t durability, int32_t max)
{
    return durability * 4 < max;
}

static void tell(Arena *arena, const Body *player, const char *name, const char *news)
{
    char text[ITEM_NAME_SIZE + 64];
    TEXT_FORMAT(text, "Your %s %s.", name, news);
    arena_notify(arena, player, text);
}

bool item_wear(Arena *arena, Body *player, Id id, int32_t points)
{
    Holdings *holdings = &player->player->character.holdings;
    const Item *item = holdings_find(holdings, id);
    if (!item || !item->def || !item->def->durability || points < 1)
        return false;
    ResolvedItem was = item_resolve(arena->desc.catalog, item->def, &item->traits.make);
    if (points >= was.durability) {
        tell(arena, player, was.name, "has broken");
        item_destroy(&arena->out.items, holdings, id, "wear");
        return true;
    }
    if (!is_failing(was.durability, was.max_durability) &&
        is_failing(was.durability - points, was.max_durability))
        tell(arena, player, was.name, "is badly worn");
    ItemTraits traits = item->traits;
    traits.wear += points;
    item_set_traits(&arena->out.items, holdings, id, &traits);
    return false;
}

void item_repair(ItemBook *book, Holdings *holdings, Id id, int32_t scars)
{
    ItemTraits traits = holdings_find(holdings, id)->traits;
    traits.wear = 0;
    traits.scars += maths_clamp(scars, 0, INT32_MAX - traits.scars);
    item_set_traits(book, holdings, id, &traits);
}

int32_t wear_permille(const Arena *arena, const Body *player)
{
    int32_t care = maths_clamp(fighter_skill(player, "arms_lore"), 0, 1000);
    return arena->ruleset->wear_percent * (2000 - care) / 200;
}

static bool is_due(Arena *arena, const Body *body)
{
    return body->player && !arena->store_failing &&
           rng_chance(&arena->rng, wear_permille(arena, body), 1000);
}

void wear_weapon(Arena *arena, Body *body)
{
    if (!is_due(arena, body))
        return;
    const Item *held = holdings_in_slot(&body->player->character.holdings, SLOT_MAIN_HAND);
    if (held && held->def && held->def->weapon.ap)
        item_wear(arena, body, held->id, 1);
}

// A piece takes as large a share of the blows as it gives of the armour.
void wear_armour(Arena *arena, Body *body, bool blocked)
{
    if (!is_due(arena, body))
        return;
    Id struck = 0;
    int32_t armour = 0;
    ARRAY_FOR_EACH (const Item, item, &body->player->character.holdings.items) {
        if (item->slot <= SLOT_BACKPACK || !item->def || !item->def->armour ||
            blocked != (item->slot == SLOT_OFF_HAND))
            continue;
        armour += item->def->armour;
        if (rng_chance(&arena->rng, item->def->armour, armour))
            struck = item->id;
    }
    item_wear(arena, body, struck, 1);
}

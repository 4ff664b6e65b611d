#include "rules/creatures/autoplay.h"

#include "base/text.h"
#include "catalog/quests.h"
#include "rules/arena_state.h"
#include "rules/combat/status.h"
#include "rules/creatures/tactics.h"
#include "rules/player.h"

enum {
    NOTICING_RANGE = 14
};

static void stow(Arena *arena, Body *player, Slot slot)
{
    Holdings *holdings = &player->player->character.holdings;
    const Item *worn = holdings_in_slot(holdings, slot);
    if (worn)
        item_transfer(&arena->out.items, holdings, worn->id, 0, player_backpack(player));
}

static void give(Arena *arena, Body *player, const KitLine *line)
{
    Item model = item_model(catalog_item(arena->desc.catalog, line->item), line->amount);
    TEXT_COPY(model.traits.material, line->material);
    TEXT_COPY(model.traits.quality, line->quality);
    for (int32_t i = 0; i < line->affixes_count; i++)
        TEXT_COPY(model.traits.affixes[i], line->affixes[i].key);
    ItemSpot spot = player_backpack(player);
    if (line->worn && model.def->slot > SLOT_BACKPACK) {
        stow(arena, player, model.def->slot);
        if (model.def->weapon.two_handed)
            stow(arena, player, SLOT_OFF_HAND);
        spot = (ItemSpot){spot.holdings, .slot = model.def->slot};
    }
    item_create(&arena->out.items, &model, spot, "game_master", NULL);
}

void autoplay_outfit(Arena *arena, Body *player, const BuildDef *build)
{
    Character *character = &player->player->character;
    const int32_t base[STAT_BASE_COUNT] = {build->strength, build->dexterity, build->intelligence};
    for (Stat stat = 0; stat < STAT_BASE_COUNT; stat++)
        character->base[stat] = base[stat] ? base[stat] : character->base[stat];
    for (int32_t i = 0; i < build->skills_count; i++)
        character_set_skill(character, build->skills[i].skill, build->skills[i].value);
    for (int32_t i = 0; i < build->kit_count; i++)
        give(arena, player, &build->kit[i]);
    for (size_t i = 0; i < arena->desc.catalog->order_count; i++)
        quest_book_join(&character->quests, arena->desc.catalog->orders[i].key);
    if (build->status[0])
        status_give(arena, player, catalog_status(arena->desc.catalog, build->status), 0, 0, NULL);
    fighter_refresh(player, arena->desc.catalog);
    if (!body_is_dead(player))
        fighter_restore(player);
    player->player->unsaved = true;
}

void autoplay_begin(Body *player, const BuildDef *build)
{
    player->player->autoplay = build;
    player->tactics = (Tactics){.anchor = player->place};
    body_forget_target(player);
}

// It keeps its target, unless another is nearer or that one is out of its line.
static bool choose_foe(const Arena *arena, const Body *player, Sighting *foe)
{
    bool has_one = sighting_find_visible(arena, player, player->target, foe) && !foe->dead;
    int32_t range = has_one ? place_distance(player->place, foe->place) - 2 : NOTICING_RANGE;
    Id id = tactics_spot(arena, player, range, NULL);
    if (!id && has_one)
        id = tactics_prefer(arena, player, foe);
    return id && sighting_find(arena, id, foe);
}

void autoplay_turn(Arena *arena, Body *player)
{
    Sighting foe;
    if (arena->now < player->tactics.thinks_at)
        return;
    if (!choose_foe(arena, player, &foe)) {
        player->tactics.anchor = player->place;
        player->tactics.thinks_at = arena->now + AP_MS;
        return;
    }
    player->target = foe.id;
    player->target_seen_at = arena->now;
    player->pursuing = true; // so that its routes are the mind's to follow
    tactics_fight(arena, player, &foe);
}

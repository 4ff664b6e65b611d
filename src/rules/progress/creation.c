#include "rules/progress/creation.h"

#include <string.h>

#include "base/text.h"
#include "catalog/growth.h"
#include "rules/arena_state.h"
#include "rules/player.h"
#include "rules/quests/homes.h"

enum {
    TOOLS_FROM = 250 // tenths of a skill, so that one point buys no kit
};

// The gateway has already refused points that break the limits.
static void spend_points(Character *character, const Catalog *catalog)
{
    Allotment allotment;
    Error err;
    if (!character->allotment[0] ||
        !allotment_read(catalog, character->allotment, &allotment, &err))
        return;
    memcpy(character->base, allotment.stats, sizeof character->base);
    character->skills.count = 0;
    for (int32_t i = 0; i < allotment.skill_count; i++)
        character_set_skill(character, allotment.skills[i].skill, allotment.skills[i].value);
}

static void give(Arena *arena, Body *player, const char *key, int32_t amount, bool worn)
{
    Item model = item_model(catalog_item(arena->desc.catalog, key), amount);
    // Or characters would be made only to be stripped.
    model.traits.bound_to = model.def->slot == SLOT_BACKPACK ? 0 : player->id;
    ItemSpot slot = {.holdings = &player->player->character.holdings, .slot = model.def->slot};
    item_create(&arena->out.items, &model, worn ? slot : player_backpack(player), "starting_kit",
                NULL);
}

static void give_tools(Arena *arena, Body *player, const SkillDef *skill)
{
    for (const SkillTool *tool = skill->kit; tool < skill->kit + skill->kit_count; tool++) {
        const ItemDef *def = catalog_item(arena->desc.catalog, tool->item);
        bool is_its_weapon = text_equal(def->weapon.skill, skill->key), has_one = false;
        ARRAY_FOR_EACH (const Item, item, &player->player->character.holdings.items)
            has_one |= item->def == def ||
                       (is_its_weapon && text_equal(item->def->weapon.skill, skill->key));
        if (!has_one)
            give(arena, player, tool->item, tool->amount, false);
    }
}

void creation_finish(Arena *arena, Body *player)
{
    const Catalog *catalog = arena->desc.catalog;
    Character *character = &player->player->character;
    const CallingDef *calling = catalog_calling(catalog, character->calling);
    if (!calling)
        calling = catalog_calling(catalog, "");
    character_begin(character, calling);
    spend_points(character, catalog);
    character->allotment[0] = '\0';
    for (const KitLine *line = calling->kit; line < calling->kit + calling->kit_count; line++)
        give(arena, player, line->item, line->amount, line->worn);
    ARRAY_FOR_EACH (const Skill, skill, &character->skills)
        if (skill->tenths >= TOOLS_FROM)
            give_tools(arena, player, catalog_skill(catalog, skill->key));
    fighter_refresh(player, catalog);
    fighter_restore(player);
    home_settle(arena, player);
    player->player->needs_kit = false;
    player->player->unsaved = true;
}

// The action bar that a character starts with.
#include "base/text.h"
#include "client/hud/hud.h"
#include "client/powers.h"

enum {
    ROW_SLOTS = ACTION_BAR_SLOTS / 2
};

// False if the character could not use it.
static bool write_slot(const Game *game, const char *key, IntentText *slot)
{
    const PowerDef *power = catalog_power(game_catalog(game), key);
    if (!power)
        return item_list_total(&player_belongings(game->player)->held, key) > 0 &&
               TEXT_FORMAT(slot->text, "use %s", key);
    Hindrance hindrance = powers_hindrance(game, power);
    return hindrance != HINDRANCE_UNKNOWN && hindrance != HINDRANCE_GEAR &&
           TEXT_FORMAT(slot->text, "cast %s", key);
}

// Returns how many powers it could put there.
static int fill_free_slots(const Game *game, const CallingDef *calling, ActionBar *bar)
{
    int used = 0, powers = 0;
    for (int32_t i = 0; i < calling->bar_count; i++) {
        const SlotDef *line = &calling->bar[i];
        while (used < ACTION_BAR_SLOTS && bar->slots[used].text[0])
            used++;
        if (used == ACTION_BAR_SLOTS)
            break;
        if (write_slot(game, line->power[0] ? line->power : line->item, &bar->slots[used]))
            powers += line->power[0] != '\0';
    }
    return powers;
}

// Bars are kept by name, and one of nothing but unknown powers was a namesake's on another shard.
static bool is_a_strangers(const Game *game, const ActionBar *bar)
{
    int unknown = 0;
    for (int i = 0; i < ACTION_BAR_SLOTS; i++) {
        const char *text = bar->slots[i].text;
        const PowerDef *power = text_starts_with(text, "cast ")
                                    ? catalog_power(game_catalog(game), text + sizeof "cast")
                                    : NULL;
        if (power && powers_hindrance(game, power) != HINDRANCE_UNKNOWN)
            return false;
        unknown += power != NULL;
    }
    return unknown > 0 && player_sheet(game->player)->powers.count > 0;
}

// Those that it is good at and that are used on purpose go where there is room.
static void add_skills(const Game *game, ActionBar *bar)
{
    const Catalog *catalog = game_catalog(game);
    size_t next = 0;
    for (int slot = 0; slot < ACTION_BAR_SLOTS; slot++) {
        while (!bar->slots[slot].text[0] && next < catalog->skill_count) {
            const SkillDef *skill = &catalog->skills[next++];
            if (skill->use.aim && skill->group > SKILL_GROUP_MAGIC &&
                skill->group != SKILL_GROUP_LORE &&
                sheet_base(player_sheet(game->player), skill->key, NULL) > 0)
                TEXT_FORMAT(bar->slots[slot].text, "skill %s", skill->key);
        }
    }
}

// A calling is only a beginning and is not kept, so the bar is that of the one that fits best.
ActionBar hud_action_bar(const Game *game)
{
    const char *name = player_self(game->player)->name;
    const ActionBar *kept = settings_find_bar(game->settings, name);
    if (kept && !is_a_strangers(game, kept))
        return *kept;
    ActionBar plain = {.slots = {[ROW_SLOTS] = {"target_next"},
                                 {"attack"},
                                 {"guard"},
                                 {"hold"},
                                 {"meditate"},
                                 {"loot"}}};
    TEXT_COPY(plain.character, name);
    ActionBar best = plain;
    int most = -1;
    for (size_t i = 0; i < game_catalog(game)->calling_count; i++) {
        ActionBar bar = plain;
        int powers = fill_free_slots(game, &game_catalog(game)->callings[i], &bar);
        if (powers > most) {
            most = powers;
            best = bar;
        }
    }
    add_skills(game, &best);
    return best;
}

void hud_keep_first_bar(Game *game)
{
    if (player_sheet(game->player)->powers.count == 0 ||
        player_view(game->player)->held.count == 0 ||
        settings_find_bar(game->settings, player_self(game->player)->name))
        return;
    ActionBar bar = hud_action_bar(game);
    settings_keep_bar(game->settings, &bar);
}

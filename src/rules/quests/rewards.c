#include "rules/quests/rewards.h"

#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/items/exchange.h"
#include "rules/player.h"
#include "rules/realms/realm.h"

static Pillar highest_pillar(const Character *character)
{
    Pillar highest = PILLAR_MIGHT;
    for (Pillar pillar = PILLAR_MIGHT; pillar < PILLAR_COUNT; pillar++)
        highest = character->pillars[pillar] > character->pillars[highest] ? pillar : highest;
    return highest;
}

static bool is_for_pillar(const Character *character, const RewardLine *line)
{
    return line->pillar == PILLAR_NONE || line->pillar == highest_pillar(character);
}

static void add_lines(Rewards *rewards, const Catalog *catalog, const Character *character,
                      const RewardLine *lines, int32_t count)
{
    const char *best = NULL;
    for (const RewardLine *line = lines; line < lines + count; line++)
        if (line->skill[0] && is_for_pillar(character, line) &&
            (!best || character_skill(character, line->skill) > character_skill(character, best)))
            best = line->skill;

    for (const RewardLine *line = lines; line < lines + count; line++) {
        if (!is_for_pillar(character, line) ||
            (best && line->skill[0] && !text_equal(line->skill, best)))
            continue;
        Item *model = &rewards->models[rewards->count++];
        *model = item_model(catalog_item(catalog, line->item), line->amount);
        TEXT_COPY(model->traits.material, line->material);
        TEXT_COPY(model->traits.quality, line->quality);
        TEXT_COPY(model->traits.dye, line->dye);
        for (int32_t i = 0; i < line->affixes_count; i++)
            TEXT_COPY(model->traits.affixes[i], line->affixes[i].affix);
    }
}

Rewards rewards_of(const Catalog *catalog, const Character *character, const QuestStep *ended,
                   const QuestStep *begun)
{
    Rewards rewards = {0};
    const ItemDef *gold = catalog_item(catalog, "gold");
    if (ended)
        add_lines(&rewards, catalog, character, ended->reward, ended->reward_count);
    if (ended && ended->gold && gold)
        rewards.models[rewards.count++] = item_model(gold, ended->gold);
    if (begun)
        add_lines(&rewards, catalog, character, begun->gives, begun->gives_count);
    return rewards;
}

static bool takes_its_item(const QuestStep *step)
{
    return step->item[0] && !step->keep &&
           (step->kind == STEP_DELIVER || (step->kind == STEP_GATHER && step->to[0]));
}

ProtoError rewards_settle(Arena *arena, Body *player, const QuestStep *ended,
                          const QuestStep *begun)
{
    Character *character = &player->player->character;
    Rewards rewards = rewards_of(arena->desc.catalog, character, ended, begun);
    ItemNeed wanted = {ended ? ended->item : NULL, ended ? ended->count : 0};
    ProtoError refusal =
        item_exchange(&arena->out.items, &character->holdings,
                      &(Exchange){&wanted, ended && takes_its_item(ended), rewards.models,
                                  rewards.count, player_backpack(player), "quest"});
    if (!refusal && ended)
        realm_note_income(arena, player, ended->gold);
    return refusal;
}

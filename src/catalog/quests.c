#include "catalog/quests.h"

#include <string.h>

#include "base/text.h"
#include "catalog/crafts.h"
#include "catalog/fields.h"

const QuestDef *catalog_quest(const Catalog *catalog, const char *key)
{
    return section_find(catalog_section(catalog, SECTION_QUESTS), key);
}

const OrderDef *catalog_order(const Catalog *catalog, const char *key)
{
    return section_find(catalog_section(catalog, SECTION_ORDERS), key);
}

const QuestPlace *quest_place(const QuestDef *quest, const char *key)
{
    for (int32_t i = 0; i < quest->places_count; i++)
        if (text_equal(quest->places[i].key, key))
            return &quest->places[i];
    return NULL;
}

bool order_teaches(const OrderDef *order, const char *school)
{
    for (int32_t i = 0; i < order->schools_count; i++)
        if (text_equal(order->schools[i].key, school))
            return true;
    return false;
}

const char *quest_text_next_word(const char *text, char word[KEY_SIZE])
{
    const char *brace = strchr(text, '{');
    size_t size = brace ? strcspn(brace + 1, "}") : 0;
    bool whole = brace && brace[size + 1] == '}' && size < KEY_SIZE;
    text_format(word, KEY_SIZE, "%.*s", (int)size, whole ? brace + 1 : "");
    return brace;
}

static bool check_text(const Catalog *catalog, const QuestDef *quest, const QuestStep *step,
                       const char *text, Error *err)
{
    char word[KEY_SIZE];
    for (; (text = quest_text_next_word(text, word)); text++) {
        bool known = text_equal(word, "name") || text_equal(word, "town") ||
                     text_equal(word, "giver") || (text_equal(word, "to") && step->to[0]) ||
                     quest_place(quest, word) || catalog_keeper(catalog, word);
        if (!known)
            return error_set(err, "{%s} is no place of the quest's and no role", word);
    }
    return true;
}

static bool check_lines(const Catalog *catalog, const RewardLine *lines, int32_t count, Error *err)
{
    for (const RewardLine *line = lines; line < lines + count; line++) {
        const ItemDef *item = catalog_item(catalog, line->item);
        const MaterialDef *material = catalog_material(catalog, line->material);
        if (item->fixed)
            return error_set(err, "\"%s\" cannot be picked up", item->key);
        if (material && material->family != item->family)
            return error_set(err, "\"%s\" cannot be made of %s", item->key, line->material);
    }
    return true;
}

static bool check_step(const Catalog *catalog, const QuestDef *quest, const QuestStep *step,
                       Error *err)
{
    const char *places[] = {step->at, step->town};
    for (size_t i = 0; i < COUNT_OF(places); i++)
        if (places[i][0] && !quest_place(quest, places[i]))
            return error_set(err, "the quest has no place \"%s\"", places[i]);
    if (step->kind == STEP_CRAFT && !catalog_recipe(catalog, step->item))
        return error_set(err, "item: there is no recipe \"%s\"", step->item);
    if (step->kind != STEP_CRAFT && step->item[0] && !catalog_item(catalog, step->item))
        return error_set(err, "item: there is no item \"%s\"", step->item);
    const char *texts[] = {step->task, step->text, step->done, step->hint};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        if (!check_text(catalog, quest, step, texts[i], err))
            return false;
    return check_lines(catalog, step->gives, step->gives_count, err) &&
           check_lines(catalog, step->reward, step->reward_count, err);
}

bool quest_check(const Catalog *catalog, const QuestDef *quest, Error *err)
{
    const QuestDef *earlier = catalog_quest(catalog, quest->after);
    for (size_t i = 0; earlier && i < catalog->quest_count; i++)
        earlier = catalog_quest(catalog, earlier->after);
    if (earlier)
        return error_set(err, "after: these quests wait for each other");
    for (int32_t i = 0; i < quest->steps_count; i++)
        if (!check_step(catalog, quest, &quest->steps[i], err))
            return error_prefix(err, "steps[%d]", i + 1);
    return check_text(catalog, quest, quest->steps, quest->offer, err);
}

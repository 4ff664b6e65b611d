#include "client/controls/skilling.h"

#include <string.h>

#include "base/text.h"
#include "catalog/harvests.h"
#include "client/belongings.h"

const SkillDef *skilling_skill_of(const Game *game, const Intent *intent)
{
    char key[KEY_SIZE];
    TEXT_FORMAT(key, "%.*s", (int)strcspn(intent->text, " "), intent->text);
    return intent->kind == INTENT_SKILL ? catalog_skill(game_catalog(game), key) : NULL;
}

static void let_go(Game *game)
{
    ProtoSkill asked = game->skilling.asked;
    game->skilling = (Skilling){0};
    player_use_skill(game->player, &asked);
}

void skilling_begin(Game *game, const Intent *intent)
{
    const SkillDef *skill = skilling_skill_of(game, intent);
    if (!skill) {
        journal_alert(&game->journal, "There is no skill called \"%s\".", intent->text);
        return;
    }
    // The same key again lets it go at whoever is selected.
    Id first = !intent->entity && game->skilling.skill == skill && !game->skilling.second
                   ? game->selected
                   : intent->entity;
    const char *choice = intent->text + strlen(skill->key);
    game->armed = (Casting){0};
    game->skilling = (Skilling){skill};
    TEXT_COPY(game->skilling.asked.key, skill->key);
    TEXT_COPY(game->skilling.asked.choice, choice + strspn(choice, " "));
    if (skill->use.aim <= SKILL_AIM_SELF)
        let_go(game);
    else if (first)
        skilling_point(game, &(Intent){INTENT_POINT, .entity = first});
}

void skilling_point(Game *game, const Intent *intent)
{
    Skilling *skilling = &game->skilling;
    if (!skilling->skill)
        return;
    const SkillUseDef *use = &skilling->skill->use;
    SkillAim aim = skilling->second ? use->second : use->aim;
    const ProtoEntity *seen = live_view_entity(player_view(game->player), intent->entity);
    bool is_body = seen && seen->kind != PROTO_KIND_ITEM, is_item = intent->entity && !is_body;
    if ((aim == SKILL_AIM_BODY && !is_body) || (aim == SKILL_AIM_ITEM && !is_item) ||
        (aim == SKILL_AIM_TILE && intent->entity && !seen)) {
        journal_alert(&game->journal, "Click on %s, or press Esc.",
                      aim == SKILL_AIM_BODY   ? "someone"
                      : aim == SKILL_AIM_ITEM ? "an item"
                                              : "the ground");
        return;
    }
    ProtoSkill *asked = &skilling->asked;
    if (aim == SKILL_AIM_TILE || !intent->entity) {
        Place place = seen ? proto_entity_place(seen) : intent->place;
        asked->x = (ProtoMaybeInt){true, place.x};
        asked->y = (ProtoMaybeInt){true, place.y};
        asked->level = (ProtoMaybeInt){true, place.level};
    } else {
        *(skilling->second ? &asked->second : &asked->target) = intent->entity;
    }
    if (use->second && !skilling->second)
        skilling->second = true;
    else
        let_go(game);
}

bool skilling_suits(const Game *game, const SkillDef *skill, Id id)
{
    const Catalog *catalog = game_catalog(game);
    const ProtoEntity *seen = live_view_entity(player_view(game->player), id);
    const ProtoItem *item = belongings_find(game, id);
    const ItemDef *def = catalog_item(catalog, seen ? seen->key : item ? item->key : "");
    if (skill->use.aim != SKILL_AIM_ITEM)
        return true;
    if (!def)
        return false;
    bool is_remains = seen && seen->species[0];
    const bool suits[SKILL_SUIT_COUNT] = {
        [SKILL_SUITS_GOODS] = !def->fixed,
        [SKILL_SUITS_REMAINS] = is_remains,
        [SKILL_SUITS_CHARTS] = catalog_chart(catalog, def->key) != NULL,
        [SKILL_SUITS_LOCKS] = def->practice || (def->fixed && !is_remains),
        [SKILL_SUITS_ARMS] = def->weapon.ap || def->armour,
        [SKILL_SUITS_FOOD] = text_equal(def->use.verb, "Eat") || text_equal(def->use.verb, "Drink"),
        [SKILL_SUITS_VENOMS] = def->venom.power[0] != '\0',
    };
    return suits[skill->use.suits];
}

const char *skilling_prompt(const Game *game)
{
    const SkillDef *skill = game->skilling.skill;
    if (!skill)
        return NULL;
    const char *prompt = game->skilling.second ? skill->use.second_prompt : skill->use.prompt;
    return prompt[0] ? prompt : skill->name;
}

// Finds a quest's people and places in a world. Nothing is stored: the same world, content and town
// give the same answers on every node.
#ifndef RULES_QUESTS_BINDING_H
#define RULES_QUESTS_BINDING_H

#include "catalog/quests.h"
#include "world/townships.h"

typedef struct BoundPlace {
    Place place;
    char name[2 * OUTING_NAME_SIZE];
    const Township *town; // if it is one
} BoundPlace;

// A quest as one town gives it.
typedef struct QuestBinding {
    const Catalog *catalog;
    const Townships *townships;
    const QuestDef *quest;
    const Township *town;
    const Workplace *giver;
    BoundPlace places[QUEST_MAX_PLACES];
} QuestBinding;

// The one who gives that quest in that town; NULL if nobody does.
const Workplace *binding_giver(const Townships *townships, const QuestDef *quest,
                               const Township *town);

// To the nearest town that has its giver's role. False if none has.
bool binding_make(QuestBinding *binding, const Catalog *catalog, const Townships *townships,
                  const QuestDef *quest, Place near);

const BoundPlace *binding_place(const QuestBinding *binding, const char *key); // NULL for ""
const Workplace *binding_person(const QuestBinding *binding,
                                const QuestStep *step); // NULL without `to`

// Where things stood when that step began: with a person if `person` is then set.
Place binding_origin(const QuestBinding *binding, const QuestStep *step, const Workplace **person);

// Fills in the {words} of a text.
void binding_expand(const QuestBinding *binding, const QuestStep *step, const char *player,
                    const char *text, char *out, size_t out_size);

// That some town gives each quest, and that in every such town each step has what it needs.
bool binding_check_all(const Catalog *catalog, const Townships *townships, size_t *bindings,
                       Error *err);

#endif
